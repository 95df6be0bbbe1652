# Finding lanes by their value or by a mask.

llvm.experimental.cttz.elts:
  langref: llvm-experimental-cttz-elts-intrinsic
  types: {T: int, U: int, N: lanes}
  operands: {v: <N x T>, zero_is_poison: i1}
  result: U
  immediates: [zero_is_poison]
  value: wrap(first([i for i in range(N) if v[i] != 0], N), U)
  ub:
    too_narrow: not fits_unsigned(N, U)
  poison:
    zero: zero_is_poison and all(x == 0 for x in v)

llvm.experimental.vector.extract.last.active:
  langref: llvm-experimental-vector-extract-last-active-intrinsic
  types: {T: scalar, N: lanes}
  operands: {v: <N x T>, mask: <N x i1>, otherwise: T}
  result: T
  strict: [mask]
  let:
    picked: first([v[i] for i in reversed(range(N)) if mask[i]], otherwise)
  value: picked
  poison:
    picked: poison(picked)
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.experimental.vector.compress:
  langref: int_vector_compress
  types: {T: scalar, N: lanes}
  operands: {v: <N x T>, mask: <N x i1>, rest: <N x T>}
  result: <N x T>
  strict: [mask]
  let:
    kept: "[v[i] for i in range(N) if mask[i]]"
    picked: kept[lane] if lane < lanes(kept) else rest[lane]
  value: picked
  undef:
    mask: undef(mask)
  poison:
    picked: poison(picked)
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.experimental.vector.match:
  langref: llvm-experimental-vector-match-intrinsic
  types: {T: int, N: lanes, M: lanes}
  operands: {v: <N x T>, wanted: <M x T>, mask: <N x i1>}
  result: <N x i1>
  requires:
    fixed: not is_scalable(wanted)
  strict: []
  value: mask[lane] and any(v[lane] == x for x in wanted)
  poison:
    mask: poison(mask[lane])
    compared: mask[lane] and (poison(v[lane]) or poison(wanted))
  laws: [speculatable]
