property: example-malloc
says: An allocation has no more than the size asked for, and is null if no object can be that large.
examples:
  - |
    %p = call ptr @malloc(i64 2)
    load i24, ptr %p -> ub
  - |
    %p = call ptr @malloc(i64 -1)
    icmp eq ptr %p, null -> true
  - |
    %p = call ptr @malloc(i64 poison)
    ret void -> ub
  - |
    %p = call ptr @aligned_alloc(i64 64, i64 1)
    load i16, ptr %p -> ub
expect: proved
---
property: example-free
says: Only the start of a live heap object can be freed, and null is passed over.
examples:
  - call void @free(ptr null) -> void
  - |
    %p = call ptr @malloc(i64 2)
    call void @free(ptr %p) -> void
  - |
    %p = call ptr @malloc(i64 2)
    call void @free(ptr %p)
    call void @free(ptr %p) -> ub
  - |
    %p = call ptr @malloc(i64 2)
    %q = getelementptr i8, ptr %p, i64 1
    call void @free(ptr %q) -> ub
  - |
    %a = alloca i32
    call void @free(ptr %a) -> ub
expect: proved
---
property: example-realloc
says: A reallocation has no more than the size asked for, and is null if no object can be that large.
examples:
  - |
    %p = call ptr @malloc(i64 2)
    %q = call ptr @realloc(ptr %p, i64 1)
    load i16, ptr %q -> ub
  - |
    %p = call ptr @malloc(i64 2)
    %q = call ptr @realloc(ptr %p, i64 -1)
    icmp eq ptr %q, null -> true
expect: proved
---
property: example-allockind
says: A callee with allockind is an allocator.
source: |
  declare ptr @make(i64) allockind("alloc,zeroed") allocsize(0)
  declare void @drop(ptr allocptr) allockind("free")
  %p = call ptr @make(i64 2)
  %r = load i16, ptr %p, align 1
  call void @drop(ptr %p)
  ret i16 %r
target: |
  ret i16 0
expect: proved
---
property: example-unused-allocation-is-dropped
says: An allocation that nothing uses can go.
source: |
  %p = call ptr @_Znwm(i64 4) builtin
  call void @_ZdlPv(ptr %p) builtin
target: |
  ret void
expect: proved
---
property: example-nobuiltin-is-opaque
says: With nobuiltin, malloc is a callee like any other.
source: |
  %p = call ptr @malloc(i64 4) nobuiltin
  ret void
target: |
  ret void
expect: refuted
---
property: example-returned-allocation-is-compared
says: The bytes of a heap object that is returned are compared.
source: |
  %p = call ptr @malloc(i64 2)
  store i8 1, ptr %p
  ret ptr %p
target: |
  %p = call ptr @malloc(i64 2)
  store i8 2, ptr %p
  ret ptr %p
expect: refuted
---
property: example-free-is-compared
says: A free of the caller's object cannot be added.
inputs: {p: ptr noundef}
source: |
  %v = load i8, ptr %p
  ret void
target: |
  %v = load i8, ptr %p
  call void @free(ptr %p)
expect: refuted
---
property: example-allocations
says: Each of the C library's allocators gives aligned memory, and calloc's is zeroed.
source: |
  %p = call ptr @malloc(i64 2)
  store i16 3, ptr %p, align 16
  %q = call ptr @aligned_alloc(i64 64, i64 1)
  store i8 3, ptr %q, align 64
  %z = call ptr @calloc(i64 2, i64 2)
  %r = load i32, ptr %z
  ret i32 %r
target: |
  ret i32 0
expect: proved
---
property: example-allocations-is-defined
says: Where memory is not short, the allocators give all that they are asked for.
source: |
  %p = call ptr @malloc(i64 2)
  store i16 3, ptr %p, align 16
  %q = call ptr @aligned_alloc(i64 64, i64 1)
  store i8 3, ptr %q, align 64
  %z = call ptr @calloc(i64 2, i64 2)
  %r = load i32, ptr %z
  ret i32 %r
target: |
  ret i32 1
expect: refuted
---
property: example-realloc-copies
says: A reallocation copies what fits, and the rest is uninitialised.
source: |
  %p = call ptr @malloc(i64 2)
  store i16 3, ptr %p
  %q = call ptr @realloc(ptr %p, i64 4)
  %r = load <2 x i16>, ptr %q
  ret <2 x i16> %r
target: |
  ret <2 x i16> <i16 3, i16 undef>
expect: proved
---
property: example-realloc-copies-is-defined
says: A reallocation keeps the old bytes.
source: |
  %p = call ptr @malloc(i64 2)
  store i16 3, ptr %p
  %q = call ptr @realloc(ptr %p, i64 4)
  %r = load <2 x i16>, ptr %q
  ret <2 x i16> %r
target: |
  ret <2 x i16> <i16 4, i16 0>
expect: refuted
---
property: example-realloc-frees
says: A reallocation may free the old object.
source: |
  %p = call ptr @malloc(i64 2)
  store i16 3, ptr %p
  %q = call ptr @realloc(ptr %p, i64 4)
  %r = load i8, ptr %p
  ret i8 %r
target: |
  ret i8 poison
expect: proved
---
property: example-failed-realloc-frees-nothing
says: A reallocation that is too large leaves the old object.
source: |
  %p = call ptr @malloc(i64 2)
  store i16 3, ptr %p
  %q = call ptr @realloc(ptr %p, i64 -1)
  %r = load i16, ptr %p
  ret i16 %r
target: |
  ret i16 4
expect: refuted
---
property: example-realloc-of-null
says: A reallocation of null is an allocation.
source: |
  %q = call ptr @realloc(ptr null, i64 1)
  %r = load i8, ptr %q
  ret i8 %r
target: |
  ret i8 poison
expect: refuted
---
property: example-malloc-may-fail
says: A call of malloc may give null.
source: |
  %p = call ptr @malloc(i64 1)
  ret ptr %p
target: |
  %p = call nonnull ptr @malloc(i64 1)
  ret ptr %p
expect: refuted
---
property: example-realloc-may-fail
says: A call of realloc may give null.
source: |
  %p = call ptr @realloc(ptr null, i64 1)
  ret ptr %p
target: |
  %p = call nonnull ptr @realloc(ptr null, i64 1)
  ret ptr %p
expect: refuted
---
property: example-dropped-allocation-succeeds
says: An allocation that is dropped counts as one that succeeded.
source: |
  %p = call ptr @malloc(i64 1)
  %r = icmp eq ptr %p, null
  ret i1 %r
target: |
  ret i1 false
expect: proved
---
property: example-allocation-is-noalias
says: What an allocator returns is noalias and dereferenceable, unless it is null.
source: |
  %p = call ptr @malloc(i64 2)
  ret ptr %p
target: |
  %p = call noalias dereferenceable_or_null(2) ptr @malloc(i64 2)
  ret ptr %p
expect: proved
---
property: example-short-realloc-frees-nothing
says: A reallocation that gives null has freed nothing.
inputs: {p: ptr noundef}
source: |
  %v = load i8, ptr %p
  %q = call ptr @realloc(ptr %p, i64 1)
  ret ptr %q
target: |
  %v = load i8, ptr %p
  %q = call ptr @realloc(ptr %p, i64 1)
  %z = icmp eq ptr %q, null
  %at = select i1 %z, ptr %p, ptr %q
  %w = load i8, ptr %at
  ret ptr %q
expect: proved
---
property: example-new-is-never-null
says: Where memory is short, operator new does not give null.
source: |
  %p = call ptr @_Znwm(i64 2) builtin
  ret ptr %p
target: |
  %p = call nonnull ptr @_Znwm(i64 2) builtin
  ret ptr %p
expect: proved
---
property: example-malloc-is-uninitialised
says: What malloc gives holds undef, not poison.
source: |
  %p = call ptr @malloc(i64 1)
  %r = load i8, ptr %p
  ret i8 %r
target: |
  ret i8 poison
expect: refuted
---
property: example-undefined-argument-of-release-or-reallocation
says: As for an allocation, it is UB.
examples:
  - call void @free(ptr poison) -> ub
  - |
    %p = call ptr @malloc(i64 2)
    call void @_ZdlPvm(ptr %p, i64 poison) builtin -> ub
  - |
    %q = call ptr @realloc(ptr null, i64 poison)
    ret void -> ub
expect: proved
---
property: example-reallocation-need-not-give-up
says: It may succeed even where memory is short.
source: |
  %p = call ptr @realloc(ptr null, i64 1)
  %r = icmp eq ptr %p, null
target: ret i1 false
expect: proved
---
property: example-allocator-may-set-errno
says: A load of what may be errno stays below an allocator that may write it.
source: |
  @e = external global i32
  %p = call ptr @malloc(i64 -1) memory(inaccessiblemem: readwrite, errnomem: write)
  %r = load i8, ptr @e
target: |
  @e = external global i32
  %r = load i8, ptr @e
  %p = call ptr @malloc(i64 -1) memory(inaccessiblemem: readwrite, errnomem: write)
  ret i8 %r
expect: refuted
