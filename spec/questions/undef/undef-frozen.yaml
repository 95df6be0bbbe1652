wording: undef-frozen
question: undef
status: tool
links: [https://github.com/llvm/llvm-project/pull/208724]
text: |
  No argument is undef. Wherever the constant ``undef`` is written, it stands for one arbitrary value of its own.
includes: [no-undef-inputs]
replace:
  options.undef_constant: frozen
expect:
  square-of-any-value-has-bit-one-clear: proved
  square-drops-bit-one-mask: proved
  doubling-to-add: proved
  freeze-of-undef-is-dropped: proved
  undef-cancels-itself: proved
