# Which of `nuw`, `nsw`, `exact` and `disjoint` survive the usual integer folds.

property: add-of-constants-keeps-nuw
says: Two adds of constants merge, and keep nuw if both had it.
types: {T: arithmetic}
flags: {F: [nuw], G: [nuw], H: F & G}
inputs: {x: T}
constants: {C: T, D: T}
computed:
  K: C + D
source: |
  %s = add $F $T %x, $C
  %r = add $G $T %s, $D
target: |
  %r = add $H $T %x, $K
expect: proved
---
property: add-of-constants-keeps-nsw
says: Two adds nsw of constants merge into one add nsw.
types: {T: arithmetic}
inputs: {x: T}
constants: {C: T, D: T}
computed:
  K: C + D
source: |
  %s = add nsw $T %x, $C
  %r = add nsw $T %s, $D
target: |
  %r = add nsw $T %x, $K
expect: refuted
---
property: add-of-constants-keeps-nsw-if-sum-fits
says: Two adds nsw of constants merge into one add nsw if the constants' sum does not overflow.
types: {T: arithmetic}
inputs: {x: T}
constants: {C: T, D: T}
computed:
  K: C + D
given:
  fits: fits_signed(signed(C) + signed(D), T)
source: |
  %s = add nsw $T %x, $C
  %r = add nsw $T %s, $D
target: |
  %r = add nsw $T %x, $K
expect: proved
---
property: add-reassociates-with-nuw
says: A chain of adds nuw can be regrouped, and keeps nuw.
types: {T: small_ints}
inputs: {a: T, b: T, c: T}
source: |
  %s = add nuw $T %a, %b
  %r = add nuw $T %s, %c
target: |
  %s = add nuw $T %b, %c
  %r = add nuw $T %a, %s
expect: proved
---
property: add-reassociates-with-nsw
says: A chain of adds nsw can be regrouped, and keeps nsw.
types: {T: small_ints}
inputs: {a: T, b: T, c: T}
source: |
  %s = add nsw $T %a, %b
  %r = add nsw $T %s, %c
target: |
  %s = add nsw $T %b, %c
  %r = add nsw $T %a, %s
expect: refuted
---
property: sub-of-constant-to-add-keeps-nsw
says: Subtracting a constant other than the minimum is adding its negation, with the same nsw.
types: {T: arithmetic}
flags: {F: [nsw]}
inputs: {x: T}
constants: {C: T}
computed:
  N: -C
given:
  negatable: C != signed_min(T)
source: |
  %r = sub $F $T %x, $C
target: |
  %r = add $F $T %x, $N
expect: proved
---
property: sub-of-any-constant-to-add-keeps-nsw
says: Subtracting any constant with nsw is adding its negation with nsw.
types: {T: arithmetic}
inputs: {x: T}
constants: {C: T}
computed:
  N: -C
source: |
  %r = sub nsw $T %x, $C
target: |
  %r = add nsw $T %x, $N
expect: refuted
---
property: sub-of-constant-to-add-keeps-nuw
says: Subtracting a constant with nuw is adding its negation with nuw.
types: {T: arithmetic}
inputs: {x: T}
constants: {C: T}
computed:
  N: -C
source: |
  %r = sub nuw $T %x, $C
target: |
  %r = add nuw $T %x, $N
expect: refuted
---
property: sub-of-negation-to-add
says: Subtracting a negation is adding, with nsw if both subtractions had it.
types: {T: arithmetic}
flags: {F: [nsw], G: [nsw], H: F & G}
inputs: {y: T, x: T}
source: |
  %n = sub $F $T 0, %y
  %r = sub $G $T %x, %n
target: |
  %r = add $H $T %x, %y
expect: proved
---
property: negation-of-sub-swaps-operands
says: The negation of x - y is y - x, with nsw if both subtractions had it.
types: {T: arithmetic}
flags: {F: [nsw], G: [nsw], H: F & G}
inputs: {x: T, y: T}
source: |
  %s = sub $F $T %x, %y
  %r = sub $G $T 0, %s
target: |
  %r = sub $H $T %y, %x
expect: proved
---
property: negation-of-sub-keeps-inner-nsw
says: The negation of x - y is y - x, with nsw if the inner subtraction alone had it.
types: {T: arithmetic}
inputs: {x: T, y: T}
source: |
  %s = sub nsw $T %x, %y
  %r = sub $T 0, %s
target: |
  %r = sub nsw $T %y, %x
expect: refuted
---
property: negation-nuw-is-zero
says: A negation with nuw folds to zero.
types: {T: ints}
inputs: {x: T}
source: |
  %r = sub nuw $T 0, %x
target: |
  ret $T 0
expect: proved
---
property: add-then-sub-cancels
says: Adding y and then subtracting it gives x, whatever the flags.
types: {T: arithmetic}
flags: {F: [nuw, nsw], G: [nuw, nsw]}
inputs: {x: T, y: T}
source: |
  %s = add $F $T %x, %y
  %r = sub $G $T %s, %y
target: |
  ret $T %x
expect: proved
---
property: self-add-to-shl-keeps-flags
says: Adding x to itself is shifting it left by one, with the same flags.
types: {T: arithmetic}
flags: {F: [nuw, nsw]}
inputs: {x: T}
source: |
  %r = add $F $T %x, %x
target: |
  %r = shl $F $T %x, 1
expect: proved
---
property: mul-by-minus-one-to-negation-keeps-nsw
says: Multiplying by -1 is negating, with the same nsw.
types: {T: small_ints}
flags: {F: [nsw]}
inputs: {x: T}
source: |
  %r = mul $F $T %x, -1
target: |
  %r = sub $F $T 0, %x
expect: proved
---
property: mul-by-minus-one-to-negation-keeps-nuw
says: Multiplying by -1 with nuw is negating with nuw.
types: {T: small_ints}
inputs: {x: T}
source: |
  %r = mul nuw $T %x, -1
target: |
  %r = sub nuw $T 0, %x
expect: refuted
---
property: mul-of-negations-keeps-nsw
says: The product of two negations is the plain product, with nsw if all three operations had it.
types: {T: narrow_ints}
inputs: {x: T, y: T}
source: |
  %p = sub nsw $T 0, %x
  %q = sub nsw $T 0, %y
  %r = mul nsw $T %p, %q
target: |
  %r = mul nsw $T %x, %y
expect: proved
---
property: disjoint-or-to-add
says: An or disjoint is an add that wraps in neither sense.
types: {T: arithmetic}
inputs: {x: T, y: T}
source: |
  %r = or disjoint $T %x, %y
target: |
  %r = add nuw nsw $T %x, %y
expect: proved
---
property: disjoint-or-to-xor
says: An or disjoint is an xor.
types: {T: ints}
inputs: {x: T, y: T}
source: |
  %r = or disjoint $T %x, %y
target: |
  %r = xor $T %x, %y
expect: proved
---
property: add-without-wrap-to-disjoint-or
says: An add that wraps in neither sense is an or disjoint.
types: {T: arithmetic}
inputs: {x: T, y: T}
source: |
  %r = add nuw nsw $T %x, %y
target: |
  %r = or disjoint $T %x, %y
expect: refuted
---
property: add-of-separate-bits-to-disjoint-or
says: An add of values under complementary masks is an or disjoint.
types: {T: small_ints}
inputs: {x: T, y: T}
constants: {M: T}
computed:
  N: ~M
source: |
  %p = and $T %x, $M
  %q = and $T %y, $N
  %r = add $T %p, %q
target: |
  %p = and $T %x, $M
  %q = and $T %y, $N
  %r = or disjoint $T %p, %q
expect: proved
---
property: dropped-mask-keeps-disjoint
says: When an or makes a mask needless, the mask can go and the or stays disjoint.
types: {T: arithmetic}
inputs: {x: T}
constants: {C: T}
computed:
  N: ~C
source: |
  %m = and $T %x, $N
  %r = or disjoint $T %m, $C
target: |
  %r = or disjoint $T %x, $C
expect: refuted
---
property: merged-duplicates-keep-common-flags
says: Two adds of the same operands can become one, with the flags that both had.
types: {T: small_ints}
flags: {F: [nuw, nsw], G: [nuw, nsw], H: F & G}
inputs: {x: T, y: T, c: i1}
source: |
  %p = add $F $T %x, %y
  %q = add $G $T %x, %y
  %r = select i1 %c, $T %p, $T %q
target: |
  %r = add $H $T %x, %y
expect: proved
---
property: merged-duplicates-keep-first-flags
says: Two adds of the same operands can become the first of them, with its own flags.
types: {T: small_ints}
flags: {F: [nuw, nsw], G: [nuw, nsw]}
inputs: {x: T, y: T, c: i1}
source: |
  %p = add $F $T %x, %y
  %q = add $G $T %x, %y
  %r = select i1 %c, $T %p, $T %q
target: |
  %r = add $F $T %x, %y
expect: refuted
