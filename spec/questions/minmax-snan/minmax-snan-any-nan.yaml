wording: minmax-snan-any-nan
question: minmax-snan
status: merged
links: [https://github.com/llvm/llvm-project/pull/172012]
text: |
  Given a signalling NaN, each call of ``minnum`` or ``maxnum`` chooses between returning a NaN and treating that
  operand as if it were quiet. That NaN follows the usual rule, so it may still be signalling.
includes: [minmax-snan-either]
replace:
  min_max_num.let.one_nan: nan if (is_signalling(a) or is_signalling(b)) and choose(i1) else number
expect:
  minmaxnum-to-minmaximumnum: proved
  minmax-returns-signalling-operand: proved
