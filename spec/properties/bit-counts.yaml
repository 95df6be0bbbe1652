# Counting, reversing and swapping bits.

property: guarded-count-to-defined-count
says: A select of the width for zero, around a count that excludes zero, is the count that allows it.
types: {T: [i8, <2 x i4>], B: bool(T)}
each: {OP: [ctlz, cttz]}
inputs: {x: T}
computed:
  N: wrap(width(T), T)
source: |
  %none = icmp eq $T %x, 0
  %n = call $T @llvm.$OP($T %x, i1 true)
  %r = select $B %none, $T $N, $T %n
target: |
  %r = call $T @llvm.$OP($T %x, i1 false)
expect: proved
---
property: count-excludes-zero
says: Any count of zeros can be told that its operand is not zero.
types: {T: small_ints}
inputs: {x: T}
source: |
  %r = call $T @llvm.cttz($T %x, i1 false)
target: |
  %r = call $T @llvm.cttz($T %x, i1 true)
expect: refuted
---
property: count-of-nonzero-excludes-zero
says: A count of zeros in a value with a bit set can be told that its operand is not zero.
types: {T: small_ints}
inputs: {x: T}
constants: {C: T}
given:
  not_zero: C != 0
source: |
  %some = or $T %x, $C
  %r = call $T @llvm.ctlz($T %some, i1 false)
target: |
  %some = or $T %x, $C
  %r = call $T @llvm.ctlz($T %some, i1 true)
expect: proved
---
property: cttz-ignores-negation
says: A value and its negation have the same trailing zeros.
types: {T: small_ints}
inputs: {x: T}
source: |
  %n = sub $T 0, %x
  %r = call $T @llvm.cttz($T %n, i1 false)
target: |
  %r = call $T @llvm.cttz($T %x, i1 false)
expect: proved
---
property: power-of-two-test-to-ctpop
says: Testing x & (x - 1) for zero is testing for at most one set bit.
types: {T: [i4, i8]}
inputs: {x: T}
source: |
  %less = add $T %x, -1
  %m = and $T %x, %less
  %r = icmp eq $T %m, 0
target: |
  %n = call $T @llvm.ctpop($T %x)
  %r = icmp ult $T %n, 2
expect: proved
---
property: double-bswap-cancels
says: Swapping bytes twice changes nothing, and nor does reversing bits twice.
types: {T: [i16, i64]}
each: {OP: [bswap, bitreverse]}
inputs: {x: T}
source: |
  %s = call $T @llvm.$OP($T %x)
  %r = call $T @llvm.$OP($T %s)
target: |
  ret $T %x
expect: proved
