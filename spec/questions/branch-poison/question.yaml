question: branch-poison
title: Is a branch on poison undefined behaviour?
links: [https://reviews.llvm.org/D76973, https://reviews.llvm.org/D29015, https://reviews.llvm.org/D112026]
text: |
  If it is, the code behind a branch may trust the condition, as GVN does. If it is not, a branch can be moved to
  where it did not run before, as unswitching does, with no ``freeze``.
