wording: reduce-minimumnum
question: new-intrinsics
status: merged
links: [https://github.com/llvm/llvm-project/pull/218295]
text: |
  ``vector.reduce.fmaximumnum`` and ``fminimumnum`` combine the lanes as ``maximumnum`` and ``minimumnum`` combine two
  operands, and read ``nsz`` as those do.
includes: [minmax-nsz-tie-in-reductions]
add:
  llvm.vector.reduce.fmaximumnum:
    types: {T: float, N: lanes}
    operands: {v: <N x T>}
    result: T
    value: either_zero(fold([min_max_imum_num(total, x, true) for x in v[1:]], total=v[0]), v, nsz)
    fast_math: {flips: [], flips_result: false}
    laws: [speculatable]
  llvm.vector.reduce.fminimumnum:
    types: {T: float, N: lanes}
    operands: {v: <N x T>}
    result: T
    value: either_zero(fold([min_max_imum_num(total, x, false) for x in v[1:]], total=v[0]), v, nsz)
    fast_math: {flips: [], flips_result: false}
    laws: [speculatable]
expect:
  reduction-of-two-to-minimumnum: proved
  minmax-with-nonzero-gains-nsz: proved
  minmax-nsz-flips-zero-constant: refuted
  reduction-nsz-flips-equal-zeros: refuted
