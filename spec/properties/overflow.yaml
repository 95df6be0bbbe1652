# Intrinsics that report or saturate overflow.

property: unchecked-overflow-to-plain-operation
says: If only the result of an overflow intrinsic is used, it is the plain operation.
types: {T: [i8]}
each:
  - {INTRINSIC: sadd, OP: add}
  - {INTRINSIC: usub, OP: sub}
  - {INTRINSIC: umul, OP: mul}
inputs: {a: T, b: T}
source: |
  %pair = call {$T, i1} @llvm.$INTRINSIC.with.overflow($T %a, $T %b)
  %r = extractvalue {$T, i1} %pair, 0
target: |
  %r = $OP $T %a, %b
expect: proved
---
property: unchecked-overflow-to-add-nsw
says: If only the result of sadd.with.overflow is used, it is an add nsw.
types: {T: [i8, i32]}
inputs: {a: T, b: T}
source: |
  %pair = call {$T, i1} @llvm.sadd.with.overflow($T %a, $T %b)
  %r = extractvalue {$T, i1} %pair, 0
target: |
  %r = add nsw $T %a, %b
expect: refuted
---
property: guarded-overflow-result-gains-nsw
says: Where the overflow bit is clear, the result of sadd.with.overflow is an add nsw.
types: {T: [i8, i32]}
inputs: {a: T noundef, b: T noundef}
constants: {C: T}
source: |
  %pair = call {$T, i1} @llvm.sadd.with.overflow($T %a, $T %b)
  %sum = extractvalue {$T, i1} %pair, 0
  %over = extractvalue {$T, i1} %pair, 1
  %r = select i1 %over, $T $C, $T %sum
target: |
  %pair = call {$T, i1} @llvm.sadd.with.overflow($T %a, $T %b)
  %sum = add nsw $T %a, %b
  %over = extractvalue {$T, i1} %pair, 1
  %r = select i1 %over, $T $C, $T %sum
expect: proved
---
property: wrap-test-to-uadd-overflow
says: Testing whether a sum is below an operand is uadd.with.overflow.
types: {T: small_ints, B: bool(T)}
inputs: {a: T, b: T}
source: |
  %s = add $T %a, %b
  %r = icmp ult $T %s, %a
target: |
  %pair = call {$T, $B} @llvm.uadd.with.overflow($T %a, $T %b)
  %r = extractvalue {$T, $B} %pair, 1
expect: proved
---
property: usub-overflow-to-comparison
says: The overflow bit of usub.with.overflow is an unsigned comparison.
types: {T: arithmetic, B: bool(T)}
inputs: {a: T, b: T}
source: |
  %pair = call {$T, $B} @llvm.usub.with.overflow($T %a, $T %b)
  %r = extractvalue {$T, $B} %pair, 1
target: |
  %r = icmp ult $T %a, %b
expect: proved
---
property: ssub-overflow-to-sadd-of-negation
says: Subtracting any constant overflows just when adding its negation does.
types: {T: small_ints, B: bool(T)}
inputs: {x: T}
constants: {C: T}
computed:
  N: -C
source: |
  %r = call {$T, $B} @llvm.ssub.with.overflow($T %x, $T $C)
target: |
  %r = call {$T, $B} @llvm.sadd.with.overflow($T %x, $T $N)
expect: refuted
---
property: division-test-to-umul-overflow
says: Testing whether a product divides back to its factor is umul.with.overflow.
types: {T: [i4]}
inputs: {a: T, b: T}
source: |
  %p = mul $T %a, %b
  %q = udiv $T %p, %a
  %r = icmp ne $T %q, %b
target: |
  %pair = call {$T, i1} @llvm.umul.with.overflow($T %a, $T %b)
  %r = extractvalue {$T, i1} %pair, 1
expect: proved
---
property: zero-guard-of-umul-overflow-is-dropped
says: A select that skips the overflow test when a is zero can go, though b may be poison.
types: {T: [i4]}
inputs: {a: T, b: T}
source: |
  %some = icmp ne $T %a, 0
  %pair = call {$T, i1} @llvm.umul.with.overflow($T %a, $T %b)
  %over = extractvalue {$T, i1} %pair, 1
  %r = select i1 %some, i1 %over, i1 false
target: |
  %pair = call {$T, i1} @llvm.umul.with.overflow($T %a, $T %b)
  %r = extractvalue {$T, i1} %pair, 1
expect: refuted
---
property: select-to-uadd-sat
says: A select of all ones when a sum wraps is uadd.sat.
types: {T: small_ints, B: bool(T)}
inputs: {a: T, b: T}
source: |
  %s = add $T %a, %b
  %wraps = icmp ult $T %s, %a
  %r = select $B %wraps, $T -1, $T %s
target: |
  %r = call $T @llvm.uadd.sat($T %a, $T %b)
expect: proved
---
property: select-to-usub-sat
says: A select of a - b when a is greater, and of 0 otherwise, is usub.sat.
types: {T: small_ints, B: bool(T)}
flags: {F: [nuw, nsw]}
inputs: {a: T, b: T}
source: |
  %greater = icmp ugt $T %a, %b
  %d = sub $F $T %a, %b
  %r = select $B %greater, $T %d, $T 0
target: |
  %r = call $T @llvm.usub.sat($T %a, $T %b)
expect: proved
---
property: clamped-wide-add-to-sadd-sat
says: A wide sum clamped to the narrow type's range is sadd.sat.
types: {T: [i4, i8], W: wider(T)}
inputs: {a: T, b: T}
computed:
  LOW: wrap(signed_min(T), W)
  HIGH: wrap(signed_max(T), W)
source: |
  %p = sext $T %a to $W
  %q = sext $T %b to $W
  %s = add $W %p, %q
  %above = call $W @llvm.smax($W %s, $W $LOW)
  %within = call $W @llvm.smin($W %above, $W $HIGH)
  %r = trunc $W %within to $T
target: |
  %r = call $T @llvm.sadd.sat($T %a, $T %b)
expect: proved
---
property: uadd-sats-merge
says: Two unsigned saturating adds of constants merge into one of their saturated sum.
types: {T: small_ints}
inputs: {x: T}
constants: {C: T, D: T}
computed:
  K: saturate_unsigned(unsigned(C) + unsigned(D), T)
source: |
  %s = call $T @llvm.uadd.sat($T %x, $T $C)
  %r = call $T @llvm.uadd.sat($T %s, $T $D)
target: |
  %r = call $T @llvm.uadd.sat($T %x, $T $K)
expect: proved
---
property: sadd-sats-merge
says: Two signed saturating adds of constants merge, even if the constants' signs differ.
types: {T: small_ints}
inputs: {x: T}
constants: {C: T, D: T}
computed:
  K: C + D
given:
  fits: fits_signed(signed(C) + signed(D), T)
source: |
  %s = call $T @llvm.sadd.sat($T %x, $T $C)
  %r = call $T @llvm.sadd.sat($T %s, $T $D)
target: |
  %r = call $T @llvm.sadd.sat($T %x, $T $K)
expect: refuted
