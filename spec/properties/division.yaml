# Division and remainder, whose undefined behaviour both allows folds and forbids them.

property: udiv-by-power-of-two-to-lshr
says: An unsigned division by a power of two is a shift, with the same exact.
types: {T: small_ints}
flags: {F: [exact]}
inputs: {x: T}
constants: {N: T}
computed:
  P: shl(wrap(1, T), N)
given:
  in_range: unsigned(N) < width(T)
source: |
  %r = udiv $F $T %x, $P
target: |
  %r = lshr $F $T %x, $N
expect: proved
---
property: sdiv-by-power-of-two-to-ashr
says: A signed division by a positive power of two is an arithmetic shift.
types: {T: small_ints}
inputs: {x: T}
constants: {N: T}
computed:
  P: shl(wrap(1, T), N)
given:
  positive: unsigned(N) < width(T) - 1
source: |
  %r = sdiv $T %x, $P
target: |
  %r = ashr $T %x, $N
expect: refuted
---
property: exact-sdiv-by-power-of-two-to-ashr
says: An exact signed division by a positive power of two is an exact arithmetic shift.
types: {T: small_ints}
inputs: {x: T}
constants: {N: T}
computed:
  P: shl(wrap(1, T), N)
given:
  positive: unsigned(N) < width(T) - 1
source: |
  %r = sdiv exact $T %x, $P
target: |
  %r = ashr exact $T %x, $N
expect: proved
---
property: urem-by-power-of-two-to-and
says: An unsigned remainder by a power of two is a mask.
types: {T: small_ints}
inputs: {x: T}
constants: {P: T}
computed:
  M: P - 1
given:
  power_of_two: P != 0 and P & (P - 1) == 0
source: |
  %r = urem $T %x, $P
target: |
  %r = and $T %x, $M
expect: proved
---
property: srem-by-power-of-two-to-and
says: A signed remainder by a positive power of two is a mask.
types: {T: small_ints}
inputs: {x: T}
constants: {P: T}
computed:
  M: P - 1
given:
  power_of_two: sgt(P, 0) and P & (P - 1) == 0
source: |
  %r = srem $T %x, $P
target: |
  %r = and $T %x, $M
expect: refuted
---
property: sdiv-by-minus-one-to-negation
says: A signed division by -1 is a negation with nsw.
types: {T: small_ints}
inputs: {x: T}
source: |
  %r = sdiv $T %x, -1
target: |
  %r = sub nsw $T 0, %x
expect: proved
---
property: negation-to-sdiv-by-minus-one
says: A negation with nsw is a signed division by -1.
types: {T: small_ints}
inputs: {x: T}
source: |
  %r = sub nsw $T 0, %x
target: |
  %r = sdiv $T %x, -1
expect: refuted
---
property: self-division-is-one
says: Dividing x by itself gives 1, since x cannot be zero.
types: {T: narrow_ints}
each: {OP: [udiv, sdiv]}
inputs: {x: T}
source: |
  %r = $OP $T %x, %x
target: |
  ret $T 1
expect: proved
---
property: unwrapped-mul-then-div-cancels
says: Dividing a product that did not wrap by one factor gives the other.
types: {T: [i4]}
each:
  - {FLAG: nuw, OP: udiv}
  - {FLAG: nsw, OP: sdiv}
inputs: {x: T, y: T}
source: |
  %p = mul $FLAG $T %x, %y
  %r = $OP $T %p, %y
target: |
  ret $T %x
expect: proved
---
property: mul-then-div-cancels
says: Dividing any product by one factor gives the other.
types: {T: narrow_ints}
inputs: {x: T, y: T}
source: |
  %p = mul $T %x, %y
  %r = udiv $T %p, %y
target: |
  ret $T %x
expect: refuted
---
property: exact-div-then-mul-cancels
says: Multiplying an exact quotient by its divisor gives the dividend.
types: {T: [i4]}
each: {OP: [udiv, sdiv]}
inputs: {x: T, y: T}
source: |
  %q = $OP exact $T %x, %y
  %r = mul $T %q, %y
target: |
  ret $T %x
expect: proved
---
property: urem-expands-without-freeze
says: A remainder can become x - (x / C) * C, which uses x twice.
types: {T: [i4]}
inputs: {x: T}
constants: {C: T}
source: |
  %r = urem $T %x, $C
target: |
  %q = udiv $T %x, $C
  %p = mul $T %q, $C
  %r = sub $T %x, %p
expect: refuted
---
property: urem-expands-with-freeze
says: A remainder can become x - (x / C) * C once x is frozen.
types: {T: [i4]}
inputs: {x: T}
constants: {C: T}
source: |
  %r = urem $T %x, $C
target: |
  %f = freeze $T %x
  %q = udiv $T %f, $C
  %p = mul nuw $T %q, $C
  %r = sub nuw $T %f, %p
expect: proved
---
property: sdiv-of-non-negatives-to-udiv
says: A signed division of values whose sign bits are clear is an unsigned one.
types: {T: [i4]}
flags: {F: [exact]}
inputs: {x: T}
constants: {C: T}
given:
  positive: sgt(C, 0)
source: |
  %a = lshr $T %x, 1
  %r = sdiv $F $T %a, $C
target: |
  %a = lshr $T %x, 1
  %r = udiv $F $T %a, $C
expect: proved
---
property: divisor-select-drops-zero-arm
says: A divisor that is a select between y and zero is y.
types: {T: [i4]}
inputs: {c: i1, y: T, x: T}
source: |
  %d = select i1 %c, $T %y, $T 0
  %r = udiv $T %x, %d
target: |
  %r = udiv $T %x, %y
expect: proved
