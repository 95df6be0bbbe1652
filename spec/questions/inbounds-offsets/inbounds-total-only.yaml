wording: inbounds-total-only
format: 2
question: inbounds-offsets
status: rejected
links: [https://github.com/llvm/llvm-project/pull/65478]
text: |
  The offsets are added up first. Only the base and the final address must be in bounds, and only the addition of that
  total to the address must not wrap.
replace:
  getelementptr.let.checked: "[p.address, addresses[lanes(offsets)]]"
  getelementptr.poison.signed_address: >
    signed_rules and not fits_unsigned(unsigned(p.address) + signed(totals[lanes(offsets)]), I)
expect:
  inbounds-indices-are-split: refuted
  last-element-is-reached-from-beyond: proved
