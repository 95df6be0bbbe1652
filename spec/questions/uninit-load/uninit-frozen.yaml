wording: uninit-frozen
format: 2
question: uninit-load
status: proposed
links:
  - https://discourse.llvm.org/t/rfc-load-instruction-uninitialized-memory-semantics/67481
  - https://reviews.llvm.org/D158342
text: |
  A load gives an arbitrary fixed value for each unwritten bit that it reads. It leaves memory as it was, so a second
  load may give another.
replace:
  # Where memory is compared, a target's unwritten byte stands for all that later loads may give. That is `later`.
  byte.fields: {unwritten: i1, later: i8, origin: i8, provenance: i24, part: i5, written_as: i16, poison: i8, bits: i8}
  uninitialised_byte.value: >
    byte(bits=frozen(i8)) if loading else byte(bits=frozen(i8), unwritten=true, later=undefined(i8))
  outside_byte.value: changed(possible, unwritten=false, later=0)
  keeps_byte.let.target_bits: target.later if target.unwritten and not source.unwritten else target.bits
expect:
  unwritten-load-becomes-undef: refuted
  unwritten-load-needs-no-freeze: proved
  unwritten-load-is-repeated: refuted
