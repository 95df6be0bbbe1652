# Intrinsics that take pointers only to tell a tool or the processor something.

llvm.prefetch:
  langref: llvm-prefetch-intrinsic
  types: {P: ptr}
  operands: {p: P, writes: i32, locality: i32, cache: i32}
  lifted: false
  immediates: [writes, locality, cache]

llvm.var.annotation:
  langref: llvm-var-annotation-intrinsic
  says: The last operand, which LLVM's own declaration has, points to the annotation's arguments.
  types: {P: ptr, Q: ptr}
  operands: {p: P, text: Q, file: Q, line: i32, rest: Q}
  lifted: false

llvm.ptr.annotation:
  langref: llvm-ptr-annotation-intrinsic
  from: llvm.var.annotation
  result: P
  strict: [p]
  value: p

llvm.annotation:
  langref: llvm-annotation-intrinsic
  types: {T: int, Q: ptr}
  operands: {x: T, text: Q, file: Q, line: i32}
  result: T
  lifted: false
  strict: [x]
  value: x

llvm.preserve.union.access.index:
  langref: llvm-preserve-union-access-index-intrinsic
  types: {P: ptr}
  operands: {p: P, index: i32}
  result: P
  lifted: false
  immediates: [index]
  value: p

llvm.clear_cache:
  langref: llvm-clear-cache-intrinsic
  types: {P: ptr}
  operands: {start: P, end: P}
  lifted: false
  opaque: [nounwind]
