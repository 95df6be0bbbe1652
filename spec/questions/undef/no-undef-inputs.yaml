wording: no-undef-inputs
question: undef
status: tool
links: [https://reviews.llvm.org/D113442]
text: |
  An argument may be poison, but none of its bits is ever undef. The constant ``undef`` keeps its meaning.
replace:
  options.undef_inputs: false
expect:
  square-of-any-value-has-bit-one-clear: proved
  square-drops-bit-one-mask: proved
  doubling-to-add: proved
