wording: denormal-output-required
question: denormal-flushing
status: rejected
links: [https://github.com/llvm/llvm-project/pull/183031]
text: |
  Under an output mode that flushes, every subnormal result becomes zero.
replace:
  denormal_result.value: flushed_by_mode(x, "output")
expect:
  times-one-goes-when-outputs-flush: refuted
  product-is-not-subnormal-when-outputs-flush: proved
