# Intrinsics that tell the optimiser something, or that stand for an effect.

llvm.assume:
  langref: int_assume
  aliases: [assume]
  operands: {c: i1}
  lifted: false
  ub:
    false: poison(c) or not c

llvm.assert:
  langref: int_assume
  says: Alive2's own intrinsic, which the LangRef does not have.
  operands: {c: i1}
  lifted: false
  ub:
    false: poison(c) or not c

llvm.expect:
  langref: llvm-expect-intrinsic
  types: {T: int}
  operands: {x: T, expected: T}
  result: T
  strict: [x]
  value: x
  laws: [speculatable]

llvm.expect.with.probability:
  langref: llvm-expect-with-probability-intrinsic
  types: {T: int}
  operands: {x: T, expected: T, probability: double}
  result: T
  immediates: [probability]
  strict: [x]
  value: x
  laws: [speculatable]

llvm.ssa.copy:
  langref: llvm-ssa-copy-intrinsic
  types: {T: any}
  operands: {x: T}
  result: T
  value: x
  fast_math: {}

llvm.trap:
  langref: llvm.trap
  opaque: [noreturn]

llvm.sideeffect:
  langref: llvm_sideeffect
  opaque: [willreturn, nounwind]

llvm.donothing:
  langref: llvm-donothing-intrinsic
  laws: [speculatable]
