question: range-violation
title: Is a value outside its range poison, or undefined behaviour?
links: [https://reviews.llvm.org/D141386]
text: |
  Undefined behaviour lets the optimiser reason back from a range to the operands. It also pins the call in place, and
  stops an analysis from adding a range to a value that may be poison.
