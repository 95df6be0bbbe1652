property: example-alloca
says: A local has the size asked for, and a count that is undef, poison or too large is UB.
examples:
  - |
    %a = alloca i16, i8 2
    store i32 5, ptr %a, align 1
    load i32, ptr %a, align 1 -> 5
  - |
    %a = alloca i8, i8 3
    load i32, ptr %a, align 1 -> ub
  - |
    %a = alloca i8, i8 poison
    ret void -> ub
  - |
    %a = alloca i8, i8 undef
    ret void -> ub
  - |
    %a = alloca i8, i64 -1
    ret void -> ub
  - |
    %a = alloca i32
    icmp eq ptr %a, null -> false
  - |
    %a = alloca i32
    %b = alloca i32
    %end = getelementptr i8, ptr %a, i64 3
    icmp eq ptr %end, %b -> false
  - |
    %a = alloca i32
    %end = getelementptr i8, ptr %a, i64 4
    icmp ugt ptr %end, %a -> true
expect: proved
---
property: example-lifetime
says: A local that has a lifetime.start is dead outside its lifetime, and uninitialised when that starts.
examples:
  - |
    %a = alloca i32
    store i32 1, ptr %a
    call void @llvm.lifetime.start(ptr %a)
    ret void -> ub
  - |
    %a = alloca i32
    call void @llvm.lifetime.start(ptr %a)
    store i32 1, ptr %a
    load i32, ptr %a -> 1
  - |
    %a = alloca i32
    call void @llvm.lifetime.start(ptr %a)
    store i32 1, ptr %a
    call void @llvm.lifetime.start(ptr %a)
    load i32, ptr %a -> undef
  - |
    %a = alloca i32
    call void @llvm.lifetime.start(ptr %a)
    call void @llvm.lifetime.end(ptr %a)
    load i32, ptr %a -> poison
  - |
    %a = alloca i32
    call void @llvm.lifetime.start(ptr %a)
    call void @llvm.lifetime.end(ptr %a)
    store i32 1, ptr %a -> ub
  - call void @llvm.lifetime.start(ptr poison) -> void
  - call void @llvm.lifetime.end(ptr poison) -> void
expect: proved
---
property: example-globals
says: A constant holds its initialiser and cannot be written, and another global can.
examples:
  - |
    @k = constant i16 9
    load i16, ptr @k -> 9
  - |
    @k = constant i16 9
    store i16 9, ptr @k -> ub
  - |
    @g = global i16 9
    store i16 3, ptr @g
    load i16, ptr @g -> 3
expect: proved
---
property: example-objectsize
says: The size is a bound on the bytes that remain, and null has none unless it counts as unknown.
examples:
  - call i8 @llvm.objectsize(ptr null, i1 false, i1 false, i1 false) -> 0
  - call i8 @llvm.objectsize(ptr null, i1 false, i1 true, i1 false) -> -1
  - call i8 @llvm.objectsize(ptr null, i1 true, i1 true, i1 false) -> 0
  - call i8 @llvm.objectsize(ptr poison, i1 true, i1 false, i1 false) -> poison
  - |
    %a = alloca i32
    %p = getelementptr i8, ptr %a, i64 2
    call i8 @llvm.objectsize(ptr %p, i1 true, i1 false, i1 false) -> 0 | 1 | 2
  - |
    %a = alloca i32
    %n = call i8 @llvm.objectsize(ptr %a, i1 false, i1 false, i1 false)
    icmp uge i8 %n, 4 -> true
  - |
    %a = alloca i32
    %p = getelementptr i8, ptr %a, i64 5
    call i8 @llvm.objectsize(ptr %p, i1 true, i1 false, i1 false) -> 0
expect: proved
---
property: example-null-is-no-object
says: Nothing lies at address 0.
inputs: {p: ptr noundef}
source: |
  %v = load i8, ptr %p
  %is = icmp eq ptr %p, null
  call void @llvm.assume(i1 %is)
  ret void
target: |
  unreachable
expect: proved
---
property: example-null-may-be-valid
says: With null_pointer_is_valid, an object may lie at address 0.
attributes: ['null_pointer_is_valid']
source: |
  %v = load i8, ptr null
  ret void
target: |
  unreachable
expect: refuted
---
property: example-object-fills-under-half
says: No object fills half of the address space.
inputs: {p: ptr}
source: |
  call void @llvm.memset(ptr %p, i8 0, i64 -9223372036854775808, i1 false)
  ret void
target: |
  unreachable
expect: proved
---
property: example-object-of-the-caller
says: An argument may point to a live object that can be written.
inputs: {p: ptr}
source: |
  store i64 0, ptr %p
  ret void
target: |
  unreachable
expect: refuted
---
property: example-object-may-be-read-only
says: An object of the caller's may be read-only.
inputs: {p: ptr dereferenceable(1)}
source: |
  call void @llvm.memset(ptr %p, i8 0, i64 0, i1 false)
target: |
  %v = load i8, ptr %p
  %unknown = freeze i8 %v
  %z = call ptr @llvm.ptrmask(ptr %p, i64 -1)
  call void @llvm.memmove(ptr %z, ptr %p, i64 1, i1 false)
expect: refuted
---
property: example-escaped-local-may-not-shrink
says: A local that a callee is given may not become smaller.
source: |
  %a = alloca i64
  call void @f(ptr %a)
target: |
  %a = alloca i32, align 8
  call void @f(ptr %a)
expect: refuted
---
property: example-escaped-local-may-grow
says: A local that a callee is given may become larger.
source: |
  %a = alloca i32, align 8
  call void @f(ptr %a)
target: |
  %a = alloca i64
  call void @f(ptr %a)
expect: proved
---
property: example-empty-locals-merge
says: Two locals of no size can become one.
inputs: {p: ptr, q: ptr}
source: |
  %a = alloca {}
  %b = alloca {}
  store ptr %a, ptr %p
  store ptr %b, ptr %q
target: |
  %a = alloca {}
  store ptr %a, ptr %p
  store ptr %a, ptr %q
expect: proved
---
property: example-dead-local-may-come-alive
says: A local that is dead when a callee is given it may be alive instead.
source: |
  %a = alloca i32
  call void @llvm.lifetime.start(ptr %a)
  call void @llvm.lifetime.end(ptr %a)
  call void @f(ptr %a)
target: |
  %a = alloca i32
  call void @f(ptr %a)
expect: proved
---
property: example-locals-are-disjoint
source: ret i1 false
target: |
  %a = alloca i8
  %b = alloca i8
  %m = ptrtoaddr ptr %a to i64
  %n = ptrtoaddr ptr %b to i64
  %r = icmp eq i64 %m, %n
expect: proved
---
property: example-callers-object-on-the-heap-is-writable
says: What can be freed is not read-only.
inputs: {p: ptr dereferenceable(1)}
given: object_of(p).heap
source: ret void
target: call void @llvm.memmove(ptr %p, ptr %p, i64 1, i1 false)
expect: proved
---
property: example-objectsize-pins-its-pointer
says: It gives one answer, even where the address is undef.
source: ret i8 0
target: |
  %a = alloca i16
  %bit = and i64 undef, 1
  %p = getelementptr i8, ptr %a, i64 %bit
  %n = call i8 @llvm.objectsize(ptr %p, i1 true, i1 false, i1 false)
  %r = xor i8 %n, %n
expect: proved
---
property: example-global-is-not-at-null
says: Even where null is valid, no global lies there, and objectsize gives 0 for it.
attributes: [null_pointer_is_valid]
source: |
  @g = global i8 0
  %c = icmp eq ptr @g, null
  %n = call i64 @llvm.objectsize(ptr null, i1 false, i1 false, i1 false)
  %r = select i1 %c, i64 1, i64 %n
target: |
  ret i64 0
expect: proved
---
property: example-objectsize-of-an-object-that-grows
says: An object that can grow has no known upper bound.
inputs: {p: ptr noundef}
given: object_of(p).grows and object_of(p).exists
source: |
  %r = call i64 @llvm.objectsize(ptr %p, i1 false, i1 false, i1 false)
fact: r == -1
expect: proved
