wording: denormal-input-optional
question: denormal-flushing
status: proposed
links: [https://github.com/llvm/llvm-project/pull/183031]
text: |
  Under an input mode that flushes, an operation may read each subnormal operand as zero, and need not.
replace:
  denormal_operand.value: flushed_by_mode(x, "input") if choose(i1) else x
expect:
  times-one-goes-when-inputs-flush: proved
  class-test-to-comparison-when-inputs-flush: refuted
