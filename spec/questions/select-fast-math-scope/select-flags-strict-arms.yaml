wording: select-flags-strict-arms
question: select-fast-math-scope
status: rejected
links: [https://github.com/llvm/llvm-project/pull/136433]
text: |
  With ``nnan`` or ``ninf``, a ``select`` treats its arms as arithmetic treats its operands: it gives poison
  if either one breaks the flag or is poison itself.
includes: [select-flags-on-arms]
add:
  select.poison.flagged_arms: (nnan or ninf) and (poison(a) or poison(b))
