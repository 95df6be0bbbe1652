question: dead-stack-access
title: What does an access to a dead stack object do?
links:
  - https://github.com/llvm/llvm-project/pull/157852
  - https://github.com/llvm/llvm-project/issues/51838
  - https://reviews.llvm.org/D94002
  - https://lists.llvm.org/pipermail/llvm-dev/2012-December/057301.html
text: |
  LLVM hoists a load from a local without looking at its lifetime markers, so LLVM 22 makes such a load poison and not
  undefined behaviour. A store is undefined, because another local may have been given the same slot. Yet LICM has
  sunk stores past the end.
