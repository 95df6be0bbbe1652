# What memory holds, and how a value becomes bytes and back.

byte:
  kind: type
  langref: i_store
  says: >
    Eight bits, each of which may be poison. A byte of a pointer keeps its provenance and origin, and `part` counts
    such bytes from 1. `written_as` is not 0 where a store did not fill whole bytes, and then tells its width.
  spelling: none
  fields: {origin: i8, provenance: i24, part: i5, written_as: i16, poison: i8, bits: i8}
  stored: [bits]
  from_outside: outside_byte(x)
  refines: keeps_byte(source, target)

outside_byte:
  kind: function
  says: A byte that the caller or a callee can leave in memory, made from one that may hold anything.
  phrase: "a byte that the caller or a callee can make of {b}"
  parameters: [b]
  let:
    provenance: b.provenance
    poison_bits: b.poison
    possible: known(changed(b, provenance=provenance, poison=poison_bits))
  value: possible

keeps_byte:
  kind: function
  says: Whether the byte `target` may stand for the byte `source`.
  parameters: [source, target]
  let:
    target_bits: target.bits
    kept:
      poison: target.poison & ~source.poison == 0
      bits: (source.bits ^ target_bits) & ~source.poison == 0
      # An integer's byte may become a pointer's, which allows all that it did.
      provenance: source.provenance == 0 or (source.part == target.part and may_reach(target, source))
      written_as: source.written_as == 0 or source.written_as == target.written_as
  value: source.poison == 255 or all(kept)

poison_mask:
  kind: function
  says: All ones if `x` is poison, and otherwise zero.
  phrase: "the mask of the poison bits of {x}"
  parameters: [x]
  value: wrap(-1 if poison(x) else 0, int_type(width(x)))

plain_byte:
  kind: function
  phrase: "a byte that holds {x}"
  parameters: [x]
  value: byte(bits=x, poison=poison_mask(x))

poison_byte:
  kind: function
  phrase: "a poison byte"
  value: byte(poison=255)

uninitialised_byte:
  kind: hook
  langref: i_alloca
  says: What a new object holds. `loading` is false where memory is only being compared.
  parameters: [loading]
  value: plain_byte(undefined(i8))

padding_byte:
  kind: hook
  langref: i_store
  says: What lies between the fields of a stored aggregate, or of a global's initialiser.
  phrase: "a byte of padding"
  value: plain_byte(undefined(i8))

encode:
  kind: hook
  langref: i_store
  says: The bytes of one scalar or vector, given as a list of lanes. Lanes that do not fill whole bytes are packed.
  phrase: "the bytes of {values}"
  parameters: [values]
  value: flatten([encode_bits([x]) for x in values]) if width(values[0]) % 8 == 0 else encode_bits(values)

encode_bits:
  kind: function
  says: The bytes of some lanes, joined into one number.
  phrase: "the bytes of {values} joined into one number"
  parameters: [values]
  let:
    x: values[0]
    used: width(x) * lanes(values)
    size: (used + 7) // 8
    padding: undefined(int_type(8 * size - used))
    highest_first: ([padding] if used % 8 != 0 else []) + (values if is_big_endian() else reversed(values))
    data: concat(highest_first)
    spoiled: concat([poison_mask(each) for each in highest_first])
    poison_bits: "[slice(spoiled, 8 * n, 8) for n in range(size)]"
    parts: "[n + 1 if is_pointer(x) and x.provenance != 0 else 0 for n in range(size)]"
    marks_width: used % 8 != 0
    blank: byte(origin=x.origin, provenance=x.provenance) if is_pointer(x) else byte()
    lowest_first: >
      [changed(blank, bits=slice(data, 8 * n, 8), poison=poison_bits[n], part=wrap(parts[n], i5),
               written_as=width_mark(used, n) if marks_width else 0)
       for n in range(size)]
  value: reversed(lowest_first) if is_big_endian() else lowest_first

width_mark:
  kind: function
  says: The `written_as` of byte `n` of a value of `used` bits.
  parameters: [used, n]
  value: wrap(used + 256 * n, i16)

stored_bytes:
  kind: function
  says: The bytes of any value.
  phrase: "the bytes of {x}"
  parameters: [x]
  let:
    slots: laid_out(x, [encode(values) for values in split(x)])
  value: "[slot[0] if lanes(slot) == 1 else padding_byte() for slot in slots]"

loaded_lanes:
  kind: function
  says: The lanes of any type `T` that some bytes hold. Padding is passed over.
  phrase: "the lanes of the {T} that is held in {bytes}"
  parameters: [bytes, T]
  value: flatten([decode(bytes[piece[0]:piece[0] + store_size(piece[1])], piece[1], piece[2]) for piece in pieces(T)])

decode:
  kind: function
  langref: i_load
  says: The `count` lanes of one scalar or vector of the type `T`.
  phrase: "the {count} lanes of {T} that are held in {bytes}"
  parameters: [bytes, T, count]
  let:
    size: width(T) // 8
    apart: "[decode_bits(bytes[n * size:(n + 1) * size], type_of(T), 0, width(T)) for n in range(count)]"
    packed: "[decode_bits(bytes, type_of(T), n * width(T), count * width(T)) for n in range(count)]"
  value: apart if width(T) % 8 == 0 else reversed(packed) if is_big_endian() else packed

decode_bits:
  kind: function
  langref: i_load
  says: One lane of the type `T`, from bit `low` of some bytes, of which `used` bits count.
  phrase: "the {T} at bit {low} of {bytes}, of which {used} bits count"
  parameters: [bytes, T, low, used]
  let:
    lowest_first: reversed(bytes) if is_big_endian() else bytes
    data: concat([b.bits for b in reversed(lowest_first)])
    spoiled: concat([b.poison for b in reversed(lowest_first)])
    plain: from_bits(slice(data, low, width(T)), T)
    head: lowest_first[0]
    is_one_pointer: >
      all(lowest_first[n].provenance == head.provenance and lowest_first[n].part == wrap(n + 1, i5)
          for n in range(lanes(bytes)))
    with_provenance: changed(plain, origin=head.origin, provenance=head.provenance)
    # A pointer with no provenance is still based on its parameter.
    bare: changed(plain, origin=head.origin if all(b.origin == head.origin and b.part == 0 for b in bytes) else 0)
    as_pointer: with_provenance if is_one_pointer else bare
    as_written: all(lowest_first[n].written_as == width_mark(used, n) for n in range(lanes(bytes)))
  value: as_pointer if is_pointer(T) else plain
  poison:
    stored: any(b.poison != 0 for b in bytes) if width(T) % 8 == 0 else slice(spoiled, low, width(T)) != 0
  undef:
    other_width: used % 8 != 0 and not as_written
