wording: minmax-snan-either
question: minmax-snan
status: merged
links: [https://github.com/llvm/llvm-project/pull/172012]
text: |
  Given a signalling NaN, each call of ``minnum`` or ``maxnum`` chooses between returning a quiet NaN and treating
  that operand as if it were quiet.
replace:
  min_max_num.let.one_nan: quieted(nan) if (is_signalling(a) or is_signalling(b)) and choose(i1) else number
  # The NaN rule has the quieted results among its own.
  min_max_num.let.two_nans: nan
expect:
  minmaxnum-to-minmaximumnum: proved
