question: nsz-scope
title: Does nsz change the sign of a zero operand, of a zero result, or of both?
links: [https://github.com/llvm/llvm-project/pull/180906, https://github.com/llvm/llvm-project/pull/137567]
text: |
  If it reaches the result, even ``fabs`` may return -0. If it reaches the operands, it can change a result that is no
  zero at all, such as the sign of 1/0.
