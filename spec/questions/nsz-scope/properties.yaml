property: fabs-nsz-to-select
question: nsz-scope
says: An fabs with nnan and nsz can become a select on x > 0, which turns +0 into -0.
types: {T: floats, B: bool(T)}
inputs: {x: T noundef}
source: |
  %r = call nnan nsz $T @llvm.fabs($T %x)
target: |
  %positive = fcmp ogt $T %x, 0.0
  %n = fneg $T %x
  %r = select $B %positive, $T %x, $T %n
expect: proved
---
property: fabs-nsz-clears-sign
question: nsz-scope
says: The result of fabs has a clear sign bit, even under nsz.
types: {T: floats}
inputs: {x: T}
source: |
  %r = call nsz $T @llvm.fabs($T %x)
fact: poison(r) or not sign_bit(r)
expect: refuted
---
property: copysign-nsz-to-select
question: nsz-scope
says: A copysign with nnan and nsz can become a select on x >= 0, which counts -0 as positive.
types: {T: floats, B: bool(T)}
inputs: {x: T}
constants: {C: T}
computed:
  P: fabs(C)
  N: fneg(fabs(C))
source: |
  %r = call nnan nsz $T @llvm.copysign($T $C, $T %x)
target: |
  %positive = fcmp oge $T %x, 0.0
  %r = select $B %positive, $T $P, $T $N
expect: proved
---
property: fdiv-nsz-flips-zero-divisor
question: nsz-scope
says: Under nsz, 1 / +0 may be minus infinity.
types: {T: [half, double]}
computed:
  N: fneg(infinity(T))
source: |
  %r = fdiv nsz $T 1.0, 0.0
target: |
  ret $T $N
expect: proved
---
property: fadd-nsz-drops-zero
question: nsz-scope
says: Under nsz, adding +0 changes nothing.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fadd nsz $T %x, 0.0
target: |
  ret $T %x
expect: proved
