property: minmax-to-select
question: minmax-zero
says: A maxnum or minnum with nnan can become a compare and select, without nsz.
types: {T: [half, double]}
each:
  - {P: oge, OP: maxnum}
  - {P: ole, OP: minnum}
inputs: {a: T noundef, b: T noundef}
source: |
  %r = call nnan $T @llvm.$OP($T %a, $T %b)
target: |
  %c = fcmp $P $T %a, %b
  %r = select i1 %c, $T %a, $T %b
expect: refuted
---
property: ordered-minmax-to-minmaxnum
question: minmax-zero
says: With nnan, maximum can become maxnum, and minimum minnum.
types: {T: [half, double]}
each:
  - {FROM: maximum, TO: maxnum}
  - {FROM: minimum, TO: minnum}
inputs: {a: T, b: T}
source: |
  %r = call nnan $T @llvm.$FROM($T %a, $T %b)
target: |
  %r = call nnan $T @llvm.$TO($T %a, $T %b)
expect: proved
---
property: minmax-of-magnitudes-drops-fabs
question: minmax-zero
says: The maxnum or minnum of two magnitudes that are not NaNs has a clear sign bit.
types: {T: [half, double]}
each: {OP: [maxnum, minnum]}
inputs: {a: T, b: T}
source: |
  %p = call $T @llvm.fabs($T %a)
  %q = call $T @llvm.fabs($T %b)
  %r = call nnan $T @llvm.$OP($T %p, $T %q)
fact: poison(r) or not sign_bit(r)
expect: proved
