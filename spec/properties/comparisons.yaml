# Folds of `icmp`, most of which lean on a flag.

property: increment-nsw-is-greater
says: With nsw, x + 1 is greater than x.
types: {T: arithmetic, B: bool(T)}
inputs: {x: T}
source: |
  %s = add nsw $T %x, 1
  %r = icmp sgt $T %s, %x
target: |
  ret $B true
expect: proved
---
property: increment-is-greater
says: Even without nsw, x + 1 is greater than x.
types: {T: arithmetic, B: bool(T)}
inputs: {x: T}
source: |
  %s = add $T %x, 1
  %r = icmp sgt $T %s, %x
target: |
  ret $B true
expect: refuted
---
property: common-addend-leaves-comparison
says: A common addend can leave a comparison if neither add wraps in the comparison's sense.
types: {T: [i8]}
each:
  - {FLAG: nsw, P: slt}
  - {FLAG: nuw, P: ult}
inputs: {a: T, x: T, b: T}
source: |
  %p = add $FLAG $T %a, %x
  %q = add $FLAG $T %b, %x
  %r = icmp $P $T %p, %q
target: |
  %r = icmp $P $T %a, %b
expect: proved
---
property: common-addend-nsw-leaves-unsigned-comparison
says: A common addend can leave an unsigned comparison if both adds have nsw.
types: {T: small_ints}
inputs: {a: T, x: T, b: T}
source: |
  %p = add nsw $T %a, %x
  %q = add nsw $T %b, %x
  %r = icmp ult $T %p, %q
target: |
  %r = icmp ult $T %a, %b
expect: refuted
---
property: sign-of-difference-to-comparison
says: A difference with nsw is negative just when the first operand is less.
types: {T: arithmetic}
inputs: {a: T, b: T}
source: |
  %d = sub nsw $T %a, %b
  %r = icmp slt $T %d, 0
target: |
  %r = icmp slt $T %a, %b
expect: proved
---
property: samesign-switches-signedness
says: Under samesign, the signed and unsigned orders agree.
types: {T: [i8, i32]}
each:
  - {P: slt, Q: ult}
  - {P: uge, Q: sge}
inputs: {a: T, b: T}
source: |
  %r = icmp samesign $P $T %a, %b
target: |
  %r = icmp samesign $Q $T %a, %b
expect: proved
---
property: non-strict-to-strict-keeps-samesign
says: Comparing x <= C can become x < C + 1 and keep samesign.
types: {T: arithmetic}
inputs: {x: T}
constants: {C: T}
computed:
  K: C + 1
given:
  has_successor: C != signed_max(T)
source: |
  %r = icmp samesign sle $T %x, $C
target: |
  %r = icmp samesign slt $T %x, $K
expect: refuted
---
property: inverted-comparison-keeps-samesign
says: The negation of a comparison is the inverse comparison, with the same samesign.
types: {T: arithmetic, B: bool(T)}
flags: {F: [samesign]}
inputs: {a: T, b: T}
source: |
  %c = icmp $F ult $T %a, %b
  %r = xor $B %c, true
target: |
  %r = icmp $F uge $T %a, %b
expect: proved
---
property: range-check-to-one-comparison
says: Two signed bounds on x are one unsigned bound on x less the lower.
types: {T: [i8], B: bool(T)}
inputs: {x: T}
constants: {H: T, L: T}
computed:
  SPAN: H - L
given:
  ordered: sle(L, H)
source: |
  %above = icmp sge $T %x, $L
  %below = icmp slt $T %x, $H
  %r = and $B %above, %below
target: |
  %offset = sub $T %x, $L
  %r = icmp ult $T %offset, $SPAN
expect: proved
---
property: product-without-wrap-is-zero-only-if-x-is
says: A product with nuw by a constant that is not zero is zero just when x is.
types: {T: narrow_ints}
inputs: {x: T}
constants: {C: T}
given:
  not_zero: C != 0
source: |
  %p = mul nuw $T %x, $C
  %r = icmp eq $T %p, 0
target: |
  %r = icmp eq $T %x, 0
expect: proved
---
property: exact-shift-is-zero-only-if-x-is
says: An exact right shift is zero just when x is.
types: {T: small_ints}
inputs: {x: T, n: T}
source: |
  %s = lshr exact $T %x, %n
  %r = icmp eq $T %s, 0
target: |
  %r = icmp eq $T %x, 0
expect: proved
