# Attributes of pointers, and the metadata of the same names.

can_load:
  kind: function
  says: Whether a load of `size` bytes from `p` would have no UB.
  phrase: "{size} bytes [can|cannot] be loaded from {p}"
  parameters: [p, size]
  value: holds(object_of(p), p, size) and (object_of(p).alive or object_of(p).stack)

nonnull:
  kind: attribute
  langref: paramattrs
  types: {P: ptr}
  operands: {x: P}
  poison:
    "null": x.address == 0
  ub:
    assumed: in_assumption and poison(value)

align:
  kind: attribute
  langref: attr_align
  says: In an assumption, `number` may vary, and `offset` is first taken from the address.
  argument: alignment
  types: {P: ptr}
  operands: {x: P}
  let:
    address: x.address - wrap(offset, x.address)
    alignment: wrap(number, i64)
    is_power_of_two: alignment != 0 and alignment & (alignment - 1) == 0
    low: address & wrap(number - 1, address)
  poison:
    misaligned: (low != 0 if is_power_of_two else address != 0) if in_assumption else not is_aligned(x, number)
  ub:
    assumed: in_assumption and poison(value)

dereferencing:
  kind: rule
  langref: paramattrs
  says: >
    What an attribute needs that promises `size` bytes. On a parameter they must stay until the function returns, by
    `any_access.ub.dereferenceable`.
  parameters: {size: 1, is_promised: true, on_entry: false, is_writable: false, is_lasting: false}
  let:
    pointer: operands[0]
  ub:
    undefined: poison(pointer) or undef(pointer)
    outside: is_promised and not can_load(pointer, size)
    writable: is_promised and on_entry and is_writable and object_of(pointer).read_only
  effects:
    writable: when(is_promised and on_entry and is_writable, access(pointer, size, "write"))
  doubt:
    lasts: is_promised and is_lasting and object_of(pointer).heap

dereferenceable:
  kind: attribute
  langref: paramattrs
  argument: bytes
  last: true
  types: {P: ptr}
  operands: {x: P}
  settles: [x]
  dereferencing:
    size: number
    is_promised: number != 0
    on_entry: on_parameter
    is_writable: has(subject, "writable")
    is_lasting: on_result and not on_allocation

dereferenceable_or_null:
  kind: attribute
  langref: paramattrs
  argument: bytes
  last: true
  types: {P: ptr}
  operands: {x: P}
  settles: [x]
  dereferencing:
    size: number
    is_promised: x.address != 0
    on_entry: on_parameter
    is_writable: has(subject, "writable")
    is_lasting: on_result and not on_allocation

sret:
  kind: attribute
  langref: paramattrs
  argument: type
  last: true
  types: {P: ptr}
  operands: {x: P}
  settles: [x]
  dereferencing:
    size: type_store_size
    on_entry: on_parameter
    is_writable: has(subject, "writable")
  ub:
    misaligned: on_parameter and not has(subject, "align") and not is_aligned(x, type_alignment)

byval:
  kind: attribute
  langref: paramattrs
  says: The pointer is replaced by one to a copy, which the caller makes.
  argument: type
  last: true
  types: {P: ptr}
  operands: {x: P}
  strict: []
  settles: [x]
  let:
    made: new_pointer(P, numbers_of(subject, "align")[0] if has(subject, "align") else type_alignment)
  value: changed(made, origin=x.origin) if on_parameter else made
  ub:
    undefined: poison(x) or undef(x)
    outside: not can_load(x, type_size)
  effects:
    allocate: update(made, changed(new_object(made, type_size), stack=on_parameter))
    access: when(not on_parameter, access(x, type_size, "read"))
    copy: copy(made, changed(x, origin=0) if on_parameter else x, type_size)
    dead: when(object_of(x).stack and not object_of(x).alive, fill(made, type_size, poison_byte()))

# The clauses of these are in promises.yaml. The model has none for the places in which it doubts them.

readonly:
  kind: attribute
  langref: paramattrs
  says: See `any_access`.
  types: {P: ptr}
  operands: {x: P}
  doubt:
    on_intrinsic: on_intrinsic

readnone:
  kind: attribute
  langref: paramattrs
  says: See `any_access`.
  types: {P: ptr}
  operands: {x: P}
  doubt:
    on_intrinsic: on_intrinsic

nofree:
  kind: attribute
  langref: paramattrs
  says: See `any_access`. LLVM accepts it on any type.
  types: {T: any}
  operands: {x: T}
  doubt:
    on_intrinsic: on_intrinsic

writeonly:
  kind: attribute
  langref: paramattrs
  says: See `any_access` and `seen_byte`.
  types: {P: ptr}
  operands: {x: P}
  doubt:
    on_intrinsic: on_intrinsic

captures:
  kind: attribute
  langref: captures_attr
  says: See `callee_capture`, `left_byte` and `ret`.
  argument: captures
  types: {P: ptr}
  operands: {x: P}
  doubt:
    on_intrinsic: on_intrinsic

noalias:
  kind: attribute
  langref: noalias
  says: See `overlapping_accesses`. What an allocator returns keeps it.
  types: {P: ptr}
  operands: {x: P}
  doubt:
    elsewhere: not on_parameter and not on_allocation

writable:
  kind: attribute
  langref: paramattrs
  says: See `dereferencing`.
  types: {P: ptr}
  operands: {x: P}
  doubt:
    elsewhere: not on_parameter

initializes:
  kind: attribute
  langref: paramattrs
  says: See `seen_byte` and `left_byte`.
  argument: offsets
  types: {P: ptr}
  operands: {x: P}
  doubt:
    elsewhere: not on_parameter

dead_on_return:
  kind: attribute
  langref: paramattrs
  says: See `left_byte`.
  argument: optional_bytes
  types: {P: ptr}
  operands: {x: P}
  doubt:
    elsewhere: not on_parameter or lanes(numbers_of(subject, "dead_on_return")) > 0

dead_on_unwind:
  kind: attribute
  langref: paramattrs
  says: See `left_byte`.
  types: {P: ptr}
  operands: {x: P}
  doubt:
    elsewhere: not on_parameter
