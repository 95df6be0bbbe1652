wording: nsz-result-only
question: nsz-scope
status: rejected
links: [https://github.com/llvm/llvm-project/pull/137567]
text: |
  With ``nsz``, a result that is a zero may have either sign. Operands are read as they are.
replace:
  fast_math.parameters.flips: []
expect:
  copysign-nsz-to-select: refuted
  fdiv-nsz-flips-zero-divisor: refuted
