wording: shift-overflow-undef
question: shift-overflow
status: historical
links: [https://stackoverflow.com/questions/30742113]
text: |
  ``shl``, ``lshr`` and ``ashr`` give undef when the amount is not below the width. No flag makes that case poison.
remove: ["{shl,lshr,ashr}.poison.too_far"]
add:
  "{shl,lshr,ashr}.undef.too_far": too_far
expect:
  shift-guard-to-and: proved
  oversized-shift-is-masked-off: proved
  oversized-shift-folds-to-poison: refuted
  shifted-one-is-not-zero: refuted
