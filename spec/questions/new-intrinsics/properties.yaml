property: wide-product-to-multiply-high
question: new-intrinsics
says: The upper half of a product of extended operands is one call.
each:
  - {EXT: zext, OP: umulh}
  - {EXT: sext, OP: smulh}
inputs: {a: i4, b: i4}
source: |
  %x = $EXT i4 %a to i8
  %y = $EXT i4 %b to i8
  %product = mul i8 %x, %y
  %high = lshr i8 %product, 4
  %r = trunc i8 %high to i4
target: |
  %r = call i4 @llvm.$OP(i4 %a, i4 %b)
expect: unsupported
---
property: deposit-of-extract-is-and
question: new-intrinsics
says: Bits that are packed and then spread by one mask are back in their places.
types: {T: [i1, i5, i8]}
inputs: {x: T, m: T noundef}
source: |
  %packed = call $T @llvm.pext($T %x, $T %m)
  %r = call $T @llvm.pdep($T %packed, $T %m)
target: |
  %r = and $T %x, %m
expect: unsupported
---
property: extract-and-deposit-of-constants
question: new-intrinsics
says: The lowest selected bit is the lowest packed one.
examples:
  - call i8 @llvm.pext(i8 101, i8 108) -> 13
  - call i8 @llvm.pdep(i8 -3, i8 108) -> 100
expect: unsupported
---
property: safe-divisor-to-masked-division
question: new-intrinsics
says: Dividing by 1 in the lanes that nobody reads is a masked division.
each: {OP: [udiv, sdiv, urem, srem]}
inputs: {a: <2 x i4> noundef, b: <2 x i4> noundef, m: <2 x i1> noundef}
source: |
  %safe = select <2 x i1> %m, <2 x i4> %b, <2 x i4> splat (i4 1)
  %all = $OP <2 x i4> %a, %safe
  %r = select <2 x i1> %m, <2 x i4> %all, <2 x i4> poison
target: |
  %r = call <2 x i4> @llvm.masked.$OP(<2 x i4> %a, <2 x i4> %b, <2 x i1> %m)
expect: unsupported
---
property: reduction-of-two-to-minimumnum
question: new-intrinsics
says: A reduction of two lanes is one comparison.
each: {OP: [minimumnum, maximumnum]}
flags: {F: [nsz]}
inputs: {v: <2 x half> noundef}
source: |
  %r = call $F half @llvm.vector.reduce.f$OP(<2 x half> %v)
target: |
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %r = call $F half @llvm.$OP(half %a, half %b)
expect: unsupported
---
property: last-copy-of-a-repeat
question: new-intrinsics
says: The second copy in a repeated vector is the vector itself.
inputs: {v: <2 x i8>}
attributes: ["vscale_range(2,2)"]
source: |
  ret <2 x i8> %v
target: |
  %all = call <vscale x 2 x i8> @llvm.vector.repeat(<2 x i8> %v)
  %r = call <2 x i8> @llvm.vector.extract(<vscale x 2 x i8> %all, i64 2)
expect: unsupported
---
property: lane-mask-of-count-to-before-first
question: new-intrinsics
says: The lanes below the count of trailing zeros are those before the first true one.
inputs: {m: <4 x i1>}
source: |
  %n = call i8 @llvm.experimental.cttz.elts(<4 x i1> %m, i1 false)
  %r = call <4 x i1> @llvm.get.active.lane.mask(i8 0, i8 %n)
target: |
  %r = call <4 x i1> @llvm.mask.beforefirst(<4 x i1> %m)
expect: unsupported
---
property: dependence-masks-of-constants
question: new-intrinsics
says: A store that trails its load endangers no lane, while a load is endangered on either side of its store.
examples:
  - call <3 x i1> @llvm.loop.dependence.war.mask(i8 8, i8 16, i8 4) -> <true, true, false>
  - call <3 x i1> @llvm.loop.dependence.war.mask(i8 16, i8 8, i8 4) -> <true, true, true>
  - call <3 x i1> @llvm.loop.dependence.raw.mask(i8 16, i8 8, i8 4) -> <true, true, false>
  - call <3 x i1> @llvm.loop.dependence.raw.mask(i8 8, i8 8, i8 4) -> <true, true, true>
  - call <3 x i1> @llvm.loop.dependence.raw.mask(i8 0, i8 255, i8 1) -> <true, true, true>
  - call <3 x i1> @llvm.loop.dependence.war.mask(i8 8, i8 10, i8 4) -> poison
expect: unsupported
---
property: inserted-field-is-read-back
question: new-intrinsics
says: A field of a byte value can be read whatever the other bits are.
inputs: {x: i8}
source: ret i8 %x
target: |
  %b = bitinsert b16 poison, i8 %x, i32 3
  %r = bitextract i8, b16 %b, i32 3
expect: unsupported
---
property: field-beside-an-insertion-stays-poison
question: new-intrinsics
says: A field is poison if one of its bits is.
inputs: {x: i8}
source: |
  %b = bitinsert b16 poison, i8 %x, i32 3
  %r = bitextract i8, b16 %b, i32 4
fact: poison(r)
expect: unsupported
