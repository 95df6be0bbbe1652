wording: padding-zero
format: 2
question: padding-bits
status: merged
links: [https://github.com/llvm/llvm-project/pull/180739]
text: |
  A store of a type that does not fill its last byte writes zeros to the spare bits. A load of such a type reads whole
  bytes, whatever stored them, and is poison unless the spare bits are zero.
remove: [decode_bits.undef.other_width, keeps_byte.let.kept.written_as]
replace:
  encode_bits.let.padding: zero(int_type(8 * size - used))
  decode_bits.poison.stored: >
    any(b.poison != 0 for b in bytes) if width(T) % 8 == 0 or width(T) == used else slice(spoiled, low, width(T)) != 0
add:
  decode_bits.poison.spare_bits: used % 8 != 0 and slice(data | spoiled, used, width(data) - used) != 0
expect:
  stored-flag-reads-as-zext: proved
  zero-or-one-reads-as-flag: proved
  flag-load-asserts-zero-or-one: proved
