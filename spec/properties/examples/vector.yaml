# Examples for semantics/vector.yaml. Poison stays in its own lane or field.

property: example-extractelement
says: The index is unsigned, and one beyond the last lane gives poison.
examples:
  - extractelement <3 x i8> <i8 11, i8 poison, i8 33>, i32 0 -> 11
  - extractelement <3 x i8> <i8 11, i8 poison, i8 33>, i32 1 -> poison
  - extractelement <3 x i8> <i8 11, i8 22, i8 33>, i2 2 -> 33
  - extractelement <3 x i8> <i8 11, i8 22, i8 33>, i2 3 -> poison
  - extractelement <4 x i8> <i8 11, i8 22, i8 33, i8 44>, i2 3 -> 44
  - extractelement <2 x i8> <i8 11, i8 22>, i1 poison -> poison
expect: proved
---
property: example-insertelement
says: One lane is replaced. An index beyond the last lane makes all of them poison.
examples:
  - insertelement <3 x i8> <i8 11, i8 22, i8 poison>, i8 7, i32 2 -> <11, 22, 7>
  - insertelement <3 x i8> <i8 11, i8 22, i8 33>, i8 7, i32 3 -> poison
  - insertelement <3 x i8> <i8 11, i8 22, i8 33>, i8 poison, i1 true -> <11, poison, 33>
  - insertelement <2 x i8> <i8 11, i8 22>, i8 7, i1 poison -> poison
expect: proved
---
property: example-shufflevector
says: The mask numbers the lanes of both operands. A poison or undef entry gives a poison lane.
examples:
  - shufflevector <2 x i8> <i8 11, i8 22>, <2 x i8> <i8 33, i8 44>, <3 x i32> <i32 3, i32 0, i32 2> -> <44, 11, 33>
  - shufflevector <2 x i8> <i8 11, i8 22>, <2 x i8> <i8 33, i8 44>, <2 x i32> <i32 poison, i32 1> -> <poison, 22>
  - shufflevector <2 x i8> <i8 11, i8 22>, <2 x i8> <i8 33, i8 44>, <2 x i32> <i32 undef, i32 1> -> <poison, 22>
  - shufflevector <2 x i8> <i8 11, i8 poison>, <2 x i8> <i8 poison, i8 44>, <3 x i32> <i32 0, i32 1, i32 3> -> <11, poison, 44>
expect: proved
---
property: example-shufflevector-reads-anew
says: Two copies of one undef lane need not be equal.
examples:
  - shufflevector <1 x i4> undef, <1 x i4> zeroinitializer, <2 x i32> <i32 0, i32 0> -> undef
  - shufflevector <1 x i4> zeroinitializer, <1 x i4> undef, <2 x i32> <i32 1, i32 1> -> undef
expect: proved
---
property: example-aggregate-fields
says: The indices name one field, at any depth.
examples:
  - extractvalue {i8, [2 x i4]} {i8 poison, [2 x i4] [i4 5, i4 6]}, 1, 0 -> 5
  - extractvalue {i8, [2 x i4]} {i8 11, [2 x i4] [i4 5, i4 poison]}, 1 -> [5, poison]
  - insertvalue {i8, [2 x i4]} {i8 11, [2 x i4] [i4 5, i4 poison]}, i4 7, 1, 1 -> {11, [5, 7]}
  - insertvalue {i8, i8, i8} {i8 11, i8 22, i8 33}, i8 poison, 1 -> {11, poison, 33}
expect: proved
---
property: example-bitcast
says: No bit changes, and lane 0 holds the lowest. A lane that overlaps a poison one is poison.
examples:
  - bitcast half 0xH7C05 to i16 -> u0x7C05
  - bitcast i16 u0xC100 to half -> -2.5
  - bitcast <2 x i8> <i8 u0x1A, i8 u0x2B> to i16 -> u0x2B1A
  - bitcast i16 u0x2B1A to <2 x i8> -> <u0x1A, u0x2B>
  - bitcast <2 x i8> <i8 u0x1A, i8 poison> to i16 -> poison
  - bitcast <3 x i4> <i4 1, i4 6, i4 3> to <2 x i6> -> <33, 13>
  - bitcast <3 x i4> <i4 1, i4 6, i4 poison> to <2 x i6> -> <33, poison>
  - bitcast <3 x i4> <i4 1, i4 poison, i4 3> to <2 x i6> -> poison
expect: proved
---
property: example-bitcast-big-endian
says: Where the datalayout is big-endian, lane 0 holds the highest bits.
examples:
  - |
    target datalayout = "E"
    bitcast <3 x i4> <i4 1, i4 6, i4 3> to <2 x i6> -> <5, 35>
expect: proved
---
property: example-reverse-and-splice
says: A splice is a window on its two operands, set end to end.
examples:
  - call <3 x i8> @llvm.vector.reverse(<3 x i8> <i8 1, i8 2, i8 poison>) -> <poison, 2, 1>
  - call <3 x i8> @llvm.vector.splice.left(<3 x i8> <i8 poison, i8 2, i8 3>, <3 x i8> <i8 4, i8 5, i8 poison>, i32 1) -> <2, 3, 4>
  - call <2 x i8> @llvm.vector.splice.left(<2 x i8> <i8 1, i8 poison>, <2 x i8> <i8 3, i8 4>, i32 0) -> <1, poison>
  - call <3 x i8> @llvm.vector.splice.right(<3 x i8> <i8 poison, i8 2, i8 3>, <3 x i8> <i8 4, i8 5, i8 poison>, i32 1) -> <3, 4, 5>
  - call <2 x i8> @llvm.vector.splice.right(<2 x i8> <i8 1, i8 poison>, <2 x i8> <i8 3, i8 4>, i32 2) -> <1, poison>
expect: proved
---
property: example-subvectors
says: The index is the first lane of the part.
examples:
  - call <3 x i8> @llvm.vector.insert(<3 x i8> <i8 1, i8 2, i8 3>, <1 x i8> <i8 7>, i64 1) -> <1, 7, 3>
  - call <1 x i8> @llvm.vector.extract(<3 x i8> <i8 1, i8 2, i8 3>, i64 1) -> <2>
  - call <4 x i8> @llvm.vector.insert(<4 x i8> <i8 1, i8 2, i8 poison, i8 4>, <2 x i8> <i8 7, i8 poison>, i64 2) -> <1, 2, 7, poison>
  - call <2 x i8> @llvm.vector.extract(<4 x i8> <i8 poison, i8 2, i8 3, i8 poison>, i64 2) -> <3, poison>
expect: proved
---
property: example-extract-beyond-a-scalable-vector
says: With `vscale` at 2 there are four lanes. A part that reaches past them is poison as a whole.
attributes: ["vscale_range(2, 2)"]
source: |
  %steps = call <vscale x 2 x i8> @llvm.stepvector()
  %inside = call <3 x i8> @llvm.vector.extract(<vscale x 2 x i8> %steps, i64 0)
  %beyond = call <3 x i8> @llvm.vector.extract(<vscale x 2 x i8> %steps, i64 3)
fact: not poison(inside) and unsigned(inside) == lane and poison(beyond)
expect: proved
---
property: example-insert-beyond-a-scalable-vector
says: With `vscale` at 2 there are four lanes. A part that reaches past them makes every lane poison.
attributes: ["vscale_range(2, 2)"]
source: |
  %inside = call <vscale x 2 x i8> @llvm.vector.insert(<vscale x 2 x i8> zeroinitializer, <3 x i8> splat (i8 7), i64 0)
  %beyond = call <vscale x 2 x i8> @llvm.vector.insert(<vscale x 2 x i8> zeroinitializer, <3 x i8> splat (i8 7), i64 3)
fact: not poison(inside) and inside == (7 if lane < 3 else 0) and poison(beyond)
expect: proved
---
property: example-scalable-part
says: The index of a scalable part is multiplied by `vscale`.
attributes: ["vscale_range(2, 2)"]
source: |
  %steps = call <vscale x 2 x i8> @llvm.stepvector()
  %r = call <vscale x 1 x i8> @llvm.vector.extract(<vscale x 2 x i8> %steps, i64 1)
fact: not poison(r) and unsigned(r) == 2 + lane
expect: proved
---
property: example-interleaving
says: The even lanes are the first vector's, and the odd ones the second's.
examples:
  - call <4 x i8> @llvm.vector.interleave2(<2 x i8> <i8 1, i8 poison>, <2 x i8> <i8 poison, i8 4>) -> <1, poison, poison, 4>
  - call <4 x i8> @llvm.vector.interleave2(<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>) -> <1, 3, 2, 4>
  - call {<2 x i8>, <2 x i8>} @llvm.vector.deinterleave2(<4 x i8> <i8 1, i8 2, i8 3, i8 poison>) -> {<1, 3>, <2, poison>}
expect: proved
---
property: example-stepvector
says: Each lane holds its own number.
examples:
  - call <3 x i8> @llvm.stepvector() -> <0, 1, 2>
expect: proved
---
property: example-vscale
says: "`vscale` is poison in a type that is too narrow for it."
attributes: ["vscale_range(4, 4)"]
source: |
  %fits = call i3 @llvm.vscale()
  %misfit = call i2 @llvm.vscale()
fact: not poison(fits) and unsigned(fits) == 4 and poison(misfit)
expect: proved
---
property: example-flags-on-moved-lanes
says: A lane that breaks a flag is poison where it lands. The other lanes are not, and one that is left out breaks nothing.
examples:
  - call nnan <2 x half> @llvm.vector.reverse(<2 x half> <half 0xH7E00, half 1.0>) -> <1.0, poison>
  - call nnan <2 x half> @llvm.vector.splice.left(<2 x half> <half 0xH7E00, half 1.0>, <2 x half> splat (half 0xH7E00), i32 1) -> <1.0, poison>
  - call nnan <2 x half> @llvm.vector.splice.right(<2 x half> splat (half 0xH7E00), <2 x half> <half 1.0, half 0xH7E00>, i32 1) -> <poison, 1.0>
  - call nnan <2 x half> @llvm.vector.insert(<2 x half> splat (half 0xH7E00), <1 x half> <half 1.0>, i64 0) -> <1.0, poison>
  - call nnan <2 x half> @llvm.vector.extract(<3 x half> <half 1.0, half 0xH7E00, half 0xH7E00>, i64 0) -> <1.0, poison>
  - call nnan <2 x half> @llvm.vector.interleave2(<1 x half> <half 1.0>, <1 x half> <half 0xH7E00>) -> <1.0, poison>
  - call nnan {<1 x half>, <1 x half>} @llvm.vector.deinterleave2(<2 x half> <half 1.0, half 0xH7E00>) -> {<1.0>, <poison>}
  - call nsz <2 x half> @llvm.vector.reverse(<2 x half> <half 0.0, half 1.0>) -> <1.0, 0.0> | <1.0, -0.0>
expect: proved
---
property: example-interleave-more
says: The vectors take turns, lane by lane, and poison stays in its lane.
examples:
  - call <6 x i8> @llvm.vector.interleave3(<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>, <2 x i8> <i8 5, i8 6>) -> <1, 3, 5, 2, 4, 6>
  - call <6 x i8> @llvm.vector.interleave3(<2 x i8> <i8 poison, i8 2>, <2 x i8> <i8 3, i8 poison>, <2 x i8> <i8 poison, i8 6>) -> <poison, 3, poison, 2, poison, 6>
  - call <8 x i8> @llvm.vector.interleave4(<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>, <2 x i8> <i8 5, i8 6>, <2 x i8> <i8 7, i8 8>) -> <1, 3, 5, 7, 2, 4, 6, 8>
  - call <8 x i8> @llvm.vector.interleave4(<2 x i8> <i8 poison, i8 2>, <2 x i8> <i8 3, i8 poison>, <2 x i8> <i8 poison, i8 6>, <2 x i8> <i8 7, i8 poison>) -> <poison, 3, poison, 7, 2, poison, 6, poison>
  - call {<2 x i8>, <2 x i8>, <2 x i8>} @llvm.vector.deinterleave3(<6 x i8> <i8 1, i8 2, i8 3, i8 poison, i8 5, i8 6>) -> {<1, poison>, <2, 5>, <3, 6>}
  - call {<2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>} @llvm.vector.deinterleave4(<8 x i8> <i8 1, i8 2, i8 3, i8 4, i8 5, i8 poison, i8 7, i8 8>) -> {<1, 5>, <2, poison>, <3, 7>, <4, 8>}
expect: proved
---
property: example-active-lane-mask
says: A lane is active while the base plus its number is below the count. Both are unsigned, and the sum does not wrap.
examples:
  - call <4 x i1> @llvm.get.active.lane.mask(i8 5, i8 7) -> <true, true, false, false>
  - call <4 x i1> @llvm.get.active.lane.mask(i8 254, i8 255) -> <true, false, false, false>
  - call <2 x i1> @llvm.get.active.lane.mask(i8 126, i8 128) -> <true, true>
  - call <2 x i1> @llvm.get.active.lane.mask(i8 200, i8 1) -> <false, false>
  - call <2 x i1> @llvm.get.active.lane.mask(i8 poison, i8 0) -> poison
  - call <2 x i1> @llvm.get.active.lane.mask(i8 0, i8 poison) -> poison
expect: proved
---
property: example-flags-on-more-moved-lanes
says: Only the lane that breaks a flag is poison, in whichever field it lands.
examples:
  - call nnan <3 x half> @llvm.vector.interleave3(<1 x half> <half 1.0>, <1 x half> <half 0xH7E00>, <1 x half> <half 1.0>) -> <1.0, poison, 1.0>
  - call nnan <4 x half> @llvm.vector.interleave4(<1 x half> <half 1.0>, <1 x half> <half 0xH7E00>, <1 x half> <half 1.0>, <1 x half> <half 1.0>) -> <1.0, poison, 1.0, 1.0>
  - call nnan {<1 x half>, <1 x half>, <1 x half>} @llvm.vector.deinterleave3(<3 x half> <half 1.0, half 0xH7E00, half 2.0>) -> {<1.0>, <poison>, <2.0>}
  - call nnan {<1 x half>, <1 x half>, <1 x half>, <1 x half>} @llvm.vector.deinterleave4(<4 x half> <half 1.0, half 0xH7E00, half 2.0, half 3.0>) -> {<1.0>, <poison>, <2.0>, <3.0>}
expect: proved
---
property: example-interleave-by-five-and-up
says: The rule is the same at every factor.
examples:
  - call <10 x i8> @llvm.vector.interleave5(<2 x i8> <i8 0, i8 10>, <2 x i8> <i8 1, i8 11>, <2 x i8> <i8 2, i8 12>, <2 x i8> <i8 3, i8 13>, <2 x i8> <i8 4, i8 14>) -> <0, 1, 2, 3, 4, 10, 11, 12, 13, 14>
  - call <12 x i8> @llvm.vector.interleave6(<2 x i8> <i8 0, i8 10>, <2 x i8> <i8 1, i8 11>, <2 x i8> <i8 2, i8 12>, <2 x i8> <i8 3, i8 13>, <2 x i8> <i8 4, i8 14>, <2 x i8> <i8 5, i8 15>) -> <0, 1, 2, 3, 4, 5, 10, 11, 12, 13, 14, 15>
  - call <14 x i8> @llvm.vector.interleave7(<2 x i8> <i8 0, i8 10>, <2 x i8> <i8 1, i8 11>, <2 x i8> <i8 2, i8 12>, <2 x i8> <i8 3, i8 13>, <2 x i8> <i8 4, i8 14>, <2 x i8> <i8 5, i8 15>, <2 x i8> <i8 6, i8 16>) -> <0, 1, 2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15, 16>
  - call <16 x i8> @llvm.vector.interleave8(<2 x i8> <i8 0, i8 10>, <2 x i8> <i8 1, i8 11>, <2 x i8> <i8 2, i8 12>, <2 x i8> <i8 3, i8 13>, <2 x i8> <i8 4, i8 14>, <2 x i8> <i8 5, i8 15>, <2 x i8> <i8 6, i8 16>, <2 x i8> <i8 7, i8 17>) -> <0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12, 13, 14, 15, 16, 17>
  - call {<1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>} @llvm.vector.deinterleave5(<5 x i8> <i8 0, i8 1, i8 2, i8 3, i8 4>) -> {<0>, <1>, <2>, <3>, <4>}
  - call {<1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>} @llvm.vector.deinterleave6(<6 x i8> <i8 0, i8 1, i8 2, i8 3, i8 4, i8 5>) -> {<0>, <1>, <2>, <3>, <4>, <5>}
  - call {<1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>} @llvm.vector.deinterleave7(<7 x i8> <i8 0, i8 1, i8 2, i8 3, i8 4, i8 5, i8 6>) -> {<0>, <1>, <2>, <3>, <4>, <5>, <6>}
  - call {<1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>, <1 x i8>} @llvm.vector.deinterleave8(<8 x i8> <i8 0, i8 1, i8 2, i8 3, i8 4, i8 5, i8 6, i8 7>) -> {<0>, <1>, <2>, <3>, <4>, <5>, <6>, <7>}
expect: proved
