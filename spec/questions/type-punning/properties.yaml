property: memcpy-becomes-integer-copy
question: type-punning
says: A pointer that was copied by an integer load and store can be used as one that memcpy copied.
inputs: {p: ptr noundef}
source: |
  %from = alloca ptr
  %to = alloca ptr
  store ptr %p, ptr %from
  call void @llvm.memcpy(ptr %to, ptr %from, i64 8, i1 false)
  %copy = load ptr, ptr %to
  %r = load i16, ptr %copy
target: |
  %from = alloca ptr
  %to = alloca ptr
  store ptr %p, ptr %from
  %word = load i64, ptr %from
  store i64 %word, ptr %to
  %copy = load ptr, ptr %to
  %r = load i16, ptr %copy
expect: refuted
---
property: ptrtoint-goes-through-memory
question: type-punning
says: A cast of a pointer to an integer can be done by a store and a load.
inputs: {p: ptr noundef}
source: |
  %r = ptrtoint ptr %p to i64
target: |
  %slot = alloca ptr
  store ptr %p, ptr %slot
  %r = load i64, ptr %slot
expect: proved
---
property: integer-load-of-pointer-is-poison
question: type-punning
says: A pointer that is loaded as an integer can be taken for poison.
inputs: {p: ptr noundef}
source: |
  %slot = alloca ptr
  store ptr %p, ptr %slot
  %r = load i64, ptr %slot
target: |
  ret i64 poison
expect: refuted
---
property: pointer-from-integer-bytes-is-unusable
question: type-punning
says: An access through a pointer that was loaded from an integer's bytes cannot be reached.
inputs: {n: i64 noundef}
source: |
  %slot = alloca i64
  store i64 %n, ptr %slot
  %p = load ptr, ptr %slot
  store i8 0, ptr %p
target: |
  unreachable
expect: proved
---
property: null-store-becomes-memset
question: type-punning
says: A store of null can become a memset of zeros.
inputs: {p: ptr}
source: |
  store ptr null, ptr %p
target: |
  call void @llvm.memset(ptr %p, i8 0, i64 8, i1 false)
expect: proved
