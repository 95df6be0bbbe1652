wording: byte-fields
format: 2
question: new-intrinsics
status: merged
links: [https://github.com/llvm/llvm-project/pull/200605]
includes: [byte-type]
text: |
  ``bitextract`` reads an integer or a float from a byte value, and ``bitinsert`` replaces those bits. The offset counts
  from the lowest bit. Both give poison where the field runs past the end.
add:
  bitextract:
    form: result_first
    types: {T: int or float, B: b}
    operands: {v: B, offset: i32}
    result: T
    lifted: false
    requires:
      fits: width(T) <= width(B)
    let:
      amount: wrap(unsigned(offset), v.bits)
    value: from_bits(slice(lshr(v.bits, amount), 0, width(T)), T)
    poison:
      outside: unsigned(offset) + width(T) > width(B)
      bit: slice(lshr(v.poison, amount), 0, width(T)) != 0
    laws: [speculatable]
  bitinsert:
    says: A byte that the field touches is no longer part of a pointer.
    types: {B: b, T: int or float}
    operands: {v: B, x: T, offset: i32}
    result: B
    lifted: false
    requires:
      fits: width(T) <= width(B)
    strict: [offset]
    let:
      amount: wrap(unsigned(offset), v.bits)
      field: shl(wrap(unsigned_max(int_type(width(T))), v.bits), amount)
      new_bits: 0 if poison(x) else shl(wrap(unsigned(bits(x)), v.bits), amount)
      spoiled: poison_mask(v) & ~field | (field if poison(x) else 0)
      merged: changed(v, bits=(v.bits & ~field | new_bits) & ~spoiled, poison=spoiled)
      touched: "[each.bits != 0 for each in raw_bytes(changed(v, bits=field))]"
      bytes: raw_bytes(merged)
    value: >
      raw_value([byte(bits=bytes[n].bits, poison=bytes[n].poison) if touched[n] or poison(v) else bytes[n]
                 for n in range(lanes(bytes))], B)
    poison:
      outside: unsigned(offset) + width(T) > width(B)
      wholly: ~spoiled == 0
    laws: [speculatable]
expect:
  inserted-field-is-read-back: proved
  field-beside-an-insertion-stays-poison: proved
