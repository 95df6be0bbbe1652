property: example-malloc
says: An allocation has the size asked for, and is null only if no object can be that large.
examples:
  - |
    %p = call ptr @malloc(i64 2)
    load i16, ptr %p -> undef
  - |
    %p = call ptr @malloc(i64 2)
    load i24, ptr %p -> ub
  - |
    %p = call ptr @malloc(i64 2)
    store i16 3, ptr %p, align 16
    load i16, ptr %p -> 3
  - |
    %p = call ptr @malloc(i64 2)
    icmp eq ptr %p, null -> false
  - |
    %p = call ptr @malloc(i64 -1)
    icmp eq ptr %p, null -> true
  - |
    %p = call ptr @malloc(i64 poison)
    ret void -> ub
  - |
    %p = call ptr @calloc(i64 2, i64 2)
    load i32, ptr %p -> 0
  - |
    %p = call ptr @aligned_alloc(i64 64, i64 1)
    store i8 3, ptr %p, align 64
    load i8, ptr %p -> 3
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
says: A reallocation copies what fits, and frees the old object unless it fails.
examples:
  - |
    %p = call ptr @malloc(i64 2)
    store i16 3, ptr %p
    %q = call ptr @realloc(ptr %p, i64 4)
    load <2 x i16>, ptr %q -> <i16 3, i16 undef>
  - |
    %p = call ptr @malloc(i64 2)
    store i16 3, ptr %p
    %q = call ptr @realloc(ptr %p, i64 4)
    load i8, ptr %p -> ub
  - |
    %p = call ptr @malloc(i64 2)
    store i16 3, ptr %p
    %q = call ptr @realloc(ptr %p, i64 1)
    load i16, ptr %q -> ub
  - |
    %p = call ptr @malloc(i64 2)
    store i16 3, ptr %p
    %q = call ptr @realloc(ptr %p, i64 -1)
    load i16, ptr %p -> 3
  - |
    %p = call ptr @malloc(i64 2)
    store i16 3, ptr %p
    %q = call ptr @realloc(ptr %p, i64 -1)
    icmp eq ptr %q, null -> true
  - |
    %q = call ptr @realloc(ptr null, i64 1)
    load i8, ptr %q -> undef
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
property: example-zeroed-reallocation
says: A target may read the new bytes as zero.
source: |
  declare ptr @grow(i64, ptr allocptr) allockind("realloc,zeroed") allocsize(0)
  %q = call ptr @grow(i64 2, ptr null)
  ret i16 0
target: |
  declare ptr @grow(i64, ptr allocptr) allockind("realloc,zeroed") allocsize(0)
  %q = call ptr @grow(i64 2, ptr null)
  %r = load i16, ptr %q, align 1
expect: proved
