# Examples for semantics/vector-accesses.yaml.

property: example-vp-loads
says: Lane 0 is read, lane 1 is masked off, and the last lane is past the length and past the object.
each:
  - {CALL: "vp.load(ptr %p", R: "<1, poison, 3, poison>"}
  - {CALL: "experimental.vp.strided.load(ptr %p, i8 1", R: "<1, poison, 3, poison>"}
  - {CALL: "experimental.vp.strided.load(ptr %last, i8 -1", R: "<3, poison, 1, poison>"}
  - {CALL: "vp.gather(<4 x ptr> %all", R: "<2, poison, 1, poison>"}
examples:
  - |
    %p = alloca [3 x i8], align 4
    store [3 x i8] [i8 1, i8 2, i8 3], ptr %p
    %last = getelementptr i8, ptr %p, i64 2
    %all = getelementptr i8, ptr %p, <4 x i64> <i64 1, i64 7, i64 0, i64 7>
    call <4 x i8> @llvm.$CALL, <4 x i1> <i1 1, i1 0, i1 1, i1 1>, i32 3) -> $R
expect: proved
---
property: example-vp-stores
says: Lanes 0 and 2 are written.
each:
  - {F: vp.store, AT: "ptr %p", R: "<5, 0, 7>"}
  - {F: experimental.vp.strided.store, AT: "ptr %last, i8 -1", R: "<7, 0, 5>"}
  - {F: vp.scatter, AT: "<4 x ptr> %all", R: "<7, 5, 0>"}
examples:
  - |
    %p = alloca [3 x i8], align 4
    store [3 x i8] zeroinitializer, ptr %p
    %last = getelementptr i8, ptr %p, i64 2
    %all = getelementptr i8, ptr %p, <4 x i64> <i64 1, i64 7, i64 0, i64 7>
    call void @llvm.$F(<4 x i8> <i8 5, i8 6, i8 7, i8 8>, $AT, <4 x i1> <i1 1, i1 0, i1 1, i1 1>, i32 3)
    load <3 x i8>, ptr %p, align 1 -> $R
expect: proved
---
property: example-vp-access-alignment-and-length
says: Without `align`, a whole vector must be aligned as a vector, and a gathered lane as its element.
each:
  - {CALL: "<2 x i16> @llvm.vp.load(ptr %two", EVL: 2, R: UB}
  - {CALL: "<2 x i16> @llvm.vp.load(ptr align 2 %two", EVL: 2, R: "<0, 0>"}
  - {CALL: "<2 x i16> @llvm.vp.load(ptr %two", EVL: 0, R: poison}
  - {CALL: "<2 x i16> @llvm.vp.load(ptr %p", EVL: 3, R: UB}
  - {CALL: "<2 x i16> @llvm.vp.load(ptr %p", EVL: poison, R: UB}
  - {CALL: "<2 x i16> @llvm.vp.gather(<2 x ptr> %even", EVL: 2, R: "<0, 0>"}
  - {CALL: "<2 x i16> @llvm.vp.gather(<2 x ptr> %odd", EVL: 2, R: UB}
  - {CALL: "<2 x i16> @llvm.vp.gather(<2 x ptr> align 1 %odd", EVL: 2, R: "<0, 0>"}
  - {CALL: "<2 x i16> @llvm.experimental.vp.strided.load(ptr %p, i8 1", EVL: 2, R: UB}
  - {CALL: "<2 x i16> @llvm.experimental.vp.strided.load(ptr align 1 %p, i8 1", EVL: 2, R: "<0, 0>"}
  - {CALL: "<2 x i16> @llvm.experimental.vp.strided.load(ptr %p, i8 poison", EVL: 1, R: UB}
  - {CALL: "<2 x i16> @llvm.experimental.vp.strided.load(ptr %p, i8 undef", EVL: 1, R: UB}
  - {CALL: "<2 x i16> @llvm.experimental.vp.strided.load(ptr %p, i8 poison", EVL: 0, R: poison}
examples:
  - |
    %p = alloca i64, align 8
    store i64 0, ptr %p
    %two = getelementptr i8, ptr %p, i64 2
    %even = getelementptr i8, ptr %p, <2 x i64> <i64 2, i64 4>
    %odd = getelementptr i8, ptr %p, <2 x i64> <i64 2, i64 5>
    call $CALL, <2 x i1> splat (i1 true), i32 $EVL) -> $R
expect: proved
---
property: example-vp-store-alignment-and-stride
says: The rules for loads hold for stores too.
each:
  - {F: vp.store, AT: "ptr %two", EVL: 2, R: UB}
  - {F: vp.store, AT: "ptr align 2 %two", EVL: 2, R: 0}
  - {F: vp.scatter, AT: "<2 x ptr> %even", EVL: 2, R: 0}
  - {F: vp.scatter, AT: "<2 x ptr> %odd", EVL: 2, R: UB}
  - {F: vp.scatter, AT: "<2 x ptr> align 1 %odd", EVL: 2, R: 0}
  - {F: experimental.vp.strided.store, AT: "ptr %p, i8 poison", EVL: 1, R: UB}
  - {F: experimental.vp.strided.store, AT: "ptr %p, i8 undef", EVL: 1, R: UB}
  - {F: experimental.vp.strided.store, AT: "ptr %p, i8 poison", EVL: 0, R: 0}
examples:
  - |
    %p = alloca i64, align 8
    %two = getelementptr i8, ptr %p, i64 2
    %even = getelementptr i8, ptr %p, <2 x i64> <i64 2, i64 4>
    %odd = getelementptr i8, ptr %p, <2 x i64> <i64 2, i64 5>
    call void @llvm.$F(<2 x i16> zeroinitializer, $AT, <2 x i1> splat (i1 true), i32 $EVL)
    add i8 0, 0 -> $R
expect: proved
---
property: example-expandload
says: Two enabled lanes take the two values that there are.
each:
  - {MASK: "<i1 1, i1 0, i1 1>", R: "<1, 8, 2>"}
  - {MASK: "<i1 0, i1 1, i1 0>", R: "<7, 1, poison>"}
  - {MASK: "<i1 1, i1 1, i1 1>", R: UB}
  - {MASK: "<i1 0, i1 0, i1 poison>", R: UB}
examples:
  - |
    %p = alloca [2 x i16]
    store [2 x i16] [i16 1, i16 2], ptr %p
    call <3 x i16> @llvm.masked.expandload(ptr %p, <3 x i1> $MASK, <3 x i16> <i16 7, i16 8, i16 poison>) -> $R
expect: proved
---
property: example-compressstore
says: The enabled lanes close up.
each:
  - {MASK: "<i1 1, i1 0, i1 1>", R: "<7, 9>"}
  - {MASK: "<i1 0, i1 1, i1 0>", R: "<8, 0>"}
  - {MASK: "<i1 1, i1 1, i1 1>", R: UB}
  - {MASK: "<i1 0, i1 0, i1 poison>", R: UB}
examples:
  - |
    %p = alloca <2 x i16>
    store <2 x i16> zeroinitializer, ptr %p
    call void @llvm.masked.compressstore(<3 x i16> <i16 7, i16 8, i16 9>, ptr %p, <3 x i1> $MASK)
    load <2 x i16>, ptr %p -> $R
  - |
    call void @llvm.masked.compressstore(<3 x i16> zeroinitializer, ptr null, <3 x i1> zeroinitializer)
    add i8 0, 0 -> 0
expect: proved
---
property: example-lanes-of-a-dead-object-are-poison
says: As for a plain load.
each:
  - {CALL: "masked.expandload(ptr %p, <1 x i1> <i1 1>, <1 x i8> zeroinitializer)", R: poison}
  - {CALL: "masked.expandload(ptr %p, <1 x i1> <i1 0>, <1 x i8> zeroinitializer)", R: <0>}
  - {CALL: "matrix.column.major.load(ptr %p, i64 1, i1 false, i32 1, i32 1)", R: poison}
examples:
  - |
    %p = alloca i8
    call void @llvm.lifetime.start(ptr %p)
    store i8 1, ptr %p
    call void @llvm.lifetime.end(ptr %p)
    call <1 x i8> @llvm.$CALL -> $R
expect: proved
---
property: example-matrix-load
says: The columns start `stride` elements apart.
each:
  - {STRIDE: 2, R: "<1, 2, poison, 4>"}
  - {STRIDE: 3, R: "<1, 2, 4, 5>"}
  - {STRIDE: 4, R: UB}
  - {STRIDE: 1, R: UB}
  - {STRIDE: poison, R: UB}
examples:
  - |
    %p = alloca [5 x i16]
    store [5 x i16] [i16 1, i16 2, i16 poison, i16 4, i16 5], ptr %p
    call <4 x i16> @llvm.matrix.column.major.load(ptr %p, i64 $STRIDE, i1 false, i32 2, i32 2) -> $R
expect: proved
---
property: example-matrix-store
says: What lies between the columns is left alone.
each:
  - {STRIDE: 2, R: "<1, 2, 3, 4, 0>"}
  - {STRIDE: 3, R: "<1, 2, 0, 3, 4>"}
  - {STRIDE: 4, R: UB}
  - {STRIDE: 1, R: UB}
  - {STRIDE: poison, R: UB}
examples:
  - |
    %p = alloca [5 x i16]
    store [5 x i16] zeroinitializer, ptr %p
    call void @llvm.matrix.column.major.store(<4 x i16> <i16 1, i16 2, i16 3, i16 4>, ptr %p, i64 $STRIDE, i1 false, i32 2, i32 2)
    load <5 x i16>, ptr %p, align 2 -> $R
expect: proved
---
property: example-dependence-masks
says: A store that trails its load endangers no lane, while a load is endangered on either side of its store.
each:
  - {F: war, A: 8, B: 16, R: "<true, true, false>"}
  - {F: war, A: 16, B: 8, R: "<true, true, true>"}
  - {F: war, A: 8, B: 8, R: "<true, true, true>"}
  - {F: war, A: 8, B: 9, R: "<true, false, false>"}
  - {F: war, A: -16, B: -12, R: poison}
  - {F: war, A: -24, B: -12, R: "<true, true, true>"}
  - {F: raw, A: 16, B: 8, R: "<true, true, false>"}
  - {F: raw, A: 8, B: 8, R: "<true, true, true>"}
examples:
  - |
    %a = getelementptr i8, ptr null, i64 $A
    %b = getelementptr i8, ptr null, i64 $B
    call <3 x i1> @llvm.loop.dependence.$F.mask(ptr %a, ptr %b, i64 4) -> $R
expect: proved
---
property: example-size-of-a-lane-in-expandload-and-matrix
says: A lane's second byte lies outside the object.
each:
  CALL:
    - "<1 x i16> @llvm.masked.expandload(ptr %p, <1 x i1> <i1 1>, <1 x i16> poison)"
    - "<1 x i16> @llvm.matrix.column.major.load(ptr %p, i64 1, i1 false, i32 1, i32 1)"
    - "void @llvm.matrix.column.major.store(<1 x i16> <i16 0>, ptr %p, i64 1, i1 false, i32 1, i32 1)"
examples:
  - |
    %p = alloca i8, align 2
    call $CALL -> ub
expect: proved
---
property: example-masked-expandload-and-compressstore-with-no-lane-on
says: They need no pointer.
examples:
  - call <1 x i8> @llvm.masked.expandload(ptr poison, <1 x i1> <i1 0>, <1 x i8> <i8 4>) -> <4>
  - call void @llvm.masked.compressstore(<1 x i8> <i8 4>, ptr poison, <1 x i1> <i1 0>) -> void
expect: proved
---
property: example-masked-expandload-and-compressstore-pin-the-mask
says: An undef lane of the mask is on or off once and for all.
source: ret <1 x i8> zeroinitializer
target: |
  %p = alloca i8
  store i8 1, ptr %p
  call void @llvm.masked.compressstore(<1 x i8> <i8 2>, ptr %p, <1 x i1> undef)
  %v = call <1 x i8> @llvm.masked.expandload(ptr %p, <1 x i1> undef, <1 x i8> <i8 3>)
  %r = xor <1 x i8> %v, %v
expect: proved
---
property: example-dependence-mask-of-poison
examples:
  - call <1 x i1> @llvm.loop.dependence.war.mask(ptr poison, ptr null, i64 0) -> poison
  - call <1 x i1> @llvm.loop.dependence.war.mask(ptr null, ptr poison, i64 0) -> poison
expect: proved
