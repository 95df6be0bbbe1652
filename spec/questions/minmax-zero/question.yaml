question: minmax-zero
title: Which zero do minnum and maxnum return?
links:
  - https://reviews.llvm.org/D147866
  - https://github.com/llvm/llvm-project/pull/112852
  - https://github.com/llvm/llvm-project/pull/172012
text: |
  Some processors put -0 below +0, others return whichever operand comes first, and C's ``fmin`` allows both. The
  LangRef has said each in turn. ``vector.reduce.fmin`` and ``fmax`` are defined by these two calls, and follow them.
