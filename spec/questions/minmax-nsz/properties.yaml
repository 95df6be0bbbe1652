property: minmax-with-nonzero-gains-nsz
question: minmax-nsz
says: A minimum or maximum with a constant that is not zero can gain nsz.
types: {T: small_floats}
each: {OP: [minnum, maxnum, minimum, maximum, minimumnum, maximumnum]}
inputs: {x: T}
constants: {C: T}
given:
  not_zero: not is_zero(C)
source: |
  %r = call $T @llvm.$OP($T %x, $T $C)
target: |
  %r = call nsz $T @llvm.$OP($T %x, $T $C)
expect: refuted
---
property: minmax-nsz-flips-zero-constant
question: minmax-nsz
says: Under nsz, the constant +0 of a minimum or maximum can become -0.
types: {T: small_floats}
each: {OP: [minnum, maxnum, minimum, maximum, minimumnum, maximumnum]}
inputs: {x: T}
source: |
  %r = call nsz $T @llvm.$OP($T %x, $T 0.0)
target: |
  %r = call nsz $T @llvm.$OP($T %x, $T -0.0)
expect: proved
---
property: minmax-nsz-returns-either-zero
question: minmax-nsz
says: Under nsz, a minimum or maximum of -0 and +0 may be either of them.
types: {T: small_floats}
each: {OP: [minnum, maxnum, minimum, maximum, minimumnum, maximumnum]}
constants: {Z: T}
given:
  zero: is_zero(Z)
source: |
  %r = call nsz $T @llvm.$OP($T -0.0, $T 0.0)
target: |
  ret $T $Z
expect: proved
---
property: reduction-nsz-flips-equal-zeros
question: minmax-nsz
says: Under nsz, the greatest or least of lanes that are all +0 may be -0.
each: {OP: [fmax, fmin]}
source: |
  %r = call nsz half @llvm.vector.reduce.$OP(<2 x half> zeroinitializer)
target: |
  ret half -0.0
expect: proved
---
property: reduction-nsz-returns-either-zero
question: minmax-nsz
says: Under nsz, a reduction in which -0 and +0 tie may give either, and the start value takes part.
each: {OP: [fmax, fmin], Z: [0.0, -0.0]}
source: |
  %a = call nsz half @llvm.vector.reduce.$OP(<2 x half> <half 0.0, half -0.0>)
  %b = call nsz half @llvm.vp.reduce.$OP(half 0.0, <1 x half> <half -0.0>, <1 x i1> <i1 true>, i32 1)
  %first = insertelement <2 x half> poison, half %a, i32 0
  %r = insertelement <2 x half> %first, half %b, i32 1
target: |
  ret <2 x half> <half $Z, half $Z>
expect: proved
