question: type-punning
title: Does a pointer survive being copied as an integer?
links:
  - https://discourse.llvm.org/t/rfc-add-a-new-byte-type-to-llvm-ir/89522
  - https://github.com/llvm/llvm-project/pull/178666
  - https://github.com/AliveToolkit/alive2/issues/860
  - https://github.com/AliveToolkit/alive2/pull/1281
  - https://github.com/rust-lang/unsafe-code-guidelines/issues/286
text: |
  LLVM turns a small ``memcpy`` into an integer load and store, so an integer would have to carry provenance. Its
  integer folds take it that none does. LLVM 22 is silent, and the baseline drops the provenance. If such a load acted
  as a cast, the copy would work, but the load would have an effect and could not be removed.
