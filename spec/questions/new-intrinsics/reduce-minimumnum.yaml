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
    let:
      picked: >-
        fold([min_max_imum_num(denormal_step(total) if i > 1 else total, v[i], true) for i in range(1, N)], total=v[0])
    value: either_zero(picked, v, nsz)
    denormals: {}
    fast_math: {flips: [], flips_result: false}
    laws: [speculatable]
  llvm.vector.reduce.fminimumnum:
    types: {T: float, N: lanes}
    operands: {v: <N x T>}
    result: T
    let:
      picked: >-
        fold([min_max_imum_num(denormal_step(total) if i > 1 else total, v[i], false) for i in range(1, N)], total=v[0])
    value: either_zero(picked, v, nsz)
    denormals: {}
    fast_math: {flips: [], flips_result: false}
    laws: [speculatable]
expect:
  reduction-of-two-to-minimumnum: proved
  minmax-with-nonzero-gains-nsz: proved
  minmax-nsz-flips-zero-constant: refuted
  reduction-nsz-flips-equal-zeros: refuted
