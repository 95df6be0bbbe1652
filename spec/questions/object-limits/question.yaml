question: object-limits
title: Where may an object lie, and how large may it be?
links:
  - https://reviews.llvm.org/D90708
  - https://discourse.llvm.org/t/wrapping-rules-for-gep-inbounds/56851
  - https://github.com/llvm/llvm-project/pull/127892
  - https://github.com/llvm/llvm-project/pull/90824
text: |
  Folds that compare or subtract pointers rest on limits to objects. In LLVM 22 an object fills less than half of the
  address space, and even the address past its end does not wrap. It may lie across the middle, so a signed comparison
  proves nothing.
