wording: inttoptr-no-provenance
format: 2
question: inttoptr-provenance
status: rejected
links: [https://github.com/llvm/llvm-project/issues/33896]
text: |
  The result of ``inttoptr`` has no provenance, so any access through it is undefined behaviour. Targets with
  capabilities work in this way.
replace:
  pointer_at.value: p
expect:
  store-is-lost.equal-integer-is-substituted: proved
  store-is-lost: proved
  pointer-survives-round-trip: refuted
