wording: objects-any-size
format: 2
question: object-limits
status: historical
links: [https://reviews.llvm.org/D90708]
text: |
  An object may have any size, so long as the address past its end does not wrap.
remove: [may_exist.let.limits.size]
expect:
  length-of-an-access-is-not-negative: refuted
