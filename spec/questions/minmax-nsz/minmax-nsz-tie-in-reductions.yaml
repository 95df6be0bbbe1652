wording: minmax-nsz-tie-in-reductions
question: minmax-nsz
status: merged
links: [https://github.com/llvm/llvm-project/pull/172012]
text: |
  ``vector.reduce.fmax`` and ``fmin`` read ``nsz`` as ``maxnum`` and ``minnum`` do: it changes no sign, and where -0
  and +0 tie, either may be returned. ``vector.reduce.fmaximum`` and ``fminimum`` keep the general rule.
includes: [minmax-nsz-tie]
add:
  either_zero:
    kind: function
    says: Where `free` holds and `picked` ties with a zero of the other sign, it may have either.
    parameters: [picked, rivals, free]
    let:
      tied: is_zero(picked) and any(is_zero(x) and sign_bit(x) != sign_bit(picked) for x in rivals)
    value: copysign(picked, choose(picked)) if free and tied else picked
replace:
  "llvm.vector.reduce.{fmax,fmin}.fast_math.flips": []
  "llvm.vector.reduce.{fmax,fmin}.fast_math.flips_result": false
  llvm.vector.reduce.fmax.value: either_zero(reduce_in_any_order(v, true), v, nsz)
  llvm.vector.reduce.fmin.value: either_zero(reduce_in_any_order(v, false), v, nsz)
  "llvm.vp.reduce.{fmax,fmin}.value": either_zero(plain, v + [start], nsz)
expect:
  minmax-with-nonzero-gains-nsz: proved
  minmax-nsz-flips-zero-constant: refuted
  reduction-nsz-flips-equal-zeros: refuted
