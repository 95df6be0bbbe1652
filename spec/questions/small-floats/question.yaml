question: small-floats
title: Should the IR convert to and from floats of four, six and eight bits?
links: [https://llvm.org/docs/LangRef.html#llvm-convert-to-arbitrary-fp-intrinsic]
text: |
  LLVM 22 has no operation on these formats. Main keeps them in integers, and adds two intrinsics that name the format in a
  metadata string.
