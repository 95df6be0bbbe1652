# Reading and writing memory lane by lane. Each is a masked gather or scatter with its own addresses and mask.

accessing-below-length:
  kind: derivation
  langref: int_vp
  says: A lane from `evl` on touches no memory. Without `align`, the address must have the alignment of `aligned_as`.
  operands: {evl: i32}
  scalars: [evl]
  let:
    in_length: lane < unsigned(evl)
    may_happen: in_length and (poison(mask) or mask)
    aligned_as: T
    needed: 1 if argument_has(pointer_position, "align") else alignment_of(aligned_as)
  ub:
    too_long: poison(evl) or unsigned(evl) > lane_count
    misaligned: may_happen and not is_aligned(p, needed)

reading-below-length:
  kind: derivation
  langref: int_vp_gather
  says: A lane that is not enabled is poison.
  checked_on: [llvm.vp.gather]
  without: [operands.otherwise]
  reading: {happens: may_happen}
  let: {otherwise: zero(T), pointer_position: 0}
  poison:
    disabled: not (in_length and mask)

writing-below-length:
  kind: derivation
  langref: int_vp_scatter
  without: [let.enabled]
  let: {enabled: may_happen, pointer_position: 1}

in-a-row:
  kind: derivation
  langref: int_vp_load
  says: The lanes lie side by side, from one pointer on.
  without: [let.offset, let.aligned_as]
  scalars: [p]
  let: {offset: lane * store_size(T), aligned_as: "vector_of(T, lane_count)"}

with-stride:
  kind: derivation
  langref: int_experimental_vp_strided_load
  says: The lanes lie `stride` bytes apart.
  checked_on: [llvm.experimental.vp.strided.load]
  without: [operands.mask, operands.evl, let.offset]
  types: {I: int}
  operands: {stride: I, mask: i1, evl: i32}
  scalars: [p, stride]
  settles: [stride]
  let: {offset: lane * signed(stride)}
  ub:
    stride: may_happen and (poison(stride) or undef(stride))
    misaligned_lane: may_happen and not is_aligned(advanced(p, wrap(offset, p.address)), needed)

llvm.vp.gather: {from: llvm.masked.gather, by: [accessing-below-length, reading-below-length], langref: int_vp_gather}
llvm.vp.scatter: {from: llvm.masked.scatter, by: [accessing-below-length, writing-below-length], langref: int_vp_scatter}
llvm.vp.load: {from: llvm.vp.gather, by: [in-a-row], langref: int_vp_load}
llvm.vp.store: {from: llvm.vp.scatter, by: [in-a-row], langref: int_vp_store}
llvm.experimental.vp.strided.load: {from: llvm.vp.gather, by: [with-stride], langref: int_experimental_vp_strided_load}
llvm.experimental.vp.strided.store: {from: llvm.vp.scatter, by: [with-stride], langref: int_experimental_vp_strided_store}

llvm.masked.expandload:
  langref: int_expandload
  says: The enabled lanes take consecutive values. A poison lane of the mask moves the later ones, so it is UB.
  types: {P: ptr, T: scalar, N: lanes}
  operands: {p: P, mask: <N x i1>, otherwise: <N x T>}
  result: <N x T>
  unsupported:
    packed: width(T) % 8 != 0
  strict: []
  pins: [mask]
  settles: [p]
  reading: {offset: offset, size: store_size(T), happens: "mask[lane]"}
  let:
    offset: count(mask[:lane]) * store_size(T)
    at: advanced(p, wrap(offset, p.address))
    picked: loaded_lanes(read(at, store_size(T)), T)[0] if mask[lane] else otherwise[lane]
  value: picked
  ub:
    mask: poison(mask[lane])
  poison:
    picked: poison(picked)
    dead: mask[lane] and object_of(at).stack and not object_of(at).alive
  doubt:
    address: when(mask[lane], taken_apart(read(at, store_size(T)), [picked]))
    spliced: when(mask[lane], spliced(read(at, store_size(T)), [picked]))

llvm.masked.compressstore:
  langref: int_compressstore
  says: The enabled lanes are written one after another. A poison lane of the mask is UB.
  types: {T: scalar, P: ptr, N: lanes}
  operands: {x: <N x T>, p: P, mask: <N x i1>}
  unsupported:
    packed: width(T) % 8 != 0
  pins: [mask]
  settles: [p]
  writing: {pointer: p, size: count(mask) * store_size(T), happens: any(mask)}
  ub:
    mask: poison(mask)
  effects:
    write: >
      [when(mask[n], write(advanced(p, wrap(count(mask[:n]) * store_size(T), p.address)), encode([x[n]])))
       for n in range(N)]

llvm.matrix.column.major.load:
  langref: llvm-matrix-column-major-load-intrinsic
  says: The stride counts elements. The LangRef requires that it is at least `rows`, and a smaller one is UB here.
  types: {P: ptr, I: int, T: scalar, N: lanes}
  operands: {p: P, stride: I, volatile: i1, rows: i32, columns: i32}
  result: <N x T>
  immediates: [volatile, rows, columns]
  unsupported:
    volatile: volatile
    packed: width(T) % 8 != 0
  requires:
    shape: not is_scalable(result_type) and N == unsigned(rows) * unsigned(columns)
  strict: []
  settles: [p, stride]
  reading: {offset: offset, size: store_size(T)}
  let:
    offset: lane // unsigned(rows) * unsigned(stride) * allocation_size(T) + lane % unsigned(rows) * store_size(T)
    at: advanced(p, wrap(offset, p.address))
    picked: loaded_lanes(read(at, store_size(T)), T)[0]
  value: picked
  ub:
    stride: poison(stride) or undef(stride) or unsigned(stride) < unsigned(rows)
  poison:
    picked: poison(picked)
    dead: object_of(at).stack and not object_of(at).alive
  doubt:
    address: taken_apart(read(at, store_size(T)), [picked])
    spliced: spliced(read(at, store_size(T)), [picked])

llvm.matrix.column.major.store:
  langref: llvm-matrix-column-major-store-intrinsic
  types: {T: scalar, P: ptr, I: int}
  operands: {x: T, p: P, stride: I, volatile: i1, rows: i32, columns: i32}
  lifted: vectors
  scalars: [p, stride, volatile, rows, columns]
  requires:
    shape: rows != 0 and columns != 0
  immediates: [volatile, rows, columns]
  unsupported:
    volatile: volatile
    packed: width(T) % 8 != 0
  settles: [p, stride]
  writing: {pointer: p, offset: offset, size: store_size(T)}
  let:
    offset: lane // unsigned(rows) * unsigned(stride) * allocation_size(T) + lane % unsigned(rows) * store_size(T)
  ub:
    stride: poison(stride) or undef(stride) or unsigned(stride) < unsigned(rows)
  effects:
    write: write(advanced(p, wrap(offset, p.address)), encode([x]))

llvm.loop.dependence.war.mask:
  langref: int_loop_dependence_war_mask
  says: The lanes that may be loaded from `a` and then stored to `b` as one vector.
  types: {P: ptr, N: lanes}
  operands: {a: P, b: P, size: i64}
  result: <N x i1>
  immediates: [size]
  let:
    distance: signed(b.address - a.address)
    span: N * unsigned(size)
  value: distance <= 0 or unsigned(size) * lane < distance
  poison:
    wraps: abs(distance) < span and not all(fits_unsigned(unsigned(p.address) + span, p.address) for p in [a, b])
  doubt:
    captures: uncaptured(a, "address") + uncaptured(b, "address")

llvm.loop.dependence.raw.mask:
  langref: int_loop_dependence_raw_mask
  says: The lanes that may be stored to `a` and then loaded from `b` as one vector.
  from: llvm.loop.dependence.war.mask
  value: distance == 0 or unsigned(size) * lane < abs(distance)
