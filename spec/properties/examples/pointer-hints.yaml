# Examples for semantics/pointer-hints.yaml.

property: example-hints-about-any-pointer-do-nothing
says: Not even a poison pointer is UB.
inputs: {p: ptr}
source: ret void
target: |
  call void @llvm.prefetch(ptr %p, i32 0, i32 3, i32 1)
  call void @llvm.var.annotation(ptr %p, ptr null, ptr null, i32 1, ptr null)
  ret void
expect: proved
---
property: example-annotated-integer
says: It is the first operand, whatever the others are.
examples:
  - call i8 @llvm.annotation(i8 7, ptr poison, ptr poison, i32 poison) -> 7
  - call i8 @llvm.annotation(i8 poison, ptr null, ptr null, i32 1) -> poison
expect: proved
---
property: example-annotated-pointer
says: It keeps its address and its provenance.
each:
  - {CALL: "ptr.annotation(ptr %p, ptr poison, ptr poison, i32 poison, ptr poison)", R: 7}
  - {CALL: "ptr.annotation(ptr %bad, ptr null, ptr null, i32 1, ptr null)", R: UB}
  - {CALL: "preserve.union.access.index(ptr %p, i32 1)", R: 7}
  - {CALL: "preserve.union.access.index(ptr %bad, i32 1)", R: UB}
examples:
  - |
    %p = alloca i8
    store i8 7, ptr %p
    %bad = select i1 poison, ptr %p, ptr %p
    %q = call ptr @llvm.$CALL
    load i8, ptr %q -> $R
expect: proved
---
property: example-clearing-the-cache-is-observed
says: It may call the run-time library, so it cannot be dropped.
inputs: {p: ptr}
source: call void @llvm.clear_cache(ptr %p, ptr %p)
target: ret void
expect: refuted
---
property: example-union-access-of-poison-is-poison
examples:
  - |
    %q = call ptr @llvm.preserve.union.access.index(ptr poison, i32 1)
    icmp eq ptr %q, null -> poison
expect: proved
---
property: example-clearing-the-cache-is-nounwind
inputs: {p: ptr}
source: call void @llvm.clear_cache(ptr %p, ptr %p)
target: call void @llvm.clear_cache(ptr %p, ptr %p) nounwind
expect: proved
