wording: no-undef-inputs
question: undef
status: tool
links: [https://reviews.llvm.org/D113442]
text: |
  An argument may be poison, but none of its bits is ever undef. The constant ``undef`` keeps its meaning.
replace:
  options.undef_inputs: false
