# Examples for semantics/float-intrinsics.yaml.

property: example-sign-operations
says: Only the sign bit changes, even in a signalling NaN.
examples:
  - call half @llvm.fabs(half -2.5) -> 2.5
  - call half @llvm.fabs(half -0.0) -> 0.0
  - call half @llvm.fabs(half 0xHFC05) -> 0xH7C05
  - call half @llvm.copysign(half 2.5, half -0.0) -> -2.5
  - call half @llvm.copysign(half -2.5, half 0xH7E00) -> 2.5
  - call half @llvm.copysign(half 0xH7C05, half -1.0) -> 0xHFC05
  - call nnan half @llvm.copysign(half -2.5, half 0xH7E00) -> poison
  - call half @llvm.copysign(half poison, half 1.0) -> poison
  - call half @llvm.copysign(half 1.0, half poison) -> poison
expect: proved
---
property: example-sqrt
says: The root is correctly rounded. That of -0 is -0, and that of anything lower is a NaN.
examples:
  - call half @llvm.sqrt(half 6.25) -> 2.5
  - call half @llvm.sqrt(half 2.0) -> 0xH3DA8
  - call half @llvm.sqrt(half -0.0) -> -0.0
  - call half @llvm.sqrt(half 0xH8001) -> 0xH7E00 | 0xHFE00
expect: proved
---
property: example-multiply-add
says: 47 * 47 is 2209, which a half rounds to 2208. `fma` never rounds it, and `fmuladd` may.
examples:
  - call half @llvm.fma(half 47.0, half 47.0, half -2200.0) -> 9.0
  - call half @llvm.fma(half 0.0, half inf, half 1.0) -> 0xH7E00 | 0xHFE00
  - call half @llvm.fmuladd(half 47.0, half 47.0, half -2200.0) -> 9.0 | 8.0
  - call half @llvm.fmuladd(half 3.0, half 5.0, half 0.5) -> 15.5
expect: proved
---
property: example-multiply-add-poison-operand
says: A poison operand gives poison, and so does one that breaks a flag.
each: {F: [fma, fmuladd]}
examples:
  - call ninf half @llvm.$F(half 1.0, half 1.0, half inf) -> poison
  - call half @llvm.$F(half poison, half 1.0, half 1.0) -> poison
  - call half @llvm.$F(half 1.0, half poison, half 1.0) -> poison
  - call half @llvm.$F(half 1.0, half 1.0, half poison) -> poison
expect: proved
---
property: example-rounding
says: The ways of rounding differ on ties and on negative numbers. A zero result has the operand's sign.
each:
  - {F: floor, R: "<4.0, 5.0, -5.0, -1.0, inf>"}
  - {F: ceil, R: "<5.0, 6.0, -4.0, -0.0, inf>"}
  - {F: trunc, R: "<4.0, 5.0, -4.0, -0.0, inf>"}
  - {F: round, R: "<5.0, 6.0, -5.0, -0.0, inf>"}
  - {F: roundeven, R: "<4.0, 6.0, -4.0, -0.0, inf>"}
  - {F: rint, R: "<4.0, 6.0, -4.0, -0.0, inf>"}
  - {F: nearbyint, R: "<4.0, 6.0, -4.0, -0.0, inf>"}
examples:
  - call <5 x half> @llvm.$F(<5 x half> <half 4.5, half 5.5, half -4.5, half -0.25, half inf>) -> $R
expect: proved
---
property: example-unary-float-poison
says: A poison operand gives poison, and so does one that breaks a flag.
each: {F: [fabs, sqrt, floor, ceil, trunc, round, roundeven, rint, nearbyint, canonicalize]}
examples:
  - call half @llvm.$F(half poison) -> poison
  - call ninf <2 x half> @llvm.$F(<2 x half> <half inf, half 1.0>) -> <poison, 1.0>
expect: proved
---
property: example-rounding-to-integer
says: What does not fit after rounding gives some one value, which is not poison.
each:
  - {F: lrint, TIE: -4}
  - {F: llrint, TIE: -4}
  - {F: lround, TIE: -5}
  - {F: llround, TIE: -5}
examples:
  - call i64 @llvm.$F(half -4.5) -> $TIE
  - call i8 @llvm.$F(half 127.25) -> 127
  - call i8 @llvm.$F(half 127.5) -> arbitrary
  - call i64 @llvm.$F(half 0xH7E00) -> arbitrary
  - call i64 @llvm.$F(half poison) -> poison
expect: proved
---
property: example-saturating-conversion
says: What does not fit becomes the nearest integer that does, and a NaN becomes zero.
examples:
  - call i8 @llvm.fptoui.sat(half 200.75) -> 200
  - call i8 @llvm.fptoui.sat(half 300.0) -> 255
  - call i8 @llvm.fptoui.sat(half -3.0) -> 0
  - call i32 @llvm.fptoui.sat(half inf) -> -1
  - call i8 @llvm.fptoui.sat(half 0xH7E00) -> 0
  - call i8 @llvm.fptoui.sat(half poison) -> poison
  - call i8 @llvm.fptosi.sat(half -100.75) -> -100
  - call i8 @llvm.fptosi.sat(half 300.0) -> 127
  - call i32 @llvm.fptosi.sat(half -inf) -> -2147483648
  - call i1 @llvm.fptosi.sat(half 3.0) -> false
  - call i8 @llvm.fptosi.sat(half 0xHFC05) -> 0
  - call i8 @llvm.fptosi.sat(half poison) -> poison
expect: proved
---
property: example-canonicalize
says: A signalling NaN comes out quiet, and a number as it went in.
examples:
  - call half @llvm.canonicalize(half -0.0) -> -0.0
  - call half @llvm.canonicalize(half 0xH0001) -> 0xH0001
  - call half @llvm.canonicalize(half 0xH7C05) -> 0xH7E00 | 0xHFE00 | 0xH7E05 | 0xHFE05
expect: proved
---
property: example-float-classes
says: Each of the ten classes answers to its own bit of the mask, and to no other.
each:
  - {X: 0xHFC05, OWN: 1, OTHERS: 1022}
  - {X: 0xH7E05, OWN: 2, OTHERS: 1021}
  - {X: -inf, OWN: 4, OTHERS: 1019}
  - {X: 0xH8400, OWN: 8, OTHERS: 1015}
  - {X: 0xH83FF, OWN: 16, OTHERS: 1007}
  - {X: -0.0, OWN: 32, OTHERS: 991}
  - {X: 0.0, OWN: 64, OTHERS: 959}
  - {X: 0xH0001, OWN: 128, OTHERS: 895}
  - {X: 65504.0, OWN: 256, OTHERS: 767}
  - {X: inf, OWN: 512, OTHERS: 511}
examples:
  - call <2 x i1> @llvm.is.fpclass(<2 x half> <half $X, half poison>, i32 $OWN) -> <true, poison>
  - call i1 @llvm.is.fpclass(half $X, i32 $OTHERS) -> false
expect: proved
---
property: example-ldexp
says: The exponent is signed, and the result is rounded once.
examples:
  - call half @llvm.ldexp(half 5.0, i32 3) -> 40.0
  - call half @llvm.ldexp(half 5.0, i8 -1) -> 2.5
  - call half @llvm.ldexp(half 5.0, i32 -25) -> 0xH0002
  - call half @llvm.ldexp(half 0xH0001, i32 39) -> 32768.0
  - call half @llvm.ldexp(half 0xH0001, i32 40) -> inf
  - call ninf half @llvm.ldexp(half 0xH0001, i32 40) -> poison
  - call half @llvm.ldexp(half -5.0, i32 -2147483648) -> -0.0
  - call half @llvm.ldexp(half 0.0, i32 2147483647) -> 0.0
  - call half @llvm.ldexp(half poison, i32 0) -> poison
  - call half @llvm.ldexp(half 0.0, i32 poison) -> poison
  - call <2 x half> @llvm.ldexp(<2 x half> <half 5.0, half -1.0>, i32 1) -> <10.0, -2.0>
expect: proved
---
property: example-frexp
says: The first field's size is at least a half and less than one, even for a subnormal. A zero has the exponent 0.
examples:
  - call {half, i32} @llvm.frexp(half -40.0) -> {-0.625, 6}
  - call {half, i32} @llvm.frexp(half 0xH0400) -> {0.5, -13}
  - call {half, i32} @llvm.frexp(half 0xH0005) -> {0.625, -21}
  - call {half, i32} @llvm.frexp(half 0xH0001) -> {0.5, -23}
  - call {half, i32} @llvm.frexp(half -0.0) -> {-0.0, 0}
  - call {half, i32} @llvm.frexp(half poison) -> poison
  - |
    %parts = call {half, i32} @llvm.frexp(half -inf)
    extractvalue {half, i32} %parts, 0 -> -inf
  - |
    %parts = call {half, i32} @llvm.frexp(half -inf)
    extractvalue {half, i32} %parts, 1 -> arbitrary
  - |
    %parts = call {half, i32} @llvm.frexp(half 0xH7E00)
    extractvalue {half, i32} %parts, 1 -> arbitrary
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
