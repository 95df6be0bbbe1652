wording: minmax-snan-as-quiet
question: minmax-snan
status: historical
links: [https://github.com/llvm/llvm-project/pull/112852, https://github.com/llvm/llvm-project/issues/170486]
text: |
  ``minnum`` and ``maxnum`` skip a NaN operand, be it quiet or signalling. Given two NaNs, they follow the NaN rule.
replace:
  min_max_num.let.one_nan: number
  min_max_num.let.two_nans: nan
expect:
  select-to-minmax-with-signalling-nan: proved
  minmaxnum-to-minmaximumnum: proved
  minmax-of-signalling-nan-is-nan: refuted
