# Counting the rounds of a hardware loop or a vectorised one. The hints to the back end have no effect of their own.

llvm.set.loop.iterations:
  langref: llvm-set-loop-iterations-intrinsic
  types: {T: int}
  operands: {n: T}
  lifted: false

llvm.start.loop.iterations:
  langref: llvm-start-loop-iterations-intrinsic
  types: {T: int}
  operands: {n: T}
  result: T
  lifted: false
  value: n

llvm.test.set.loop.iterations:
  langref: llvm-test-set-loop-iterations-intrinsic
  types: {T: int}
  operands: {n: T}
  result: i1
  lifted: false
  value: n != 0

llvm.test.start.loop.iterations:
  langref: llvm-test-start-loop-iterations-intrinsic
  types: {T: int}
  operands: {n: T}
  result: [T, i1]
  lifted: false
  value: (n, n != 0)

llvm.loop.decrement.reg:
  langref: llvm-loop-decrement-reg-intrinsic
  types: {T: int}
  operands: {n: T, step: T}
  result: T
  lifted: false
  value: n - step
  poison:
    wraps: ult(n, step)

llvm.experimental.get.vector.length:
  langref: llvm-experimental-get-vector-length-intrinsic
  says: Between its bounds, the length is an unknown function that the hardware decides.
  types: {T: int}
  operands: {n: T, factor: i32, scalable: i1}
  result: i32
  lifted: false
  immediates: [factor, scalable]
  requires:
    positive: 0 < unsigned(factor) <= 0x7FFFFFFF
  let:
    most: unsigned(factor) * (vscale if scalable else 1)
    rounds: max((unsigned(n) + most - 1) // most, 1)
    least: (unsigned(n) + rounds - 1) // rounds
    preferred: unsigned(unknown("vector length", i64, [wrap(unsigned(n), int_type(max(width(T), 64))), wrap(most, i64)]))
    length: unsigned(n) if unsigned(n) <= most else min(max(preferred, least), most)
  value: wrap(length, i32)
  poison:
    misfit: not fits_unsigned(length, i32)
  laws: [speculatable]
