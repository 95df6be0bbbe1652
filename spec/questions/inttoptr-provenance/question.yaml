question: inttoptr-provenance
title: What may a pointer that is cast from an integer access?
links:
  - https://github.com/llvm/llvm-project/issues/33896
  - https://github.com/llvm/llvm-project/pull/161662
  - https://github.com/llvm/llvm-project/pull/219156
  - https://github.com/llvm/llvm-project/pull/200596
  - https://people.mpi-sws.org/~jung/twinsem/twinsem.pdf
text: |
  LLVM treats equal integers as interchangeable, and folds a pointer that is cast to an integer and back into the
  pointer itself. Each is right under some rule, but chained they turn a program that returns 10 into one that returns
  0. So a rule must give one of them up, or else give up casts that work. LLVM 22 lets the result access each object
  whose address went into the integer, and the baseline reads that as data flow. That gives up the integer folds.
