question: minmax-snan
title: What do minnum and maxnum make of a signalling NaN?
links:
  - https://github.com/llvm/llvm-project/issues/170486
  - https://github.com/llvm/llvm-project/pull/112852
  - https://github.com/llvm/llvm-project/pull/172012
text: |
  IEEE 754-2008 answers a signalling NaN with a quiet one, while many C libraries skip it like any other NaN. LLVM
  22's text takes the first side, and its optimiser the second. ``vector.reduce.fmin`` and ``fmax`` are defined by
  these two calls, and follow them.
properties:
  - select-to-minmax-with-signalling-nan
