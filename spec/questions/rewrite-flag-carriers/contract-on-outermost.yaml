wording: contract-on-outermost
question: rewrite-flag-carriers
status: rejected
links: [https://github.com/llvm/llvm-project/pull/99557]
text: |
  A sum with ``contract`` may absorb a product, whatever flags the product has. The other rewrite flags must be on every
  instruction that is rewritten.
replace:
  rewriting.carriers.contract: outermost
expect:
  fuse-with-contract-on-the-sum-alone: proved
