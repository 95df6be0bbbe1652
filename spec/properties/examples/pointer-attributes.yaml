property: example-nonnull-and-align
says: A pointer that breaks nonnull or align is poison, and in an assumption it is UB.
examples:
  - |
    %slot = alloca ptr
    store ptr null, ptr %slot
    %p = load ptr, ptr %slot, !nonnull !{}
    ptrtoaddr ptr %p to i64 -> poison
  - |
    %slot = alloca ptr
    store ptr getelementptr (i8, ptr null, i64 2), ptr %slot
    %p = load ptr, ptr %slot, !nonnull !{}
    ptrtoaddr ptr %p to i64 -> 2
  - |
    %slot = alloca ptr
    store ptr getelementptr (i8, ptr null, i64 2), ptr %slot
    %p = load ptr, ptr %slot, !align !{i64 4}
    ptrtoaddr ptr %p to i64 -> poison
  - |
    %slot = alloca ptr
    store ptr getelementptr (i8, ptr null, i64 4), ptr %slot
    %p = load ptr, ptr %slot, !align !{i64 4}
    ptrtoaddr ptr %p to i64 -> 4
  - |
    %slot = alloca ptr
    store ptr poison, ptr %slot
    %p = load ptr, ptr %slot, !nonnull !{}
    ptrtoaddr ptr %p to i64 -> poison
  - call void @llvm.assume(i1 true) ["nonnull"(ptr null)] -> ub
  - call void @llvm.assume(i1 true) ["nonnull"(ptr getelementptr (i8, ptr null, i64 1))] -> void
  - call void @llvm.assume(i1 true) ["align"(ptr getelementptr (i8, ptr null, i64 6), i64 4)] -> ub
  - call void @llvm.assume(i1 true) ["align"(ptr getelementptr (i8, ptr null, i64 6), i64 4, i64 2)] -> void
  - call void @llvm.assume(i1 true) ["align"(ptr getelementptr (i8, ptr null, i64 12), i64 3)] -> ub
  - call void @llvm.assume(i1 true) ["align"(ptr null, i64 3)] -> void
expect: proved
---
property: example-dereferenceable
says: The bytes must be there to load, or with dereferenceable_or_null the pointer is null.
examples:
  - |
    %a = alloca i32
    %slot = alloca ptr
    store ptr %a, ptr %slot
    %p = load ptr, ptr %slot, !dereferenceable !{i64 4}
    ret void -> void
  - |
    %a = alloca i32
    %slot = alloca ptr
    store ptr %a, ptr %slot
    %p = load ptr, ptr %slot, !dereferenceable !{i64 5}
    ret void -> ub
  - |
    %a = alloca i32
    %slot = alloca ptr
    store ptr null, ptr %slot
    %p = load ptr, ptr %slot, !dereferenceable !{i64 1}
    ret void -> ub
  - |
    %a = alloca i32
    %slot = alloca ptr
    store ptr null, ptr %slot
    %p = load ptr, ptr %slot, !dereferenceable_or_null !{i64 1}
    ret void -> void
  - |
    %a = alloca i32
    %slot = alloca ptr
    store ptr %a, ptr %slot
    %p = load ptr, ptr %slot, !dereferenceable_or_null !{i64 4}
    ret void -> void
  - |
    %a = alloca i32
    %slot = alloca ptr
    store ptr %a, ptr %slot
    %p = load ptr, ptr %slot, !dereferenceable_or_null !{i64 5}
    ret void -> ub
  - |
    %a = alloca i32
    %slot = alloca ptr
    store ptr poison, ptr %slot
    %p = load ptr, ptr %slot, !dereferenceable_or_null !{i64 1}
    ret void -> ub
expect: proved
---
property: example-dereferenceable-can-be-loaded
says: A parameter with dereferenceable can be loaded from.
inputs: {p: ptr dereferenceable(2)}
source: |
  ret void
target: |
  %v = load i16, ptr %p, align 1
  ret void
expect: proved
---
property: example-dereferenceable-has-a-size
says: A parameter with dereferenceable promises no more bytes than it says.
inputs: {p: ptr dereferenceable(2)}
source: |
  ret void
target: |
  %v = load i24, ptr %p, align 1
  ret void
expect: refuted
---
property: example-dereferenceable-may-be-read-only
says: A parameter with dereferenceable may point to read-only memory.
inputs: {p: ptr dereferenceable(2)}
source: |
  ret void
target: |
  call void @llvm.memmove(ptr %p, ptr %p, i64 2, i1 false)
expect: refuted
---
property: example-dereferenceable-is-writable
says: With writable, the bytes of dereferenceable can be written.
inputs: {p: ptr writable dereferenceable(2)}
source: |
  ret void
target: |
  call void @llvm.memmove(ptr %p, ptr %p, i64 2, i1 false)
expect: proved
---
property: example-sret-can-be-loaded
says: A parameter with sret can be loaded from.
inputs: {p: ptr sret(i16)}
source: |
  ret void
target: |
  %v = load i16, ptr %p, align 1
  ret void
expect: proved
---
property: example-sret-has-a-size
says: A parameter with sret promises no more bytes than it says.
inputs: {p: ptr sret(i16)}
source: |
  ret void
target: |
  %v = load i24, ptr %p, align 1
  ret void
expect: refuted
---
property: example-sret-may-be-read-only
says: A parameter with sret may point to read-only memory.
inputs: {p: ptr sret(i16)}
source: |
  ret void
target: |
  call void @llvm.memmove(ptr %p, ptr %p, i64 2, i1 false)
expect: refuted
---
property: example-sret-is-writable
says: With writable, the bytes of sret can be written.
inputs: {p: ptr writable sret(i16)}
source: |
  ret void
target: |
  call void @llvm.memmove(ptr %p, ptr %p, i64 2, i1 false)
expect: proved
---
property: example-byval-is-a-copy
says: A store to a byval parameter is not seen by the caller.
inputs: {p: ptr byval(i16)}
source: |
  store i16 1, ptr %p
target: |
  ret void
expect: proved
---
property: example-byval-holds-the-callers-bytes
says: A byval parameter starts with the caller's bytes.
inputs: {p: ptr byval(i16)}
source: |
  %r = load i16, ptr %p
target: |
  ret i16 0
expect: refuted
---
property: example-byval-argument-is-a-copy
says: A callee cannot change what it is passed byval.
source: |
  %a = alloca i32
  store i32 1, ptr %a
  call void @f(ptr byval(i32) %a)
  %r = load i32, ptr %a
target: |
  %a = alloca i32
  store i32 1, ptr %a
  call void @f(ptr byval(i32) %a)
  ret i32 1
expect: proved
---
property: example-byval-argument-is-read
says: A callee sees the bytes that it is passed byval.
source: |
  %a = alloca i32
  store i32 1, ptr %a
  call void @f(ptr byval(i32) %a)
target: |
  %a = alloca i32
  store i32 2, ptr %a
  call void @f(ptr byval(i32) %a)
expect: refuted
---
property: example-byval-needs-its-bytes
says: An argument that is passed byval must have the bytes to copy.
source: |
  %a = alloca i32
  call void @f(ptr byval(i64) %a)
  ret void
target: |
  unreachable
expect: proved
---
property: example-sret-is-aligned
says: Without align, a parameter with sret has the alignment of its type.
inputs: {p: ptr sret(i16)}
source: |
  ret void
target: |
  %v = load i16, ptr %p, align 2
  ret void
expect: proved
---
property: example-strict-attributes-keep-poison
inputs:
  p: ptr nonnull align 1 readonly nofree captures(address) noalias
  q: ptr writeonly writable initializes((0, 1)) dead_on_return dead_on_unwind
  r: ptr readnone
given: poison(p) and poison(q) and poison(r)
source: |
  %one = insertelement <3 x ptr> poison, ptr %p, i32 0
  %two = insertelement <3 x ptr> %one, ptr %q, i32 1
  %all = insertelement <3 x ptr> %two, ptr %r, i32 2
  %n = ptrtoaddr <3 x ptr> %all to <3 x i64>
target: ret <3 x i64> poison
expect: proved
---
property: example-dereferencing-comes-last
says: Each sees the poison that `align` makes of a misaligned pointer, and so has UB.
inputs: {r: ptr sret(i8) align 2, p: ptr dereferenceable(1) align 2, q: ptr dereferenceable_or_null(1) align 2}
source: ret i1 false
target: |
  %a = ptrtoint ptr %p to i1
  %b = ptrtoint ptr %q to i1
  %c = ptrtoint ptr %r to i1
  %ab = or i1 %a, %b
  %any = or i1 %ab, %c
expect: proved
---
property: example-byval-comes-last
says: Its `align` holds of the pointer that is copied from.
examples:
  - |
    %a = alloca i16
    %odd = getelementptr i8, ptr %a, i64 1
    call void @f(ptr byval(i8) align 2 %odd) -> ub
expect: proved
---
property: example-byval-copy-is-made-aligned
inputs: {p: ptr byval(i16)}
source: ret void
target: store i16 0, ptr %p, align 2
expect: proved
---
property: example-byval-argument-is-an-access
inputs: {p: ptr readnone}
source: call void @f(ptr byval(i8) %p)
target: unreachable
expect: proved
---
property: example-no-bytes-are-dereferenceable-anywhere
examples:
  - |
    call void @llvm.assume(i1 true) ["dereferenceable"(ptr null, i64 0)]
    ret void -> void
expect: proved
---
property: example-dereferenceable-or-null-is-writable-on-entry
inputs: {p: ptr nonnull writable dereferenceable_or_null(1)}
source: ret void
target: call void @llvm.memmove(ptr %p, ptr %p, i64 1, i1 false)
expect: proved
---
property: example-writable-dereferencing-counts-as-a-write
says: So under `noalias` its bytes may not be read through another pointer.
inputs: {p: ptr noalias writable dereferenceable(1), q: ptr noundef}
given: same_object(p, q) and p.address == q.address
source: |
  %v = load i8, ptr %q
  ret void
target: unreachable
expect: proved
---
property: example-sret-dereferencing-is-not-lasting
says: Nothing is doubted where its object is on the heap.
inputs: {p: ptr sret(i8)}
given: object_of(p).heap
source: ret i8 0
target: ret i8 1
expect: refuted
---
property: example-byval-copies-poison-from-a-dead-object
says: What a dead stack object held is lost to a `byval` copy, as it is to a load.
source: |
  %a = alloca i8
  store i8 1, ptr %a
  call void @llvm.lifetime.end(ptr %a)
  call void @f(ptr byval(i8) %a)
  ret i8 0
target: |
  %a = alloca i8
  call void @llvm.lifetime.end(ptr %a)
  call void @f(ptr byval(i8) %a)
  ret i8 0
expect: proved
