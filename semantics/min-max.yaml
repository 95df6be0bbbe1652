# Floating-point minimum and maximum. In the shared functions, `larger` is true for a maximum.

ordered_pick:
  kind: function
  says: The larger or smaller of two numbers, with -0 below +0.
  phrase: "the {larger:larger|smaller} of {a} and {b}, with -0 below +0"
  parameters: [a, b, larger]
  let:
    a_is_below: sign_bit(a) if is_zero(a) and is_zero(b) else flt(a, b)
  value: b if a_is_below == larger else a

min_max_num:
  kind: function
  says: What `minnum` and `maxnum` share.
  phrase: "the {larger:`maxnum`|`minnum`} of {a} and {b}"
  parameters: [a, b, larger]
  let:
    nan: nan_rule(preferred_nan(a), [a, b])
    number: b if is_nan(a) else a
    one_nan: quieted(nan) if is_signalling(a) or is_signalling(b) else number
    two_nans: quieted(nan) if is_signalling(a) or is_signalling(b) else nan
    tie: ordered_pick(a, b, larger)
  value: >-
    two_nans if is_nan(a) and is_nan(b) else one_nan if is_nan(a) or is_nan(b)
    else tie if is_zero(a) and is_zero(b) else ordered_pick(a, b, larger)

min_max_imum:
  kind: function
  says: What `minimum` and `maximum` share.
  phrase: "the {larger:`maximum`|`minimum`} of {a} and {b}"
  parameters: [a, b, larger]
  value: nan_rule(preferred_nan(a) if is_nan(a) or is_nan(b) else ordered_pick(a, b, larger), [a, b])

min_max_imum_num:
  kind: function
  says: What `minimumnum` and `maximumnum` share.
  phrase: "the {larger:`maximumnum`|`minimumnum`} of {a} and {b}"
  parameters: [a, b, larger]
  value: nan_rule(b if is_nan(a) else a if is_nan(b) else ordered_pick(a, b, larger), [a, b])

llvm.minnum:
  langref: i_minnum
  aliases: [fmin]
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  let:
    picked: min_max_num(a, b, false)
  value: picked
  denormals: {}
  fast_math: {}
  laws: [speculatable, commutative]

llvm.maxnum:
  langref: i_maxnum
  aliases: [fmax]
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  let:
    picked: min_max_num(a, b, true)
  value: picked
  denormals: {}
  fast_math: {}
  laws: [speculatable, commutative]

llvm.minimum:
  langref: i_minimum
  aliases: [fminimum]
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  let:
    picked: min_max_imum(a, b, false)
  value: picked
  denormals: {}
  fast_math: {}
  laws: [speculatable, commutative]

llvm.maximum:
  langref: i_maximum
  aliases: [fmaximum]
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  let:
    picked: min_max_imum(a, b, true)
  value: picked
  denormals: {}
  fast_math: {}
  laws: [speculatable, commutative]

llvm.minimumnum:
  langref: i_minimumnum
  aliases: [fminimumnum]
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  let:
    picked: min_max_imum_num(a, b, false)
  value: picked
  denormals: {}
  fast_math: {}
  laws: [speculatable, commutative]

llvm.maximumnum:
  langref: i_maximumnum
  aliases: [fmaximumnum]
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  let:
    picked: min_max_imum_num(a, b, true)
  value: picked
  denormals: {}
  fast_math: {}
  laws: [speculatable, commutative]
