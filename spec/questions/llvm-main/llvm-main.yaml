wording: llvm-main
question: llvm-main
status: merged
links: [https://llvm.org/docs/LangRef.html]
text: |
  The LangRef of LLVM's main branch, as it stood in September 2026.
includes:
  - nsz-operands-only
  - itofp-nsz
  - minmax-snan-any-nan
  - minmax-nsz-tie-in-reductions
  - splice-variable-offset
  - cttz-elts-narrow-poison
  - trivial-vp-is-plain
  - multiply-high
  - bit-extract-deposit
  - masked-division
  - reduce-minimumnum
  - vector-repeat
  - mask-before-first
  - dependence-masks-of-addresses
  - arbitrary-fp
  - vscale-power-of-two
  - byte-fields
  - punning-strips
  - padding-zero
  - dereferenceable-at-point
expect:
  fabs-nsz-clears-sign: proved
  minmax-returns-signalling-operand: proved
  splice-left-to-right: proved
