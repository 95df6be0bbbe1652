wording: load-metadata-ub
format: 2
question: nonnull-violation
status: historical
links: [https://reviews.llvm.org/D141386]
text: |
  Behaviour is undefined if a loaded value breaks ``!nonnull`` or ``!align``, or has one of them and is poison,
  whether or not it is used. For ``!range``, add ``range-violation-ub``.
add:
  "{nonnull,align}.ub.broken_metadata": from_metadata and poison(value)
expect:
  nonnull-load-is-hoisted: refuted
  unused-nonnull-load-settles-a-check: proved
