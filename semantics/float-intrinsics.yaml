# Floating-point intrinsics whose results are known exactly.

llvm.fabs:
  langref: int_fabs
  aliases: [fabs]
  types: {T: float}
  operands: {x: T}
  result: T
  value: fabs(x)
  fast_math: {}
  laws: [speculatable]

llvm.copysign:
  langref: int_copysign
  aliases: [copysign]
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  value: copysign(a, b)
  fast_math: {}
  laws: [speculatable]

llvm.sqrt:
  langref: int_sqrt
  aliases: [sqrt]
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(sqrt(x), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.fma:
  langref: int_fma
  aliases: [fma]
  types: {T: float}
  operands: {a: T, b: T, c: T}
  result: T
  value: nan_rule(fma(a, b, c), [a, b, c])
  denormals: {}
  fast_math: {}
  laws: [speculatable, commutative]

llvm.fmuladd:
  langref: int_fmuladd
  aliases: [fmuladd]
  types: {T: float}
  operands: {a: T, b: T, c: T}
  result: T
  choose: {fuses: i1}
  value: nan_rule(fma(a, b, c) if fuses else fadd(denormal_step(fmul(a, b)), c), [a, b, c])
  denormals: {}
  fast_math: {}
  laws: [speculatable, commutative]

llvm.floor:
  langref: int_floor
  aliases: [floor]
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(round_down(x), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.ceil:
  langref: int_ceil
  aliases: [ceil]
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(round_up(x), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.trunc:
  langref: int_llvm_trunc
  aliases: [trunc]
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(round_to_zero(x), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.rint:
  langref: int_rint
  aliases: [rint]
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(round_whole(x), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.nearbyint:
  langref: int_nearbyint
  aliases: [nearbyint]
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(round_whole(x), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.round:
  langref: int_round
  aliases: [round]
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(round_away(x), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.roundeven:
  langref: int_roundeven
  aliases: [roundeven]
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(round_even(x), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.lrint:
  langref: int_lrint
  aliases: [lrint]
  types: {T: float, U: int}
  operands: {x: T}
  result: U
  let:
    whole: to_whole(round_whole(x), U)
  value: wrap(whole, U)
  arbitrary:
    misfit: is_nan(x) or not fits_signed(whole, U)
  laws: [speculatable]

llvm.llrint:
  langref: int_llrint
  types: {T: float, U: int}
  operands: {x: T}
  result: U
  let:
    whole: to_whole(round_whole(x), U)
  value: wrap(whole, U)
  arbitrary:
    misfit: is_nan(x) or not fits_signed(whole, U)
  laws: [speculatable]

llvm.lround:
  langref: llvm-lround-intrinsic
  aliases: [lround]
  types: {T: float, U: int}
  operands: {x: T}
  result: U
  let:
    whole: to_whole(round_away(x), U)
  value: wrap(whole, U)
  arbitrary:
    misfit: is_nan(x) or not fits_signed(whole, U)
  laws: [speculatable]

llvm.llround:
  langref: llvm-llround-intrinsic
  types: {T: float, U: int}
  operands: {x: T}
  result: U
  let:
    whole: to_whole(round_away(x), U)
  value: wrap(whole, U)
  arbitrary:
    misfit: is_nan(x) or not fits_signed(whole, U)
  laws: [speculatable]

llvm.fptoui.sat:
  langref: llvm-fptoui-sat-intrinsic
  aliases: [fptoui_sat]
  types: {T: float, U: int}
  operands: {x: T}
  result: U
  value: saturate_unsigned(to_whole(x, U), U)
  laws: [speculatable]

llvm.fptosi.sat:
  langref: llvm-fptosi-sat-intrinsic
  aliases: [fptosi_sat]
  types: {T: float, U: int}
  operands: {x: T}
  result: U
  value: saturate_signed(to_whole(x, U), U)
  laws: [speculatable]

llvm.canonicalize:
  langref: i_intr_llvm_canonicalize
  aliases: [canonicalize]
  types: {T: float}
  operands: {x: T}
  result: T
  value: quieted(nan_rule(x, [x]))
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.is.fpclass:
  langref: llvm.is.fpclass
  aliases: [is.fpclass]
  types: {T: float}
  operands: {x: T, classes: i32}
  result: i1
  immediates: [classes]
  requires:
    ten_bits: ult(classes, 1024)
  value: in_classes(x, classes)
  laws: [speculatable]

in_classes:
  kind: function
  says: Whether a float is in one of the classes whose bits are set.
  phrase: "{x} [is|is not] in one of the classes that {classes} names"
  parameters: [x, classes]
  let:
    tests:
      signalling: bit(classes, 0) and is_signalling(x)
      quiet: bit(classes, 1) and is_nan(x) and not is_signalling(x)
      infinite: (bit(classes, 2) if sign_bit(x) else bit(classes, 9)) and is_inf(x)
      normal: (bit(classes, 3) if sign_bit(x) else bit(classes, 8)) and is_normal(x)
      subnormal: (bit(classes, 4) if sign_bit(x) else bit(classes, 7)) and is_subnormal(x)
      zero: (bit(classes, 5) if sign_bit(x) else bit(classes, 6)) and is_zero(x)
  value: any(tests)

llvm.ldexp:
  langref: llvm-ldexp-intrinsic
  types: {T: float, U: int}
  operands: {x: T, n: U}
  result: T
  broadcast: [n]
  value: nan_rule(scale(x, signed(n)), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.frexp:
  langref: int_frexp
  aliases: [frexp]
  types: {T: float, U: int}
  operands: {x: T}
  result: [T, U]
  unsupported:
    leading_bit: width(T) != 1 + width(exponent(infinity(T))) + fraction_width(T)
  let:
    digits: fraction_width(T)
    shift: first([n + 1 for n in range(digits) if bit(x, digits - 1 - n)], 0) if is_subnormal(x) else 0
    normalised: shl(fraction(x), wrap(shift, fraction(x)))
    power: max(unsigned(exponent(x)), 1) - shift - exponent_bias(T) + 1
  value: >-
    (from_bits(concat([sign_bit(x), wrap(exponent_bias(T) - 1, type_of(exponent(x))), normalised]), T), wrap(power, U))
    if is_normal(x) or is_subnormal(x) else (nan_rule(x, [x]), wrap(0, U))
  arbitrary:
    exponent: (false, is_nan(x) or is_inf(x))
  denormals: {}
  laws: [speculatable]

llvm.modf:
  langref: llvm-modf-intrinsic
  types: {T: float}
  operands: {x: T}
  result: [T, T]
  let:
    integral: round_to_zero(x)
    fractional: copysign(to_float(0, T) if is_inf(x) else fadd(x, fneg(integral)), x)
  value: (nan_rule(fractional, [x]), nan_rule(integral, [x]))
  denormals: {}
  fast_math: {}
  laws: [speculatable]
