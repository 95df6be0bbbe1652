# Where LLVM 22's table of intrinsics and a definition differ, and why the definition stands. Names lack their `llvm.`.
- difference: speculatable, but has UB
  intrinsics: [vp.*, experimental.vp.*, experimental.cttz.elts, smul.fix, umul.fix]
  reason: >-
    The LangRef gives UB for a length past the end, for a count that may not fit, and for a product that overflows. So
    LLVM may hoist a call to where its own manual makes it UB.
- difference: not speculatable, but has no UB
  intrinsics:
    [donothing, expect, expect.with.probability, experimental.vector.compress, ssa.copy, stepvector, convert.*.fp16,
     loop.dependence.*, preserve.union.access.index, vector.partial.reduce.fadd]
  reason: The LangRef names no UB for them. The table only promises less than it could.
- difference: has an effect
  intrinsics:
    [assume, allow.*.check, experimental.widenable.condition, pcmarker, "*.loop.iterations", loop.decrement.reg,
     "*annotation", prefetch]
  reason: The table gives them a nominal effect, so that passes leave them in place. No program can observe it.
- difference: other immediates
  intrinsics: [vp.abs]
  reason: The LangRef says that its second operand must be a constant, and the table does not.
- difference: LLVM refuses the call
  intrinsics: [assert]
  reason: It is Alive2's own.
- difference: LLVM refuses the call
  intrinsics: [fake.use, lifetime.*, matrix.column.major.store, vp.icmp, vp.fcmp]
  reason: >-
    The generated call lacks what LLVM's verifier asks beyond the types: a variadic signature, an `alloca`, a matching
    shape, or the predicate before the mask.
- difference: has an effect
  intrinsics: [vp.scatter]
  reason: It only writes, and the table does not say so.
- difference: has an effect
  intrinsics: [get.rounding]
  reason: It reads the rounding mode, which is a hidden input here and no memory.
