wording: rewrite-flag-on-outermost
format: 2
question: rewrite-flag-carriers
status: rejected
links: [https://github.com/llvm/llvm-project/pull/99557]
text: |
  A rewrite flag lets an instruction be rewritten together with the instructions that compute its operands, whatever
  flags those have.
replace:
  rewriting.carriers.*: outermost
expect:
  fuse-with-contract-on-the-sum-alone: proved
  regroup-with-reassoc-on-the-outer-alone: proved
