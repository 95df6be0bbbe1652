# Running an instruction where it did not run before.

property: flagged-arithmetic-is-speculated
says: Arithmetic can leave a branch and keep its flags, since unused poison does no harm.
types: {T: [i4]}
each: {OP: [add, mul, shl]}
flags: {F: [nuw, nsw]}
inputs: {c: i1, x: T, y: T}
source: |
  entry:
    br i1 %c, label %then, label %else
  then:
    %r = $OP $F $T %x, %y
    ret $T %r
  else:
    ret $T 0
target: |
  %s = $OP $F $T %x, %y
  %r = select i1 %c, $T %s, $T 0
expect: proved
---
property: fdiv-is-speculated
says: A division of floats can leave a branch and keep its flags.
types: {T: small_floats}
flags: {F: [nnan, ninf]}
inputs: {c: i1, x: T, y: T}
source: |
  entry:
    br i1 %c, label %then, label %else
  then:
    %r = fdiv $F $T %x, %y
    ret $T %r
  else:
    ret $T 0.0
target: |
  %q = fdiv $F $T %x, %y
  %r = select i1 %c, $T %q, $T 0.0
expect: proved
---
property: udiv-is-speculated
says: A division by a variable can run where its result is not needed.
types: {T: small_ints}
inputs: {x: T, y: T}
source: |
  ret $T %x
target: |
  %unused = udiv $T %x, %y
  ret $T %x
expect: refuted
---
property: udiv-by-constant-is-speculated
says: An unsigned division by a constant other than zero can run where its result is not needed.
types: {T: small_ints}
inputs: {x: T}
constants: {C: T}
given:
  not_zero: C != 0
source: |
  ret $T %x
target: |
  %unused = udiv $T %x, $C
  ret $T %x
expect: proved
---
property: sdiv-by-constant-is-speculated
says: A signed division by any constant other than zero can run where its result is not needed.
types: {T: small_ints}
inputs: {x: T}
constants: {C: T}
given:
  not_zero: C != 0
source: |
  ret $T %x
target: |
  %unused = sdiv $T %x, $C
  ret $T %x
expect: refuted
---
property: sdiv-by-safe-constant-is-speculated
says: A signed division by a constant other than 0 and -1 can run where its result is not needed.
types: {T: small_ints}
inputs: {x: T}
constants: {C: T}
given:
  safe: C != 0 and C != -1
source: |
  ret $T %x
target: |
  %unused = sdiv $T %x, $C
  ret $T %x
expect: proved
---
property: udiv-by-odd-value-is-speculated
says: A division can be speculated if its divisor has a bit that is known to be set, though it may be poison.
types: {T: small_ints}
inputs: {x: T, y: T}
source: |
  ret $T %x
target: |
  %odd = or $T %y, 1
  %unused = udiv $T %x, %odd
  ret $T %x
expect: refuted
---
property: udiv-by-frozen-odd-value-is-speculated
says: A division can be speculated if a bit of its divisor is set after a freeze.
types: {T: small_ints}
inputs: {x: T, y: T}
source: |
  ret $T %x
target: |
  %f = freeze $T %y
  %odd = or $T %f, 1
  %unused = udiv $T %x, %odd
  ret $T %x
expect: proved
---
property: unused-division-is-dropped
says: An unused division can go, along with its undefined behaviour.
types: {T: small_ints}
inputs: {x: T, y: T}
source: |
  %unused = sdiv $T %x, %y
  ret $T %x
target: |
  ret $T %x
expect: proved
---
property: assume-is-speculated
says: An assumption can move above the branch that guards it.
types: {T: [i8]}
inputs: {c: i1, d: i1, x: T}
source: |
  entry:
    br i1 %c, label %then, label %join
  then:
    call void @llvm.assume(i1 %d)
    br label %join
  join:
    ret $T %x
target: |
  call void @llvm.assume(i1 %d)
  ret $T %x
expect: refuted
---
property: call-with-noundef-is-speculated
says: An intrinsic with a noundef result can run where its result is not needed.
types: {T: [i8, i32]}
inputs: {x: T}
source: |
  ret $T %x
target: |
  %unused = call noundef $T @llvm.ctpop($T %x)
  ret $T %x
expect: refuted
---
property: extractelement-is-speculated
says: An extractelement at any index can run where its result is not needed.
types: {T: [i8, half]}
inputs: {v: <4 x T>, n: i32}
source: |
  ret <4 x $T> %v
target: |
  %unused = extractelement <4 x $T> %v, i32 %n
  ret <4 x $T> %v
expect: proved
---
property: division-moves-above-call
says: A division can move above a call that may never come back.
types: {T: [i4]}
inputs: {x: T, y: T}
source: |
  call void @f()
  %r = udiv $T %x, %y
target: |
  %r = udiv $T %x, %y
  call void @f()
  ret $T %r
expect: refuted
