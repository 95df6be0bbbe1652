question: new-intrinsics
title: What do the intrinsics that are newer than LLVM 22 mean?
links:
  - https://github.com/llvm/llvm-project/pull/220293
  - https://github.com/llvm/llvm-project/pull/200570
  - https://github.com/llvm/llvm-project/pull/189705
  - https://github.com/llvm/llvm-project/pull/218295
  - https://github.com/llvm/llvm-project/pull/208212
  - https://github.com/llvm/llvm-project/pull/203874
  - https://github.com/llvm/llvm-project/pull/188248
text: |
  These wordings are no rivals. Each adds a few intrinsics, and its properties tie them to the IR that they stand for.
