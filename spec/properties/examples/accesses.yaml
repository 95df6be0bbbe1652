property: example-load-and-store
says: An access needs a well-defined, aligned pointer to bytes of its own object.
examples:
  - load i16, ptr poison -> ub
  - |
    %a = alloca i32
    %bit = and i64 undef, 2
    %p = getelementptr i8, ptr %a, i64 %bit
    load i16, ptr %p -> ub
  - |
    %a = alloca i32
    %odd = getelementptr i8, ptr %a, i64 1
    load i16, ptr %odd -> ub
  - |
    %a = alloca i32
    %p = getelementptr i8, ptr %a, i64 3
    load i16, ptr %p, align 1 -> ub
  - |
    %p = call ptr @malloc(i64 2)
    call void @free(ptr %p)
    load i16, ptr %p -> ub
  - store i16 0, ptr poison -> ub
  - |
    %a = alloca i32
    %bit = and i64 undef, 2
    %p = getelementptr i8, ptr %a, i64 %bit
    store i16 0, ptr %p -> ub
  - |
    %a = alloca i32
    %odd = getelementptr i8, ptr %a, i64 1
    store i16 0, ptr %odd -> ub
  - |
    %a = alloca i32
    %p = getelementptr i8, ptr %a, i64 3
    store i16 0, ptr %p, align 1 -> ub
  - |
    %p = call ptr @malloc(i64 2)
    call void @free(ptr %p)
    store i16 0, ptr %p -> ub
  - |
    %a = alloca i32
    %odd = getelementptr i8, ptr %a, i64 1
    store i24 9, ptr %odd, align 1
    load i24, ptr %odd, align 1 -> 9
expect: proved
---
property: example-volatile-load-is-kept
says: A volatile load is observed.
inputs: {p: ptr noundef}
source: |
  %v = load volatile i8, ptr %p
  ret void
target: |
  ret void
expect: refuted
---
property: example-volatile-store-is-kept
says: A volatile store is observed, though it is overwritten.
inputs: {p: ptr noundef}
source: |
  store volatile i8 1, ptr %p
  store i8 2, ptr %p
target: |
  store i8 2, ptr %p
expect: refuted
---
property: example-volatile-loads-differ
says: Two volatile loads may give different values.
inputs: {p: ptr noundef}
source: |
  %v = load volatile i8, ptr %p
  %w = load volatile i8, ptr %p
target: |
  %v = load volatile i8, ptr %p
  %w = load volatile i8, ptr %p
  ret i8 %v
expect: refuted
---
property: example-volatile-needs-no-object
says: A volatile access may use an address that is no memory.
source: |
  %v = load volatile i8, ptr getelementptr (i8, ptr null, i64 16)
  store volatile i8 0, ptr getelementptr (i8, ptr null, i64 16)
  ret void
target: |
  unreachable
expect: refuted
---
property: example-volatile-memset-is-kept
says: A volatile memset is observed.
source: |
  %a = alloca i32
  call void @llvm.memset(ptr %a, i8 0, i64 4, i1 true)
target: |
  ret void
expect: refuted
---
property: example-memmove
says: A copy reads all its bytes before it writes, and an empty one asks nothing of its pointers.
examples:
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call void @llvm.memmove(ptr %odd, ptr %a, i64 2, i1 false)
    load i32, ptr %a -> u0x04020101
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call void @llvm.memmove(ptr %odd, ptr %a, i64 4, i1 false) -> ub
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call void @llvm.memmove(ptr %a, ptr %odd, i64 4, i1 false) -> ub
  - call void @llvm.memmove(ptr poison, ptr poison, i64 0, i1 false) -> void
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call void @llvm.memmove(ptr %a, ptr %a, i64 poison, i1 false) -> ub
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    %n = and i64 undef, 1
    call void @llvm.memmove(ptr %a, ptr %a, i64 %n, i1 false) -> ub
  - |
    %a = alloca i32
    call void @llvm.lifetime.start(ptr %a)
    store i32 1, ptr %a
    call void @llvm.lifetime.end(ptr %a)
    %b = alloca i32
    call void @llvm.memmove(ptr %b, ptr %a, i64 4, i1 false)
    load i32, ptr %b -> poison
expect: proved
---
property: example-memcpy
says: The ranges of a memcpy are the same or disjoint.
examples:
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call void @llvm.memcpy(ptr %odd, ptr %a, i64 2, i1 false) -> ub
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call void @llvm.memcpy.inline(ptr %a, ptr %odd, i64 2, i1 false) -> ub
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call void @llvm.memcpy(ptr %a, ptr %a, i64 4, i1 false) -> void
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call void @llvm.memcpy(ptr %a, ptr %odd, i64 1, i1 false)
    load i8, ptr %a -> 2
expect: proved
---
property: example-memset
says: A memset fills its range, and an empty one asks nothing of its pointer.
examples:
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call void @llvm.memset(ptr %odd, i8 9, i64 2, i1 false)
    load i32, ptr %a -> u0x04090901
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call void @llvm.memset.inline(ptr %odd, i8 9, i64 4, i1 false) -> ub
  - call void @llvm.memset(ptr poison, i8 9, i64 0, i1 false) -> void
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call void @llvm.memset(ptr %a, i8 9, i64 poison, i1 false) -> ub
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    %n = and i64 undef, 1
    call void @llvm.memset(ptr %a, i8 9, i64 %n, i1 false) -> ub
expect: proved
---
property: example-masked-accesses
says: Only the lanes that are on touch memory.
examples:
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call <2 x i8> @llvm.masked.load(ptr %odd, <2 x i1> <i1 false, i1 true>, <2 x i8> <i8 8, i8 poison>) -> <i8 8, i8 3>
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    %last = getelementptr i8, ptr %a, i64 3
    call <2 x i8> @llvm.masked.load(ptr %last, <2 x i1> <i1 true, i1 false>, <2 x i8> <i8 8, i8 poison>) -> <i8 4, i8 poison>
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    %last = getelementptr i8, ptr %a, i64 3
    call <2 x i8> @llvm.masked.load(ptr %last, <2 x i1> <i1 true, i1 true>, <2 x i8> <i8 8, i8 poison>) -> ub
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call <2 x i8> @llvm.masked.load(ptr %a, <2 x i1> <i1 poison, i1 true>, <2 x i8> <i8 8, i8 poison>) -> <i8 poison, i8 2>
  - |
    %a = alloca i32
    call void @llvm.lifetime.start(ptr %a)
    store i32 0, ptr %a
    call void @llvm.lifetime.end(ptr %a)
    call <2 x i8> @llvm.masked.load(ptr %a, <2 x i1> <i1 false, i1 true>, <2 x i8> <i8 8, i8 poison>) -> <i8 8, i8 poison>
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    call void @llvm.masked.store(<2 x i8> <i8 7, i8 8>, ptr %odd, <2 x i1> <i1 false, i1 true>)
    load i32, ptr %a -> u0x04080201
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    %last = getelementptr i8, ptr %a, i64 3
    call void @llvm.masked.store(<2 x i8> <i8 7, i8 8>, ptr %last, <2 x i1> <i1 true, i1 true>) -> ub
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    %both = getelementptr i8, ptr %a, <2 x i64> <i64 2, i64 2>
    call <2 x i8> @llvm.masked.gather(<2 x ptr> %both, <2 x i1> <i1 true, i1 false>, <2 x i8> zeroinitializer) -> <i8 3, i8 0>
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    %odd = getelementptr i8, ptr %a, i64 1
    %both = getelementptr i8, ptr %a, <2 x i64> <i64 2, i64 2>
    call void @llvm.masked.scatter(<2 x i8> <i8 7, i8 8>, <2 x ptr> %both, <2 x i1> <i1 true, i1 true>)
    load i32, ptr %a -> u0x04080201
expect: proved
---
property: example-volatile-load-sees-memory
says: A volatile load may give what memory holds.
source: |
  %a = alloca i8
  store i8 1, ptr %a
  %v = load volatile i8, ptr %a
  ret i8 %v
target: |
  %a = alloca i8
  store i8 2, ptr %a
  %v = load volatile i8, ptr %a
  ret i8 %v
expect: refuted
---
property: example-volatile-load-keeps-its-type
says: A volatile load cannot change from an integer to a float.
inputs: {p: ptr noundef}
source: |
  %v = load volatile i32, ptr %p
  ret void
target: |
  %v = load volatile float, ptr %p
  ret void
expect: refuted
---
property: example-volatile-store-spares-a-constant
says: A volatile store does not change a constant.
source: |
  @c = constant i8 1
  store volatile i8 2, ptr @c
  %v = load i8, ptr @c
  ret i8 %v
target: |
  @c = constant i8 1
  store volatile i8 2, ptr @c
  ret i8 1
expect: proved
---
property: example-volatile-memset-spares-a-constant
says: A volatile memset does not change a constant.
source: |
  @c = constant i8 1
  call void @llvm.memset(ptr @c, i8 2, i64 1, i1 true)
  %v = load i8, ptr @c
  ret i8 %v
target: |
  @c = constant i8 1
  call void @llvm.memset(ptr @c, i8 2, i64 1, i1 true)
  ret i8 1
expect: proved
---
property: example-volatile-loads-of-no-memory-differ
says: Where there is no object, each volatile load gives what a device does.
source: |
  %v = load volatile i8, ptr null
  %w = load volatile i8, ptr null
  ret i8 %w
target: |
  %v = load volatile i8, ptr null
  %w = load volatile i8, ptr null
  ret i8 %v
expect: refuted
---
property: example-memset-size-may-reach-the-end
examples:
  - |
    %a = alloca i16
    call void @llvm.memset(ptr %a, i8 1, i64 2, i1 false)
    load i16, ptr %a -> 257
expect: proved
---
property: example-volatile-memset-needs-no-object
source: call void @llvm.memset(ptr getelementptr (i8, ptr null, i64 16), i8 0, i64 1, i1 true)
target: unreachable
expect: refuted
---
property: example-masked-gather-and-scatter-size
says: All the bytes of a lane that is on must lie in the object, and a lane that is off needs no pointer.
examples:
  - |
    %a = alloca i8, align 2
    call <1 x i16> @llvm.masked.load(ptr %a, <1 x i1> <i1 true>, <1 x i16> poison) -> ub
  - |
    %a = alloca i8, align 2
    call void @llvm.masked.store(<1 x i16> <i16 0>, ptr %a, <1 x i1> <i1 true>) -> ub
  - call <1 x i8> @llvm.masked.gather(<1 x ptr> poison, <1 x i1> <i1 false>, <1 x i8> <i8 4>) -> <i8 4>
expect: proved
---
property: example-masked-load-is-a-select
says: Even with an undef mask, a masked load can become a load and a select.
inputs: {p: ptr dereferenceable(1), m: <1 x i1>}
source: |
  %r = call <1 x i8> @llvm.masked.load(ptr %p, <1 x i1> %m, <1 x i8> <i8 2>)
target: |
  %v = load <1 x i8>, ptr %p
  %r = select <1 x i1> %m, <1 x i8> %v, <1 x i8> <i8 2>
expect: proved
---
property: example-masked-scatter-selects
says: An undef lane of the mask stores a choice of the old value and the new, and a poison one writes poison.
examples:
  - |
    %a = alloca i8
    store i8 1, ptr %a
    call void @llvm.masked.store(<1 x i8> <i8 2>, ptr %a, <1 x i1> poison)
    load i8, ptr %a -> poison
  - |
    %a = alloca i8
    store i8 1, ptr %a
    call void @llvm.masked.store(<1 x i8> <i8 3>, ptr %a, <1 x i1> undef)
    %v = load i8, ptr %a
    and i8 %v, -3 -> 1
expect: proved
