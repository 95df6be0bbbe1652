question: splice-offset
title: Must the offset of a vector splice be a constant?
links: [https://github.com/llvm/llvm-project/pull/174693]
text: |
  LLVM 22 checks a constant offset against the length. A vectorised loop with an explicit length needs one that varies,
  and an offset that is too great must then have a meaning.
