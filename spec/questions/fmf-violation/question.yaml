question: fmf-violation
title: What does a broken nnan or ninf give?
links:
  - https://reviews.llvm.org/D47963
  - https://discourse.llvm.org/t/nnan-ninf-and-poison/56506
  - https://github.com/llvm/llvm-project/pull/174856
text: |
  Poison spreads, so a single unexpected NaN in fast-math code can end in undefined behaviour. Undef or a frozen value
  would contain the damage, and would forbid the folds that need poison.
