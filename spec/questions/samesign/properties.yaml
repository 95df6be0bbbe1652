property: non-negative-operands-gain-samesign
question: samesign
says: A comparison of two values whose sign bits are clear can gain samesign.
types: {T: wide_ints}
inputs: {x: T, y: T}
source: |
  %a = lshr $T %x, 1
  %b = lshr $T %y, 1
  %r = icmp ult $T %a, %b
target: |
  %a = lshr $T %x, 1
  %b = lshr $T %y, 1
  %r = icmp samesign ult $T %a, %b
expect: proved
---
property: samesign-with-zero-is-equal
question: samesign
says: Only zero has the same sign as zero, so icmp samesign ne x, 0 folds to false.
types: {T: wide_ints, B: bool(T)}
inputs: {x: T}
source: |
  %r = icmp samesign ne $T %x, 0
target: |
  ret $B false
expect: refuted
