wording: select-flags-on-result
question: select-fast-math-scope
status: current
links:
  - https://discourse.llvm.org/t/rfc-clarify-the-behavior-of-select-with-fp-poison-generating-flags/85974
text: |
  On a ``select``, ``nnan`` and ``ninf`` look at the value that is picked, and at nothing else.
