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

llvm.arithmetic.fence:
  langref: llvm-arithmetic-fence-intrinsic
  types: {T: float}
  operands: {x: T}
  result: T
  value: x
  fast_math: {}
  laws: [speculatable]

llvm.experimental.widenable.condition:
  langref: llvm-experimental-widenable-condition-intrinsic
  result: i1
  lifted: false
  frozen: {either: i1}
  value: either
  laws: [speculatable]

llvm.allow.ubsan.check:
  langref: llvm-allow-ubsan-check-intrinsic
  operands: {kind: i8}
  result: i1
  lifted: false
  immediates: [kind]
  frozen: {either: i1}
  value: either

llvm.trap:
  langref: llvm.trap
  opaque: [noreturn, nounwind]

llvm.ubsantrap:
  langref: llvm.ubsantrap
  operands: {kind: i8}
  lifted: false
  immediates: [kind]
  opaque: [noreturn, nounwind]

llvm.debugtrap:
  langref: llvm-debugtrap-intrinsic
  opaque: [nounwind]

llvm.sideeffect:
  langref: llvm_sideeffect
  opaque: [willreturn, nounwind, nowrite]

llvm.donothing:
  langref: llvm-donothing-intrinsic
  laws: [speculatable]

llvm.pcmarker:
  langref: llvm-pcmarker-intrinsic
  operands: {id: i32}
  lifted: false

llvm.fake.use:
  langref: llvm-fake-use-intrinsic
  types: {T: whole}
  operands: {x: T}

llvm.readcyclecounter:
  langref: llvm-readcyclecounter-intrinsic
  result: i64
  lifted: false
  opaque: [willreturn, nounwind, nowrite]

llvm.readsteadycounter:
  langref: llvm-readsteadycounter-intrinsic
  result: i64
  lifted: false
  opaque: [willreturn, nounwind, nowrite]
