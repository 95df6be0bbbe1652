wording: punning-poison
format: 2
question: type-punning
status: rejected
links:
  - https://discourse.llvm.org/t/rfc-add-a-new-byte-type-to-llvm-ir/89522
  - https://github.com/AliveToolkit/alive2/issues/860
text: |
  A load of a pointer's bytes as any other type is poison. A loaded pointer is poison too, unless its bytes are those
  of one stored pointer, or are all zero, which gives null.
replace:
  # The bytes of null are all marked 31, so that plain zeros can stand for them.
  encode_bits.let.parts: >
    [(31 if x.provenance == 0 and x == 0 else n + 1) if is_pointer(x) else 0 for n in range(size)]
  keeps_byte.let.kept.provenance: >
    (source.part == target.part and (source.provenance == 0 or may_reach(target, source)))
    or (source.part == 31 and source.provenance == 0 and source.bits & ~source.poison == 0 and not of_pointer(target))
  outside_byte.let.provenance: b.provenance if b.part != 0 else 0
add:
  of_pointer: {kind: function, parameters: [b], value: b.part != 0}
  decode_bits.let.is_null: all(b.bits == 0 and b.provenance == 0 and (b.part == 0 or b.part == 31) for b in bytes)
  decode_bits.poison.from_pointer: >
    not is_pointer(T) and any(of_pointer(b) for b in lowest_first[low // 8:(low + width(T) + 7) // 8])
  decode_bits.poison.not_a_pointer: >
    is_pointer(T) and not is_null and not (is_one_pointer and (head.provenance != 0 or data != 0))
expect:
  ptrtoint-goes-through-memory: refuted
  integer-load-of-pointer-is-poison: proved
