wording: padding-poison
format: 2
question: padding-bits
status: tool
links: [https://github.com/AliveToolkit/alive2/issues/783]
text: |
  The spare bits of a store, and the padding of a stored struct, are poison. So is a load that differs in width from
  the store, if either does not fill whole bytes.
remove: [decode_bits.undef.other_width]
replace:
  padding_byte.value: poison_byte()
  encode_bits.let.padding: poison_of(int_type(8 * size - used))
  keeps_byte.let.kept.written_as: source.written_as == target.written_as
add:
  poison_of: {kind: function, parameters: [T], value: zero(T), poison: {always: true}}
  decode_bits.poison.other_width: not as_written if used % 8 != 0 else any(b.written_as != 0 for b in bytes)
expect:
  flag-load-asserts-zero-or-one: proved
  stored-flag-is-low-bit: refuted
