wording: memcpy-disjoint
format: 2
question: memcpy-operands
status: historical
links: [https://reviews.llvm.org/D86815, https://github.com/llvm/llvm-project/issues/73516]
text: |
  Behaviour is undefined if the two ranges of a ``memcpy`` have any address in common, so equal pointers need a length
  of zero.
replace:
  without-overlap.ub.overlap: overlap
expect:
  struct-is-assigned-to-itself: refuted
  copied-pointers-differ: proved
