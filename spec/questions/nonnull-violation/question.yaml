question: nonnull-violation
title: Is a pointer that breaks nonnull or align poison, or undefined behaviour?
links: [https://reviews.llvm.org/D90529, https://reviews.llvm.org/D141386]
text: |
  LLVM 22 says poison, unless there is ``noundef`` too. Undefined behaviour would let the optimiser reason back from
  the promise. But then "not null, or else poison" would not justify making one, and a load that carries one could not
  be hoisted.
