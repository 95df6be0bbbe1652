# Examples for semantics/predication.yaml.

property: example-vp-integer-pairs
says: Lane 0 is computed, lane 1 is masked off and lane 2 is past the length.
each:
  - {F: add, R: -97}
  - {F: sub, R: -103}
  - {F: mul, R: -44}
  - {F: sdiv, R: -33}
  - {F: udiv, R: 52}
  - {F: srem, R: -1}
  - {F: urem, R: 0}
  - {F: shl, R: -32}
  - {F: lshr, R: 19}
  - {F: ashr, R: -13}
  - {F: and, R: 0}
  - {F: or, R: -97}
  - {F: xor, R: -97}
  - {F: smax, R: 3}
  - {F: smin, R: -100}
  - {F: umax, R: -100}
  - {F: umin, R: 3}
examples:
  - call <3 x i8> @llvm.vp.$F(<3 x i8> splat (i8 -100), <3 x i8> splat (i8 3), <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <$R, poison, poison>
expect: proved
---
property: example-vp-saturating
says: Lane 0 is computed, lane 1 is masked off and lane 2 is past the length.
each:
  - {F: sadd.sat, R: 0}
  - {F: uadd.sat, R: -1}
  - {F: ssub.sat, R: 127}
  - {F: usub.sat, R: 0}
examples:
  - call <3 x i8> @llvm.vp.$F(<3 x i8> splat (i8 100), <3 x i8> splat (i8 -100), <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <$R, poison, poison>
expect: proved
---
property: example-vp-bits
says: Lane 0 is computed, lane 1 is masked off and lane 2 is past the length.
each:
  - {F: bitreverse, R: 24704}
  - {F: bswap, R: 1537}
  - {F: ctpop, R: 3}
examples:
  - call <3 x i16> @llvm.vp.$F(<3 x i16> splat (i16 262), <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <$R, poison, poison>
expect: proved
---
property: example-vp-with-an-immediate
says: Lane 0 is computed, lane 1 is masked off and lane 2 is past the length.
each:
  - {F: abs, X: -6, R: 6, BAD: -128}
  - {F: ctlz, X: 6, R: 5, BAD: 0}
  - {F: cttz, X: 6, R: 1, BAD: 0}
examples:
  - call <3 x i8> @llvm.vp.$F(<3 x i8> splat (i8 $X), i1 true, <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <$R, poison, poison>
  - call <3 x i8> @llvm.vp.$F(<3 x i8> splat (i8 $BAD), i1 true, <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> poison
expect: proved
---
property: example-vp-float-pairs
says: Lane 0 is computed, lane 1 is masked off and lane 2 is past the length.
each:
  - {F: fadd, R: 5.0}
  - {F: fsub, R: 9.0}
  - {F: fmul, R: -14.0}
  - {F: fdiv, R: -3.5}
  - {F: frem, R: 1.0}
  - {F: copysign, R: -7.0}
  - {F: minnum, R: -2.0}
  - {F: maxnum, R: 7.0}
  - {F: minimum, R: -2.0}
  - {F: maximum, R: 7.0}
examples:
  - call <3 x half> @llvm.vp.$F(<3 x half> splat (half 7.0), <3 x half> splat (half -2.0), <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <$R, poison, poison>
expect: proved
---
property: example-vp-rounding
says: Three lanes tell the ways of rounding apart.
each:
  - {F: ceil, A: 3.0, B: -1.0, C: 1.0}
  - {F: floor, A: 2.0, B: -2.0, C: 0.0}
  - {F: rint, A: 2.0, B: -2.0, C: 1.0}
  - {F: nearbyint, A: 2.0, B: -2.0, C: 1.0}
  - {F: roundeven, A: 2.0, B: -2.0, C: 1.0}
  - {F: round, A: 3.0, B: -2.0, C: 1.0}
  - {F: roundtozero, A: 2.0, B: -1.0, C: 0.0}
  - {F: fneg, A: -2.5, B: 1.5, C: -0.75}
  - {F: fabs, A: 2.5, B: 1.5, C: 0.75}
examples:
  - call <4 x half> @llvm.vp.$F(<4 x half> <half 2.5, half -1.5, half 0.75, half 1.0>, <4 x i1> splat (i1 1), i32 3) -> <$A, $B, $C, poison>
expect: proved
---
property: example-vp-casts
says: Lane 0 is computed, lane 1 is masked off and lane 2 is past the length.
each:
  - {F: trunc, T: i16, X: 258, U: i8, R: 2}
  - {F: zext, T: i8, X: -1, U: i16, R: 255}
  - {F: sext, T: i8, X: -1, U: i16, R: -1}
  - {F: fptrunc, T: float, X: 1.5, U: half, R: 1.5}
  - {F: fpext, T: half, X: 1.5, U: float, R: 1.5}
  - {F: fptoui, T: half, X: 200.5, U: i8, R: 200}
  - {F: fptosi, T: half, X: -1.5, U: i8, R: -1}
  - {F: uitofp, T: i8, X: -1, U: half, R: 255.0}
  - {F: sitofp, T: i8, X: -1, U: half, R: -1.0}
  - {F: lrint, T: half, X: 1.5, U: i32, R: 2}
  - {F: llrint, T: half, X: 1.5, U: i64, R: 2}
examples:
  - call <3 x $U> @llvm.vp.$F(<3 x $T> splat ($T $X), <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <$R, poison, poison>
expect: proved
---
property: example-vp-others
says: Lane 0 is computed, lane 1 is masked off and lane 2 is past the length.
examples:
  - call <3 x i8> @llvm.vp.fshl(<3 x i8> splat (i8 1), <3 x i8> splat (i8 -128), <3 x i8> splat (i8 1), <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <3, poison, poison>
  - call <3 x i8> @llvm.vp.fshr(<3 x i8> splat (i8 1), <3 x i8> splat (i8 4), <3 x i8> splat (i8 1), <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <-126, poison, poison>
  - call <3 x half> @llvm.vp.sqrt(<3 x half> splat (half 9.0), <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <3.0, poison, poison>
  - call <3 x half> @llvm.vp.fma(<3 x half> splat (half 2.0), <3 x half> splat (half 3.0), <3 x half> splat (half 1.0), <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <7.0, poison, poison>
  - call <3 x half> @llvm.vp.fmuladd(<3 x half> splat (half 2.0), <3 x half> splat (half 3.0), <3 x half> splat (half 1.0), <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <7.0, poison, poison>
  - call <3 x i1> @llvm.vp.is.fpclass(<3 x half> splat (half 0.0), i32 64, <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <true, poison, poison>
expect: proved
---
property: example-vp-undefined-behaviour
says: Only an enabled lane can divide by zero, and a length past the end is UB.
examples:
  - call <2 x i8> @llvm.vp.udiv(<2 x i8> splat (i8 6), <2 x i8> <i8 2, i8 0>, <2 x i1> <i1 1, i1 0>, i32 2) -> <3, poison>
  - call <2 x i8> @llvm.vp.udiv(<2 x i8> splat (i8 6), <2 x i8> <i8 2, i8 0>, <2 x i1> <i1 1, i1 1>, i32 1) -> <3, poison>
  - call <2 x i8> @llvm.vp.udiv(<2 x i8> splat (i8 6), <2 x i8> <i8 2, i8 0>, <2 x i1> <i1 1, i1 1>, i32 2) -> ub
  - call <2 x i8> @llvm.vp.udiv(<2 x i8> splat (i8 6), <2 x i8> <i8 2, i8 0>, <2 x i1> <i1 1, i1 poison>, i32 2) -> ub
  - call <2 x i8> @llvm.vp.udiv(<2 x i8> splat (i8 6), <2 x i8> <i8 2, i8 1>, <2 x i1> <i1 1, i1 poison>, i32 2) -> <3, poison>
  - call <2 x i8> @llvm.vp.udiv(<2 x i8> splat (i8 6), <2 x i8> <i8 2, i8 1>, <2 x i1> <i1 1, i1 1>, i32 2) -> <3, 6>
  - call <2 x i8> @llvm.vp.udiv(<2 x i8> splat (i8 6), <2 x i8> <i8 2, i8 1>, <2 x i1> <i1 1, i1 1>, i32 3) -> ub
  - call <2 x i8> @llvm.vp.udiv(<2 x i8> splat (i8 6), <2 x i8> <i8 2, i8 1>, <2 x i1> <i1 1, i1 1>, i32 poison) -> ub
  - call <2 x i8> @llvm.vp.udiv(<2 x i8> splat (i8 6), <2 x i8> <i8 2, i8 poison>, <2 x i1> <i1 1, i1 1>, i32 0) -> poison
expect: proved
---
property: example-vp-flags
says: A flag looks at each lane alone.
examples:
  - call nnan <2 x half> @llvm.vp.fneg(<2 x half> <half 1.0, half 0xH7E00>, <2 x i1> splat (i1 1), i32 2) -> <-1.0, poison>
expect: proved
---
property: example-vp-select-and-merge
says: From the length on, `select` gives poison and `merge` the second arm.
examples:
  - call <3 x i8> @llvm.vp.select(<3 x i1> <i1 1, i1 0, i1 1>, <3 x i8> <i8 1, i8 poison, i8 3>, <3 x i8> <i8 4, i8 5, i8 6>, i32 2) -> <1, 5, poison>
  - call <3 x i8> @llvm.vp.select(<3 x i1> <i1 1, i1 0, i1 1>, <3 x i8> <i8 1, i8 poison, i8 3>, <3 x i8> <i8 4, i8 5, i8 6>, i32 4) -> ub
  - call <3 x i8> @llvm.vp.merge(<3 x i1> <i1 1, i1 0, i1 1>, <3 x i8> <i8 1, i8 poison, i8 3>, <3 x i8> <i8 4, i8 5, i8 6>, i32 2) -> <1, 5, 6>
  - call <3 x i8> @llvm.vp.merge(<3 x i1> <i1 1, i1 0, i1 1>, <3 x i8> <i8 1, i8 poison, i8 3>, <3 x i8> <i8 4, i8 5, i8 6>, i32 4) -> <1, 5, 3>
  - call <3 x i8> @llvm.vp.merge(<3 x i1> <i1 poison, i1 0, i1 1>, <3 x i8> <i8 1, i8 poison, i8 3>, <3 x i8> <i8 4, i8 5, i8 6>, i32 3) -> <poison, 5, 3>
  - call <3 x i8> @llvm.vp.merge(<3 x i1> <i1 1, i1 0, i1 1>, <3 x i8> <i8 1, i8 poison, i8 3>, <3 x i8> <i8 4, i8 5, i8 6>, i32 poison) -> poison
expect: proved
---
property: example-vp-integer-reductions
says: The start value and the enabled lanes count, and no others.
each:
  - {F: add, R: 17}
  - {F: mul, R: 120}
  - {F: and, R: 4}
  - {F: or, R: -1}
  - {F: xor, R: -11}
  - {F: smax, R: 14}
  - {F: smin, R: -4}
  - {F: umax, R: -4}
  - {F: umin, R: 7}
examples:
  - call i8 @llvm.vp.reduce.$F(i8 7, <4 x i8> <i8 -4, i8 poison, i8 14, i8 poison>, <4 x i1> <i1 1, i1 0, i1 1, i1 poison>, i32 3) -> $R
  - call i8 @llvm.vp.reduce.$F(i8 0, <1 x i8> <i8 1>, <1 x i1> <i1 1>, i32 0) -> 0
  - call i8 @llvm.vp.reduce.$F(i8 -1, <1 x i8> <i8 1>, <1 x i1> <i1 0>, i32 1) -> -1
  - call i8 @llvm.vp.reduce.$F(i8 127, <1 x i8> <i8 1>, <1 x i1> <i1 0>, i32 1) -> 127
  - call i8 @llvm.vp.reduce.$F(i8 -128, <1 x i8> <i8 1>, <1 x i1> <i1 0>, i32 1) -> -128
  - call i8 @llvm.vp.reduce.$F(i8 poison, <1 x i8> <i8 1>, <1 x i1> <i1 1>, i32 1) -> poison
  - call i8 @llvm.vp.reduce.$F(i8 1, <1 x i8> <i8 poison>, <1 x i1> <i1 1>, i32 1) -> poison
  - call i8 @llvm.vp.reduce.$F(i8 1, <1 x i8> <i8 1>, <1 x i1> <i1 poison>, i32 1) -> poison
  - call i8 @llvm.vp.reduce.$F(i8 1, <1 x i8> <i8 1>, <1 x i1> <i1 1>, i32 2) -> ub
  - call i8 @llvm.vp.reduce.$F(i8 1, <1 x i8> <i8 1>, <1 x i1> <i1 1>, i32 poison) -> ub
expect: proved
---
property: example-vp-float-reductions
says: A lane that is not enabled has no effect, and breaks no flag.
each:
  - {F: fadd, R: 5.0}
  - {F: fmul, R: -36.0}
  - {F: fmax, R: 6.0}
  - {F: fmin, R: -3.0}
  - {F: fmaximum, R: 6.0}
  - {F: fminimum, R: -3.0}
examples:
  - call nnan ninf half @llvm.vp.reduce.$F(half 2.0, <4 x half> <half 6.0, half 0xH7E00, half -3.0, half inf>, <4 x i1> <i1 1, i1 0, i1 1, i1 1>, i32 3) -> $R
  - call half @llvm.vp.reduce.$F(half -0.0, <1 x half> <half 1.0>, <1 x i1> <i1 1>, i32 0) -> -0.0
  - call half @llvm.vp.reduce.$F(half 0.0, <1 x half> <half 1.0>, <1 x i1> <i1 1>, i32 0) -> 0.0
  - call nnan half @llvm.vp.reduce.$F(half 1.0, <1 x half> <half 0xH7E00>, <1 x i1> <i1 1>, i32 1) -> poison
  - call ninf half @llvm.vp.reduce.$F(half inf, <1 x half> <half 1.0>, <1 x i1> <i1 1>, i32 1) -> poison
expect: proved
---
property: example-vp-reduction-of-no-lanes
says: A signalling start value may come back as it is, or as `maxnum` would leave it.
each:
  - {F: fmax}
  - {F: fmin}
examples:
  - call half @llvm.vp.reduce.$F(half 0xH7C05, <1 x half> poison, <1 x i1> <i1 1>, i32 0) -> 0xH7C05 | 0xH7E05 | 0xHFE05 | 0xH7E00 | 0xHFE00
expect: proved
---
property: example-vp-reverse
says: The first `evl` lanes are reversed, and the mask applies to the result.
examples:
  - call <4 x i8> @llvm.experimental.vp.reverse(<4 x i8> <i8 1, i8 2, i8 3, i8 poison>, <4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 3) -> <3, 2, 1, poison>
  - call <4 x i8> @llvm.experimental.vp.reverse(<4 x i8> <i8 1, i8 2, i8 3, i8 poison>, <4 x i1> <i1 1, i1 0, i1 1, i1 1>, i32 4) -> <poison, poison, 2, 1>
  - call <4 x i8> @llvm.experimental.vp.reverse(<4 x i8> <i8 1, i8 2, i8 3, i8 poison>, <4 x i1> <i1 1, i1 poison, i1 1, i1 1>, i32 2) -> <2, poison, poison, poison>
  - call <4 x i8> @llvm.experimental.vp.reverse(<4 x i8> <i8 1, i8 2, i8 3, i8 poison>, <4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 5) -> ub
  - call <4 x i8> @llvm.experimental.vp.reverse(<4 x i8> <i8 1, i8 2, i8 3, i8 poison>, <4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 poison) -> ub
  - call nnan <2 x half> @llvm.experimental.vp.reverse(<2 x half> <half 0xH7E00, half 1.0>, <2 x i1> splat (i1 1), i32 2) -> <1.0, poison>
expect: proved
---
property: example-vp-splice
says: A window of the first lanes of one vector followed by the other. A negative offset counts back from the join.
examples:
  - call <3 x i8> @llvm.experimental.vp.splice(<3 x i8> <i8 1, i8 2, i8 poison>, <3 x i8> <i8 5, i8 6, i8 poison>, i32 1, <3 x i1> <i1 1, i1 1, i1 1>, i32 2, i32 3) -> <2, 5, 6>
  - call <3 x i8> @llvm.experimental.vp.splice(<3 x i8> <i8 1, i8 2, i8 poison>, <3 x i8> <i8 5, i8 6, i8 poison>, i32 -2, <3 x i1> <i1 1, i1 1, i1 0>, i32 2, i32 2) -> <1, 2, poison>
  - call <3 x i8> @llvm.experimental.vp.splice(<3 x i8> <i8 1, i8 2, i8 poison>, <3 x i8> <i8 5, i8 6, i8 poison>, i32 -1, <3 x i1> <i1 1, i1 1, i1 1>, i32 3, i32 3) -> <poison, 5, 6>
  - call <3 x i8> @llvm.experimental.vp.splice(<3 x i8> <i8 1, i8 2, i8 poison>, <3 x i8> <i8 5, i8 6, i8 poison>, i32 0, <3 x i1> <i1 0, i1 1, i1 1>, i32 1, i32 3) -> <poison, 5, 6>
  - call <3 x i8> @llvm.experimental.vp.splice(<3 x i8> <i8 1, i8 2, i8 poison>, <3 x i8> <i8 5, i8 6, i8 poison>, i32 0, <3 x i1> <i1 poison, i1 1, i1 1>, i32 1, i32 3) -> <poison, 5, 6>
  - call <3 x i8> @llvm.experimental.vp.splice(<3 x i8> <i8 1, i8 2, i8 poison>, <3 x i8> <i8 5, i8 6, i8 poison>, i32 2, <3 x i1> <i1 1, i1 1, i1 1>, i32 2, i32 3) -> ub
  - call <3 x i8> @llvm.experimental.vp.splice(<3 x i8> <i8 1, i8 2, i8 poison>, <3 x i8> <i8 5, i8 6, i8 poison>, i32 -3, <3 x i1> <i1 1, i1 1, i1 1>, i32 2, i32 3) -> ub
  - call <3 x i8> @llvm.experimental.vp.splice(<3 x i8> <i8 1, i8 2, i8 poison>, <3 x i8> <i8 5, i8 6, i8 poison>, i32 0, <3 x i1> <i1 1, i1 1, i1 1>, i32 4, i32 3) -> ub
  - call <3 x i8> @llvm.experimental.vp.splice(<3 x i8> <i8 1, i8 2, i8 poison>, <3 x i8> <i8 5, i8 6, i8 poison>, i32 0, <3 x i1> <i1 1, i1 1, i1 1>, i32 3, i32 poison) -> ub
  - call nnan <2 x half> @llvm.experimental.vp.splice(<2 x half> <half 1.0, half 0xH7E00>, <2 x half> splat (half 2.0), i32 1, <2 x i1> splat (i1 1), i32 2, i32 2) -> <poison, 2.0>
expect: proved
---
property: example-vp-splice-ends-in-undef
says: A lane past the second length may be any value.
source: |
  %r = call <1 x i8> @llvm.experimental.vp.splice(<1 x i8> <i8 1>, <1 x i8> poison, i32 0, <1 x i1> <i1 1>, i32 1, i32 0)
target: |
  ret <1 x i8> undef
expect: proved
---
property: example-vp-splice-does-not-end-in-poison
says: Whatever the window holds there.
source: |
  %r = call <1 x i8> @llvm.experimental.vp.splice(<1 x i8> <i8 poison>, <1 x i8> poison, i32 0, <1 x i1> <i1 1>, i32 1, i32 0)
target: |
  ret <1 x i8> poison
expect: refuted
---
property: example-vp-count-trailing-lanes
says: The number of the first enabled lane that is not zero, or else the length.
examples:
  - call i8 @llvm.vp.cttz.elts(<4 x i8> <i8 0, i8 7, i8 9, i8 poison>, i1 1, <4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 3) -> 1
  - call i8 @llvm.vp.cttz.elts(<4 x i8> <i8 0, i8 7, i8 9, i8 poison>, i1 1, <4 x i1> <i1 1, i1 0, i1 1, i1 1>, i32 3) -> 2
  - call i8 @llvm.vp.cttz.elts(<4 x i8> <i8 0, i8 7, i8 0, i8 poison>, i1 0, <4 x i1> <i1 1, i1 0, i1 1, i1 1>, i32 3) -> 3
  - call i8 @llvm.vp.cttz.elts(<4 x i8> <i8 0, i8 7, i8 0, i8 poison>, i1 1, <4 x i1> <i1 1, i1 0, i1 1, i1 1>, i32 3) -> poison
  - call i8 @llvm.vp.cttz.elts(<4 x i8> <i8 0, i8 7, i8 poison, i8 poison>, i1 0, <4 x i1> <i1 1, i1 0, i1 1, i1 1>, i32 3) -> poison
  - call i8 @llvm.vp.cttz.elts(<4 x i8> <i8 0, i8 7, i8 9, i8 poison>, i1 0, <4 x i1> <i1 1, i1 poison, i1 1, i1 1>, i32 3) -> poison
  - call i8 @llvm.vp.cttz.elts(<4 x i8> <i8 0, i8 7, i8 9, i8 poison>, i1 0, <4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 5) -> ub
  - call i8 @llvm.vp.cttz.elts(<4 x i8> <i8 0, i8 7, i8 9, i8 poison>, i1 0, <4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 poison) -> ub
  - call i2 @llvm.vp.cttz.elts(<4 x i8> <i8 0, i8 7, i8 9, i8 poison>, i1 0, <4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 3) -> ub
expect: proved
---
property: example-vp-comparisons
says: The predicate is a metadata string.
examples:
  - call <3 x i1> @llvm.vp.icmp(<3 x i8> splat (i8 -1), <3 x i8> splat (i8 3), metadata !"slt", <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <true, poison, poison>
  - call <3 x i1> @llvm.vp.icmp(<3 x i8> splat (i8 -1), <3 x i8> splat (i8 3), metadata !"ult", <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <false, poison, poison>
  - call <3 x i1> @llvm.vp.fcmp(<3 x half> splat (half 1.0), <3 x half> splat (half 2.0), metadata !"olt", <3 x i1> <i1 1, i1 0, i1 1>, i32 2) -> <true, poison, poison>
expect: proved
---
property: example-vp-pointer-casts
says: An address survives the two casts in the lanes that both enable.
examples:
  - |
    %p = call <3 x ptr> @llvm.vp.inttoptr(<3 x i64> splat (i64 9), <3 x i1> <i1 1, i1 0, i1 1>, i32 3)
    call <3 x i8> @llvm.vp.ptrtoint(<3 x ptr> %p, <3 x i1> splat (i1 true), i32 2) -> <9, poison, poison>
expect: proved
