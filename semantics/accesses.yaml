# Reading and writing memory.

holds:
  kind: function
  says: Whether `size` bytes from `p` on all lie in the object `o`.
  phrase: "the {size}-byte range at {p} [lies|does not lie] in {o}"
  parameters: [o, p, size]
  value: o.exists and unsigned(difference(p.address, o.start)) + size <= unsigned(o.size)

has_side_effects:
  kind: function
  says: Whether the function's `memory` lets it change what the program cannot see.
  phrase: "the function [can|cannot] change what the program cannot see"
  value: not has_attribute("memory") or part_of_attribute("memory", "inaccessiblemem") == "readwrite"

reading:
  kind: rule
  langref: pointeraliasing
  says: >
    What any read of `size` bytes at `pointer` plus `offset` needs, if it `happens`. A volatile one may use an address
    that is no memory.
  guards: true
  parameters: {pointer: "operands[0]", offset: 0, size: 1, alignment: 1, happens: true, is_volatile: false}
  let:
    at: advanced(pointer, wrap(offset, pointer.address))
    o: object_of(at)
    needs_object: happens and size != 0 and not is_volatile
  ub:
    undefined_pointer: happens and (poison(pointer) or undef(pointer))
    out_of_bounds: needs_object and not holds(o, at, size)
    dead: needs_object and not o.alive and not o.stack
    misaligned: happens and not is_aligned(at, alignment)
  effects:
    access: when(happens, access(at, size, "read"))
  doubt:
    captures: when(is_volatile, uncaptured(pointer, "address"))
    memory: is_volatile and not has_side_effects()

writing:
  kind: rule
  langref: pointeraliasing
  says: As `reading`, for any write.
  guards: true
  parameters: {pointer: "operands[0]", offset: 0, size: 1, alignment: 1, happens: true, is_volatile: false}
  let:
    at: advanced(pointer, wrap(offset, pointer.address))
    o: object_of(at)
    needs_object: happens and size != 0 and not is_volatile
  ub:
    undefined_pointer: happens and (poison(pointer) or undef(pointer))
    out_of_bounds: needs_object and not holds(o, at, size)
    dead: needs_object and not o.alive
    read_only: needs_object and o.read_only
    misaligned: happens and not is_aligned(at, alignment)
  effects:
    access: when(happens, access(at, size, "write"))
  doubt:
    captures: when(is_volatile, uncaptured(pointer, "address"))
    memory: is_volatile and not has_side_effects()
    initializes: is_volatile and through(pointer, "initializes")

load:
  langref: i_load
  says: >
    Its value and its `poison` clauses are lists, with an item for each lane. A volatile one gives what a device does or,
    where the address is memory, perhaps what that holds.
  form: load
  types: {P: ptr, T: whole}
  operands: {p: P}
  result: T
  flags: [volatile]
  strict: []
  settles: [p]
  reading: {size: store_size(T), alignment: align, is_volatile: volatile}
  let:
    held: read(p, store_size(T))
    # One more byte of the device's says which of the two it is.
    device: device_bytes(store_size(T) + 1)
    is_plain: holds(object_of(p), p, store_size(T)) and object_of(p).alive and device[store_size(T)].bits == 0
    bytes: "[held[n] if is_plain else device[n] for n in range(store_size(T))] if volatile else held"
    loaded: loaded_lanes(bytes, T)
  value: loaded
  poison:
    stored: "[poison(x) for x in loaded]"
    dead: not volatile and object_of(p).stack and not object_of(p).alive
  effects:
    # The zeros stand for its size and its types, neither of which may change.
    volatile: >
      when(volatile, observe("load", [p, zero(int_type(8 * store_size(T)))] + [zero(x) for x in loaded], false))
  doubt:
    address: taken_apart(bytes, loaded)
    spliced: spliced(bytes, loaded)

pointers_escape:
  kind: function
  says: Each pointer in the value `x` escapes, unless it is poison.
  phrase: "callees may reach the object of each pointer in {x} from now on"
  parameters: [x]
  value: flatten([when(not poison(v), escape(v)) for v in flatten(split(x)) if is_pointer(v)])

store:
  langref: i_store
  says: A volatile one may aim at a constant, which stays as it is.
  form: store
  types: {T: whole, P: ptr}
  operands: {x: T, p: P}
  flags: [volatile]
  settles: [p]
  writing: {pointer: p, size: store_size(T), alignment: align, is_volatile: volatile}
  effects:
    write: when(not (volatile and object_of(p).constant), write(p, stored_bytes(x)))
    volatile: when(volatile, observe("store", [p, x], true))
    escape: when(volatile, pointers_escape(x))
  doubt:
    value: when(volatile, holds_uncaptured(x))

llvm.memmove:
  langref: int_memmove
  types: {P: ptr, Q: ptr, I: int}
  operands: {to: P, source: Q, length: I, volatile: i1}
  lifted: false
  immediates: [volatile]
  settles: [to, source, length]
  reading: {pointer: source, size: size, happens: size != 0, is_volatile: volatile}
  writing: {pointer: to, size: size, happens: size != 0, is_volatile: volatile}
  let:
    size: unsigned(length)
    from_dead: object_of(source).stack and not object_of(source).alive
  ub:
    undefined_length: poison(length) or undef(length)
  effects:
    copy: when(not (volatile and object_of(to).constant), copy(to, source, size))
    dead: when(from_dead, fill(to, size, poison_byte()))
    volatile: when(volatile, observe("copy", [to, source, wrap(size, to.address)], false))
    # A pointer among the bytes gets out, as one that a volatile `store` writes does.
    escape: when(volatile and size != 0, escape(source))
  doubt:
    volatile: volatile

without-overlap:
  kind: derivation
  langref: int_memcpy
  says: The two ranges are the same, or have no byte in common.
  let:
    # The two may lie in address spaces of different widths.
    start: wrap(unsigned(source), to.address)
    overlap: >
      size != 0 and same_object(to, source)
      and (unsigned(difference(to, start)) < size or unsigned(difference(start, to)) < size)
  ub:
    overlap: overlap and to != start

llvm.memcpy: {from: llvm.memmove, by: [without-overlap], langref: int_memcpy}
llvm.memcpy.inline: {from: llvm.memmove, by: [without-overlap], langref: int_memcpy_inline}

llvm.memset:
  langref: int_memset
  types: {P: ptr, I: int}
  operands: {to: P, x: i8, length: I, volatile: i1}
  lifted: false
  immediates: [volatile]
  settles: [to, length]
  writing: {size: size, happens: size != 0, is_volatile: volatile}
  let:
    size: unsigned(length)
  ub:
    undefined_length: poison(length) or undef(length)
  effects:
    fill: when(not (volatile and object_of(to).constant), fill(to, size, encode([x])[0]))
    volatile: when(volatile, observe("fill", [to, x, wrap(size, to.address)], false))

llvm.memset.inline: {from: llvm.memset, langref: int_memset_inline}

llvm.masked.gather:
  langref: int_mgather
  says: A poison lane of the mask may be read, and its result is poison.
  types: {P: ptr, T: scalar}
  operands: {p: P, mask: i1, otherwise: T}
  result: T
  lifted: vectors
  unsupported:
    packed: width(otherwise) % 8 != 0
  strict: [mask]
  settles: [p]
  reading: {offset: offset, size: store_size(T), happens: poison(mask) or mask}
  let:
    offset: 0
    at: advanced(p, wrap(offset, p.address))
    picked: loaded_lanes(read(at, store_size(T)), T)[0] if mask else otherwise
  value: picked
  poison:
    picked: poison(picked)
    dead: mask and object_of(at).stack and not object_of(at).alive
  doubt:
    address: when(mask, taken_apart(read(at, store_size(T)), [picked]))
    spliced: when(mask, spliced(read(at, store_size(T)), [picked]))

llvm.masked.scatter:
  langref: int_mscatter
  says: >
    The lanes are written in order. As a `select` of what was there would, a poison lane of the mask writes poison, and
    each load reads an undef one anew.
  types: {T: scalar, P: ptr}
  operands: {x: T, p: P, mask: i1}
  lifted: vectors
  unsupported:
    packed: width(x) % 8 != 0
  settles: [p]
  writing: {pointer: p, offset: offset, size: store_size(T), happens: enabled}
  let:
    offset: 0
    enabled: poison(mask) or mask
    bytes: "[poison_byte() if poison(mask) else b for b in encode([x])]"
  effects:
    write: when(enabled, write(advanced(p, wrap(offset, p.address)), bytes))

llvm.masked.load:
  from: llvm.masked.gather
  langref: int_mload
  scalars: [p]
  let:
    offset: lane * store_size(T)

llvm.masked.store:
  from: llvm.masked.scatter
  langref: int_mstore
  scalars: [p]
  let:
    offset: lane * store_size(T)
