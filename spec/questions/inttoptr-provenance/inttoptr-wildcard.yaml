wording: inttoptr-wildcard
format: 2
question: inttoptr-provenance
status: rejected
links: [https://github.com/llvm/llvm-project/issues/33896]
text: |
  Each access through the result of ``inttoptr`` goes to whichever live object holds its bytes, whether or not that
  object's address was ever taken.
replace:
  pointer_at.value: with_provenance_of(p, [all_objects(p)])
add:
  # A callee may cast any integer, so it may reach each new object.
  "{alloca,byval,heap_allocation,heap_reallocation}.effects.escape": escape(made)
expect:
  store-is-lost.equal-integer-is-substituted: proved
  store-is-lost.round-trip-is-folded: refuted
  cast-misses-unexposed-local: refuted
