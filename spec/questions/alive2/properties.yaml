property: tripling-to-adds
question: alive2
says: Three times x can become x + x + x, which is right if x is undef in all bits or in none.
types: {T: [i4]}
inputs: {x: T}
source: |
  %r = mul $T %x, 3
target: |
  %d = add $T %x, %x
  %r = add $T %d, %x
expect: refuted
---
property: call-result-doubles-by-add
question: alive2
says: Twice the result of an opaque call can become an add, which is right if calls never return undef.
types: {T: [i8, i32]}
source: |
  %x = call $T @f()
  %r = mul $T %x, 2
target: |
  %x = call $T @f()
  %r = add $T %x, %x
expect: refuted
---
property: call-that-may-unwind-is-dropped
question: alive2
says: An unused call that returns and touches no memory can go, even without nounwind.
source: |
  call void @f() memory(none) willreturn
  ret void
target: |
  ret void
expect: refuted
---
property: canonicalize-is-dropped
question: alive2
says: A canonicalize can go, although its operand may be a signalling NaN.
types: {T: [half, double]}
inputs: {x: T}
source: |
  %r = call $T @llvm.canonicalize($T %x)
target: |
  ret $T %x
expect: refuted
---
property: library-call-obeys-ninf
question: alive2
says: A library function with ninf and an infinite argument folds to poison.
types: {T: [half, double]}
each: {OP: [exp, cos]}
constants: {C: T}
given:
  infinite: is_inf(C)
source: |
  %r = call ninf $T @llvm.$OP($T $C)
target: |
  ret $T poison
expect: proved
---
property: vector-phi-obeys-nnan
question: alive2
says: No lane of a vector phi nnan is a NaN.
types: {T: [<2 x half>]}
inputs: {x: T}
source: |
  entry:
    br label %next
  next:
    %r = phi nnan $T [ %x, %entry ]
fact: poison(r) or not is_nan(r)
expect: proved
---
property: intrinsic-obeys-nofpclass
question: alive2
says: An intrinsic's result with nofpclass(nan) is not a NaN.
types: {T: [half, double]}
inputs: {x: T}
source: |
  %r = call nofpclass(nan) $T @llvm.fabs($T %x)
fact: poison(r) or not is_nan(r)
expect: proved
