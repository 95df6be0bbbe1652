# Shifts, rotations and their flags.

property: mul-by-power-of-two-to-shl-keeps-nuw
says: Multiplying by a power of two is shifting, with the same nuw.
types: {T: small_ints}
flags: {F: [nuw]}
inputs: {x: T}
constants: {N: T}
computed:
  P: shl(wrap(1, T), N)
given:
  in_range: unsigned(N) < width(T)
source: |
  %r = mul $F $T %x, $P
target: |
  %r = shl $F $T %x, $N
expect: proved
---
property: mul-by-power-of-two-to-shl-keeps-nsw
says: Multiplying with nsw by any power of two, the sign bit included, is shifting with nsw.
types: {T: small_ints}
inputs: {x: T}
constants: {N: T}
computed:
  P: shl(wrap(1, T), N)
given:
  in_range: unsigned(N) < width(T)
source: |
  %r = mul nsw $T %x, $P
target: |
  %r = shl nsw $T %x, $N
expect: refuted
---
property: mul-by-positive-power-of-two-to-shl
says: Multiplying by a positive power of two is shifting, with the same flags.
types: {T: small_ints}
flags: {F: [nuw, nsw]}
inputs: {x: T}
constants: {N: T}
computed:
  P: shl(wrap(1, T), N)
given:
  positive: unsigned(N) < width(T) - 1
source: |
  %r = mul $F $T %x, $P
target: |
  %r = shl $F $T %x, $N
expect: proved
---
property: lossless-shift-is-undone
says: A shift that lost no bits is undone by the opposite shift.
types: {T: [i8]}
each:
  - {THERE: shl nuw, BACK: lshr}
  - {THERE: shl nsw, BACK: ashr}
  - {THERE: lshr exact, BACK: shl}
  - {THERE: ashr exact, BACK: shl}
inputs: {x: T, n: T}
source: |
  %s = $THERE $T %x, %n
  %r = $BACK $T %s, %n
target: |
  ret $T %x
expect: proved
---
property: shl-nsw-is-undone-by-lshr
says: A left shift with nsw is undone by a logical right shift.
types: {T: small_ints}
inputs: {x: T, n: T}
source: |
  %s = shl nsw $T %x, %n
  %r = lshr $T %s, %n
target: |
  ret $T %x
expect: refuted
---
property: shl-then-lshr-to-mask
says: Shifting left and back by a constant clears the high bits.
types: {T: small_ints}
inputs: {x: T}
constants: {N: T}
computed:
  M: lshr(wrap(-1, T), N)
source: |
  %s = shl $T %x, $N
  %r = lshr $T %s, $N
target: |
  %r = and $T %x, $M
expect: proved
---
property: shifts-merge-with-common-flags
says: Two left shifts by constants merge while their sum is in range, with the flags that both had.
types: {T: [i4, i8]}
flags: {F: [nuw, nsw], G: [nuw, nsw], H: F & G}
inputs: {x: T}
constants: {M: T, N: T}
computed:
  K: M + N
given:
  in_range: unsigned(M) + unsigned(N) < width(T)
source: |
  %s = shl $F $T %x, $M
  %r = shl $G $T %s, $N
target: |
  %r = shl $H $T %x, $K
expect: proved
---
property: variable-shifts-merge
says: Two left shifts merge into one by the sum of any amounts.
types: {T: small_ints}
inputs: {x: T, m: T, n: T}
source: |
  %s = shl $T %x, %m
  %r = shl $T %s, %n
target: |
  %k = add $T %m, %n
  %r = shl $T %x, %k
expect: refuted
---
property: ashr-of-non-negative-to-lshr
says: An arithmetic shift of a value whose sign bit is clear is a logical one, with the same exact.
types: {T: small_ints}
flags: {F: [exact]}
inputs: {x: T, n: T}
source: |
  %a = lshr $T %x, 1
  %r = ashr $F $T %a, %n
target: |
  %a = lshr $T %x, 1
  %r = lshr $F $T %a, %n
expect: proved
---
property: shl-of-one-gains-nuw
says: One shifted left never wraps as unsigned.
types: {T: arithmetic}
inputs: {n: T}
source: |
  %r = shl $T 1, %n
target: |
  %r = shl nuw $T 1, %n
expect: proved
---
property: shl-of-one-gains-nsw
says: One shifted left never wraps as signed.
types: {T: arithmetic}
inputs: {n: T}
source: |
  %r = shl $T 1, %n
target: |
  %r = shl nsw $T 1, %n
expect: refuted
---
property: shift-amount-mask-is-dropped
says: A mask that keeps a shift's amount in range can go, as it does on x86.
types: {T: [i8, i32]}
inputs: {n: T, x: T}
computed:
  M: wrap(width(T) - 1, T)
source: |
  %m = and $T %n, $M
  %r = shl $T %x, %m
target: |
  %r = shl $T %x, %n
expect: refuted
---
property: shifts-to-funnel-shift
says: An or of opposite shifts by amounts that add up to the width is a funnel shift.
types: {T: [i8]}
inputs: {n: T, a: T, b: T}
computed:
  N: wrap(width(T), T)
source: |
  %rest = sub $T $N, %n
  %high = shl $T %a, %n
  %low = lshr $T %b, %rest
  %r = or $T %high, %low
target: |
  %r = call $T @llvm.fshl($T %a, $T %b, $T %n)
expect: proved
---
property: funnel-shift-to-shifts
says: A funnel shift by an amount in range, zero included, is an or of opposite shifts.
types: {T: [i8]}
inputs: {a: T, b: T}
constants: {N: T}
computed:
  K: width(T) - N
given:
  in_range: unsigned(N) < width(T)
source: |
  %r = call $T @llvm.fshl($T %a, $T %b, $T $N)
target: |
  %high = shl $T %a, $N
  %low = lshr $T %b, $K
  %r = or $T %high, %low
expect: refuted
---
property: zero-guard-of-funnel-shift-is-dropped
says: A select that bypasses a funnel shift by zero can go, though the second operand may be poison.
types: {T: [i8]}
inputs: {n: T, a: T, b: T}
source: |
  %none = icmp eq $T %n, 0
  %s = call $T @llvm.fshl($T %a, $T %b, $T %n)
  %r = select i1 %none, $T %a, $T %s
target: |
  %r = call $T @llvm.fshl($T %a, $T %b, $T %n)
expect: refuted
