wording: shuffle-mask-undef
question: shuffle-mask
status: historical
links: [https://reviews.llvm.org/D93818]
text: |
  Where the mask of a ``shufflevector`` has ``undef`` or ``poison``, the result's lane is undef, even if both operands
  are poison.
remove: [shufflevector.poison.hole]
add:
  shufflevector.undef.hole: hole
expect:
  undef-insert-to-shuffle: proved
  shuffle-hole-is-masked-off: proved
  identity-shuffle-with-hole-is-dropped: refuted
