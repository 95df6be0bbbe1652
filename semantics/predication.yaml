# Vector predication: a plain operation on the lanes that a mask and an explicit length enable.

under-mask:
  kind: derivation
  langref: int_vp
  says: A lane that the mask turns off is poison, and has no UB. A poison lane of the mask may be either.
  checked_on: [llvm.vp.sdiv, llvm.vp.fneg]
  lifted: vectors
  operands: {mask: i1}
  strict: [mask]
  ub:
    each: (poison(mask) or mask) and plain
  poison:
    masked_off: not mask

under-length:
  kind: derivation
  langref: int_vp
  says: The lanes from `evl` on are poison, and have no UB.
  lifted: vectors
  operands: {evl: i32}
  scalars: [evl]
  ub:
    each: lane < unsigned(evl) and plain
    too_long: poison(evl) or unsigned(evl) > lane_count
  poison:
    past_length: lane >= unsigned(evl)

over-enabled-lanes:
  kind: derivation
  langref: int_vp
  says: A reduction in which each lane that is not enabled counts as `neutral`.
  without: [operands]
  operands: {start: T, given: <N x T>, mask: <N x i1>, evl: i32}
  strict: [start]
  let:
    enabled: "[mask[i] and i < unsigned(evl) for i in range(N)]"
    v: "[given[i] if enabled[i] else neutral for i in range(N)]"
  ub:
    too_long: poison(evl) or unsigned(evl) > N
  poison:
    mask: any(poison(mask[i]) and i < unsigned(evl) for i in range(N))
  fast_math:
    checks: "[start, value] + [given[i] if enabled[i] else start for i in range(N)]"

llvm.vp.add: {from: add, by: [under-mask, under-length], langref: int_vp_add}
llvm.vp.sub: {from: sub, by: [under-mask, under-length], langref: int_vp_sub}
llvm.vp.mul: {from: mul, by: [under-mask, under-length], langref: int_vp_mul}
llvm.vp.sdiv: {from: sdiv, by: [under-mask, under-length], langref: int_vp_sdiv}
llvm.vp.udiv: {from: udiv, by: [under-mask, under-length], langref: int_vp_udiv}
llvm.vp.srem: {from: srem, by: [under-mask, under-length], langref: int_vp_srem}
llvm.vp.urem: {from: urem, by: [under-mask, under-length], langref: int_vp_urem}
llvm.vp.shl: {from: shl, by: [under-mask, under-length], langref: int_vp_shl}
llvm.vp.lshr: {from: lshr, by: [under-mask, under-length], langref: int_vp_lshr}
llvm.vp.ashr: {from: ashr, by: [under-mask, under-length], langref: int_vp_ashr}
llvm.vp.and: {from: and, by: [under-mask, under-length], langref: int_vp_and}
llvm.vp.or: {from: or, by: [under-mask, under-length], langref: int_vp_or}
llvm.vp.xor: {from: xor, by: [under-mask, under-length], langref: int_vp_xor}
llvm.vp.trunc: {from: trunc, by: [under-mask, under-length], langref: int_vp_trunc}
llvm.vp.zext: {from: zext, by: [under-mask, under-length], langref: int_vp_zext}
llvm.vp.sext: {from: sext, by: [under-mask, under-length], langref: int_vp_sext}
llvm.vp.abs: {from: llvm.abs, by: [under-mask, under-length], langref: int_vp_abs}
llvm.vp.smax: {from: llvm.smax, by: [under-mask, under-length], langref: int_vp_smax}
llvm.vp.smin: {from: llvm.smin, by: [under-mask, under-length], langref: int_vp_smin}
llvm.vp.umax: {from: llvm.umax, by: [under-mask, under-length], langref: int_vp_umax}
llvm.vp.umin: {from: llvm.umin, by: [under-mask, under-length], langref: int_vp_umin}
llvm.vp.bitreverse: {from: llvm.bitreverse, by: [under-mask, under-length], langref: int_vp_bitreverse}
llvm.vp.bswap: {from: llvm.bswap, by: [under-mask, under-length], langref: int_vp_bswap}
llvm.vp.ctpop: {from: llvm.ctpop, by: [under-mask, under-length], langref: int_vp_ctpop}
llvm.vp.ctlz: {from: llvm.ctlz, by: [under-mask, under-length], langref: int_vp_ctlz}
llvm.vp.cttz: {from: llvm.cttz, by: [under-mask, under-length], langref: int_vp_cttz}
llvm.vp.fshl: {from: llvm.fshl, by: [under-mask, under-length], langref: int_vp_fshl}
llvm.vp.fshr: {from: llvm.fshr, by: [under-mask, under-length], langref: llvm-vp-fshr-intrinsics}
llvm.vp.sadd.sat: {from: llvm.sadd.sat, by: [under-mask, under-length], langref: int_vp_sadd_sat}
llvm.vp.uadd.sat: {from: llvm.uadd.sat, by: [under-mask, under-length], langref: int_vp_uadd_sat}
llvm.vp.ssub.sat: {from: llvm.ssub.sat, by: [under-mask, under-length], langref: int_vp_ssub_sat}
llvm.vp.usub.sat: {from: llvm.usub.sat, by: [under-mask, under-length], langref: int_vp_usub_sat}

llvm.vp.fadd: {from: fadd, by: [under-mask, under-length], langref: int_vp_fadd}
llvm.vp.fsub: {from: fsub, by: [under-mask, under-length], langref: int_vp_fsub}
llvm.vp.fmul: {from: fmul, by: [under-mask, under-length], langref: int_vp_fmul}
llvm.vp.fdiv: {from: fdiv, by: [under-mask, under-length], langref: int_vp_fdiv}
llvm.vp.frem: {from: frem, by: [under-mask, under-length], langref: int_vp_frem}
llvm.vp.fneg: {from: fneg, by: [under-mask, under-length], langref: int_vp_fneg}
llvm.vp.fptrunc: {from: fptrunc, by: [under-mask, under-length], langref: int_vp_fptrunc}
llvm.vp.fpext: {from: fpext, by: [under-mask, under-length], langref: int_vp_fpext}
llvm.vp.fptoui: {from: fptoui, by: [under-mask, under-length], langref: int_vp_fptoui}
llvm.vp.fptosi: {from: fptosi, by: [under-mask, under-length], langref: int_vp_fptosi}
llvm.vp.uitofp: {from: uitofp, by: [under-mask, under-length], langref: int_vp_uitofp}
llvm.vp.sitofp: {from: sitofp, by: [under-mask, under-length], langref: int_vp_sitofp}
llvm.vp.fabs: {from: llvm.fabs, by: [under-mask, under-length], langref: int_vp_fabs}
llvm.vp.copysign: {from: llvm.copysign, by: [under-mask, under-length], langref: int_vp_copysign}
llvm.vp.sqrt: {from: llvm.sqrt, by: [under-mask, under-length], langref: int_vp_sqrt}
llvm.vp.fma: {from: llvm.fma, by: [under-mask, under-length], langref: int_vp_fma}
llvm.vp.fmuladd: {from: llvm.fmuladd, by: [under-mask, under-length], langref: int_vp_fmuladd}
llvm.vp.minnum: {from: llvm.minnum, by: [under-mask, under-length], langref: int_vp_minnum}
llvm.vp.maxnum: {from: llvm.maxnum, by: [under-mask, under-length], langref: int_vp_maxnum}
llvm.vp.minimum: {from: llvm.minimum, by: [under-mask, under-length], langref: int_vp_minimum}
llvm.vp.maximum: {from: llvm.maximum, by: [under-mask, under-length], langref: int_vp_maximum}
llvm.vp.ceil: {from: llvm.ceil, by: [under-mask, under-length], langref: int_vp_ceil}
llvm.vp.floor: {from: llvm.floor, by: [under-mask, under-length], langref: int_vp_floor}
llvm.vp.rint: {from: llvm.rint, by: [under-mask, under-length], langref: int_vp_rint}
llvm.vp.nearbyint: {from: llvm.nearbyint, by: [under-mask, under-length], langref: int_vp_nearbyint}
llvm.vp.round: {from: llvm.round, by: [under-mask, under-length], langref: int_vp_round}
llvm.vp.roundeven: {from: llvm.roundeven, by: [under-mask, under-length], langref: int_vp_roundeven}
llvm.vp.roundtozero: {from: llvm.trunc, by: [under-mask, under-length], langref: int_vp_roundtozero}
llvm.vp.lrint: {from: llvm.lrint, by: [under-mask, under-length], langref: int_vp_lrint}
llvm.vp.llrint: {from: llvm.llrint, by: [under-mask, under-length], langref: int_vp_llrint}
llvm.vp.is.fpclass: {from: llvm.is.fpclass, by: [under-mask, under-length], langref: llvm-vp-is-fpclass-intrinsics}

llvm.vp.ptrtoint: {from: ptrtoint, by: [under-mask, under-length], langref: int_vp_ptrtoint}
llvm.vp.inttoptr: {from: inttoptr, by: [under-mask, under-length], langref: int_vp_inttoptr}
llvm.vp.fcmp: {from: fcmp, by: [with-condition, under-mask, under-length], langref: int_vp_fcmp}

llvm.vp.icmp:
  langref: int_vp_icmp
  from: icmp
  by: [under-mask, under-length]
  strings:
    predicate: [eq, ne, ugt, uge, ult, ule, sgt, sge, slt, sle]

llvm.vp.select:
  langref: int_vp_select
  from: select
  by: [under-length]
  without: [broadcast]
  types: {T: scalar}

llvm.vp.merge:
  langref: int_vp_merge
  says: The last operand is no length but a pivot, from which the lanes of `b` are taken. It may be past the end.
  from: select
  without: [broadcast]
  types: {T: scalar}
  lifted: vectors
  operands: {pivot: i32}
  scalars: [pivot]
  strict: [c, pivot]
  let:
    takes_first: plain and lane < unsigned(pivot)

llvm.vp.reduce.add:
  langref: int_vp_reduce_add
  from: llvm.vector.reduce.add
  by: [over-enabled-lanes]
  let: {neutral: "wrap(0, T)"}
  value: plain + start

llvm.vp.reduce.mul:
  langref: int_vp_reduce_mul
  from: llvm.vector.reduce.mul
  by: [over-enabled-lanes]
  let: {neutral: "wrap(1, T)"}
  value: plain * start

llvm.vp.reduce.and:
  langref: int_vp_reduce_and
  from: llvm.vector.reduce.and
  by: [over-enabled-lanes]
  let: {neutral: "wrap(-1, T)"}
  value: plain & start

llvm.vp.reduce.or:
  langref: int_vp_reduce_or
  from: llvm.vector.reduce.or
  by: [over-enabled-lanes]
  let: {neutral: "wrap(0, T)"}
  value: plain | start

llvm.vp.reduce.xor:
  langref: int_vp_reduce_xor
  from: llvm.vector.reduce.xor
  by: [over-enabled-lanes]
  let: {neutral: "wrap(0, T)"}
  value: plain ^ start

llvm.vp.reduce.smax:
  langref: int_vp_reduce_smax
  from: llvm.vector.reduce.smax
  by: [over-enabled-lanes]
  let: {neutral: "wrap(signed_min(T), T)"}
  value: start if sgt(start, plain) else plain

llvm.vp.reduce.smin:
  langref: int_vp_reduce_smin
  from: llvm.vector.reduce.smin
  by: [over-enabled-lanes]
  let: {neutral: "wrap(signed_max(T), T)"}
  value: start if slt(start, plain) else plain

llvm.vp.reduce.umax:
  langref: int_vp_reduce_umax
  from: llvm.vector.reduce.umax
  by: [over-enabled-lanes]
  let: {neutral: "wrap(0, T)"}
  value: start if ugt(start, plain) else plain

llvm.vp.reduce.umin:
  langref: int_vp_reduce_umin
  from: llvm.vector.reduce.umin
  by: [over-enabled-lanes]
  let: {neutral: "wrap(-1, T)"}
  value: start if ult(start, plain) else plain

llvm.vp.reduce.fadd:
  langref: int_vp_reduce_fadd
  from: llvm.vector.reduce.fadd
  by: [over-enabled-lanes]
  let: {neutral: "fneg(to_float(0, T))"}

llvm.vp.reduce.fmul:
  langref: int_vp_reduce_fmul
  from: llvm.vector.reduce.fmul
  by: [over-enabled-lanes]
  let: {neutral: "to_float(1, T)"}

llvm.vp.reduce.fmax:
  langref: int_vp_reduce_fmax
  from: llvm.vector.reduce.fmax
  by: [over-enabled-lanes]
  let: {neutral: preferred_nan(T)}
  value: start if not any(enabled) and choose(i1) else min_max_num(plain, start, true)

llvm.vp.reduce.fmin:
  langref: int_vp_reduce_fmin
  from: llvm.vector.reduce.fmin
  by: [over-enabled-lanes]
  let: {neutral: preferred_nan(T)}
  value: start if not any(enabled) and choose(i1) else min_max_num(plain, start, false)

llvm.vp.reduce.fmaximum:
  langref: int_vp_reduce_fmaximum
  from: llvm.vector.reduce.fmaximum
  by: [over-enabled-lanes]
  let: {neutral: fneg(infinity(T))}
  value: min_max_imum(plain, start, true)

llvm.vp.reduce.fminimum:
  langref: int_vp_reduce_fminimum
  from: llvm.vector.reduce.fminimum
  by: [over-enabled-lanes]
  let: {neutral: infinity(T)}
  value: min_max_imum(plain, start, false)

llvm.experimental.vp.reverse:
  langref: int_experimental_vp_reverse
  types: {T: scalar, N: lanes}
  operands: {v: <N x T>, mask: <N x i1>, evl: i32}
  result: <N x T>
  strict: []
  let:
    picked: v[unsigned(evl) - 1 - lane]
  value: picked
  ub:
    too_long: poison(evl) or unsigned(evl) > N
  poison:
    picked: poison(picked)
    masked_off: poison(mask[lane]) or not mask[lane]
    past_length: lane >= unsigned(evl)
  fast_math: {checks: [value]}

llvm.experimental.vp.splice:
  langref: int_experimental_vp_splice
  types: {T: scalar, N: lanes}
  operands: {a: <N x T>, b: <N x T>, offset: i32, mask: <N x i1>, evl_a: i32, evl_b: i32}
  result: <N x T>
  immediates: [offset]
  strict: []
  let:
    index: lane + signed(offset) + (unsigned(evl_a) if sign_bit(offset) else 0)
    picked: a[index] if index < unsigned(evl_a) else b[index - unsigned(evl_a)]
  value: picked
  ub:
    too_long: any(poison(evl) or unsigned(evl) > N for evl in [evl_a, evl_b])
    outside: not -unsigned(evl_a) <= signed(offset) < unsigned(evl_a)
  poison:
    picked: lane < unsigned(evl_b) and poison(picked)
    masked_off: poison(mask[lane]) or not mask[lane]
  undef:
    past_length: lane >= unsigned(evl_b)
  fast_math:
    checks: "[x for x in [value] if lane < unsigned(evl_b)]"

llvm.vp.cttz.elts:
  langref: int_vp_cttz_elts
  types: {T: int, U: int, N: lanes}
  operands: {v: <N x T>, zero_is_poison: i1, mask: <N x i1>, evl: i32}
  result: U
  immediates: [zero_is_poison]
  strict: []
  let:
    counted: "[i for i in range(N) if i < unsigned(evl) and mask[i] and v[i] != 0]"
  value: wrap(first(counted, unsigned(evl)), U)
  ub:
    too_long: poison(evl) or unsigned(evl) > N
    too_narrow: not fits_unsigned(N, U)
  poison:
    lane: any(i < unsigned(evl) and (poison(mask[i]) or mask[i] and poison(v[i])) for i in range(N))
    zero: zero_is_poison and lanes(counted) == 0
