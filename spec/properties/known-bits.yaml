# What KnownBits says of a result. Each fact is about the runs in which the result is not poison.

property: and-keeps-zeros
says: A bit that is clear in a mask is clear in the result.
types: {T: ints}
inputs: {x: T}
constants: {M: T}
source: |
  %r = and $T %x, $M
fact: poison(r) or r & ~M == 0
expect: proved
---
property: or-keeps-ones
says: A bit that is set in one operand of an or is set in the result.
types: {T: ints}
inputs: {x: T}
constants: {M: T}
source: |
  %r = or $T %x, $M
fact: poison(r) or r & M == M
expect: proved
---
property: sum-keeps-common-trailing-zeros
says: A sum has the trailing zeros that both operands have.
types: {T: small_ints}
inputs: {x: T, y: T}
constants: {N: T}
given:
  in_range: unsigned(N) < width(T)
source: |
  %a = shl $T %x, $N
  %b = shl $T %y, $N
  %r = add $T %a, %b
fact: poison(r) or shl(lshr(r, N), N) == r
expect: proved
---
property: product-adds-trailing-zeros
says: A product has the trailing zeros of both factors together.
types: {T: small_ints}
inputs: {x: T, y: T}
source: |
  %a = shl $T %x, 1
  %b = shl $T %y, 2
  %r = mul $T %a, %b
fact: poison(r) or r & 7 == 0
expect: proved
---
property: product-of-odd-values-is-odd
says: A product of odd values is odd.
types: {T: small_ints}
inputs: {x: T, y: T}
source: |
  %a = or $T %x, 1
  %b = or $T %y, 1
  %r = mul $T %a, %b
fact: poison(r) or bit(r, 0)
expect: proved
---
property: self-add-is-even
says: The sum of any x and itself is even, undef included.
types: {T: arithmetic}
inputs: {x: T}
source: |
  %r = add $T %x, %x
fact: poison(r) or not bit(r, 0)
expect: refuted
---
property: sum-nsw-of-non-negatives-is-non-negative
says: With nsw, a sum of values whose sign bits are clear has a clear sign bit.
types: {T: arithmetic}
inputs: {x: T, y: T}
source: |
  %a = lshr $T %x, 1
  %b = lshr $T %y, 1
  %r = add nsw $T %a, %b
fact: poison(r) or not sign_bit(r)
expect: proved
---
property: sum-nuw-of-non-negatives-is-non-negative
says: With nuw, a sum of values whose sign bits are clear has a clear sign bit.
types: {T: arithmetic}
inputs: {x: T, y: T}
source: |
  %a = lshr $T %x, 1
  %b = lshr $T %y, 1
  %r = add nuw $T %a, %b
fact: poison(r) or not sign_bit(r)
expect: refuted
---
property: square-nsw-is-non-negative
says: With nsw, the square of a value that is not undef has a clear sign bit.
types: {T: narrow_ints}
inputs: {x: T}
given:
  not_undef: not undef(x)
source: |
  %r = mul nsw $T %x, %x
fact: poison(r) or not sign_bit(r)
expect: proved
---
property: shl-nsw-keeps-sign
says: A left shift with nsw keeps the sign bit.
types: {T: arithmetic}
inputs: {n: T}
constants: {C: T}
source: |
  %r = shl nsw $T $C, %n
fact: poison(r) or sign_bit(r) == sign_bit(C)
expect: proved
---
property: shl-nuw-keeps-nonzero
says: A left shift with nuw of a value other than zero is not zero.
types: {T: arithmetic}
inputs: {n: T}
constants: {C: T}
given:
  not_zero: C != 0
source: |
  %r = shl nuw $T $C, %n
fact: poison(r) or r != 0
expect: proved
---
property: exact-udiv-of-odd-is-odd
says: An exact quotient of an odd value is odd.
types: {T: narrow_ints}
inputs: {x: T, y: T}
source: |
  %odd = or $T %x, 1
  %r = udiv exact $T %odd, %y
fact: poison(r) or bit(r, 0)
expect: proved
---
property: srem-has-sign-of-dividend
says: The remainder of a negative dividend has its sign bit set.
types: {T: narrow_ints}
inputs: {y: T}
constants: {C: T}
given:
  negative: sign_bit(C)
source: |
  %r = srem $T $C, %y
fact: poison(r) or sign_bit(r)
expect: refuted
---
property: abs-is-non-negative
says: The result of any abs has a clear sign bit.
types: {T: arithmetic}
inputs: {x: T}
source: |
  %r = call $T @llvm.abs($T %x, i1 false)
fact: poison(r) or not sign_bit(r)
expect: refuted
---
property: abs-without-minimum-is-non-negative
says: An abs that is poison for the minimum has a clear sign bit.
types: {T: arithmetic}
inputs: {x: T}
source: |
  %r = call $T @llvm.abs($T %x, i1 true)
fact: poison(r) or not sign_bit(r)
expect: proved
---
property: lowest-set-bit-is-power-of-two
says: If x is not undef, x & -x has at most one bit set.
types: {T: arithmetic}
inputs: {x: T}
given:
  not_undef: not undef(x)
source: |
  %n = sub $T 0, %x
  %r = and $T %x, %n
fact: poison(r) or r & (r - 1) == 0
expect: proved
---
property: select-arm-learns-from-condition
says: A select of x when x < 8, and of 0 otherwise, is below 8 even if x is undef.
types: {T: wide_ints, B: bool(T)}
inputs: {x: T}
source: |
  %small = icmp ult $T %x, 8
  %r = select $B %small, $T %x, $T 0
fact: poison(r) or ult(r, 8)
expect: refuted
---
property: noundef-select-arm-learns-from-condition
says: A select of a noundef x when x < 8, and of 0 otherwise, is below 8.
types: {T: wide_ints, B: bool(T)}
inputs: {x: T noundef}
source: |
  %small = icmp ult $T %x, 8
  %r = select $B %small, $T %x, $T 0
fact: not poison(r) and ult(r, 8)
expect: proved
