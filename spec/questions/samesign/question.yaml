question: samesign
title: Does zero have a sign of its own under samesign?
links: [https://github.com/llvm/llvm-project/issues/174794, https://github.com/llvm/llvm-project/pull/214699]
text: |
  The flag promises operands of the same sign. That could mean the same sign bit, which is what its authors meant, or
  the same one of negative, zero and positive.
