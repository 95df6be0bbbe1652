wording: pointer-attribute-ub
format: 2
question: nonnull-violation
status: historical
links: [https://reviews.llvm.org/D90529]
text: |
  Behaviour is undefined if an argument or a returned value breaks ``nonnull`` or ``align``, or has one of them and is
  poison, whether or not it is used.
add:
  "{nonnull,align}.ub.broken_attribute": not from_metadata and poison(value)
expect:
  field-address-gains-nonnull: refuted
  aligned-argument-has-low-bits-clear: proved
