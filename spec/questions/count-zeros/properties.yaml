property: count-guard-to-mask
question: count-zeros
says: A select that gives 0 in place of the count for zero can become a mask.
types: {T: [i8, <2 x i4>], B: bool(T)}
each: {OP: [ctlz, cttz]}
inputs: {x: T noundef}
source: |
  %some = icmp ne $T %x, 0
  %n = call $T @llvm.$OP($T %x, i1 true)
  %r = select $B %some, $T %n, $T 0
target: |
  %some = icmp ne $T %x, 0
  %n = call $T @llvm.$OP($T %x, i1 true)
  %mask = sext $B %some to $T
  %r = and $T %n, %mask
expect: refuted
---
property: count-is-below-width
question: count-zeros
says: A count of zeros that excludes a zero operand is below the width.
types: {T: [i8, i32]}
each: {OP: [ctlz, cttz]}
inputs: {x: T}
source: |
  %r = call $T @llvm.$OP($T %x, i1 true)
fact: poison(r) or unsigned(r) < width(T)
expect: proved
