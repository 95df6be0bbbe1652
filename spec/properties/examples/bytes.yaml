property: example-bytes
says: A value's lowest byte comes first, and poison and undef stay in their own bits.
examples:
  - |
    %a = alloca i32
    store i32 u0x04030201, ptr %a
    load <4 x i8>, ptr %a -> <i8 1, i8 2, i8 3, i8 4>
  - |
    %a = alloca i32
    store <2 x i8> <i8 1, i8 poison>, ptr %a
    load <2 x i8>, ptr %a -> <i8 1, i8 poison>
  - |
    %a = alloca i32
    store <2 x i8> <i8 1, i8 poison>, ptr %a
    load i16, ptr %a -> poison
  - |
    %a = alloca i32
    store <4 x i4> <i4 1, i4 2, i4 3, i4 4>, ptr %a
    load i16, ptr %a -> 17185
  - |
    %a = alloca i32
    store <2 x i4> <i4 poison, i4 2>, ptr %a
    load <2 x i4>, ptr %a -> <i4 poison, i4 2>
  - |
    %a = alloca i32
    load i32, ptr %a -> undef
  - |
    %a = alloca i32
    store i32 0, ptr %a
    store {i8, i16} {i8 1, i16 2}, ptr %a
    load <4 x i8>, ptr %a -> <i8 1, i8 undef, i8 2, i8 0>
  - |
    %a = alloca i32
    store i32 u0x00070005, ptr %a
    load {i8, i16}, ptr %a -> {i8 5, i16 7}
expect: proved
---
property: example-odd-widths
says: Spare bits are undef, and so is an odd-width load of what another type stored.
examples:
  - |
    %a = alloca i32
    store i12 5, ptr %a
    load i12, ptr %a -> 5
  - |
    %a = alloca i32
    store i8 1, ptr %a
    load i1, ptr %a -> undef
  - |
    %a = alloca i32
    store i4 1, ptr %a
    load i3, ptr %a -> undef
  - |
    %a = alloca i32
    store i4 5, ptr %a
    %v = load i8, ptr %a
    and i8 %v, 15 -> 5
  - |
    %a = alloca i32
    store i4 5, ptr %a
    %v = load i8, ptr %a
    %high = lshr i8 %v, 4
    trunc i8 %high to i4 -> undef
expect: proved
---
property: example-pointer-bytes
says: A loaded pointer has provenance only if it is one whole stored pointer.
examples:
  - |
    %a = alloca i8
    store i8 7, ptr %a
    %slot = alloca [2 x ptr]
    store ptr %a, ptr %slot
    %p = load ptr, ptr %slot
    load i8, ptr %p -> 7
  - |
    %a = alloca i8
    store i8 7, ptr %a
    %slot = alloca [2 x ptr]
    store ptr %a, ptr %slot
    %low = load i8, ptr %slot
    store i8 %low, ptr %slot
    %p = load ptr, ptr %slot
    load i8, ptr %p -> ub
  - |
    %a = alloca i8
    store i8 7, ptr %a
    %slot = alloca [2 x ptr]
    store ptr %a, ptr %slot
    %n = load i64, ptr %slot
    %m = ptrtoint ptr %a to i64
    icmp eq i64 %n, %m -> true
expect: proved
---
property: example-stored-bits-are-compared
says: What is left in the caller's memory is compared.
inputs: {p: ptr}
source: |
  store i8 1, ptr %p
target: |
  store i8 2, ptr %p
expect: refuted
---
property: example-stored-poison-is-compared
says: A byte that is left in memory may not become poison.
inputs: {p: ptr}
source: |
  store i8 0, ptr %p
target: |
  store i8 poison, ptr %p
expect: refuted
---
property: example-stored-poison-is-refined
says: A poison bit that is left in memory may become any bit.
inputs: {p: ptr}
source: |
  store <2 x i4> <i4 poison, i4 1>, ptr %p
target: |
  store i8 19, ptr %p
expect: proved
---
property: example-stored-provenance-is-compared
says: A pointer that is left in memory may not become its address.
inputs: {p: ptr, v: ptr noundef}
source: |
  store ptr %v, ptr %p
target: |
  %n = ptrtoint ptr %v to i64
  store i64 %n, ptr %p
expect: refuted
---
property: example-stored-address-is-refined
says: An address that is left in memory may become the pointer.
inputs: {p: ptr, v: ptr noundef}
source: |
  %n = ptrtoint ptr %v to i64
  store i64 %n, ptr %p, align 8
target: |
  store ptr %v, ptr %p
expect: proved
---
property: example-stored-width-is-compared
says: A flag that is left in memory may not become a byte.
inputs: {p: ptr}
source: |
  store i1 true, ptr %p
target: |
  store i8 1, ptr %p
expect: refuted
---
property: example-memory-may-hold-poison
says: The caller may leave poison in memory.
inputs: {p: ptr}
source: |
  %v = load i8, ptr %p
  ret i8 0
target: |
  %v = load i8, ptr %p
  %r = and i8 %v, 0
expect: refuted
---
property: example-memory-may-hold-undef
says: The caller may leave undef in memory.
inputs: {p: ptr}
source: |
  %v = load i8, ptr %p
  %r = mul i8 %v, 2
target: |
  %v = load i8, ptr %p
  %r = add i8 %v, %v
expect: refuted
---
property: example-memory-may-hold-pointers
says: The caller may leave a pointer in memory.
inputs: {p: ptr}
source: |
  %q = load ptr, ptr %p
  store i8 0, ptr %q
  ret void
target: |
  unreachable
expect: refuted
---
property: example-poison-bits-stay-in-their-byte
examples:
  - |
    %a = alloca i16
    store <4 x i4> <i4 poison, i4 1, i4 2, i4 3>, ptr %a
    load <2 x i8>, ptr %a -> <i8 poison, i8 u0x32>
expect: proved
