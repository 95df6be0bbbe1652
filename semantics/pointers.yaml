# What a pointer is, and how one is computed.

ptr:
  kind: type
  langref: t_pointer
  says: >
    An address, with the provenance that says which object it may access. Provenance 0 is no object. `origin` is the
    number of the parameter that it is based on, or 0. Where an integer is wanted, a pointer stands for its address.
  spelling: pointer
  fields: {origin: i8, provenance: i24, extra: extra_width, address: index_width}
  stored: [extra, address]
  literals:
    "null": zero(T)
  from_outside: known(x)
  refines: bits(source) == bits(target) and may_reach(target, source)

advanced:
  kind: function
  says: The pointer that is `offset` bytes further on.
  phrase: "{p} advanced by {offset} bytes"
  parameters: [p, offset]
  value: changed(p, address=difference(p.address, -offset))

in_bounds:
  kind: function
  langref: i_getelementptr
  says: Whether an address is inside an object, or just past its end.
  phrase: "{address} [is|is not] in bounds of {o}"
  parameters: [address, o]
  value: o.exists and ule(difference(address, o.start), o.size)

within_reach:
  kind: function
  langref: i_getelementptr
  says: As `in_bounds`, but an object that grows counts at the largest size that it could have.
  phrase: "{address} [is|is not] in bounds of {o} at its largest, in the address space of {p}"
  parameters: [address, o, p]
  value: in_bounds(address, o) or (o.exists and o.grows and may_exist(changed(o, size=difference(address, o.start)), p))

getelementptr:
  langref: i_getelementptr
  says: Each of `indices` has a stride and, where it picks a field, that field's offset. One of those two is 0.
  form: address
  types: {P: ptr}
  operands: {p: P}
  result: P
  flags: [inbounds, nusw, nuw]
  let:
    I: type_of(p.address)
    steps: range(lanes(indices))
    converted: "[wrap(signed(index), I) for index in indices]"
    offsets: "[converted[n] * strides[n] + field_offsets[n] for n in steps]"
    # Before the first step, and after each.
    totals: "[fold([total + offset for offset in offsets[:n]], total=zero(I)) for n in range(lanes(offsets) + 1)]"
    addresses: "[advanced(p, total).address for total in totals]"
    moves: any(index != 0 for index in indices)
    signed_rules: nusw or inbounds
    # Where `p` may access several objects, this address says which one is meant.
    lowest: fold([each if ult(each, least) else least for each in checked], least=p.address)
    o: object_of(changed(p, address=lowest) if is_loose(p) else p)
    checked: addresses
  value: advanced(p, totals[lanes(offsets)])
  poison:
    index: poison(indices)
    out_of_bounds: inbounds and moves and not all(within_reach(address, o, p) for address in checked)
    signed_index: signed_rules and not all(fits_signed(signed(index), I) for index in indices)
    signed_product: signed_rules and not all(fits_signed(signed(converted[n]) * strides[n], I) for n in steps)
    signed_total: signed_rules and not all(fits_signed(signed(totals[n]) + signed(offsets[n]), I) for n in steps)
    signed_address: signed_rules and not all(fits_unsigned(unsigned(addresses[n]) + signed(offsets[n]), I) for n in steps)
    unsigned_index: nuw and not all(fits_unsigned(unsigned(index), I) for index in indices)
    unsigned_product: nuw and not all(fits_unsigned(unsigned(converted[n]) * strides[n], I) for n in steps)
    unsigned_address: nuw and not all(fits_unsigned(unsigned(addresses[n]) + unsigned(offsets[n]), I) for n in steps)
  laws: [speculatable]

ptrtoint:
  langref: i_ptrtoint
  types: {P: ptr, T: int}
  operands: {p: P}
  result: T
  value: wrap(unsigned(bits(p)), T)
  effects:
    contribute: contribute(p)
    escape: when(is_passed_on() and not poison(p), escape(p))
  doubt:
    captures: uncaptured(p, "address") + uncaptured(p, "provenance")
  laws: [speculatable]

ptrtoaddr:
  langref: i_ptrtoaddr
  types: {P: ptr, T: int}
  operands: {p: P}
  result: T
  requires:
    address_type: T == type_of(p.address)
  value: p.address
  doubt:
    captures: uncaptured(p, "address")
  laws: [speculatable]

inttoptr:
  langref: i_inttoptr
  types: {T: int, P: ptr}
  operands: {x: T}
  result: P
  value: pointer_at(from_bits(wrap(unsigned(x), int_type(width(P))), P))
  doubt:
    origin: "[is_loose(value) and each for each in promises_about_origins()] if follows_origins() else []"
    # Only the target knows what the bits above the address must be, for the result to access anything.
    extra_bits: width(P) != width(value.address) and width(T) < width(P)
  laws: [speculatable]

pointer_at:
  kind: function
  langref: pointeraliasing
  says: The provenance that a cast gives to an address.
  phrase: "{p} with the provenance that a cast gives"
  parameters: [p]
  value: with_provenance_of(p, contributors())

llvm.ptrmask:
  langref: int_ptrmask
  types: {P: ptr, T: int}
  operands: {p: P, mask: T}
  result: P
  requires:
    address_type: T == type_of(p.address)
  value: changed(p, address=p.address & mask)
  laws: [speculatable]

call_pointer:
  langref: i_call
  says: What an indirect call needs of the pointer that it calls. The address alone says which function that is.
  form: attribute
  types: {P: ptr}
  operands: {p: P}
  result: P
  strict: []
  settles: [p]
  value: changed(p, origin=0, provenance=0)
  ub:
    undefined: poison(p) or undef(p)
    "null": p.address == 0 and not null_is_valid(p)

indirect_call:
  kind: hook
  langref: i_call
  says: >
    A call of `p`. Its `!callees` names the functions in `listed`, and those in `mismatched` have another type or
    convention than the call.
  parameters: [p, listed, mismatched]
  ub:
    callees: lanes(listed) > 0 and not any(p.address == q.address for q in listed)
