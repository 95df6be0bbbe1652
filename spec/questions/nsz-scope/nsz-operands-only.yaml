wording: nsz-operands-only
question: nsz-scope
status: merged
links: [https://github.com/llvm/llvm-project/pull/180906]
text: |
  With ``nsz``, each operand that is a zero, constant or not, may be read with the other sign. The result is then
  exact. A ``select`` or ``phi`` may still flip the zero that it picks.
replace:
  fast_math.parameters.flips_result: false
expect:
  fabs-nsz-clears-sign: proved
  fabs-nsz-to-select: refuted
