# Examples for semantics/overflow.yaml.

property: example-with-overflow
says: The first field wraps, and the second says whether it did.
examples:
  - call {i8, i1} @llvm.sadd.with.overflow(i8 90, i8 37) -> {127, false}
  - call {i8, i1} @llvm.sadd.with.overflow(i8 90, i8 38) -> {-128, true}
  - call {i8, i1} @llvm.uadd.with.overflow(i8 90, i8 165) -> {255, false}
  - call {i8, i1} @llvm.uadd.with.overflow(i8 90, i8 166) -> {0, true}
  - call {i8, i1} @llvm.ssub.with.overflow(i8 -90, i8 38) -> {-128, false}
  - call {i8, i1} @llvm.ssub.with.overflow(i8 -90, i8 39) -> {127, true}
  - call {i8, i1} @llvm.usub.with.overflow(i8 90, i8 90) -> {0, false}
  - call {i8, i1} @llvm.usub.with.overflow(i8 90, i8 91) -> {255, true}
  - call {i8, i1} @llvm.smul.with.overflow(i8 -32, i8 4) -> {-128, false}
  - call {i8, i1} @llvm.smul.with.overflow(i8 32, i8 4) -> {-128, true}
  - call {i1, i1} @llvm.smul.with.overflow(i1 true, i1 true) -> {true, true}
  - call {i8, i1} @llvm.umul.with.overflow(i8 51, i8 5) -> {255, false}
  - call {i8, i1} @llvm.umul.with.overflow(i8 52, i8 5) -> {4, true}
expect: proved
---
property: example-with-overflow-poison-operand
says: A poison operand makes both fields poison.
each: {F: [sadd, uadd, ssub, usub, smul, umul]}
examples:
  - call {i8, i1} @llvm.$F.with.overflow(i8 poison, i8 0) -> poison
  - call {i8, i1} @llvm.$F.with.overflow(i8 0, i8 poison) -> poison
expect: proved
---
property: example-saturating
says: A result that does not fit becomes the nearest one that does. A shift by the width or more is still poison.
examples:
  - call i8 @llvm.sadd.sat(i8 90, i8 36) -> 126
  - call i8 @llvm.sadd.sat(i8 90, i8 60) -> 127
  - call i8 @llvm.sadd.sat(i8 -90, i8 -60) -> -128
  - call i1 @llvm.sadd.sat(i1 true, i1 true) -> true
  - call i8 @llvm.uadd.sat(i8 190, i8 60) -> 250
  - call i8 @llvm.uadd.sat(i8 190, i8 70) -> 255
  - call i8 @llvm.ssub.sat(i8 -90, i8 30) -> -120
  - call i8 @llvm.ssub.sat(i8 0, i8 -128) -> 127
  - call i1 @llvm.ssub.sat(i1 false, i1 true) -> false
  - call i8 @llvm.usub.sat(i8 190, i8 60) -> 130
  - call i8 @llvm.usub.sat(i8 60, i8 190) -> 0
  - call i8 @llvm.sshl.sat(i8 5, i8 4) -> 80
  - call i8 @llvm.sshl.sat(i8 5, i8 5) -> 127
  - call i8 @llvm.sshl.sat(i8 -5, i8 7) -> -128
  - call i8 @llvm.sshl.sat(i8 -5, i8 8) -> poison
  - call i8 @llvm.ushl.sat(i8 5, i8 5) -> 160
  - call i8 @llvm.ushl.sat(i8 5, i8 7) -> 255
  - call i8 @llvm.ushl.sat(i8 5, i8 8) -> poison
expect: proved
---
property: example-saturating-poison-operand
says: A poison operand gives poison.
each: {F: [sadd, uadd, ssub, usub, sshl, ushl]}
examples:
  - call <2 x i8> @llvm.$F.sat(<2 x i8> <i8 poison, i8 0>, <2 x i8> <i8 0, i8 poison>) -> poison
expect: proved
---
property: example-fixed-point-product
says: A product that is not exact is rounded either way. One that does not fit is UB, or saturates.
examples:
  - call i8 @llvm.smul.fix(i8 -10, i8 6, i32 2) -> -15
  - call i8 @llvm.smul.fix(i8 -10, i8 7, i32 2) -> -18 | -17
  - call i8 @llvm.smul.fix(i8 -64, i8 8, i32 2) -> -128
  - call i8 @llvm.smul.fix(i8 64, i8 8, i32 2) -> ub
  - call i8 @llvm.umul.fix(i8 10, i8 7, i32 2) -> 17 | 18
  - call i8 @llvm.umul.fix(i8 128, i8 128, i32 8) -> 64
  - call i8 @llvm.umul.fix(i8 85, i8 12, i32 2) -> 255
  - call i8 @llvm.umul.fix(i8 86, i8 12, i32 2) -> ub
  - call i8 @llvm.smul.fix.sat(i8 -10, i8 7, i32 2) -> -18 | -17
  - call i8 @llvm.smul.fix.sat(i8 64, i8 8, i32 2) -> 127
  - call i8 @llvm.smul.fix.sat(i8 64, i8 -9, i32 2) -> -128
  - call i8 @llvm.umul.fix.sat(i8 10, i8 7, i32 2) -> 17 | 18
  - call i8 @llvm.umul.fix.sat(i8 86, i8 12, i32 2) -> 255
expect: proved
---
property: example-fixed-point-product-poison-operand
says: Poison times zero cannot overflow, so it is only poison.
each: {F: [smul.fix, umul.fix, smul.fix.sat, umul.fix.sat]}
examples:
  - call i4 @llvm.$F(i4 poison, i4 0, i32 2) -> poison
  - call i4 @llvm.$F(i4 0, i4 poison, i32 2) -> poison
expect: proved
---
property: example-fixed-point-quotient
says: A quotient that is not exact is rounded either way. One that does not fit is UB, or saturates.
examples:
  - call i8 @llvm.sdiv.fix(i8 15, i8 -6, i32 2) -> -10
  - call i8 @llvm.sdiv.fix(i8 16, i8 -6, i32 2) -> -11 | -10
  - call i8 @llvm.sdiv.fix(i8 -64, i8 2, i32 2) -> -128
  - call i8 @llvm.sdiv.fix(i8 64, i8 2, i32 2) -> ub
  - call i8 @llvm.udiv.fix(i8 16, i8 6, i32 2) -> 10 | 11
  - call i8 @llvm.udiv.fix(i8 127, i8 2, i32 2) -> 254
  - call i8 @llvm.udiv.fix(i8 128, i8 2, i32 2) -> ub
  - call i8 @llvm.sdiv.fix.sat(i8 -16, i8 -6, i32 2) -> 10 | 11
  - call i8 @llvm.sdiv.fix.sat(i8 -128, i8 -1, i32 0) -> 127
  - call i8 @llvm.udiv.fix.sat(i8 16, i8 6, i32 2) -> 10 | 11
  - call i8 @llvm.udiv.fix.sat(i8 128, i8 2, i32 2) -> 255
expect: proved
---
property: example-fixed-point-divisor
says: A divisor that is zero or poison is UB. A poison dividend that cannot overflow is only poison.
each: {F: [sdiv.fix, udiv.fix, sdiv.fix.sat, udiv.fix.sat]}
examples:
  - call i4 @llvm.$F(i4 0, i4 1, i32 1) -> 0
  - call i4 @llvm.$F(i4 0, i4 0, i32 1) -> ub
  - call i4 @llvm.$F(i4 0, i4 poison, i32 1) -> ub
  - call i4 @llvm.$F(i4 poison, i4 4, i32 1) -> poison
expect: proved
---
property: example-saturating-shift-by-poison
says: A shift by poison is poison in every run, and not just for the amounts that are too large.
each: {F: [sshl, ushl]}
source: "%r = call i8 @llvm.$F.sat(i8 0, i8 poison)"
fact: poison(r)
expect: proved
---
property: example-fixed-point-overflow-of-poison
says: A poison operand is UB where some value in its place would overflow.
examples:
  - call i4 @llvm.smul.fix(i4 poison, i4 4, i32 2) -> poison
  - call i4 @llvm.smul.fix(i4 poison, i4 5, i32 2) -> ub
  - call i4 @llvm.umul.fix(i4 4, i4 poison, i32 2) -> poison
  - call i4 @llvm.umul.fix(i4 5, i4 poison, i32 2) -> ub
  - call i4 @llvm.sdiv.fix(i4 poison, i4 1, i32 1) -> ub
  - call i4 @llvm.udiv.fix(i4 poison, i4 1, i32 1) -> ub
expect: proved
