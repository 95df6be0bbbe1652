wording: minmax-zero-either
question: minmax-zero
status: historical
links: [https://reviews.llvm.org/D147866, https://github.com/llvm/llvm-project/pull/112852]
text: |
  Given two zeros, ``minnum`` and ``maxnum`` return either of them.
replace:
  min_max_num.let.tie: a if choose(i1) else b
expect:
  minmax-to-select: proved
  ordered-minmax-to-minmaxnum: refuted
