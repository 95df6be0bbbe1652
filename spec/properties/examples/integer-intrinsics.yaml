# Examples for semantics/integer-intrinsics.yaml.

property: example-abs
says: The least value is its own absolute value, or poison if the second operand says so.
examples:
  - call i8 @llvm.abs(i8 41, i1 true) -> 41
  - call i8 @llvm.abs(i8 -127, i1 true) -> 127
  - call i8 @llvm.abs(i8 -128, i1 true) -> poison
  - call i8 @llvm.abs(i8 -128, i1 false) -> -128
  - call i1 @llvm.abs(i1 true, i1 true) -> poison
  - call i8 @llvm.abs(i8 poison, i1 false) -> poison
expect: proved
---
property: example-integer-min-max
says: The signed and the unsigned forms disagree on a negative operand.
each:
  - {F: smax, R: "<9, 9, poison, poison>"}
  - {F: smin, R: "<4, -4, poison, poison>"}
  - {F: umax, R: "<9, -4, poison, poison>"}
  - {F: umin, R: "<4, 9, poison, poison>"}
examples:
  - call <4 x i8> @llvm.$F(<4 x i8> <i8 4, i8 -4, i8 poison, i8 0>, <4 x i8> <i8 9, i8 9, i8 0, i8 poison>) -> $R
expect: proved
---
property: example-three-way-comparison
says: The result is -1, 0 or 1, for which two bits are enough.
examples:
  - call <3 x i2> @llvm.scmp(<3 x i8> <i8 -5, i8 3, i8 4>, <3 x i8> splat (i8 3)) -> <-1, 0, 1>
  - call <3 x i2> @llvm.ucmp(<3 x i8> <i8 -5, i8 3, i8 2>, <3 x i8> splat (i8 3)) -> <1, 0, -1>
  - call i8 @llvm.scmp(i1 true, i1 false) -> -1
  - call i8 @llvm.ucmp(i1 true, i1 false) -> 1
  - call <2 x i8> @llvm.scmp(<2 x i8> <i8 poison, i8 0>, <2 x i8> <i8 0, i8 poison>) -> poison
  - call <2 x i8> @llvm.ucmp(<2 x i8> <i8 poison, i8 0>, <2 x i8> <i8 0, i8 poison>) -> poison
expect: proved
---
property: example-bit-counts
says: Zero has as many leading and trailing zeros as it has bits, or gives poison if the second operand says so.
examples:
  - call i8 @llvm.ctpop(i8 182) -> 5
  - call i2 @llvm.ctpop(i2 3) -> 2
  - call i1 @llvm.ctpop(i1 true) -> true
  - call i8 @llvm.ctpop(i8 poison) -> poison
  - call i8 @llvm.ctlz(i8 20, i1 true) -> 3
  - call i8 @llvm.ctlz(i8 0, i1 true) -> poison
  - call i5 @llvm.ctlz(i5 0, i1 false) -> 5
  - call i1 @llvm.ctlz(i1 false, i1 false) -> true
  - call i8 @llvm.ctlz(i8 poison, i1 false) -> poison
  - call i8 @llvm.cttz(i8 20, i1 true) -> 2
  - call i8 @llvm.cttz(i8 0, i1 true) -> poison
  - call i2 @llvm.cttz(i2 0, i1 false) -> 2
  - call i8 @llvm.cttz(i8 poison, i1 false) -> poison
expect: proved
---
property: example-bit-orders
says: Bytes, or bits, come out in the opposite order.
examples:
  - call i16 @llvm.bswap(i16 u0x1A2B) -> u0x2B1A
  - call i48 @llvm.bswap(i48 u0x1A2B3C4D5E6F) -> u0x6F5E4D3C2B1A
  - call i16 @llvm.bswap(i16 poison) -> poison
  - call i5 @llvm.bitreverse(i5 3) -> 24
  - call i1 @llvm.bitreverse(i1 true) -> true
  - call i5 @llvm.bitreverse(i5 poison) -> poison
expect: proved
---
property: example-funnel-shifts
says: The amount is taken modulo the width. An operand is strict even if none of its bits is kept.
examples:
  - call i8 @llvm.fshl(i8 u0x1A, i8 u0x2B, i8 4) -> u0xA2
  - call i8 @llvm.fshl(i8 u0x1A, i8 u0x2B, i8 8) -> u0x1A
  - call i5 @llvm.fshl(i5 1, i5 24, i5 7) -> 7
  - call i1 @llvm.fshl(i1 false, i1 true, i1 true) -> false
  - call i8 @llvm.fshl(i8 poison, i8 1, i8 0) -> poison
  - call i8 @llvm.fshl(i8 1, i8 poison, i8 0) -> poison
  - call i8 @llvm.fshl(i8 0, i8 0, i8 poison) -> poison
  - call i8 @llvm.fshr(i8 u0x1A, i8 u0x2B, i8 1) -> u0x15
  - call i8 @llvm.fshr(i8 u0x1A, i8 u0x2B, i8 8) -> u0x2B
  - call i5 @llvm.fshr(i5 1, i5 24, i5 7) -> 14
  - call i2 @llvm.fshr(i2 1, i2 0, i2 3) -> 2
  - call i8 @llvm.fshr(i8 poison, i8 1, i8 0) -> poison
  - call i8 @llvm.fshr(i8 1, i8 poison, i8 0) -> poison
  - call i8 @llvm.fshr(i8 0, i8 0, i8 poison) -> poison
expect: proved
---
property: example-clmul
says: Partial products are joined by xor, and the low bits are kept.
examples:
  - call i8 @llvm.clmul(i8 7, i8 3) -> 9
  - call i5 @llvm.clmul(i5 13, i5 6) -> 14
  - call i8 @llvm.clmul(i8 poison, i8 0) -> poison
  - call i8 @llvm.clmul(i8 0, i8 poison) -> poison
expect: proved
