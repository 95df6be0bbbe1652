wording: inttoptr-exposed
format: 2
question: inttoptr-provenance
status: proposed
links:
  - https://github.com/llvm/llvm-project/pull/161662
  - https://github.com/llvm/llvm-project/pull/219156
  - https://github.com/llvm/llvm-project/pull/200596
text: |
  ``ptrtoint`` exposes the object of its operand, even if its result is not used, and ``ptrtoaddr`` does not. Globals
  and the caller's objects are exposed from the start. The result of ``inttoptr`` may access any one object that was
  exposed before it, and its first access settles which.
replace:
  pointer_at.value: with_provenance_of(p, [callers_objects(p)] + exposed())
add:
  ptrtoint.effects.expose: when(not poison(p), expose(p))
  "{reading,writing}.ub.another_object": needs_object and strays(at)
expect:
  store-is-lost.equal-integer-is-substituted: proved
  store-is-lost.round-trip-is-folded: refuted
  unused-ptrtoint-is-dropped: refuted
