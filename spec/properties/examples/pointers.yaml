property: example-getelementptr
says: An address is the base plus each index times its stride, plus the offset of each field.
examples:
  - |
    %p = getelementptr i32, ptr null, i64 3
    ptrtoaddr ptr %p to i64 -> 12
  - |
    %p = getelementptr {i16, [4 x i32]}, ptr null, i64 1, i32 1, i8 -1
    ptrtoaddr ptr %p to i64 -> 20
  - |
    %p = getelementptr i8, ptr null, i64 poison
    ptrtoaddr ptr %p to i64 -> poison
  - |
    %p = getelementptr i8, ptr poison, i64 1
    ptrtoaddr ptr %p to i64 -> poison
  - |
    %p = getelementptr i8, ptr null, i128 18446744073709551617
    ptrtoaddr ptr %p to i64 -> 1
expect: proved
---
property: example-getelementptr-nusw
says: With nusw, no index, product, total or address may wrap as signed.
examples:
  - |
    %p = getelementptr nusw i8, ptr getelementptr (i8, ptr null, i64 5), i64 -1
    ptrtoaddr ptr %p to i64 -> 4
  - |
    %p = getelementptr nusw i8, ptr null, i128 18446744073709551617
    ptrtoaddr ptr %p to i64 -> poison
  - |
    %p = getelementptr nusw i32, ptr null, i64 4611686018427387904
    ptrtoaddr ptr %p to i64 -> poison
  - |
    %p = getelementptr nusw [1 x i8], ptr null, i64 9223372036854775807, i64 1
    ptrtoaddr ptr %p to i64 -> poison
  - |
    %p = getelementptr nusw i8, ptr null, i64 -1
    ptrtoaddr ptr %p to i64 -> poison
expect: proved
---
property: example-getelementptr-nuw
says: With nuw, no index, product or address may wrap as unsigned.
examples:
  - |
    %p = getelementptr nuw i8, ptr null, i64 -1
    ptrtoaddr ptr %p to i64 -> -1
  - |
    %p = getelementptr nuw i8, ptr null, i128 18446744073709551617
    ptrtoaddr ptr %p to i64 -> poison
  - |
    %p = getelementptr nuw i32, ptr null, i64 4611686018427387904
    ptrtoaddr ptr %p to i64 -> poison
  - |
    %p = getelementptr nuw i8, ptr getelementptr (i8, ptr null, i64 5), i64 -1
    ptrtoaddr ptr %p to i64 -> poison
expect: proved
---
property: example-getelementptr-inbounds
says: With inbounds, each address stays in the object or at its end, unless all indices are zero.
examples:
  - |
    %a = alloca i32
    %p = getelementptr inbounds i8, ptr %a, i64 4
    icmp eq ptr %p, null -> false
  - |
    %a = alloca i32
    %p = getelementptr inbounds i8, ptr %a, i64 5
    icmp eq ptr %p, null -> poison
  - |
    %a = alloca i32
    %p = getelementptr inbounds i8, ptr %a, i64 -1
    icmp eq ptr %p, null -> poison
  - |
    %a = alloca i32
    %p = getelementptr inbounds [4 x i8], ptr %a, i64 2, i64 -6
    icmp eq ptr %p, null -> poison
  - |
    %a = alloca i32
    %p = getelementptr inbounds i8, ptr %a, i128 18446744073709551617
    icmp eq ptr %p, null -> poison
  - |
    %p = getelementptr inbounds i8, ptr getelementptr (i8, ptr null, i64 5), i64 0
    ptrtoaddr ptr %p to i64 -> 5
  - |
    %p = getelementptr inbounds i8, ptr null, i64 1
    ptrtoaddr ptr %p to i64 -> poison
expect: proved
---
property: example-pointer-casts
says: A cast keeps the address, and ptrmask clears some of its bits.
examples:
  - ptrtoint ptr getelementptr (i8, ptr null, i64 300) to i8 -> 44
  - |
    %p = inttoptr i8 -1 to ptr
    ptrtoint ptr %p to i64 -> 255
  - ptrtoint ptr poison to i8 -> poison
  - ptrtoaddr ptr poison to i64 -> poison
  - |
    %p = inttoptr i8 poison to ptr
    ptrtoint ptr %p to i64 -> poison
  - |
    %p = call ptr @llvm.ptrmask(ptr getelementptr (i8, ptr null, i64 7), i64 -4)
    ptrtoaddr ptr %p to i64 -> 4
  - |
    %p = call ptr @llvm.ptrmask(ptr null, i64 poison)
    ptrtoaddr ptr %p to i64 -> poison
  - |
    %p = call ptr @llvm.ptrmask(ptr poison, i64 0)
    ptrtoaddr ptr %p to i64 -> poison
expect: proved
---
property: example-round-trip
says: A pointer that comes back from an integer may access the objects that went into that integer.
inputs: {flag: i1 noundef}
source: |
  ret i8 7
target: |
  %a = alloca [2 x i8]
  %b = alloca i8
  %second = getelementptr i8, ptr %a, i64 1
  store i8 7, ptr %second
  %n = ptrtoint ptr %a to i64
  %m = ptrtoint ptr %b to i64
  %none = and i64 %m, 0
  %sum = add i64 %n, %none
  %end = add i64 %sum, 2
  %p = inttoptr i64 %end to ptr
  %q = getelementptr inbounds i8, ptr %p, i64 -1
  %r = load i8, ptr %q
expect: proved
---
property: example-provenance-is-compared
says: Two pointers to one address may differ in provenance.
inputs: {p: ptr noundef, q: ptr noundef}
source: |
  %same = icmp eq ptr %p, %q
  %r = select i1 %same, ptr %p, ptr %q
target: |
  ret ptr %q
expect: refuted
---
property: example-pointer-is-returned
says: A pointer refines itself.
inputs: {p: ptr}
source: |
  %r = getelementptr i8, ptr %p, i64 0
target: |
  ret ptr %p
expect: proved
---
property: example-address-is-compared
says: Two pointers into one object may differ in address.
inputs: {p: ptr noundef}
source: |
  %r = getelementptr i8, ptr %p, i64 1
target: |
  ret ptr %p
expect: refuted
---
property: example-address-escapes
says: A callee that is given an address is taken to reach the object, so no load is forwarded past it.
source: |
  %a = alloca i32
  store i32 1, ptr %a
  call void @f(ptr %a)
  %r = load i32, ptr %a
target: |
  %a = alloca i32
  store i32 1, ptr %a
  call void @f(ptr %a)
  ret i32 1
expect: refuted
---
property: example-indirect-call
says: It is UB to call a pointer that is null, undef or poison.
examples:
  - call void null() -> ub
  - call void undef() -> ub
  - call void poison() -> ub
expect: proved
---
property: example-indirect-call-is-kept
says: A call through one pointer is not a call through another.
inputs: {f: ptr noundef, g: ptr noundef}
source: |
  call void %f()
target: |
  call void %g()
expect: refuted
---
property: example-callees
says: A call of a function that `!callees` does not list is UB.
inputs: {f: ptr noundef}
source: |
  declare void @g()
  !0 = !{ptr @g}
  call void %f(), !callees !0
  ret void
target: |
  declare void @g()
  call void @g()
expect: proved
---
property: example-callees-allows-each
inputs: {f: ptr noundef}
source: |
  declare void @g()
  declare void @h()
  !0 = !{ptr @g, ptr @h}
  call void %f(), !callees !0
  ret void
target: |
  declare void @g()
  call void @g()
expect: refuted
---
property: example-call-pointer-of-a-known-function
says: An indirect call is a call of the function that has that address.
inputs: {c: i1 noundef}
source: |
  declare void @g()
  %f = select i1 %c, ptr @g, ptr @g
  call void %f()
  ret void
target: |
  declare void @g()
  call void @g()
expect: proved
---
property: example-within-reach-of-an-object-that-grows
says: An inbounds step may pass the present end of an object of the caller's.
inputs: {p: ptr noundef}
given: object_of(p).size == 1
source: |
  %r = getelementptr inbounds i8, ptr %p, i64 2
target: |
  ret ptr poison
expect: refuted
---
property: example-within-reach-has-no-lower-addresses
says: An object grows only upwards, and one on the heap not at all.
inputs: {p: ptr noundef, n: i64 noundef}
given: object_of(p).size == 1 and p.address == object_of(p).start and (sign_bit(n) or object_of(p).heap and ugt(n, 1))
source: |
  %r = getelementptr inbounds i8, ptr %p, i64 %n
target: |
  ret ptr poison
expect: proved
