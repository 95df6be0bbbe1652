property: branch-to-select
question: select-poison
says: A diamond that only picks a value can become a select.
types: {T: values}
inputs: {c: i1, a: T, b: T}
source: |
  entry:
    br i1 %c, label %then, label %else
  then:
    br label %join
  else:
    br label %join
  join:
    %r = phi $T [ %a, %then ], [ %b, %else ]
target: |
  %r = select i1 %c, $T %a, $T %b
expect: proved
---
property: select-to-branch
question: select-poison
says: A select whose condition is not undef can become a branch on it.
types: {T: values}
inputs: {c: i1, a: T, b: T}
given:
  not_undef: not undef(c)
source: |
  %r = select i1 %c, $T %a, $T %b
target: |
  entry:
    br i1 %c, label %then, label %else
  then:
    ret $T %a
  else:
    ret $T %b
expect: refuted
---
property: select-to-or
question: select-poison
says: A select of true or x can become an or.
types: {T: bools}
inputs: {c: T, x: T}
source: |
  %r = select $T %c, $T true, $T %x
target: |
  %r = or $T %c, %x
expect: refuted
---
property: or-to-select
question: select-poison
says: An or of truth values can become a select.
types: {T: bools}
inputs: {c: T, x: T}
source: |
  %r = or $T %c, %x
target: |
  %r = select $T %c, $T true, $T %x
expect: proved
---
property: select-of-equal-arms-is-dropped
question: select-poison
says: A select between x and x is x.
types: {T: values}
inputs: {c: i1, x: T}
source: |
  %r = select i1 %c, $T %x, $T %x
target: |
  ret $T %x
expect: proved
---
property: select-sinks-into-divisor
question: select-poison
says: A select between two quotients of x can become one division by a select.
types: {T: [i4]}
inputs: {x: T, a: T, b: T, c: i1}
source: |
  %p = udiv $T %x, %a
  %q = udiv $T %x, %b
  %r = select i1 %c, $T %p, $T %q
target: |
  %d = select i1 %c, $T %a, $T %b
  %r = udiv $T %x, %d
expect: refuted
---
property: select-is-speculated
question: select-poison
says: A select can run where its result is not needed.
types: {T: values}
inputs: {a: T, c: i1, b: T}
source: |
  ret $T %a
target: |
  %unused = select i1 %c, $T %a, $T %b
  ret $T %a
expect: proved
---
property: select-on-poison-is-poison
question: select-poison
says: A select on a poison condition folds to poison.
types: {T: values}
inputs: {a: T, b: T}
source: |
  %r = select i1 poison, $T %a, $T %b
target: |
  ret $T poison
expect: proved
---
property: select-picks-one-whole-vector
question: select-poison
says: With a scalar condition, every lane of a select comes from the same arm.
types: {T: [i8, half]}
inputs: {c: i1}
constants: {C: T, D: T}
given:
  not_undef: not undef(c)
source: |
  %r = select i1 %c, <2 x $T> <$T $C, $T $C>, <2 x $T> <$T $D, $T $D>
  %first = extractelement <2 x $T> %r, i32 0
  %second = extractelement <2 x $T> %r, i32 1
fact: poison(first) or bits(first) == bits(second)
expect: proved
