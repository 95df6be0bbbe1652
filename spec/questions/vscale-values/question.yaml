question: vscale-values
title: Which values can vscale have?
links: [https://github.com/llvm/llvm-project/pull/183080]
text: |
  In LLVM 22 only a ``vscale_range`` makes ``vscale`` a power of two. Without that promise, a remainder by the number of
  lanes cannot become a mask.
