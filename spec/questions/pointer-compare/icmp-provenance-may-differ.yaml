wording: icmp-provenance-may-differ
format: 2
question: pointer-compare
status: rejected
links: [https://github.com/llvm/llvm-project/issues/34577, https://github.com/AliveToolkit/alive2/pull/368]
text: |
  Where two pointers have one address but differ in provenance, ``eq`` and ``ne`` give an arbitrary fixed value.
replace:
  icmp.predicates.eq: a == b and (not is_pointer(a) or is_one_provenance or frozen(i1))
  icmp.predicates.ne: a != b or (is_pointer(a) and not is_one_provenance and frozen(i1))
add:
  icmp.let.is_one_provenance: may_reach(a, b) and may_reach(b, a)
expect:
  equal-pointer-is-substituted: proved
  address-compare-becomes-pointer-compare: refuted
  end-of-one-object-is-not-another: proved
