# `contract`, `reassoc`, `arcp` and `afn` permit rewrites rather than values. These are the steps that each permits.

rewriting:
  kind: rewriting
  langref: fastmath
  says: The identities that each rewrite flag permits, and which instructions must carry the flag.
  # Operands of a commutative instruction match in either order. `if` names further flags that the instructions need.
  identities:
    contract:
      sum: fadd(fmul(a, b), c) -> fma(a, b, c)
      difference: fsub(fmul(a, b), c) -> fma(a, b, fneg(c))
      subtracted: fsub(c, fmul(a, b)) -> fma(fneg(a), b, c)
      sum_left_open: fadd(fmul(a, b), c) -> fmuladd(a, b, c)
      difference_left_open: fsub(fmul(a, b), c) -> fmuladd(a, b, fneg(c))
      subtracted_left_open: fsub(c, fmul(a, b)) -> fmuladd(fneg(a), b, c)
    arcp:
      reciprocal: fdiv(a, b) <-> fmul(a, fdiv(1.0, b))
      inverted: fdiv(a, fdiv(b, c)) <-> fmul(a, fdiv(c, b))
    reassoc:
      sums: fadd(fadd(a, b), c) -> fadd(a, fadd(b, c))
      products: fmul(fmul(a, b), c) -> fmul(a, fmul(b, c))
      sum_less: fsub(fadd(a, b), c) <-> fadd(a, fsub(b, c))
      less_twice: fsub(fsub(a, b), c) <-> fsub(a, fadd(b, c))
      less_a_difference: fsub(a, fsub(b, c)) <-> fadd(a, fsub(c, b))
      product_over: fdiv(fmul(a, b), c) <-> fmul(a, fdiv(b, c))
      over_twice: fdiv(fdiv(a, b), c) <-> fdiv(a, fmul(b, c)) if arcp
      factor_of_sum: fadd(fmul(a, c), fmul(b, c)) -> fmul(fadd(a, b), c) if nsz
      factor_of_difference: fsub(fmul(a, c), fmul(b, c)) -> fmul(fsub(a, b), c) if nsz
      factor_and_itself: fadd(fmul(a, c), c) -> fmul(fadd(a, 1.0), c) if nsz
      added_and_taken: fsub(fadd(a, b), b) -> a if nsz
      squared_root: fmul(sqrt(a), sqrt(a)) -> a if nnan and nsz
    afn:
      power_of_two: pow(2.0, a) -> exp2(a)
      power_of_ten: pow(10.0, a) -> exp10(a)
      inverse_power: pow(a, -1.0) -> fdiv(1.0, a)
      half_power: pow(a, 0.5) -> sqrt(a) if ninf and nsz
  # Which of the instructions that a step matches must carry the flag: `all`, or the `outermost`.
  carriers: {contract: all, arcp: all, reassoc: all, afn: all}
  # New instructions take these where all the old ones had them. Other flags stay only where they add no poison.
  inherited: [nsz]
  # No step may cross one of these, so a target that keeps a rewrite flag may not lose or move them.
  barriers: [llvm.arithmetic.fence]

  # The rest says when the identities are taken to be all that is permitted. Only then can they support a refutation.
  # The instructions that carry a flag must all be in one of its groups.
  complete_for:
    contract: {fusing: [fadd, fsub, fmul]}
    arcp: {no_division: [fadd, fsub, fmul]}
    reassoc: {sums: [fadd], products: [fmul]}
    afn: {no_function: [fadd, fsub, fmul]}
  # Under these flags a constant may be split, or another operation brought in, in more ways than can be listed.
  open_ended: [reassoc, arcp]
  # Algebra knows no NaN, infinity or signed zero, so a counterexample must stand even with these flags added.
  leeway:
    reassoc: [nnan, ninf, nsz]
