question: count-zeros
title: What do ctlz and cttz give for zero, when told that it cannot occur?
links: [https://reviews.llvm.org/D117912]
text: |
  Poison lets an analysis take the count to be below the width. Undef lets code count first and mask the zero case off
  afterwards.
