# Conversions among select, phi, branches and logic.

property: select-to-and
says: A select of x or false can become an and.
types: {T: bools}
inputs: {c: T, x: T}
source: |
  %r = select $T %c, $T %x, $T false
target: |
  %r = and $T %c, %x
expect: refuted
---
property: select-to-and-with-freeze
says: A select of x or false can become an and once x is frozen.
types: {T: bools}
inputs: {c: T, x: T}
source: |
  %r = select $T %c, $T %x, $T false
target: |
  %f = freeze $T %x
  %r = and $T %c, %f
expect: proved
---
property: select-to-and-when-poison-is-shared
says: A select can become an and if its arm is poison only when its condition is.
types: {T: [i8, i32], B: bool(T)}
inputs: {x: T}
constants: {C: T, D: T}
source: |
  %c = icmp ugt $T %x, $C
  %d = icmp ult $T %x, $D
  %r = select $B %c, $B %d, $B false
target: |
  %c = icmp ugt $T %x, $C
  %d = icmp ult $T %x, $D
  %r = and $B %c, %d
expect: proved
---
property: logical-and-commutes
says: The operands of a logical and, written as a select, can swap.
types: {T: bools}
inputs: {a: T, b: T}
source: |
  %r = select $T %a, $T %b, $T false
target: |
  %r = select $T %b, $T %a, $T false
expect: refuted
---
property: select-of-one-and-zero-to-zext
says: A select of 1 or 0 is a zero extension of its condition.
types: {T: wide_ints, B: bool(T)}
inputs: {c: B}
source: |
  %r = select $B %c, $T 1, $T 0
target: |
  %r = zext $B %c to $T
expect: proved
---
property: select-of-zero-to-mask
says: A select of x or 0 is x masked by the extended condition.
types: {T: wide_ints, B: bool(T)}
inputs: {c: B, x: T}
source: |
  %r = select $B %c, $T %x, $T 0
target: |
  %mask = sext $B %c to $T
  %r = and $T %x, %mask
expect: refuted
---
property: negated-condition-swaps-arms
says: A select on a negated condition is the select with its arms swapped and the same flags.
types: {T: [half, double]}
flags: {F: [nnan, ninf, nsz]}
inputs: {c: i1, a: T, b: T}
source: |
  %not = xor i1 %c, true
  %r = select $F i1 %not, $T %a, $T %b
target: |
  %r = select $F i1 %c, $T %b, $T %a
expect: proved
---
property: nested-selects-on-one-condition-merge
says: A select inside another on the same condition gives way to its arm.
types: {T: values}
inputs: {c: i1, a: T, b: T, d: T}
source: |
  %inner = select i1 %c, $T %a, $T %b
  %r = select i1 %c, $T %inner, $T %d
target: |
  %r = select i1 %c, $T %a, $T %d
expect: proved
---
property: select-drops-poison-arm
says: A select between x and poison is x.
types: {T: values}
inputs: {c: i1, x: T}
source: |
  %r = select i1 %c, $T %x, $T poison
target: |
  ret $T %x
expect: proved
---
property: select-sinks-into-add-with-flags
says: A select between x + y and x is x plus a select of y or 0, with the same flags.
types: {T: small_ints}
flags: {F: [nuw, nsw]}
inputs: {x: T, y: T, c: i1}
source: |
  %s = add $F $T %x, %y
  %r = select i1 %c, $T %s, $T %x
target: |
  %z = select i1 %c, $T %y, $T 0
  %r = add $F $T %x, %z
expect: proved
---
property: select-sinks-into-fadd-with-flags
says: A select between x + y and x is x plus a select of y or -0, with the flags of the fadd.
types: {T: small_floats}
flags: {F: [nnan, ninf]}
inputs: {x: T, y: T, c: i1}
source: |
  %s = fadd $F $T %x, %y
  %r = select i1 %c, $T %s, $T %x
target: |
  %z = select i1 %c, $T %y, $T -0.0
  %r = fadd $F $T %x, %z
expect: refuted
---
property: select-on-equality-is-other-arm
says: A select of a when a == b and of b otherwise is b.
types: {T: arithmetic, B: bool(T)}
inputs: {a: T, b: T}
source: |
  %same = icmp eq $T %a, %b
  %r = select $B %same, $T %a, $T %b
target: |
  ret $T %b
expect: proved
---
property: select-on-float-equality-is-other-arm
says: A select of a when a and b compare equal and of b otherwise is b, although -0 equals +0.
types: {T: floats, B: bool(T)}
inputs: {a: T, b: T}
source: |
  %same = fcmp oeq $T %a, %b
  %r = select $B %same, $T %a, $T %b
target: |
  ret $T %b
expect: refuted
---
property: select-on-float-equality-with-nsz
says: With nsz, a select of a when a and b compare equal and of b otherwise is b.
types: {T: [half, double], B: bool(T)}
inputs: {a: T, b: T}
source: |
  %same = fcmp oeq $T %a, %b
  %r = select nsz $B %same, $T %a, $T %b
target: |
  ret $T %b
expect: proved
---
property: redundant-guard-keeps-flag
says: A select that supplies the wrapped result of an add nsw can go, and the add keeps nsw.
types: {T: arithmetic, B: bool(T)}
inputs: {x: T}
computed:
  MAX: wrap(signed_max(T), T)
  MIN: wrap(signed_min(T), T)
source: |
  %top = icmp eq $T %x, $MAX
  %s = add nsw $T %x, 1
  %r = select $B %top, $T $MIN, $T %s
target: |
  %r = add nsw $T %x, 1
expect: refuted
---
property: select-to-branch-with-freeze
says: A select can become a branch on its frozen condition.
types: {T: values}
inputs: {c: i1, a: T, b: T}
source: |
  %r = select i1 %c, $T %a, $T %b
target: |
  entry:
    %f = freeze i1 %c
    br i1 %f, label %then, label %else
  then:
    ret $T %a
  else:
    ret $T %b
expect: proved
---
property: nested-branches-to-logical-and
says: Two nested branches with one way out can become a branch on a select of their conditions.
types: {T: [i8]}
inputs: {c: i1, d: i1, a: T, b: T}
source: |
  entry:
    br i1 %c, label %inner, label %no
  inner:
    br i1 %d, label %yes, label %no
  yes:
    ret $T %a
  no:
    ret $T %b
target: |
  entry:
    %both = select i1 %c, i1 %d, i1 false
    br i1 %both, label %yes, label %no
  yes:
    ret $T %a
  no:
    ret $T %b
expect: proved
---
property: nested-branches-to-bitwise-and
says: Two nested branches with one way out can become a branch on an and of their conditions.
types: {T: [i8]}
inputs: {c: i1, d: i1, a: T, b: T}
source: |
  entry:
    br i1 %c, label %inner, label %no
  inner:
    br i1 %d, label %yes, label %no
  yes:
    ret $T %a
  no:
    ret $T %b
target: |
  entry:
    %both = and i1 %c, %d
    br i1 %both, label %yes, label %no
  yes:
    ret $T %a
  no:
    ret $T %b
expect: refuted
---
property: branch-on-and-splits
says: A branch on an and can become two nested branches, though one operand may be undef.
types: {T: [i8]}
inputs: {c: i1, d: i1, a: T, b: T}
source: |
  entry:
    %both = and i1 %c, %d
    br i1 %both, label %yes, label %no
  yes:
    ret $T %a
  no:
    ret $T %b
target: |
  entry:
    br i1 %c, label %inner, label %no
  inner:
    br i1 %d, label %yes, label %no
  yes:
    ret $T %a
  no:
    ret $T %b
expect: refuted
---
property: switch-to-branch
says: A switch with one case is a branch on an equality.
types: {T: [i4, i32]}
inputs: {x: T, a: T, b: T}
source: |
  entry:
    switch $T %x, label %no [ $T 5, label %yes ]
  yes:
    ret $T %a
  no:
    ret $T %b
target: |
  entry:
    %c = icmp eq $T %x, 5
    br i1 %c, label %yes, label %no
  yes:
    ret $T %a
  no:
    ret $T %b
expect: proved
---
property: branch-to-switch
says: A branch on an equality is a switch with one case, though x may be partly undef.
types: {T: [i4, i32]}
inputs: {x: T, a: T, b: T}
source: |
  entry:
    %c = icmp eq $T %x, 5
    br i1 %c, label %yes, label %no
  yes:
    ret $T %a
  no:
    ret $T %b
target: |
  entry:
    switch $T %x, label %no [ $T 5, label %yes ]
  yes:
    ret $T %a
  no:
    ret $T %b
expect: refuted
---
property: branch-to-unreachable-becomes-assume
says: A branch around unreachable code is an assumption of its condition.
types: {T: [i8]}
inputs: {c: i1, x: T}
source: |
  entry:
    br i1 %c, label %live, label %dead
  live:
    ret $T %x
  dead:
    unreachable
target: |
  call void @llvm.assume(i1 %c)
  ret $T %x
expect: proved
---
property: add-sinks-through-phi-with-common-flags
says: Adds on both sides of a diamond can become one after the phi, with the flags that both had.
types: {T: [i8]}
flags: {F: [nuw, nsw], G: [nuw, nsw], H: F & G}
inputs: {c: i1, a: T, x: T, b: T}
source: |
  entry:
    br i1 %c, label %then, label %else
  then:
    %p = add $F $T %a, %x
    br label %join
  else:
    %q = add $G $T %b, %x
    br label %join
  join:
    %r = phi $T [ %p, %then ], [ %q, %else ]
target: |
  entry:
    br i1 %c, label %then, label %join
  then:
    br label %join
  join:
    %either = phi $T [ %a, %then ], [ %b, %entry ]
    %r = add $H $T %either, %x
expect: proved
---
property: phi-drops-undef-edge
says: A phi between x and undef is x.
types: {T: values}
inputs: {c: i1, x: T}
source: |
  entry:
    br i1 %c, label %then, label %join
  then:
    br label %join
  join:
    %r = phi $T [ %x, %then ], [ undef, %entry ]
target: |
  ret $T %x
expect: refuted
