# Examples for semantics/further-intrinsics.yaml.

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
property: example-modf
says: The fractional part comes first. Both parts have the operand's sign, and an infinity has no fraction.
examples:
  - call {half, half} @llvm.modf(half 2.75) -> {0.75, 2.0}
  - call {half, half} @llvm.modf(half -0.25) -> {-0.25, -0.0}
  - call {half, half} @llvm.modf(half -3.0) -> {-0.0, -3.0}
  - call {half, half} @llvm.modf(half 0xHFC00) -> {-0.0, -inf}
  - call {half, half} @llvm.modf(half poison) -> poison
  - call ninf {half, half} @llvm.modf(half 0xH7C00) -> poison
  - call nsz {half, half} @llvm.modf(half 3.0) -> {0.0, 3.0} | {-0.0, 3.0}
  - call {half, half} @llvm.modf(half 0xH7E00) -> {0xH7E00, 0xH7E00} | {0xH7E00, 0xHFE00} | {0xHFE00, 0xH7E00} | {0xHFE00, 0xHFE00}
expect: proved
---
property: example-sincos-poison
says: A poison operand gives poison, and so does one that breaks a flag.
examples:
  - call {half, half} @llvm.sincos(half poison) -> poison
  - call nnan {half, half} @llvm.sincos(half 0xH7E00) -> poison
expect: proved
---
property: example-sincos
says: Its results are those of sin and cos, each with the same flags.
flags: {F: [nnan, ninf]}
inputs: {x: half noundef}
source: |
  %sin = call $F half @llvm.sin(half %x)
  %cos = call $F half @llvm.cos(half %x)
  %first = insertvalue {half, half} poison, half %sin, 0
  %r = insertvalue {half, half} %first, half %cos, 1
target: |
  %r = call $F {half, half} @llvm.sincos(half %x)
expect: proved
---
property: example-ssa-copy
says: It yields its operand, poison and undef included.
examples:
  - call i8 @llvm.ssa.copy(i8 7) -> 7
  - call i8 @llvm.ssa.copy(i8 undef) -> undef
  - call <2 x i8> @llvm.ssa.copy(<2 x i8> <i8 poison, i8 7>) -> <poison, 7>
expect: proved
---
property: example-flags-on-more-moved-lanes
says: Only the lane that breaks a flag is poison, in whichever field it lands.
examples:
  - call nnan <3 x half> @llvm.vector.interleave3(<1 x half> <half 1.0>, <1 x half> <half 0xH7E00>, <1 x half> <half 1.0>) -> <1.0, poison, 1.0>
  - call nnan <4 x half> @llvm.vector.interleave4(<1 x half> <half 1.0>, <1 x half> <half 0xH7E00>, <1 x half> <half 1.0>, <1 x half> <half 1.0>) -> <1.0, poison, 1.0, 1.0>
  - call nnan {<1 x half>, <1 x half>, <1 x half>} @llvm.vector.deinterleave3(<3 x half> <half 1.0, half 0xH7E00, half 2.0>) -> {<1.0>, <poison>, <2.0>}
  - call nnan {<1 x half>, <1 x half>, <1 x half>, <1 x half>} @llvm.vector.deinterleave4(<4 x half> <half 1.0, half 0xH7E00, half 2.0, half 3.0>) -> {<1.0>, <poison>, <2.0>, <3.0>}
  - call nnan <2 x half> @llvm.ssa.copy(<2 x half> <half 1.0, half 0xH7E00>) -> <1.0, poison>
expect: proved
