# Floating-point folds, and the fast-math flags that they need or keep.

property: fadd-drops-negative-zero
says: Adding -0 changes nothing.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fadd $T %x, -0.0
target: |
  ret $T %x
expect: proved
---
property: fadd-drops-positive-zero
says: Adding +0 changes nothing, even without nsz.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fadd $T %x, 0.0
target: |
  ret $T %x
expect: refuted
---
property: fsub-from-negative-zero-to-fneg
says: Subtracting from -0 can become an fneg with the same flags.
types: {T: small_floats}
flags: {F: [nnan, ninf, nsz]}
inputs: {x: T}
source: |
  %r = fsub $F $T -0.0, %x
target: |
  %r = fneg $F $T %x
expect: proved
---
property: fneg-to-fsub-from-negative-zero
says: An fneg can become a subtraction from -0, which need not keep a NaN's bits.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fneg $T %x
target: |
  %r = fsub $T -0.0, %x
expect: refuted
---
property: fmul-by-minus-one-to-fneg
says: Multiplying by -1 can become an fneg with the same flags.
types: {T: small_floats}
flags: {F: [nnan, ninf, nsz]}
inputs: {x: T}
source: |
  %r = fmul $F $T %x, -1.0
target: |
  %r = fneg $F $T %x
expect: proved
---
property: fmul-by-zero-folds
says: With nnan and nsz, a product with zero is zero.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fmul nnan nsz $T %x, 0.0
target: |
  ret $T 0.0
expect: proved
---
property: fmul-by-zero-folds-without-nnan
says: With ninf and nsz, a product with zero is zero.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fmul ninf nsz $T %x, 0.0
target: |
  ret $T 0.0
expect: refuted
---
property: self-fsub-is-zero
says: With nnan, x - x is +0, and needs no ninf.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fsub nnan $T %x, %x
target: |
  ret $T 0.0
expect: proved
---
property: self-fsub-is-zero-without-nnan
says: With ninf alone, x - x is +0.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fsub ninf $T %x, %x
target: |
  ret $T 0.0
expect: refuted
---
property: fdiv-by-two-to-fmul
says: Dividing by 2 is multiplying by 0.5.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fdiv $T %x, 2.0
target: |
  %r = fmul $T %x, 0.5
expect: proved
---
property: fdiv-to-fmul-by-reciprocal
says: Dividing by 3 is multiplying by its rounded reciprocal.
types: {T: small_floats}
inputs: {x: T}
computed:
  R: fdiv(to_float(1, T), to_float(3, T))
source: |
  %r = fdiv $T %x, 3.0
target: |
  %r = fmul $T %x, $R
expect: refuted
---
property: fadd-reassociates
says: Sums of floats can be regrouped, without reassoc.
types: {T: small_floats}
inputs: {a: T, b: T, c: T}
source: |
  %s = fadd nnan ninf nsz $T %a, %b
  %r = fadd nnan ninf nsz $T %s, %c
target: |
  %s = fadd $T %b, %c
  %r = fadd $T %a, %s
expect: refuted
---
property: double-fneg-cancels
says: Two negations cancel, whatever their flags.
types: {T: floats}
flags: {F: [nnan, ninf, nsz], G: [nnan, ninf, nsz]}
inputs: {x: T}
source: |
  %n = fneg $F $T %x
  %r = fneg $G $T %n
target: |
  ret $T %x
expect: proved
---
property: fadd-of-fneg-to-fsub
says: Adding a negation is subtracting, with the flags of the fadd.
types: {T: small_floats}
flags: {F: [nnan, ninf]}
inputs: {y: T, x: T}
source: |
  %n = fneg $T %y
  %r = fadd $F $T %x, %n
target: |
  %r = fsub $F $T %x, %y
expect: proved
---
property: fneg-of-fsub-swaps-operands
says: The negation of x - y is y - x, even without nsz.
types: {T: small_floats}
inputs: {x: T, y: T}
source: |
  %d = fsub $T %x, %y
  %r = fneg $T %d
target: |
  %r = fsub $T %y, %x
expect: refuted
---
property: fneg-into-fdiv-keeps-ninf
says: A negation moves into the constant of C / x, and brings its ninf along.
types: {T: small_floats}
inputs: {x: T}
constants: {C: T}
computed:
  N: fneg(C)
source: |
  %q = fdiv $T $C, %x
  %r = fneg ninf $T %q
target: |
  %r = fdiv ninf $T $N, %x
expect: refuted
---
property: fneg-into-fdiv-keeps-nsz
says: A negation moves into the constant of C / x, and brings its nsz along.
types: {T: small_floats}
inputs: {x: T}
constants: {C: T}
computed:
  N: fneg(C)
source: |
  %q = fdiv $T $C, %x
  %r = fneg nsz $T %q
target: |
  %r = fdiv nsz $T $N, %x
expect: refuted
---
property: fneg-moves-into-select
says: A negation moves into both arms of a select, and keeps its flags.
types: {T: small_floats}
flags: {F: [nnan, ninf, nsz]}
inputs: {c: i1, a: T, b: T}
source: |
  %s = select i1 %c, $T %a, $T %b
  %r = fneg $F $T %s
target: |
  %p = fneg $F $T %a
  %q = fneg $F $T %b
  %r = select i1 %c, $T %p, $T %q
expect: proved
---
property: fabs-absorbs-fneg
says: An fabs of a negation is an fabs of the operand, with the same flags.
types: {T: floats}
flags: {F: [nnan, ninf, nsz]}
inputs: {x: T}
source: |
  %n = fneg $T %x
  %r = call $F $T @llvm.fabs($T %n)
target: |
  %r = call $F $T @llvm.fabs($T %x)
expect: proved
---
property: fabs-is-a-mask
says: An fabs clears the sign bit and nothing else, for NaNs too.
types: {T: floats, I: bits(T)}
inputs: {x: T}
computed:
  M: wrap(signed_max(I), I)
source: |
  %n = bitcast $T %x to $I
  %m = and $I %n, $M
  %r = bitcast $I %m to $T
target: |
  %r = call $T @llvm.fabs($T %x)
expect: proved
---
property: copysign-of-positive-to-fabs
says: A copysign from a constant whose sign bit is clear is an fabs.
types: {T: floats}
flags: {F: [nnan, ninf, nsz]}
inputs: {x: T}
constants: {C: T}
given:
  positive: not sign_bit(C)
source: |
  %r = call $F $T @llvm.copysign($T %x, $T $C)
target: |
  %r = call $F $T @llvm.fabs($T %x)
expect: proved
---
property: fcmp-nnan-forgets-order
says: With nnan, an unordered comparison is the ordered one.
types: {T: [half, double]}
each:
  - {P: ult, Q: olt}
  - {P: une, Q: one}
inputs: {a: T, b: T}
source: |
  %r = fcmp nnan $P $T %a, %b
target: |
  %r = fcmp nnan $Q $T %a, %b
expect: proved
---
property: negated-fcmp-is-unordered-inverse
says: The negation of a < b is the unordered a >= b, with the same flags.
types: {T: floats, B: bool(T)}
flags: {F: [nnan, ninf, nsz]}
inputs: {a: T, b: T}
given:
  not_undef: not undef(a) and not undef(b)
source: |
  %c = fcmp $F olt $T %a, %b
  %r = xor $B %c, true
target: |
  %r = fcmp $F uge $T %a, %b
expect: proved
---
property: negated-fcmp-is-ordered-inverse
says: The negation of a < b is the ordered a >= b.
types: {T: floats, B: bool(T)}
inputs: {a: T, b: T}
source: |
  %c = fcmp olt $T %a, %b
  %r = xor $B %c, true
target: |
  %r = fcmp oge $T %a, %b
expect: refuted
---
property: fcmp-ninf-with-infinity-folds
says: With ninf, a test for infinity is false.
types: {T: floats, B: bool(T)}
inputs: {x: T}
computed:
  INF: infinity(T)
source: |
  %r = fcmp ninf oeq $T %x, $INF
target: |
  ret $B false
expect: proved
---
property: fcmp-looks-through-fpext
says: Comparing two widened floats is comparing the floats, with the same flags.
types: {T: small_floats, W: wider(T)}
flags: {F: [nnan, ninf]}
inputs: {a: T, b: T}
given:
  not_undef: not undef(a) and not undef(b)
source: |
  %p = fpext $T %a to $W
  %q = fpext $T %b to $W
  %r = fcmp $F olt $W %p, %q
target: |
  %r = fcmp $F olt $T %a, %b
expect: proved
---
property: fcmp-uno-to-class-test
says: An unordered comparison with zero is a test for the two classes of NaN.
types: {T: floats, B: bool(T)}
inputs: {x: T}
source: |
  %r = fcmp uno $T %x, 0.0
target: |
  %r = call $B @llvm.is.fpclass($T %x, i32 3)
expect: proved
---
property: fmuladd-to-fma
says: An fmuladd may be fused.
types: {T: small_floats}
inputs: {a: T, b: T, c: T}
source: |
  %r = call $T @llvm.fmuladd($T %a, $T %b, $T %c)
target: |
  %r = call $T @llvm.fma($T %a, $T %b, $T %c)
expect: proved
---
property: fmul-and-fadd-to-fma
says: A product and a sum may be fused, without contract.
types: {T: small_floats}
inputs: {a: T, b: T, c: T}
source: |
  %p = fmul $T %a, %b
  %r = fadd $T %p, %c
target: |
  %r = call $T @llvm.fma($T %a, $T %b, $T %c)
expect: refuted
