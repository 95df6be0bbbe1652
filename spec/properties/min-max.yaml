# Forming and folding minima, maxima and absolute values.

property: select-to-integer-minmax
says: A select between the operands of a comparison is their minimum or maximum.
types: {T: [i8, <2 x i4>], B: bool(T)}
each:
  - {P: slt, OP: smin}
  - {P: sgt, OP: smax}
  - {P: ule, OP: umin}
  - {P: uge, OP: umax}
inputs: {a: T, b: T}
source: |
  %c = icmp $P $T %a, %b
  %r = select $B %c, $T %a, $T %b
target: |
  %r = call $T @llvm.$OP($T %a, $T %b)
expect: proved
---
property: integer-minmax-to-select
says: A minimum can become a compare and select, which uses each operand twice.
types: {T: arithmetic, B: bool(T)}
inputs: {a: T, b: T}
source: |
  %r = call $T @llvm.umin($T %a, $T %b)
target: |
  %c = icmp ult $T %a, %b
  %r = select $B %c, $T %a, $T %b
expect: refuted
---
property: off-by-one-select-to-smax
says: A select of x when x > C, and of C + 1 otherwise, is a maximum.
types: {T: arithmetic, B: bool(T)}
inputs: {x: T}
constants: {C: T}
computed:
  K: C + 1
given:
  has_successor: C != signed_max(T)
source: |
  %c = icmp sgt $T %x, $C
  %r = select $B %c, $T %x, $T $K
target: |
  %r = call $T @llvm.smax($T %x, $T $K)
expect: proved
---
property: zero-guard-of-umin-is-dropped
says: A select that gives 0 when a is 0, and umin(a, b) otherwise, is the umin, though b may be poison.
types: {T: arithmetic, B: bool(T)}
inputs: {a: T, b: T}
source: |
  %none = icmp eq $T %a, 0
  %m = call $T @llvm.umin($T %a, $T %b)
  %r = select $B %none, $T 0, $T %m
target: |
  %r = call $T @llvm.umin($T %a, $T %b)
expect: refuted
---
property: clamp-commutes
says: The two halves of a clamp can swap if its bounds are in order.
types: {T: small_ints}
inputs: {x: T}
constants: {H: T, L: T}
given:
  ordered: sle(L, H)
source: |
  %m = call $T @llvm.smax($T %x, $T $L)
  %r = call $T @llvm.smin($T %m, $T $H)
target: |
  %m = call $T @llvm.smin($T %x, $T $H)
  %r = call $T @llvm.smax($T %m, $T $L)
expect: proved
---
property: add-nsw-leaves-smax
says: A common add nsw moves out of a signed maximum, and keeps nsw.
types: {T: small_ints}
inputs: {a: T, b: T}
constants: {C: T}
source: |
  %p = add nsw $T %a, $C
  %q = add nsw $T %b, $C
  %r = call $T @llvm.smax($T %p, $T %q)
target: |
  %m = call $T @llvm.smax($T %a, $T %b)
  %r = add nsw $T %m, $C
expect: proved
---
property: add-nuw-leaves-smax
says: A common add nuw moves out of a signed maximum.
types: {T: small_ints}
inputs: {a: T, b: T}
constants: {C: T}
source: |
  %p = add nuw $T %a, $C
  %q = add nuw $T %b, $C
  %r = call $T @llvm.smax($T %p, $T %q)
target: |
  %m = call $T @llvm.smax($T %a, $T %b)
  %r = add $T %m, $C
expect: refuted
---
property: select-to-abs
says: A select that negates a negative x is abs, which may be poison for the minimum if the negation had nsw.
types: {T: [i8, i32], B: bool(T)}
each:
  - {NEGATE: sub, POISON: false}
  - {NEGATE: sub nsw, POISON: true}
inputs: {x: T}
source: |
  %negative = icmp slt $T %x, 0
  %n = $NEGATE $T 0, %x
  %r = select $B %negative, $T %n, $T %x
target: |
  %r = call $T @llvm.abs($T %x, i1 $POISON)
expect: proved
---
property: select-to-negated-abs-keeps-nsw
says: A select that negates a positive x with nsw is the negation of an abs that is poison for the minimum.
types: {T: arithmetic, B: bool(T)}
inputs: {x: T}
source: |
  %negative = icmp slt $T %x, 0
  %n = sub nsw $T 0, %x
  %r = select $B %negative, $T %x, $T %n
target: |
  %m = call $T @llvm.abs($T %x, i1 true)
  %r = sub nsw $T 0, %m
expect: refuted
---
property: select-to-maxnum-with-fcmp-flags
says: A compare with nnan and a select with nsz are a maxnum or minnum with both flags.
types: {T: [half, double], B: bool(T)}
each:
  - {P: ogt, OP: maxnum}
  - {P: olt, OP: minnum}
inputs: {a: T, b: T}
source: |
  %c = fcmp nnan $P $T %a, %b
  %r = select nsz $B %c, $T %a, $T %b
target: |
  %r = call nnan nsz $T @llvm.$OP($T %a, $T %b)
expect: proved
---
property: select-to-maxnum-without-nsz
says: A compare with nnan and a select are a maxnum, even where the sign of a zero counts.
types: {T: floats, B: bool(T)}
inputs: {a: T noundef, b: T noundef}
source: |
  %c = fcmp nnan ogt $T %a, %b
  %r = select $B %c, $T %a, $T %b
target: |
  %r = call nnan $T @llvm.maxnum($T %a, $T %b)
expect: refuted
---
property: select-to-maximum-without-nnan
says: A compare and a select with nsz are a maximum, even where an operand is a NaN.
types: {T: floats, B: bool(T)}
inputs: {a: T noundef, b: T noundef}
source: |
  %c = fcmp ogt $T %a, %b
  %r = select nsz $B %c, $T %a, $T %b
target: |
  %r = call nsz $T @llvm.maximum($T %a, $T %b)
expect: refuted
---
property: float-minmax-of-self
says: A minimum or maximum of x and x is x.
types: {T: small_floats}
each: {OP: [maximum, minimum, maximumnum, minimumnum]}
inputs: {x: T}
source: |
  %r = call $T @llvm.$OP($T %x, $T %x)
target: |
  ret $T %x
expect: proved
---
property: maxnum-of-self
says: A maxnum of x and x is x, even for a signalling NaN.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = call $T @llvm.maxnum($T %x, $T %x)
target: |
  ret $T %x
expect: refuted
---
property: fneg-turns-maximum-to-minimum
says: The negated maximum of x and a constant is the minimum of their negations.
types: {T: small_floats}
inputs: {x: T}
constants: {C: T}
computed:
  N: fneg(C)
source: |
  %m = call $T @llvm.maximum($T %x, $T $C)
  %r = fneg $T %m
target: |
  %n = fneg $T %x
  %r = call $T @llvm.minimum($T %n, $T $N)
expect: proved
---
property: maximumnum-with-infinity-folds
says: The maximumnum of anything and infinity is infinity.
types: {T: [half, double]}
inputs: {x: T}
computed:
  INF: infinity(T)
source: |
  %r = call $T @llvm.maximumnum($T %x, $T $INF)
target: |
  ret $T $INF
expect: proved
---
property: maximum-with-infinity-folds
says: The maximum of anything, a NaN included, and infinity is infinity.
types: {T: [half, double]}
inputs: {x: T}
computed:
  INF: infinity(T)
source: |
  %r = call $T @llvm.maximum($T %x, $T $INF)
target: |
  ret $T $INF
expect: refuted
