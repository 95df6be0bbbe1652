question: select-fast-math-scope
title: Do the fast-math flags of a select look at the arm that it does not pick?
links:
  - https://discourse.llvm.org/t/rfc-clarify-the-behavior-of-select-with-fp-poison-generating-flags/85974
  - https://github.com/llvm/llvm-project/pull/136433
  - https://github.com/llvm/llvm-project/pull/137131
text: |
  Two folds pull in opposite directions. Turning a phi into a select keeps the flags only if they ignore the other
  arm. Turning a compare and select into ``maxnum`` keeps ``ninf`` only if they do not.
