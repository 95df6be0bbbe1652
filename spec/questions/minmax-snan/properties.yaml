property: minmax-of-signalling-nan-is-nan
question: minmax-snan
says: A maxnum or minnum with a signalling NaN folds to a quiet NaN.
types: {T: [half, double]}
each: {OP: [maxnum, minnum]}
inputs: {x: T}
constants: {S: T}
computed:
  Q: preferred_nan(T)
given:
  signalling: is_signalling(S)
source: |
  %r = call $T @llvm.$OP($T %x, $T $S)
target: |
  ret $T $Q
expect: proved
---
property: minmaxnum-to-minmaximumnum
question: minmax-snan
says: A maxnum can become maximumnum, and a minnum minimumnum.
types: {T: small_floats}
each:
  - {FROM: maxnum, TO: maximumnum}
  - {FROM: minnum, TO: minimumnum}
inputs: {a: T, b: T}
source: |
  %r = call $T @llvm.$FROM($T %a, $T %b)
target: |
  %r = call $T @llvm.$TO($T %a, $T %b)
expect: refuted
---
property: minmax-skips-quiet-nan
question: minmax-snan
says: A maxnum or minnum of a number and a quiet NaN is the number.
types: {T: [half, double]}
each: {OP: [maxnum, minnum]}
constants: {C: T, Q: T}
given:
  number: not is_nan(C)
  quiet: is_nan(Q) and not is_signalling(Q)
source: |
  %r = call $T @llvm.$OP($T $C, $T $Q)
fact: not poison(r) and bits(r) == bits(C)
expect: proved
---
property: minmax-returns-signalling-operand
question: minmax-snan
says: A minimum or maximum with a signalling NaN can fold to that very constant.
each: {OP: [minnum, maxnum]}
source: |
  %r = call half @llvm.$OP(half 0xH7C05, half 1.0)
target: |
  ret half 0xH7C05
expect: refuted
