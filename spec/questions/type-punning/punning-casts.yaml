wording: punning-casts
format: 2
question: type-punning
status: rejected
links: [https://github.com/rust-lang/unsafe-code-guidelines/issues/286]
text: |
  A load of a pointer's bytes as any other type exposes its object, as ``ptrtoint`` does. A pointer that is loaded
  from anything but the bytes of one stored pointer is made as ``inttoptr`` makes one.
includes: [inttoptr-exposed]
replace:
  encode_bits.let.parts: "[n + 1 if is_pointer(x) else 0 for n in range(size)]"
  decode_bits.let.as_pointer: with_provenance if is_one_pointer else pointer_at(plain)
  # An integer's byte will do for a pointer's: whatever gave the target that address has exposed the object.
  keeps_byte.let.kept.provenance: target.part == 0 or (source.part == target.part and may_reach(target, source))
  outside_byte.let.provenance: b.provenance if b.part != 0 else 0
add:
  load.effects.expose: >
    [when(b.provenance != 0 and b.poison != 255, expose(changed(p, origin=b.origin, provenance=b.provenance)))
     for piece in pieces(T) if not is_pointer(piece[1]) for b in bytes[piece[0]:piece[0] + store_size(piece[1])]]
  # As after `inttoptr`, the result does not say which parameter it is based on.
  load.doubt.origin: "[each and any(is_loose(x) for x in loaded if is_pointer(x)) for each in promises_about_origins()]"
  llvm.masked.gather.doubt.origin: follows_origins() and is_pointer(T)
  # These two can give a local's address without exposing it.
  ptrtoaddr.doubt.unexposed: object_of(p).own
  llvm.masked.gather.doubt.unexposed: not is_pointer(T) and any(b.provenance != 0 for b in read(at, store_size(T)))
expect:
  # Written back as an integer, a pointer's bytes may reach more objects than before.
  law.encode-undoes-decode.load: refuted
  memcpy-becomes-integer-copy: proved
  pointer-from-integer-bytes-is-unusable: refuted
