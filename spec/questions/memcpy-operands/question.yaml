question: memcpy-operands
title: What does memcpy ask of its pointers?
links:
  - https://reviews.llvm.org/D86815
  - https://github.com/llvm/llvm-project/issues/73516
  - https://reviews.llvm.org/D86643
  - https://github.com/llvm/llvm-project/issues/49459
  - https://github.com/llvm/llvm-project/issues/220520
text: |
  C forbids a copy onto itself, and an empty copy between invalid pointers. Clang emits the first for a struct
  assignment, and Rust the second for an empty slice, so LLVM 22 allows both. The price is that a copy tells the
  optimiser less about its pointers.
