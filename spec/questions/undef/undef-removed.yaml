wording: undef-removed
question: undef
status: proposed
links: [https://discourse.llvm.org/t/remove-undef-move-uninitialized-memory-to-poison/61123/2]
text: |
  No argument is undef, and the constant ``undef`` is another way to write ``poison``.
includes: [no-undef-inputs]
replace:
  options.undef_constant: poison
expect:
  square-of-any-value-has-bit-one-clear: proved
  square-drops-bit-one-mask: proved
  doubling-to-add: proved
  select-drops-undef-arm: proved
  undef-cancels-itself: proved
  undef-is-masked-off: refuted
