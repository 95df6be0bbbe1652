question: same-value-store
title: Is a store that changes nothing a write?
links:
  - https://github.com/AliveToolkit/alive2/pull/126
  - https://github.com/llvm/llvm-project/pull/95238
  - https://github.com/AliveToolkit/alive2/issues/1058
  - https://reviews.llvm.org/D6346
text: |
  In LLVM 22 it is, so it breaks ``readonly`` and ``memory(read)``, and the baseline makes it undefined on a constant
  too, which may lie in a page that cannot be written. Yet GlobalOpt has made a global constant and left such stores
  to it in place.
