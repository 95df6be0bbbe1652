question: inbounds-offsets
title: Which addresses must an inbounds getelementptr keep in bounds?
links:
  - https://reviews.llvm.org/D154051
  - https://github.com/rust-lang/rust/issues/54857
  - https://github.com/llvm/llvm-project/pull/65478
text: |
  LLVM 22 checks the base and the address after each index, and checks nothing if all indices are zero. Rust needs the
  exception, since it offsets dangling pointers by zero. Checking only the total would let indices be reordered, but
  not split.
