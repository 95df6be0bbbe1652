# The ranges that an analysis gives to results.

property: add-nuw-is-at-least-its-operand
says: A sum with nuw is at least each operand.
types: {T: arithmetic}
inputs: {x: T}
constants: {C: T}
source: |
  %r = add nuw $T %x, $C
fact: poison(r) or uge(r, C)
expect: proved
---
property: add-nsw-is-at-least-its-operand
says: A sum with nsw is at least each operand, read as signed.
types: {T: arithmetic}
inputs: {x: T}
constants: {C: T}
source: |
  %r = add nsw $T %x, $C
fact: poison(r) or sge(r, C)
expect: refuted
---
property: sub-nuw-is-at-most-its-operand
says: A difference with nuw is at most its first operand.
types: {T: arithmetic}
inputs: {x: T}
constants: {C: T}
source: |
  %r = sub nuw $T $C, %x
fact: poison(r) or ule(r, C)
expect: proved
---
property: urem-is-below-divisor
says: An unsigned remainder is below its divisor.
types: {T: small_ints}
inputs: {x: T}
constants: {C: T}
source: |
  %r = urem $T %x, $C
fact: poison(r) or ult(r, C)
expect: proved
---
property: udiv-is-at-most-dividend
says: An unsigned quotient is at most its dividend.
types: {T: small_ints}
inputs: {y: T}
constants: {C: T}
source: |
  %r = udiv $T $C, %y
fact: poison(r) or ule(r, C)
expect: proved
---
property: srem-is-smaller-than-divisor
says: A signed remainder is smaller in size than its divisor.
types: {T: narrow_ints}
inputs: {x: T}
constants: {C: T}
source: |
  %r = srem $T %x, $C
fact: poison(r) or abs(signed(r)) < abs(signed(C))
expect: proved
---
property: ashr-is-at-most-its-operand
says: An arithmetic right shift is at most its operand, read as signed.
types: {T: arithmetic}
inputs: {n: T}
constants: {C: T}
source: |
  %r = ashr $T $C, %n
fact: poison(r) or sle(r, C)
expect: refuted
---
property: bit-count-is-at-most-width
says: A count of set bits is at most the width.
types: {T: [i8, i16]}
inputs: {x: T}
source: |
  %r = call $T @llvm.ctpop($T %x)
fact: poison(r) or unsigned(r) <= width(T)
expect: proved
---
property: three-way-comparison-is-small
says: A three-way comparison gives -1, 0 or 1.
types: {T: [i8, i32]}
each: {OP: [scmp, ucmp]}
inputs: {a: T, b: T}
source: |
  %r = call i8 @llvm.$OP($T %a, $T %b)
fact: poison(r) or abs(signed(r)) <= 1
expect: proved
---
property: half-converts-within-its-range
says: A half converted to an integer is at most 65504 in size.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fptosi $T %x to i32
fact: poison(r) or abs(signed(r)) <= 65504
expect: proved
---
property: range-bounds-argument
says: An argument with a range that wraps lies at one end or the other.
types: {T: [i8, i32]}
inputs: {x: "T range(T -3, 4)"}
source: |
  %r = add $T %x, 3
fact: poison(r) or ult(r, 7)
expect: proved
