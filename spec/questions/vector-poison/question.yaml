question: vector-poison
title: Does one poison lane spoil a whole vector?
links:
  - https://stackoverflow.com/questions/30742113
  - https://github.com/llvm/llvm-project/issues/222554
  - https://github.com/llvm/llvm-project/issues/99268
text: |
  Nobody has proposed that it should, but people ask, and folds that went into LLVM have assumed it.
