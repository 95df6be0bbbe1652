# What a bound on an `add nuw` says of its operands: https://github.com/llvm/llvm-project/pull/87180

property: add-nuw-bound-holds-for-operands
says: Behind a branch on add nuw X, Y being below or at most C, so are X and Y.
types: {T: [i4, i8, i32]}
each: {P: [ult, ule]}
inputs: {x: T, y: T}
constants: {C: T}
source: |
  entry:
    %sum = add nuw $T %x, %y
    %c = icmp $P $T %sum, $C
    br i1 %c, label %then, label %else
  then:
    %x_within = icmp $P $T %x, $C
    %y_within = icmp $P $T %y, $C
    ret void
  else:
    ret void
fact: x_within and y_within
expect: proved
---
property: add-nuw-bound-gives-leading-zeros
says: Where add nuw X, Y is at most C, X and Y have every leading zero of C.
types: {T: [i4, i8, i16]}
inputs: {x: T, y: T}
constants: {C: T}
source: |
  entry:
    %sum = add nuw $T %x, %y
    %c = icmp ule $T %sum, $C
    br i1 %c, label %then, label %else
  then:
    %either = or $T %x, %y
    ret void
  else:
    ret void
fact: all(lshr(either, n) == 0 for n in range(width(T)) if lshr(C, n) == 0)
expect: proved
---
property: add-nuw-strict-bound-gives-leading-zeros
says: Where add nuw X, Y is below C, X and Y have every leading zero of C - 1.
types: {T: [i4, i8, i16]}
inputs: {x: T, y: T}
constants: {C: T}
source: |
  entry:
    %sum = add nuw $T %x, %y
    %c = icmp ult $T %sum, $C
    br i1 %c, label %then, label %else
  then:
    %either = or $T %x, %y
    ret void
  else:
    ret void
fact: all(lshr(either, n) == 0 for n in range(width(T)) if lshr(C - 1, n) == 0)
expect: proved
---
property: add-bound-without-nuw
says: A bound on an add that may wrap holds for its operands too.
types: {T: [i4, i8, i32]}
each: {P: [ult, ule]}
flags: {F: [nsw]}
inputs: {x: T, y: T}
constants: {C: T}
source: |
  entry:
    %sum = add $F $T %x, %y
    %c = icmp $P $T %sum, $C
    br i1 %c, label %then, label %else
  then:
    %x_within = icmp $P $T %x, $C
    %y_within = icmp $P $T %y, $C
    ret void
  else:
    ret void
fact: x_within and y_within
expect: refuted
---
property: add-nuw-bound-turns-sub-to-xor
says: Where add nuw X, Y is below a mask of low bits, the mask minus X can become an xor.
types: {T: [i4, i8, i32]}
inputs: {x: T, y: T}
constants: {M: T}
given:
  low_mask: M & (M + 1) == 0
source: |
  entry:
    %sum = add nuw $T %x, %y
    %c = icmp ult $T %sum, $M
    br i1 %c, label %then, label %else
  then:
    %r = sub $T $M, %x
    ret $T %r
  else:
    ret $T 0
target: |
  entry:
    %sum = add nuw $T %x, %y
    %c = icmp ult $T %sum, $M
    br i1 %c, label %then, label %else
  then:
    %r = xor $T %x, $M
    ret $T %r
  else:
    ret $T 0
expect: proved
---
property: sub-from-mask-to-xor-unguarded
says: A mask of low bits minus X can become an xor, with nothing known of X.
types: {T: wide_ints}
inputs: {x: T}
constants: {M: T}
given:
  low_mask: M & (M + 1) == 0
source: |
  %r = sub $T $M, %x
target: |
  %r = xor $T %x, $M
expect: refuted
---
property: icmp-eq-absorbs-sub
says: Comparing C - x with D for equality is comparing x with C - D.
types: {T: [i8, i32]}
each: {P: [eq, ne]}
inputs: {x: T}
constants: {C: T, D: T}
computed:
  K: C - D
source: |
  %s = sub $T $C, %x
  %r = icmp $P $T %s, $D
target: |
  %r = icmp $P $T %x, $K
expect: proved
---
property: icmp-eq-absorbs-xor
says: Comparing x ^ C with D for equality is comparing x with C ^ D.
types: {T: [i8, i32]}
each: {P: [eq, ne]}
inputs: {x: T}
constants: {C: T, D: T}
computed:
  K: C ^ D
source: |
  %s = xor $T %x, $C
  %r = icmp $P $T %s, $D
target: |
  %r = icmp $P $T %x, $K
expect: proved
