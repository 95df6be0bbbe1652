property: invalid-operation-folds-to-any-nan
question: nan-bits
says: Zero divided by zero can fold to any NaN at all.
types: {T: scalar_floats}
constants: {N: T}
given:
  nan: is_nan(N)
source: |
  %r = fdiv $T 0.0, 0.0
target: |
  ret $T $N
expect: refuted
---
property: fresh-nan-has-preferred-payload
question: nan-bits
says: A NaN made from operands that are not NaNs is quiet with an empty payload, so other payloads can box data.
types: {T: small_floats}
each: {OP: [fsub, fmul, fdiv]}
constants: {C: T, D: T}
given:
  numbers: not is_nan(C) and not is_nan(D)
source: |
  %r = $OP $T $C, $D
fact: not is_nan(r) or fraction(r) == fraction(preferred_nan(T))
expect: proved
---
property: times-one-is-dropped
question: nan-bits
says: Multiplying by 1.0 changes nothing, even for a signalling NaN.
types: {T: small_floats}
inputs: {x: T}
source: |
  %r = fmul $T %x, 1.0
target: |
  ret $T %x
expect: proved
---
property: arithmetic-needs-no-canonicalize
question: nan-bits
says: A sum is never a signalling NaN, so a canonicalize of it can go.
types: {T: small_floats}
inputs: {x: T, y: T}
source: |
  %s = fadd $T %x, %y
  %r = call $T @llvm.canonicalize($T %s)
target: |
  %r = fadd $T %x, %y
expect: refuted
---
property: select-to-fabs
question: nan-bits
says: A select that negates x unless it is positive or a NaN can become fabs, when x is not zero.
types: {T: floats, B: bool(T)}
inputs: {x: T noundef nofpclass(zero)}
source: |
  %negative = fcmp olt $T %x, 0.0
  %n = fneg $T %x
  %r = select $B %negative, $T %n, $T %x
target: |
  %r = call $T @llvm.fabs($T %x)
expect: refuted
---
property: select-to-fabs-seen-as-bits
question: nan-bits
says: The select can become fabs even where the result's bits are read as an integer.
types: {T: floats, B: bool(T), I: bits(T)}
inputs: {x: T noundef nofpclass(zero)}
source: |
  %negative = fcmp olt $T %x, 0.0
  %n = fneg $T %x
  %m = select $B %negative, $T %n, $T %x
  %r = bitcast $T %m to $I
target: |
  %m = call $T @llvm.fabs($T %x)
  %r = bitcast $T %m to $I
expect: refuted
