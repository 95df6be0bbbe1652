wording: icmp-provenance-differs
format: 2
question: pointer-compare
status: rejected
links: [https://github.com/llvm/llvm-project/issues/220206]
text: |
  Two pointers are ``eq`` only if both their addresses and their provenances are equal, and otherwise ``ne``. The
  other predicates compare addresses.
replace:
  icmp.predicates.eq: a == b and (not is_pointer(a) or is_one_provenance)
  icmp.predicates.ne: a != b or (is_pointer(a) and not is_one_provenance)
add:
  icmp.let.is_one_provenance: may_reach(a, b) and may_reach(b, a)
expect:
  equal-pointer-is-substituted: proved
  address-compare-becomes-pointer-compare: refuted
  pointer-compare-becomes-address-compare: refuted
  end-of-one-object-is-not-another: proved
