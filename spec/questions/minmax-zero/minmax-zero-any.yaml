wording: minmax-zero-any
question: minmax-zero
status: historical
links: [https://reviews.llvm.org/D147866]
text: |
  Given two zeros, ``minnum`` and ``maxnum`` return -0 or +0, even when neither operand has that sign.
replace:
  min_max_num.let.tie: copysign(a, choose(a))
expect:
  minmax-to-select: proved
  ordered-minmax-to-minmaxnum: refuted
  minmax-of-magnitudes-drops-fabs: refuted
