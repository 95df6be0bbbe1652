wording: inbounds-any-object
format: 2
question: inbounds-object
status: historical
links: [https://github.com/llvm/llvm-project/pull/65478, https://github.com/llvm/llvm-project/pull/95650]
text: |
  It is enough that the base and each later address are in bounds of some one object, alive or dead. The result keeps
  the base's provenance. Of other objects than the base's own, a dead one counts only where no live one lies.
replace:
  getelementptr.poison.out_of_bounds: >
    inbounds and moves and not any(all(within_reach(address, each, p) for address in checked) for each in [o, there])
add:
  getelementptr.let.there: object_of(with_provenance_of(changed(p, address=lowest), [all_objects(p)]))
expect:
  inbounds-steps-are-merged: refuted
  step-beyond-the-end-is-poison: refuted
