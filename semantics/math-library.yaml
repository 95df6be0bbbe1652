# Functions whose values are not modelled. A proof holds whatever they are, and so must a refutation.

llvm.sin:
  langref: t_llvm_sin
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("sin", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.cos:
  langref: t_llvm_cos
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("cos", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.sincos:
  langref: llvm-sincos-intrinsic
  types: {T: float}
  operands: {x: T}
  result: [T, T]
  value: (nan_rule(unknown("sin", T, [x]), [x]), nan_rule(unknown("cos", T, [x]), [x]))
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.sincospi:
  langref: llvm-sincospi-intrinsic
  types: {T: float}
  operands: {x: T}
  result: [T, T]
  value: (nan_rule(unknown("sinpi", T, [x]), [x]), nan_rule(unknown("cospi", T, [x]), [x]))
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.tan:
  langref: llvm-tan-intrinsic
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("tan", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.asin:
  langref: llvm-asin-intrinsic
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("asin", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.acos:
  langref: llvm-acos-intrinsic
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("acos", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.atan:
  langref: llvm-atan-intrinsic
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("atan", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.sinh:
  langref: llvm-sinh-intrinsic
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("sinh", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.cosh:
  langref: llvm-cosh-intrinsic
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("cosh", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.tanh:
  langref: llvm-tanh-intrinsic
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("tanh", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.exp:
  langref: int_exp
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("exp", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.exp2:
  langref: int_exp2
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("exp2", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.exp10:
  langref: int_exp10
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("exp10", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.log:
  langref: int_log
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("log", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.log2:
  langref: int_log2
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("log2", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.log10:
  langref: int_log10
  types: {T: float}
  operands: {x: T}
  result: T
  value: nan_rule(unknown("log10", T, [x]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.pow:
  langref: llvm-pow-intrinsic
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  # Each call may take a signalling NaN for a quiet one, or not: pow(sNaN, 0) is 1 or a NaN.
  choose: {signals: i1}
  let:
    gives_nan: (is_signalling(a) or is_signalling(b)) and signals
  value: nan_rule(preferred_nan(a) if gives_nan else unknown("pow", T, [a, b]), [a, b])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.atan2:
  langref: llvm-atan2-intrinsic
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  value: nan_rule(unknown("atan2", T, [a, b]), [a, b])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

llvm.powi:
  langref: llvm-powi-intrinsic
  types: {T: float, U: int}
  operands: {x: T, n: U}
  result: T
  broadcast: [n]
  # Each call may also multiply in an order of its own, where there is more than one.
  choose: {signals: i1, order: i1}
  let:
    gives_nan: is_signalling(x) and signals
  value: nan_rule(preferred_nan(x) if gives_nan else unknown("powi", T, [x, n, order and not -1 <= signed(n) <= 3]), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]
