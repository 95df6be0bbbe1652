# Interleaving by more than two, the lane mask, two float results at once, and the plain copy.

llvm.vector.interleave3:
  langref: llvm-vector-interleave2-3-4-5-6-7-8-intrinsic
  types: {T: scalar, N: lanes, M: lanes}
  operands: {a: <N x T>, b: <N x T>, c: <N x T>}
  result: <M x T>
  requires:
    factor: M == 3 * N and is_scalable(a) == is_scalable(result_type)
  strict: []
  let:
    picked: "[a, b, c][lane % 3][lane // 3]"
  value: picked
  poison:
    picked: poison(picked)
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.vector.interleave4:
  langref: llvm-vector-interleave2-3-4-5-6-7-8-intrinsic
  types: {T: scalar, N: lanes, M: lanes}
  operands: {a: <N x T>, b: <N x T>, c: <N x T>, d: <N x T>}
  result: <M x T>
  requires:
    factor: M == 4 * N and is_scalable(a) == is_scalable(result_type)
  strict: []
  let:
    picked: "[a, b, c, d][lane % 4][lane // 4]"
  value: picked
  poison:
    picked: poison(picked)
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.vector.deinterleave3:
  langref: llvm-vector-deinterleave2-3-4-5-6-7-8-intrinsic
  types: {T: scalar, N: lanes, M: lanes}
  operands: {v: <N x T>}
  result: [<M x T>, <M x T>, <M x T>]
  requires:
    factor: N == 3 * M and is_scalable(v) == is_scalable(result_type)
  strict: []
  value: "[v[3 * lane + field] for field in range(3)]"
  poison:
    picked: "[poison(v[3 * lane + field]) for field in range(3)]"
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.vector.deinterleave4:
  langref: llvm-vector-deinterleave2-3-4-5-6-7-8-intrinsic
  types: {T: scalar, N: lanes, M: lanes}
  operands: {v: <N x T>}
  result: [<M x T>, <M x T>, <M x T>, <M x T>]
  requires:
    factor: N == 4 * M and is_scalable(v) == is_scalable(result_type)
  strict: []
  value: "[v[4 * lane + field] for field in range(4)]"
  poison:
    picked: "[poison(v[4 * lane + field]) for field in range(4)]"
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.get.active.lane.mask:
  langref: int_get_active_lane_mask
  types: {T: int, N: lanes}
  operands: {base: T, count: T}
  result: <N x i1>
  value: unsigned(base) + lane < unsigned(count)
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
  fast_math: {}
  laws: [speculatable]

llvm.sincos:
  langref: llvm-sincos-intrinsic
  types: {T: float}
  operands: {x: T}
  result: [T, T]
  value: (nan_rule(unknown("sin", T, [x]), [x]), nan_rule(unknown("cos", T, [x]), [x]))
  fast_math: {}
  laws: [speculatable]

llvm.ssa.copy:
  langref: llvm-ssa-copy-intrinsic
  types: {T: any}
  operands: {x: T}
  result: T
  value: x
  fast_math: {}
