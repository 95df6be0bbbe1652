question: select-poison
title: When is a select poison?
links: [https://lists.llvm.org/pipermail/llvm-dev/2017-May/113289.html, https://reviews.llvm.org/D93065]
text: |
  Passes treat a select now as a branch, now as a piece of arithmetic. Each rule for a poison condition or a poison
  arm allows some of those rewrites and forbids the rest.
