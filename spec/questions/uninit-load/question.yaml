question: uninit-load
title: What does a load of unwritten memory give?
links:
  - https://github.com/llvm/llvm-project/issues/52930
  - https://discourse.llvm.org/t/rfc-load-instruction-uninitialized-memory-semantics/67481
  - https://reviews.llvm.org/D128501
  - https://reviews.llvm.org/D158342
text: |
  LLVM 22 says undef, and this is the main reason why undef still exists. Poison would let a variable that is set on
  only one path take that value on all. But a compiler writes a bit-field by loading its whole word, and one poison
  bit spoils that word. A frozen value keeps bit-fields, and then no load can be repeated.
