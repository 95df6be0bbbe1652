# Examples for semantics/integer.yaml. Each case that is poison or UB stands beside its nearest defined one.

property: example-add
says: A sum wraps, and each flag turns its own kind of wrapping into poison.
examples:
  - add i8 200, 100 -> 44
  - add i8 100, 28 -> -128
  - add nuw i8 200, 55 -> 255
  - add nuw i8 200, 56 -> poison
  - add nuw i8 100, 28 -> 128
  - add nsw i8 100, 27 -> 127
  - add nsw i8 100, 28 -> poison
  - add nsw i8 -100, -28 -> -128
  - add nsw i8 -100, -29 -> poison
  - add nsw i1 true, false -> true
  - add nsw i1 true, true -> poison
  - add nuw <2 x i5> <i5 30, i5 30>, <i5 1, i5 2> -> <31, poison>
expect: proved
---
property: example-sub
says: A difference wraps, and each flag turns its own kind of wrapping into poison.
examples:
  - sub i8 9, 10 -> -1
  - sub nuw i8 9, 9 -> 0
  - sub nuw i8 9, 10 -> poison
  - sub nsw i8 -1, -128 -> 127
  - sub nsw i8 0, -128 -> poison
  - sub nsw i8 -90, 38 -> -128
  - sub nsw i8 -90, 39 -> poison
  - sub nsw i1 false, true -> poison
expect: proved
---
property: example-mul
says: A product wraps, and each flag turns its own kind of wrapping into poison.
examples:
  - mul i8 20, 13 -> 4
  - mul nuw i8 15, 17 -> 255
  - mul nuw i8 16, 16 -> poison
  - mul nsw i8 -16, 8 -> -128
  - mul nsw i8 16, 8 -> poison
  - mul nsw i8 -128, -1 -> poison
  - mul nuw i1 true, true -> true
  - mul nsw i1 true, true -> poison
expect: proved
---
property: example-unsigned-division
says: Dividing by what is or may be zero is UB. An `exact` division that leaves a remainder is poison.
examples:
  - udiv i8 250, 7 -> 35
  - udiv exact i8 245, 7 -> 35
  - udiv exact i8 250, 7 -> poison
  - udiv i8 250, 1 -> 250
  - udiv i8 250, 0 -> ub
  - udiv i8 250, poison -> ub
  - udiv i8 250, undef -> ub
  - udiv i8 poison, 7 -> poison
  - udiv <2 x i8> <i8 6, i8 6>, <i8 3, i8 0> -> ub
  - urem i8 250, 7 -> 5
  - urem i8 250, 0 -> ub
  - urem i8 250, poison -> ub
  - urem i8 poison, 7 -> poison
expect: proved
---
property: example-signed-division
says: The quotient is rounded toward zero. Dividing the least value, or poison, by -1 is UB, even for the remainder.
examples:
  - sdiv i8 -23, 5 -> -4
  - sdiv exact i8 -20, 5 -> -4
  - sdiv exact i8 -23, 5 -> poison
  - sdiv i8 -23, 0 -> ub
  - sdiv i8 -23, poison -> ub
  - sdiv i8 -127, -1 -> 127
  - sdiv i8 -128, -1 -> ub
  - sdiv i8 poison, -2 -> poison
  - sdiv i8 poison, -1 -> ub
  - sdiv i1 false, true -> false
  - sdiv i1 true, true -> ub
  - srem i8 -23, 5 -> -3
  - srem i8 23, -5 -> 3
  - srem i8 -23, 0 -> ub
  - srem i8 -23, poison -> ub
  - srem i8 -127, -1 -> 0
  - srem i8 -128, -1 -> ub
  - srem i8 poison, -2 -> poison
  - srem i8 poison, -1 -> ub
expect: proved
---
property: example-shl
says: A shift by the width or more is poison, and so is one that loses what a flag says it keeps.
examples:
  - shl i8 3, 7 -> 128
  - shl i8 3, 8 -> poison
  - shl i5 1, 4 -> 16
  - shl i5 0, 5 -> poison
  - shl i1 true, false -> true
  - shl i1 true, true -> poison
  - shl nuw i8 3, 6 -> 192
  - shl nuw i8 3, 7 -> poison
  - shl nsw i8 3, 5 -> 96
  - shl nsw i8 3, 6 -> poison
  - shl nsw i8 -2, 6 -> -128
  - shl nsw i8 -2, 7 -> poison
expect: proved
---
property: example-right-shifts
says: A shift by the width or more is poison, and so is an `exact` one that loses a set bit.
examples:
  - lshr i8 200, 7 -> 1
  - lshr i8 200, 8 -> poison
  - lshr exact i8 200, 3 -> 25
  - lshr exact i8 200, 4 -> poison
  - ashr i8 -56, 7 -> -1
  - ashr i8 -56, 8 -> poison
  - ashr i8 56, -1 -> poison
  - ashr exact i8 -56, 3 -> -7
  - ashr exact i8 -56, 4 -> poison
expect: proved
---
property: example-logic
says: Logic works bit by bit. A `disjoint` or of operands that share a set bit is poison.
examples:
  - and i8 28, 22 -> 20
  - and i8 undef, 0 -> 0
  - or i8 28, 22 -> 30
  - or i8 undef, -1 -> -1
  - or disjoint i8 28, 3 -> 31
  - or disjoint i8 28, 7 -> poison
  - xor i8 28, 22 -> 10
  - xor i8 undef, 22 -> undef
expect: proved
---
property: example-integer-poison-operand
says: A poison operand gives poison, even where the other operand would settle the result.
each: {OP: [add, sub, mul, shl, lshr, ashr, and, or, xor, icmp ule]}
examples:
  - $OP i8 poison, 0 -> poison
  - $OP i8 0, poison -> poison
expect: proved
---
property: example-icmp
says: Each predicate on a lesser, an equal and a greater operand, and on one that is negative.
each:
  - {P: eq, R: "<0, 1, 0, 0>"}
  - {P: ne, R: "<1, 0, 1, 1>"}
  - {P: ugt, R: "<0, 0, 1, 1>"}
  - {P: uge, R: "<0, 1, 1, 1>"}
  - {P: ult, R: "<1, 0, 0, 0>"}
  - {P: ule, R: "<1, 1, 0, 0>"}
  - {P: sgt, R: "<0, 0, 1, 0>"}
  - {P: sge, R: "<0, 1, 1, 0>"}
  - {P: slt, R: "<1, 0, 0, 1>"}
  - {P: sle, R: "<1, 1, 0, 1>"}
examples:
  - icmp $P <4 x i8> <i8 5, i8 6, i8 7, i8 -7>, splat (i8 6) -> $R
expect: proved
---
property: example-icmp-samesign
says: With `samesign`, operands whose sign bits differ give poison.
examples:
  - icmp samesign ult i8 0, 6 -> true
  - icmp samesign ult i8 -7, -6 -> true
  - icmp samesign ult i8 0, -6 -> poison
  - icmp samesign ne i1 true, false -> poison
expect: proved
---
property: example-integer-casts
says: A cast's flag gives poison where the number, read as the flag reads it, would change.
examples:
  - trunc i16 700 to i8 -> 188
  - trunc nuw i16 255 to i8 -> 255
  - trunc nuw i16 256 to i8 -> poison
  - trunc nsw i16 -128 to i8 -> -128
  - trunc nsw i16 128 to i8 -> poison
  - trunc nsw i8 -1 to i1 -> true
  - trunc nsw i8 1 to i1 -> poison
  - trunc i16 poison to i8 -> poison
  - zext i5 -3 to i8 -> 29
  - zext nneg i5 15 to i8 -> 15
  - zext nneg i5 16 to i8 -> poison
  - zext nneg i1 true to i8 -> poison
  - zext i5 poison to i8 -> poison
  - sext i5 29 to i8 -> -3
  - sext i1 true to i2 -> -1
  - sext i5 poison to i8 -> poison
expect: proved
---
property: example-shift-by-poison
says: A shift by poison is poison in every run, and not just for the amounts that are too large.
each: {OP: [shl, lshr, ashr]}
source: "%r = $OP i8 0, poison"
fact: poison(r)
expect: proved
