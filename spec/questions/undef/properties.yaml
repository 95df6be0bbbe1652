property: square-has-bit-one-clear
question: undef
says: Bit 1 of x*x is zero, provided that x is not undef, though it may be poison.
types: {T: [i2, i5, i8, i32, <2 x i8>]}
inputs: {x: T}
given:
  not_undef: not undef(x)
source: |
  %r = mul $T %x, %x
fact: poison(r) or r & 2 == 0
expect: proved
---
property: square-of-any-value-has-bit-one-clear
question: undef
says: Bit 1 of x*x is zero for every x, undef included.
types: {T: [i2, i5, i32, <2 x i8>]}
inputs: {x: T}
source: |
  %r = mul $T %x, %x
fact: poison(r) or r & 2 == 0
expect: refuted
---
property: square-of-frozen-has-bit-one-clear
question: undef
says: Bit 1 of the square of a frozen value is zero.
types: {T: [i2, i5, i32, <2 x i8>]}
inputs: {x: T}
source: |
  %f = freeze $T %x
  %r = mul $T %f, %f
fact: not poison(r) and r & 2 == 0
expect: proved
---
property: square-of-noundef-has-bit-one-clear
question: undef
says: Bit 1 of the square of a noundef argument is zero.
types: {T: [i2, i5, i32, <2 x i8>]}
inputs: {x: T noundef}
source: |
  %r = mul $T %x, %x
fact: not poison(r) and r & 2 == 0
expect: proved
---
property: square-drops-bit-one-mask
question: undef
says: A mask that clears only bit 1 of x*x can go, for every x.
types: {T: [i5, i32, <2 x i8>]}
inputs: {x: T}
source: |
  %s = mul $T %x, %x
  %r = and $T %s, -3
target: |
  %r = mul $T %x, %x
expect: refuted
---
property: square-of-frozen-drops-bit-one-mask
question: undef
says: A mask that clears only bit 1 of a frozen value's square can go.
types: {T: [i5, i32, <4 x i32>]}
inputs: {x: T}
source: |
  %f = freeze $T %x
  %s = mul $T %f, %f
  %r = and $T %s, -3
target: |
  %f = freeze $T %x
  %r = mul $T %f, %f
expect: proved
---
property: square-of-noundef-drops-bit-one-mask
question: undef
says: A mask that clears only bit 1 of a noundef argument's square can go.
types: {T: [i5, i32, <2 x i8>]}
inputs: {x: T noundef}
source: |
  %s = mul $T %x, %x
  %r = and $T %s, -3
target: |
  %r = mul $T %x, %x
expect: proved
---
property: square-of-poison-drops-bit-one-mask
question: undef
says: A mask that clears only bit 1 of x*x can go if x may be poison but is not undef.
types: {T: [i5, i32, <2 x i8>]}
inputs: {x: T}
given:
  not_undef: not undef(x)
source: |
  %s = mul $T %x, %x
  %r = and $T %s, -3
target: |
  %r = mul $T %x, %x
expect: proved
---
property: doubling-to-add
question: undef
says: Twice x can become x + x, which uses x once more.
types: {T: wide_ints}
inputs: {x: T}
source: |
  %r = mul $T %x, 2
target: |
  %r = add $T %x, %x
expect: refuted
---
property: freeze-of-undef-is-dropped
question: undef
says: A freeze of the constant undef can go.
types: {T: values}
source: |
  %r = freeze $T undef
target: |
  ret $T undef
expect: refuted
---
property: select-drops-undef-arm
question: undef
says: A select between x and undef is x.
types: {T: values}
inputs: {c: i1, x: T}
source: |
  %r = select i1 %c, $T %x, $T undef
target: |
  ret $T %x
expect: refuted
---
property: undef-is-masked-off
question: undef
says: An and with zero makes a plain zero of undef.
types: {T: ints}
source: |
  %r = and $T undef, 0
fact: not poison(r) and r == 0
expect: proved
---
property: undef-cancels-itself
question: undef
says: A value computed from undef, less itself, is zero.
types: {T: ints}
constants: {C: T}
source: |
  %u = add $T undef, $C
  %r = sub $T %u, %u
fact: poison(r) or r == 0
expect: refuted
