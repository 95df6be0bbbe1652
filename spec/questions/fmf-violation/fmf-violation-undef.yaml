wording: fmf-violation-undef
question: fmf-violation
status: historical
links: [https://reviews.llvm.org/D47963]
text: |
  An instruction that breaks its ``nnan`` or ``ninf`` gives undef of its result type. That goes for ``fcmp`` too.
remove: ["fast_math.poison.{nnan,ninf}"]
add:
  fast_math.undef.nnan: breaks_nnan
  fast_math.undef.ninf: breaks_ninf
expect:
  nan-guard-to-and: proved
  broken-flag-folds-to-poison: refuted
  example-library-nan: refuted
