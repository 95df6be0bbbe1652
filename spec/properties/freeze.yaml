# Adding, moving and removing `freeze`.

property: freeze-is-added
says: Any value can be frozen.
types: {T: values}
inputs: {x: T}
source: |
  ret $T %x
target: |
  %r = freeze $T %x
expect: proved
---
property: freeze-is-dropped
says: Any freeze can go.
types: {T: values}
inputs: {x: T}
source: |
  %r = freeze $T %x
target: |
  ret $T %x
expect: refuted
---
property: freeze-of-noundef-is-dropped
says: A freeze of a noundef argument can go.
types: {T: values}
inputs: {x: T noundef}
source: |
  %r = freeze $T %x
target: |
  ret $T %x
expect: proved
---
property: second-freeze-is-dropped
says: A freeze of a frozen value can go.
types: {T: values}
inputs: {x: T}
source: |
  %f = freeze $T %x
  %r = freeze $T %f
target: |
  %r = freeze $T %x
expect: proved
---
property: freeze-of-poison-folds-to-constant
says: A freeze of poison folds to any constant.
types: {T: values}
constants: {C: T}
source: |
  %r = freeze $T poison
target: |
  ret $T $C
expect: proved
---
property: freezes-of-one-value-merge
says: Two freezes of one value can become one.
types: {T: [i1, i8]}
inputs: {x: T}
source: |
  %p = freeze $T %x
  %q = freeze $T %x
  %r = sub $T %p, %q
target: |
  %f = freeze $T %x
  %r = sub $T %f, %f
expect: proved
---
property: freeze-is-duplicated
says: A freeze with two uses can become one freeze for each.
types: {T: [i1, i8]}
inputs: {x: T}
source: |
  %f = freeze $T %x
  %r = sub $T %f, %f
target: |
  %p = freeze $T %x
  %q = freeze $T %x
  %r = sub $T %p, %q
expect: refuted
---
property: freeze-moves-into-add-dropping-flags
says: A freeze moves from an add to its operand if the add loses its flags.
types: {T: arithmetic}
flags: {F: [nuw, nsw]}
inputs: {x: T}
constants: {C: T}
source: |
  %s = add $F $T %x, $C
  %r = freeze $T %s
target: |
  %f = freeze $T %x
  %r = add $T %f, $C
expect: proved
---
property: freeze-moves-into-add-keeping-flags
says: A freeze moves from an add to its operand, and the add keeps its flags.
types: {T: arithmetic}
flags: {F: [nuw, nsw]}
inputs: {x: T}
constants: {C: T}
source: |
  %s = add $F $T %x, $C
  %r = freeze $T %s
target: |
  %f = freeze $T %x
  %r = add $F $T %f, $C
expect: refuted
---
property: freeze-moves-into-shift
says: A freeze moves from a shift without flags to its amount.
types: {T: small_ints}
inputs: {n: T}
constants: {C: T}
source: |
  %s = shl $T $C, %n
  %r = freeze $T %s
target: |
  %f = freeze $T %n
  %r = shl $T $C, %f
expect: refuted
---
property: freeze-moves-into-icmp
says: A freeze moves from a comparison with a constant to the other operand.
types: {T: [i8, i32], B: bool(T)}
inputs: {x: T}
constants: {C: T}
source: |
  %c = icmp ult $T %x, $C
  %r = freeze $B %c
target: |
  %f = freeze $T %x
  %r = icmp ult $T %f, $C
expect: proved
---
property: freeze-moves-out-of-mask
says: A freeze moves from the operand of a mask to its result.
types: {T: arithmetic}
inputs: {x: T}
constants: {C: T}
source: |
  %f = freeze $T %x
  %r = and $T %f, $C
target: |
  %m = and $T %x, $C
  %r = freeze $T %m
expect: refuted
---
property: freeze-moves-into-fneg-keeping-nnan
says: A freeze moves from an fneg to its operand, and the fneg keeps nnan.
types: {T: floats}
inputs: {x: T}
source: |
  %n = fneg nnan $T %x
  %r = freeze $T %n
target: |
  %f = freeze $T %x
  %r = fneg nnan $T %f
expect: refuted
---
property: freeze-after-branch-is-dropped
says: A freeze of a condition that has been branched on can go.
inputs: {c: i1}
source: |
  entry:
    br i1 %c, label %then, label %join
  then:
    br label %join
  join:
    %r = freeze i1 %c
target: |
  entry:
    br i1 %c, label %then, label %join
  then:
    br label %join
  join:
    ret i1 %c
expect: proved
---
property: frozen-value-keeps-known-bits
says: What is known of a value's bits holds for its frozen copy.
types: {T: wide_ints}
inputs: {x: T}
source: |
  %m = and $T %x, 15
  %r = freeze $T %m
fact: ult(r, 16)
expect: refuted
