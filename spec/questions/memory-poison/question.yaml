question: memory-poison
title: Can memory hold poison, and in what unit?
links:
  - https://github.com/llvm/llvm-project/pull/141339
  - https://github.com/llvm/llvm-project/pull/109240
  - https://github.com/llvm/llvm-project/issues/144454
  - https://github.com/llvm/llvm-project/pull/178666
text: |
  To spill a value, memory must be able to hold poison. To widen a load, the neighbouring bytes must not spoil it.
  LLVM does both. LLVM 22 lets poison be stored, and the baseline takes the unit to be the bit.
