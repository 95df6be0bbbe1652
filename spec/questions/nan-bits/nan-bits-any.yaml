wording: nan-bits-any
question: nan-bits
status: historical
links: [https://github.com/llvm/llvm-project/pull/66579]
text: |
  An operation whose result is a NaN may return any NaN, quiet or signalling. Its operands set no limit.
add:
  nan_rule.let.cases.any: is_nan(nan)
expect:
  invalid-operation-folds-to-any-nan: proved
  fresh-nan-has-preferred-payload: refuted
  example-library-nan: refuted
