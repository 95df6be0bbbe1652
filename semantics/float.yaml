# Floating-point instructions. See also `fast-math.yaml`, `nan.yaml` and `denormals.yaml`.

fadd:
  langref: i_fadd
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  strict: [a, b]
  value: nan_rule(fadd(a, b), [a, b])
  denormals: {}
  fast_math: {}
  laws: [speculatable, commutative]

fsub:
  langref: i_fsub
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  strict: [a, b]
  value: nan_rule(fsub(a, b), [a, b])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

fmul:
  langref: i_fmul
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  strict: [a, b]
  value: nan_rule(fmul(a, b), [a, b])
  denormals: {}
  fast_math: {}
  laws: [speculatable, commutative]

fdiv:
  langref: i_fdiv
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  strict: [a, b]
  value: nan_rule(fdiv(a, b), [a, b])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

frem:
  langref: i_frem
  types: {T: float}
  operands: {a: T, b: T}
  result: T
  strict: [a, b]
  value: nan_rule(fmod(a, b), [a, b])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

fneg:
  langref: i_fneg
  types: {T: float}
  operands: {x: T}
  result: T
  strict: [x]
  value: fneg(x)
  fast_math: {}
  laws: [speculatable]

fcmp:
  langref: i_fcmp
  types: {T: float}
  operands: {a: T, b: T}
  result: i1
  strict: [a, b]
  let:
    unordered: is_nan(a) or is_nan(b)
  predicates:
    false: false
    oeq: feq(a, b)
    ogt: flt(b, a)
    oge: fle(b, a)
    olt: flt(a, b)
    ole: fle(a, b)
    one: not unordered and not feq(a, b)
    ord: not unordered
    ueq: unordered or feq(a, b)
    ugt: not fle(a, b)
    uge: not flt(a, b)
    ult: not fle(b, a)
    ule: not flt(b, a)
    une: not feq(a, b)
    uno: unordered
    true: true
  value: predicate
  denormals: {}
  fast_math: {}
  laws: [speculatable]

fptrunc:
  langref: i_fptrunc
  types: {T: float, U: float}
  operands: {x: T}
  result: U
  requires:
    narrower: width(U) < width(T)
  strict: [x]
  value: nan_rule(convert(x, U), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

fpext:
  langref: i_fpext
  types: {T: float, U: float}
  operands: {x: T}
  result: U
  requires:
    wider: width(U) > width(T)
  strict: [x]
  value: nan_rule(convert(x, U), [x])
  denormals: {}
  fast_math: {}
  laws: [speculatable]

fptoui:
  langref: fptoui-to-instruction
  types: {T: float, U: int}
  operands: {x: T}
  result: U
  strict: [x]
  let:
    whole: to_whole(x, U)
    misfit: is_nan(x) or not fits_unsigned(whole, U)
  value: wrap(whole, U)
  poison:
    misfit: misfit
  laws: [speculatable]

fptosi:
  langref: fptosi-to-instruction
  types: {T: float, U: int}
  operands: {x: T}
  result: U
  strict: [x]
  let:
    whole: to_whole(x, U)
    misfit: is_nan(x) or not fits_signed(whole, U)
  value: wrap(whole, U)
  poison:
    misfit: misfit
  laws: [speculatable]

uitofp:
  langref: uitofp-to-instruction
  types: {T: int, U: float}
  operands: {x: T}
  result: U
  flags: [nneg]
  strict: [x]
  value: to_float(unsigned(x), U)
  poison:
    nneg: nneg and sign_bit(x)
  laws: [speculatable]

sitofp:
  langref: sitofp-to-instruction
  types: {T: int, U: float}
  operands: {x: T}
  result: U
  strict: [x]
  value: to_float(signed(x), U)
  laws: [speculatable]
