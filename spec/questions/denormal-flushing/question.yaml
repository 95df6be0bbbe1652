question: denormal-flushing
title: Does a denormal mode require flushing, or only allow it?
links: [https://github.com/llvm/llvm-project/pull/183031]
text: |
  LLVM 22 says that a subnormal operand must be read as zero, while a subnormal result only may become one. Its optimiser
  drops a multiplication by one under every mode, which is right only if flushing an operand is optional too. Turning a
  comparison with zero into a test of the class needs the opposite.
