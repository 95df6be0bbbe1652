wording: padding-ignored
format: 2
question: padding-bits
status: rejected
links: [https://github.com/AliveToolkit/alive2/issues/783]
text: |
  A load of a type that does not fill its last byte reads whole bytes, whatever stored them, and drops the spare bits.
  What a store writes there stays unspecified.
remove: [decode_bits.undef.other_width, keeps_byte.let.kept.written_as]
replace:
  decode_bits.poison.stored: >
    any(b.poison != 0 for b in bytes) if width(T) % 8 == 0 or width(T) == used else slice(spoiled, low, width(T)) != 0
expect:
  zero-or-one-reads-as-flag: proved
  load-and-trunc-become-odd-load: proved
