# Examples for semantics/reduction.yaml.

property: example-integer-reductions
says: Every lane counts, and one poison lane makes the result poison.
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
  - call i8 @llvm.vector.reduce.$F(<3 x i8> <i8 7, i8 -4, i8 14>) -> $R
  - call i8 @llvm.vector.reduce.$F(<1 x i8> <i8 7>) -> 7
  - call i8 @llvm.vector.reduce.$F(<3 x i8> <i8 0, i8 -1, i8 poison>) -> poison
expect: proved
---
property: example-ordered-reductions
says: The start value comes first, then the lanes in order, and each step is rounded.
examples:
  - call half @llvm.vector.reduce.fadd(half 2048.0, <2 x half> <half 1.0, half 1.0>) -> 2048.0
  - call half @llvm.vector.reduce.fadd(half 1.0, <2 x half> <half 1.0, half 2048.0>) -> 2050.0
  - call half @llvm.vector.reduce.fadd(half 1.0, <2 x half> <half inf, half -inf>) -> 0xH7E00 | 0xHFE00
  - call nnan half @llvm.vector.reduce.fadd(half 1.0, <2 x half> <half inf, half -inf>) -> poison
  - call half @llvm.vector.reduce.fadd(half poison, <2 x half> zeroinitializer) -> poison
  - call half @llvm.vector.reduce.fadd(half 1.0, <2 x half> <half 1.0, half poison>) -> poison
  - call half @llvm.vector.reduce.fmul(half 512.0, <2 x half> <half 0.25, half 256.0>) -> 32768.0
  - call half @llvm.vector.reduce.fmul(half 512.0, <2 x half> <half 256.0, half 0.25>) -> inf
  - call ninf half @llvm.vector.reduce.fmul(half 512.0, <2 x half> <half 256.0, half 0.25>) -> poison
  - call half @llvm.vector.reduce.fmul(half poison, <2 x half> zeroinitializer) -> poison
  - call half @llvm.vector.reduce.fmul(half 1.0, <2 x half> <half 1.0, half poison>) -> poison
expect: proved
---
property: example-min-max-reductions
says: Lanes are compared as `minnum` or `minimum` compares two operands.
each:
  - {F: fmax, PICK: 6.0, ZERO: 0.0}
  - {F: fmin, PICK: -3.0, ZERO: -0.0}
  - {F: fmaximum, PICK: 6.0, ZERO: 0.0}
  - {F: fminimum, PICK: -3.0, ZERO: -0.0}
examples:
  - call half @llvm.vector.reduce.$F(<3 x half> <half 2.0, half 6.0, half -3.0>) -> $PICK
  - call half @llvm.vector.reduce.$F(<2 x half> <half -0.0, half 0.0>) -> $ZERO
  - call half @llvm.vector.reduce.$F(<2 x half> <half 2.0, half poison>) -> poison
  - call nnan half @llvm.vector.reduce.$F(<2 x half> <half 2.0, half 0xH7E00>) -> poison
expect: proved
---
property: example-min-max-reductions-of-nans
says: "`fmax` and `fmin` skip a quiet NaN, and `fmaximum` and `fminimum` do not."
examples:
  - call half @llvm.vector.reduce.fmax(<3 x half> <half 2.0, half 0xH7E00, half 6.0>) -> 6.0
  - call half @llvm.vector.reduce.fmin(<3 x half> <half 2.0, half 0xH7E00, half 6.0>) -> 2.0
  - call half @llvm.vector.reduce.fmax(<2 x half> <half 2.0, half 0xH7C05>) -> 0xH7E00 | 0xHFE00 | 0xH7E05 | 0xHFE05
  - call half @llvm.vector.reduce.fmaximum(<3 x half> <half 2.0, half 0xH7E00, half 6.0>) -> 0xH7E00 | 0xHFE00
  - call half @llvm.vector.reduce.fminimum(<3 x half> <half 2.0, half 0xH7E00, half 6.0>) -> 0xH7E00 | 0xHFE00
expect: proved
---
property: example-reduction-in-lane-order
says: Where a signalling NaN makes the order show, lane order is one of those allowed.
source: "%r = call half @llvm.vector.reduce.fmax(<3 x half> <half 6.0, half 0xH7C05, half 2.0>)"
target: ret half 2.0
expect: proved
---
property: example-partial-reduction
says: Each term lands in one lane or the other, and takes its poison there.
examples:
  - call <2 x i8> @llvm.vector.partial.reduce.add(<2 x i8> <i8 1, i8 0>, <2 x i8> <i8 0, i8 4>) -> <5, 0> | <0, 5> | <1, 4> | <4, 1>
  - call <1 x i8> @llvm.vector.partial.reduce.add(<1 x i8> <i8 1>, <2 x i8> <i8 2, i8 4>) -> <7>
  - call <2 x i8> @llvm.vector.partial.reduce.add(<2 x i8> <i8 poison, i8 0>, <2 x i8> zeroinitializer) -> <poison, 0> | <0, poison>
  - call <2 x i8> @llvm.vector.partial.reduce.add(<2 x i8> zeroinitializer, <2 x i8> <i8 0, i8 poison>) -> <poison, 0> | <0, poison>
  - call <1 x half> @llvm.vector.partial.reduce.fadd(<1 x half> <half 1.0>, <2 x half> <half 1.0, half poison>) -> poison
  - call nnan <1 x half> @llvm.vector.partial.reduce.fadd(<1 x half> <half 1.0>, <2 x half> <half 1.0, half 0xH7E00>) -> poison
expect: proved
---
property: example-partial-reduction-keeps-the-total
says: However the terms are spread, the lanes add up to the sum of both operands.
inputs: {start: <2 x i4> noundef, v: <2 x i4> noundef}
source: |
  %a = call i4 @llvm.vector.reduce.add(<2 x i4> %start)
  %b = call i4 @llvm.vector.reduce.add(<2 x i4> %v)
  %r = add i4 %a, %b
target: |
  %part = call <2 x i4> @llvm.vector.partial.reduce.add(<2 x i4> %start, <2 x i4> %v)
  %r = call i4 @llvm.vector.reduce.add(<2 x i4> %part)
expect: proved
---
property: example-partial-reduce-fadd-value
says: Whatever the sum is, it is no signalling NaN.
source: |
  %v = call <1 x half> @llvm.vector.partial.reduce.fadd(<1 x half> <half 1.0>, <1 x half> <half 2.0>)
  %r = extractelement <1 x half> %v, i32 0
fact: not is_signalling(r)
expect: proved
