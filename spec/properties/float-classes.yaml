# Which classes of float a result can be in.

property: fabs-has-clear-sign
says: The result of fabs has a clear sign bit, even if it is a NaN.
types: {T: floats}
inputs: {x: T}
source: |
  %r = call $T @llvm.fabs($T %x)
fact: poison(r) or not sign_bit(r)
expect: proved
---
property: square-is-not-negative
says: The square of a value that is not undef is a NaN or has a clear sign bit.
types: {T: small_floats}
inputs: {x: T}
given:
  not_undef: not undef(x)
source: |
  %r = fmul $T %x, %x
fact: poison(r) or is_nan(r) or not sign_bit(r)
expect: proved
---
property: square-has-clear-sign
says: The square of a value that is not undef has a clear sign bit, even if it is a NaN.
types: {T: small_floats}
inputs: {x: T}
given:
  not_undef: not undef(x)
source: |
  %r = fmul $T %x, %x
fact: poison(r) or not sign_bit(r)
expect: refuted
---
property: sqrt-is-not-below-zero
says: A square root is never below zero.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = call $T @llvm.sqrt($T %x)
fact: poison(r) or not flt(r, to_float(0, T))
expect: proved
---
property: sqrt-nnan-has-clear-sign
says: A square root with nnan has a clear sign bit, even that of -0.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = call nnan $T @llvm.sqrt($T %x)
fact: poison(r) or not sign_bit(r)
expect: refuted
---
property: sum-with-positive-zero-is-not-negative-zero
says: Adding +0 never gives -0.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fadd $T %x, 0.0
fact: poison(r) or not (is_zero(r) and sign_bit(r))
expect: proved
---
property: sum-nsz-with-positive-zero-is-not-negative-zero
says: Adding +0 never gives -0, even under nsz.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fadd nsz $T %x, 0.0
fact: poison(r) or not (is_zero(r) and sign_bit(r))
expect: refuted
---
property: sum-with-finite-value-is-no-nan
says: A sum of a finite constant and a value that is no NaN is no NaN.
types: {T: small_floats}
inputs: {x: T nofpclass(nan)}
constants: {C: T}
given:
  finite: not is_nan(C) and not is_inf(C)
source: |
  %r = fadd $T %x, $C
fact: poison(r) or not is_nan(r)
expect: proved
---
property: product-with-finite-value-is-no-nan
says: A product of a finite constant and a value that is no NaN is no NaN.
types: {T: small_floats}
inputs: {x: T nofpclass(nan)}
constants: {C: T}
given:
  finite: not is_nan(C) and not is_inf(C)
source: |
  %r = fmul $T %x, $C
fact: poison(r) or not is_nan(r)
expect: refuted
---
property: flags-exclude-their-classes
says: The result of an operation with nnan and ninf is finite.
types: {T: small_floats}
each: {OP: [fadd, fmul, fdiv]}
inputs: {a: T, b: T}
source: |
  %r = $OP nnan ninf $T %a, %b
fact: poison(r) or not (is_nan(r) or is_inf(r))
expect: proved
---
property: arithmetic-is-never-signalling
says: A sum is never a signalling NaN.
types: {T: small_floats}
inputs: {a: T, b: T}
source: |
  %r = fadd $T %a, %b
fact: poison(r) or not is_signalling(r)
expect: refuted
---
property: canonicalize-is-never-signalling
says: The result of canonicalize is never a signalling NaN.
types: {T: floats}
inputs: {x: T}
source: |
  %r = call $T @llvm.canonicalize($T %x)
fact: poison(r) or not is_signalling(r)
expect: proved
---
property: converted-integer-is-normal-or-positive-zero
says: A narrow integer converts to a normal float or to +0.
types: {T: [half, float]}
each: {OP: [sitofp, uitofp]}
inputs: {n: i8}
source: |
  %r = $OP i8 %n to $T
fact: poison(r) or is_normal(r) or bits(r) == 0
expect: proved
---
property: converted-integer-is-finite
says: An unsigned integer as wide as a float converts to a finite one.
types: {T: small_floats, I: bits(T)}
inputs: {n: I}
source: |
  %r = uitofp $I %n to $T
fact: poison(r) or not is_inf(r)
expect: refuted
---
property: fpext-is-never-subnormal
says: A float widened to twice its size is never subnormal.
types: {T: [half, float], W: wider(T)}
inputs: {x: T}
source: |
  %r = fpext $T %x to $W
fact: poison(r) or not is_subnormal(r)
expect: proved
---
property: fptrunc-keeps-finite
says: A finite float stays finite when it is narrowed.
types: {T: small_floats, W: wider(T)}
inputs: {x: W nofpclass(inf)}
source: |
  %r = fptrunc $W %x to $T
fact: poison(r) or not is_inf(r)
expect: refuted
---
property: rounded-value-is-never-subnormal
says: A float rounded to an integer is never subnormal.
types: {T: small_floats}
each: {OP: [floor, ceil, trunc, roundeven]}
inputs: {x: T}
source: |
  %r = call $T @llvm.$OP($T %x)
fact: poison(r) or not is_subnormal(r)
expect: proved
---
property: maximumnum-with-number-is-no-nan
says: A maximumnum with an operand that is no NaN is no NaN.
types: {T: [half, double]}
inputs: {x: T}
constants: {C: T}
given:
  number: not is_nan(C)
source: |
  %r = call $T @llvm.maximumnum($T %x, $T $C)
fact: poison(r) or not is_nan(r)
expect: proved
---
property: maxnum-with-number-is-no-nan
says: A maxnum with an operand that is no NaN is no NaN, even if the other is a signalling one.
types: {T: [half, double]}
inputs: {x: T}
constants: {C: T}
given:
  number: not is_nan(C)
source: |
  %r = call $T @llvm.maxnum($T %x, $T $C)
fact: poison(r) or not is_nan(r)
expect: refuted
