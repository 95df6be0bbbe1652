property: shift-guard-to-and
question: shift-overflow
says: A select that guards a test of a shifted value against a large amount can become an and.
types: {T: [i8, <2 x i4>], B: bool(T)}
each: {OP: [shl, lshr, ashr]}
inputs: {n: T, x: T noundef}
constants: {C: T}
computed:
  N: wrap(width(T), T)
source: |
  %fits = icmp ult $T %n, $N
  %s = $OP $T %x, %n
  %test = icmp eq $T %s, $C
  %r = select $B %fits, $B %test, $B false
target: |
  %fits = icmp ult $T %n, $N
  %s = $OP $T %x, %n
  %test = icmp eq $T %s, $C
  %r = and $B %fits, %test
expect: refuted
---
property: oversized-shift-is-masked-off
question: shift-overflow
says: An and with zero makes a plain zero of a shift by too much, whatever the shift's flags.
types: {T: [i8]}
each:
  - {OP: shl nuw nsw}
  - {OP: lshr exact}
  - {OP: ashr exact}
constants: {C: T, N: T}
given:
  too_far: unsigned(N) >= width(T)
source: |
  %s = $OP $T $C, $N
  %r = and $T %s, 0
fact: not poison(r) and r == 0
expect: refuted
---
property: oversized-shift-folds-to-poison
question: shift-overflow
says: A shift by the width or more folds to poison.
types: {T: [i8, i32]}
each: {OP: [shl, lshr, ashr]}
inputs: {x: T}
constants: {N: T}
given:
  too_far: unsigned(N) >= width(T)
source: |
  %r = $OP $T %x, $N
target: |
  ret $T poison
expect: proved
---
property: shifted-one-is-not-zero
question: shift-overflow
says: One shifted left is never zero.
types: {T: ints}
inputs: {n: T}
source: |
  %r = shl $T 1, %n
fact: poison(r) or r != 0
expect: proved
