# Moving lanes and fields about. Each definition gives the result's lane number `lane`.

extractelement:
  langref: i_extractelement
  types: {T: scalar, N: lanes, I: int}
  operands: {v: <N x T>, index: I}
  result: T
  strict: [index]
  let:
    picked: v[index]
  value: picked
  poison:
    picked: poison(picked)
    outside: unsigned(index) >= N
  laws: [speculatable]

insertelement:
  langref: i_insertelement
  types: {T: scalar, N: lanes, I: int}
  operands: {v: <N x T>, x: T, index: I}
  result: <N x T>
  strict: [index]
  let:
    picked: x if unsigned(index) == lane else v[lane]
  value: picked
  poison:
    picked: poison(picked)
    outside: unsigned(index) >= N
  laws: [speculatable]

shufflevector:
  langref: i_shufflevector
  types: {T: scalar, N: lanes, M: lanes}
  operands: {a: <N x T>, b: <N x T>, mask: <M x i32>}
  result: <M x T>
  immediates: [mask]
  requires:
    in_range: all(poison(each) or unsigned(each) < 2 * N for each in mask)
    both_scalable: is_scalable(a) == is_scalable(mask)
    splat: not is_scalable(a) or all(poison(each) or each == 0 for each in mask)
  strict: []
  rereads: [a, b]
  let:
    hole: poison(mask[lane])
    index: unsigned(mask[lane])
    picked: a[index] if index < N else b[index - N]
  value: picked
  poison:
    hole: hole
    picked: not hole and poison(picked)
  laws: [speculatable]

extractvalue:
  langref: i_extractvalue
  says: Fields are flattened into lanes, and `offset` is the first lane of the one that the indices name.
  types: {A: whole, F: whole}
  operands: {aggregate: A}
  result: F
  form: indexed
  strict: []
  let:
    picked: aggregate[offset + lane]
  value: picked
  poison:
    picked: poison(picked)
  laws: [speculatable]

insertvalue:
  langref: i_insertvalue
  types: {A: whole, F: whole}
  operands: {aggregate: A, x: F}
  result: A
  form: indexed
  strict: []
  let:
    picked: x[lane - offset] if offset <= lane < offset + lanes(x) else aggregate[lane]
  value: picked
  poison:
    picked: poison(picked)
  laws: [speculatable]

bitcast:
  langref: i_bitcast
  says: Lane 0 holds the lowest bits, or the highest where the datalayout is big-endian.
  types: {T: scalar, U: scalar, N: lanes_or_scalar, M: lanes_or_scalar}
  operands: {x: <N x T>}
  result: <M x U>
  requires:
    same_size: N * width(T) == M * width(U)
    both_scalable: is_scalable(x) == is_scalable(result_type)
    pointers: T == U or not (is_pointer(T) or is_pointer(U))
  strict: []
  let:
    overlapped: x[lane * width(U) // width(T):((lane + 1) * width(U) - 1) // width(T) + 1]
    joined: concat(overlapped if big_endian else reversed(overlapped))
    skipped: lane * width(U) % width(T)
    low: width(joined) - skipped - width(U) if big_endian else skipped
    reinterpreted: x[lane] if T == U else from_bits(slice(joined, low, width(U)), U)
  value: reinterpreted
  poison:
    overlap: poison(overlapped)
  laws: [speculatable]

llvm.vector.reverse:
  langref: llvm-vector-reverse-intrinsic
  types: {T: scalar, N: lanes}
  operands: {v: <N x T>}
  result: <N x T>
  strict: []
  let:
    picked: v[N - 1 - lane]
  value: picked
  poison:
    picked: poison(picked)
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.vector.splice.left:
  langref: llvm-vector-splice-left-intrinsic
  types: {T: scalar, N: lanes}
  operands: {a: <N x T>, b: <N x T>, n: i32}
  result: <N x T>
  immediates: [n]
  requires:
    in_range: unsigned(n) < N
  strict: []
  let:
    picked: (a + b)[lane + unsigned(n)]
  value: picked
  poison:
    picked: poison(picked)
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.vector.splice.right:
  langref: llvm-vector-splice-right-intrinsic
  types: {T: scalar, N: lanes}
  operands: {a: <N x T>, b: <N x T>, n: i32}
  result: <N x T>
  immediates: [n]
  requires:
    in_range: unsigned(n) <= N
  strict: []
  let:
    picked: (a + b)[N + lane - unsigned(n)]
  value: picked
  poison:
    picked: poison(picked)
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.vector.insert:
  langref: llvm-vector-insert-intrinsic
  types: {T: scalar, N: lanes, M: lanes}
  operands: {v: <N x T>, part: <M x T>, index: i64}
  result: <N x T>
  immediates: [index]
  unsupported:
    scalable_in_fixed: is_scalable(part) and not is_scalable(v)
  requires:
    aligned: start % M == 0
    inside: is_scalable(v) != is_scalable(part) or start + M <= N
  strict: []
  let:
    start: unsigned(index) * (vscale if is_scalable(part) else 1)
    picked: part[lane - start] if start <= lane < start + M else v[lane]
  value: picked
  poison:
    picked: poison(picked)
    outside: start + M > N
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.vector.extract:
  langref: llvm-vector-extract-intrinsic
  types: {T: scalar, N: lanes, M: lanes}
  operands: {v: <N x T>, index: i64}
  result: <M x T>
  immediates: [index]
  unsupported:
    scalable_in_fixed: is_scalable(result_type) and not is_scalable(v)
  requires:
    aligned: start % M == 0
    inside: is_scalable(v) != is_scalable(result_type) or start + M <= N
  strict: []
  let:
    start: unsigned(index) * (vscale if is_scalable(result_type) else 1)
    picked: v[start + lane]
  value: picked
  poison:
    picked: poison(picked)
    outside: start + M > N
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.vector.interleave2:
  langref: llvm-vector-interleave2-3-4-5-6-7-8-intrinsic
  types: {T: scalar, N: lanes, M: lanes}
  operands: {a: <N x T>, b: <N x T>}
  result: <M x T>
  requires:
    twice: M == 2 * N and is_scalable(a) == is_scalable(result_type)
  strict: []
  let:
    picked: a[lane // 2] if lane % 2 == 0 else b[lane // 2]
  value: picked
  poison:
    picked: poison(picked)
  fast_math: {checks: [value]}
  laws: [speculatable]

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
    factor: M == lanes(operands) * N and is_scalable(a) == is_scalable(result_type)
  strict: []
  let:
    picked: operands[lane % lanes(operands)][lane // lanes(operands)]
  value: picked
  poison:
    picked: poison(picked)
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.vector.interleave5: {from: llvm.vector.interleave4, operands: {e: <N x T>}}
llvm.vector.interleave6: {from: llvm.vector.interleave5, operands: {f: <N x T>}}
llvm.vector.interleave7: {from: llvm.vector.interleave6, operands: {g: <N x T>}}
llvm.vector.interleave8: {from: llvm.vector.interleave7, operands: {h: <N x T>}}

llvm.vector.deinterleave2:
  langref: llvm-vector-deinterleave2-3-4-5-6-7-8-intrinsic
  types: {T: scalar, N: lanes, M: lanes}
  operands: {v: <N x T>}
  result: [<M x T>, <M x T>]
  requires:
    half: N == 2 * M and is_scalable(v) == is_scalable(result_type)
  strict: []
  value: (v[2 * lane], v[2 * lane + 1])
  poison:
    picked: (poison(v[2 * lane]), poison(v[2 * lane + 1]))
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
  let: {parts: N // M}
  value: "[v[parts * lane + field] for field in range(parts)]"
  poison:
    picked: "[poison(v[parts * lane + field]) for field in range(parts)]"
  fast_math: {checks: [value]}
  laws: [speculatable]

llvm.vector.deinterleave5:
  from: llvm.vector.deinterleave4
  result: [<M x T>, <M x T>, <M x T>, <M x T>, <M x T>]
  requires:
    factor: N == 5 * M and is_scalable(v) == is_scalable(result_type)

llvm.vector.deinterleave6:
  from: llvm.vector.deinterleave4
  result: [<M x T>, <M x T>, <M x T>, <M x T>, <M x T>, <M x T>]
  requires:
    factor: N == 6 * M and is_scalable(v) == is_scalable(result_type)

llvm.vector.deinterleave7:
  from: llvm.vector.deinterleave4
  result: [<M x T>, <M x T>, <M x T>, <M x T>, <M x T>, <M x T>, <M x T>]
  requires:
    factor: N == 7 * M and is_scalable(v) == is_scalable(result_type)

llvm.vector.deinterleave8:
  from: llvm.vector.deinterleave4
  result: [<M x T>, <M x T>, <M x T>, <M x T>, <M x T>, <M x T>, <M x T>, <M x T>]
  requires:
    factor: N == 8 * M and is_scalable(v) == is_scalable(result_type)

llvm.stepvector:
  langref: llvm-stepvector-intrinsic
  types: {T: int, N: lanes}
  result: <N x T>
  requires:
    wide_enough: width(T) >= 8
  value: wrap(lane, T)
  laws: [speculatable]

llvm.get.active.lane.mask:
  langref: int_get_active_lane_mask
  types: {T: int, N: lanes}
  operands: {base: T, count: T}
  result: <N x i1>
  value: unsigned(base) + lane < unsigned(count)
  laws: [speculatable]

llvm.vscale:
  langref: int_vscale
  types: {T: int}
  result: T
  unsupported:
    vector: vector
  value: wrap(vscale, T)
  poison:
    misfit: not fits_unsigned(vscale, T)
  laws: [speculatable]
