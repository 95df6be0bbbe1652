property: branch-drops-freeze
question: branch-poison
says: A branch on a frozen condition can use the condition itself.
types: {T: [i8]}
inputs: {c: i1, a: T, b: T}
source: |
  entry:
    %f = freeze i1 %c
    br i1 %f, label %then, label %else
  then:
    ret $T %a
  else:
    ret $T %b
target: |
  entry:
    br i1 %c, label %then, label %else
  then:
    ret $T %a
  else:
    ret $T %b
expect: refuted
---
property: switch-drops-freeze
question: branch-poison
says: A switch on a frozen value can use the value itself.
types: {T: [i4, i32]}
inputs: {x: T}
source: |
  entry:
    %f = freeze $T %x
    switch $T %f, label %other [ $T 3, label %three ]
  three:
    ret i1 true
  other:
    ret i1 false
target: |
  entry:
    switch $T %x, label %other [ $T 3, label %three ]
  three:
    ret i1 true
  other:
    ret i1 false
expect: refuted
---
property: unswitch-without-freeze
question: branch-poison
says: An inner branch can move outside the one that guards it, with no freeze.
types: {T: [i8]}
inputs: {guard: i1 noundef, c: i1, a: T, b: T}
source: |
  entry:
    br i1 %guard, label %inner, label %skip
  inner:
    br i1 %c, label %work, label %skip
  work:
    ret $T %a
  skip:
    ret $T %b
target: |
  entry:
    br i1 %c, label %inner, label %skip
  inner:
    br i1 %guard, label %work, label %skip
  work:
    ret $T %a
  skip:
    ret $T %b
expect: refuted
---
property: branch-substitutes-equal-value
question: branch-poison
says: Behind a branch on x == y, y can stand for x.
types: {T: [i4, i32]}
inputs: {x: T, y: T}
source: |
  entry:
    %c = icmp eq $T %x, %y
    br i1 %c, label %equal, label %other
  equal:
    ret $T %x
  other:
    ret $T 0
target: |
  entry:
    %c = icmp eq $T %x, %y
    br i1 %c, label %equal, label %other
  equal:
    ret $T %y
  other:
    ret $T 0
expect: proved
---
property: branch-condition-is-defined
question: branch-poison
says: Where a branch was taken, its condition is true and not poison.
inputs: {c: i1}
source: |
  entry:
    br i1 %c, label %then, label %else
  then:
    %seen = and i1 %c, true
    ret void
  else:
    ret void
fact: not poison(seen) and seen
expect: proved
