question: shuffle-mask
title: What does a hole in a shuffle mask give?
links: [https://reviews.llvm.org/D93818]
text: |
  A mask element may be left unset. If that lane is poison, any value may fill it. If it is undef, a lane that may be
  poison cannot, but a shuffle can stand for a vector with undef lanes.
