wording: nan-sign-blind
question: nan-bits
status: rejected
links: [https://github.com/AliveToolkit/alive2/pull/1155]
text: |
  A target may return a NaN whose sign differs from the source's. Instructions keep their meaning, and a NaN's bits
  returned as an integer must still match.
replace:
  options.same_result: >-
    bits(fabs(source)) == bits(fabs(target)) if is_float(source) and is_nan(source) else bits(source) == bits(target)
expect:
  select-to-fabs: proved
