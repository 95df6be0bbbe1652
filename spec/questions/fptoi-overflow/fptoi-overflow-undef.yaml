wording: fptoi-overflow-undef
question: fptoi-overflow
status: historical
links: [https://github.com/rust-lang/rust/issues/28382]
text: |
  ``fptosi`` and ``fptoui`` give undef when the operand is a NaN or an infinity, or when its whole part is out of
  range.
remove: ["{fptosi,fptoui}.poison.misfit"]
add:
  "{fptosi,fptoui}.undef.misfit": misfit
expect:
  fptoi-guard-to-mask: proved
  fptoi-of-nan-folds-to-poison: refuted
  fptoi-absorbs-extension: refuted
