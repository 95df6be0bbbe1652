question: undef
title: What is undef, and where may it come from?
links:
  - https://reviews.llvm.org/D113442
  - https://github.com/llvm/llvm-project/pull/208724
  - https://discourse.llvm.org/t/remove-undef-move-uninitialized-memory-to-poison/61123/2
text: |
  Each use of an undef value may see other bits, so a rewrite that uses a value once more can be wrong. Checkers often
  assume undef away, and LLVM means to replace it with poison.
