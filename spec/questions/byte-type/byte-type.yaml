wording: byte-type
format: 2
question: byte-type
status: merged
links: [https://github.com/llvm/llvm-project/pull/178666]
text: |
  The types ``b1``, ``b8`` and so on hold raw bits, each of which is an integer's, a pointer's or poison. ``load`` and
  ``store`` copy them exactly, and ``select`` and ``phi`` pass them on. A ``bitcast`` to or from such a type is a
  store and then a load.
add:
  b:
    kind: type
    says: The fields of its bytes side by side, the lowest byte last. Where all of its bits are poison, so is the value.
    spelling: numbered
    fields: {origin: 8 * bytes, provenance: 24 * bytes, part: 5 * bytes, written_as: 16 * bytes, poison: N, bits: N}
    stored: [bits]
    literals:
      number: from_bits(wrap(number, int_type(width(T))), T)
    let:
      given: raw_value([outside_byte(each) for each in raw_bytes(x)], type_of(x))
    from_outside: changed(given, poison=0 if ~given.poison == 0 else given.poison)
    refines: all(keeps_byte(raw_bytes(source)[n], raw_bytes(target)[n]) for n in range((width(source) + 7) // 8))
  raw_bytes:
    kind: function
    says: The bytes of a raw value, lowest first.
    parameters: [x]
    let:
      size: (width(x) + 7) // 8
      whole: int_type(8 * size)
    value: >
      [byte(origin=slice(x.origin, 8 * n, 8), provenance=slice(x.provenance, 24 * n, 24), part=slice(x.part, 5 * n, 5),
            written_as=slice(x.written_as, 16 * n, 16), poison=slice(wrap(unsigned(x.poison), whole), 8 * n, 8),
            bits=slice(wrap(unsigned(x.bits), whole), 8 * n, 8))
       for n in range(size)]
  raw_value:
    kind: function
    says: The raw value of some bytes, lowest first. One that does not fill them keeps only its own bits.
    parameters: [bytes, T]
    let:
      all_of: reversed(bytes)
      plain: >
        changed(zero(T), poison=slice(concat([each.poison for each in all_of]), 0, width(T)),
                bits=slice(concat([each.bits for each in all_of]), 0, width(T)))
      exact: >
        changed(plain, origin=concat([each.origin for each in all_of]), part=concat([each.part for each in all_of]),
                provenance=concat([each.provenance for each in all_of]),
                written_as=concat([each.written_as for each in all_of]))
    value: exact if width(T) % 8 == 0 else plain
    poison:
      wholly: ~plain.poison == 0
  in_memory_order:
    kind: function
    parameters: [bytes]
    value: reversed(bytes) if is_big_endian() else bytes
  is_raw:
    kind: function
    parameters: [T]
    value: is_a(T, "b")
  has_packed_raw_lanes:
    kind: function
    says: Lanes that share a byte could each hold a part of a pointer's byte, which this wording cannot express.
    parameters: [T, count]
    value: is_raw(T) and width(T) % 8 != 0 and count > 1
  store.doubt.packed: any(has_packed_raw_lanes(piece[1], piece[2]) for piece in pieces(T))
  load.doubt.packed: any(has_packed_raw_lanes(piece[1], piece[2]) for piece in pieces(T))
  bitcast.unsupported.packed: has_packed_raw_lanes(T, N) or has_packed_raw_lanes(U, M)
  freeze.unsupported.raw: is_raw(x)
  noundef.ub.poison_bit: is_raw(x) and x.poison != 0
  bitcast.let.is_raw_cast: is_raw(T) or is_raw(U)
  bitcast.let.reloaded: loaded_lanes(stored_bytes(x), result_type)[lane]
replace:
  poison_mask.value: wrap(-1 if poison(x) else 0, int_type(width(x))) | (x.poison if is_raw(x) else 0)
  encode.value: >
    encode_bits(values) if width(values[0]) % 8 != 0
    else flatten([in_memory_order(raw_bytes(changed(x, poison=poison_mask(x)))) if is_raw(x) else encode_bits([x])
                  for x in values])
  decode.value: >
    [raw_value(in_memory_order(bytes[n * size:lanes(bytes) if count == 1 else (n + 1) * size]), type_of(T))
     for n in range(count)]
    if is_raw(T) and not has_packed_raw_lanes(T, count)
    else apart if width(T) % 8 == 0 else reversed(packed) if is_big_endian() else packed
  bitcast.requires.pointers: T == U or is_raw_cast or not (is_pointer(T) or is_pointer(U))
  bitcast.value: reloaded if is_raw_cast else reinterpreted
  bitcast.poison.overlap: poison(reloaded) if is_raw_cast else poison(overlapped)
expect:
  memcpy-becomes-raw-load-and-store: proved
  pointer-survives-raw-cast: proved
  raw-load-is-widened: proved
  raw-value-survives-integer-cast: refuted
