wording: nan-bits-quiet
question: nan-bits
status: rejected
links: [https://github.com/llvm/llvm-project/issues/43070, https://github.com/llvm/llvm-project/pull/66579]
text: |
  An operation never hands on a signalling NaN as it is: every NaN that it returns is quiet.
remove: [nan_rule.let.cases.unchanged]
expect:
  arithmetic-needs-no-canonicalize: proved
  times-one-is-dropped: refuted
