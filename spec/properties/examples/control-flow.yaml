# Examples for semantics/control-flow.yaml.

property: example-select
says: Poison counts in the condition and in the chosen arm, and not in the other.
examples:
  - select i1 true, i8 11, i8 poison -> 11
  - select i1 false, i8 11, i8 poison -> poison
  - select i1 false, i8 poison, i8 22 -> 22
  - select i1 poison, i8 11, i8 11 -> poison
  - select i1 undef, i8 11, i8 22 -> 11 | 22
  - select <2 x i1> <i1 true, i1 false>, <2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4> -> <1, 4>
  - select i1 false, <2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 poison> -> <3, poison>
expect: proved
---
property: example-select-fast-math
says: The flags look at the result alone.
examples:
  - select nnan i1 true, half 1.5, half 0xH7E00 -> 1.5
  - select nnan i1 false, half 1.5, half 0xH7E00 -> poison
  - select ninf i1 true, half 1.5, half inf -> 1.5
  - select ninf i1 false, half 1.5, half inf -> poison
  - select i1 true, half 0.0, half 1.5 -> 0.0
  - select nsz i1 true, half 0.0, half 1.5 -> 0.0 | -0.0
expect: proved
---
property: example-phi
says: A phi and its flags see only the value on the edge that was taken.
each:
  - {FLAG: nsz, TAKEN: 1.5, OTHER: poison, R: 1.5}
  - {FLAG: nsz, TAKEN: poison, OTHER: 1.5, R: poison}
  - {FLAG: nnan, TAKEN: 1.5, OTHER: 0xH7E00, R: 1.5}
  - {FLAG: nnan, TAKEN: 0xH7E00, OTHER: 1.5, R: poison}
examples:
  - |
    entry:
      br i1 true, label %then, label %join
    then:
      br label %join
    join:
      phi $FLAG half [ $TAKEN, %then ], [ $OTHER, %entry ] -> $R
expect: proved
---
property: example-phi-nsz
says: With `nsz`, a phi may change the sign of a zero.
examples:
  - |
    entry:
      br label %next
    next:
      phi nsz half [ 0.0, %entry ] -> 0.0 | -0.0
expect: proved
---
property: example-freeze
says: Poison and undef become one value, which every use sees. Anything else is left as it is.
examples:
  - freeze i8 11 -> 11
  - freeze i8 poison -> arbitrary
  - freeze i8 undef -> arbitrary
  - |
    %x = freeze i8 undef
    xor i8 %x, %x -> 0
  - |
    %v = freeze <2 x i8> <i8 poison, i8 22>
    extractelement <2 x i8> %v, i32 1 -> 22
expect: proved
---
property: example-br
says: A branch on poison or undef is UB.
each:
  - {C: "true", R: 11}
  - {C: "false", R: 22}
  - {C: poison, R: ub}
  - {C: undef, R: ub}
examples:
  - |
    entry:
      br i1 $C, label %then, label %else
    then:
      ret i8 11
    else:
      ret i8 22 -> $R
expect: proved
---
property: example-switch
says: A switch on poison is UB, and so is one on a value with an undef bit, even if every reading takes one edge.
each:
  - {X: 5, MASK: 0, R: 11}
  - {X: 4, MASK: 0, R: 22}
  - {X: poison, MASK: 0, R: ub}
  - {X: undef, MASK: 15, R: 22}
  - {X: undef, MASK: 14, R: ub}
examples:
  - |
    entry:
      %c = or i4 $X, $MASK
      switch i4 %c, label %other [ i4 5, label %five ]
    five:
      ret i8 11
    other:
      ret i8 22 -> $R
expect: proved
---
property: example-unreachable
says: To reach `unreachable` is UB.
each:
  - {C: "true", R: ub}
  - {C: "false", R: 22}
examples:
  - |
    entry:
      br i1 $C, label %then, label %else
    then:
      unreachable
    else:
      ret i8 22 -> $R
expect: proved
---
property: example-ret
says: A function returns its operand as it is. To return poison is no UB.
inputs: {x: i8}
given:
  one_value: not undef(x)
source: ret i8 %x
fact: poison(result) if poison(x) else not poison(result) and result == x
expect: proved
---
property: example-call-may-yield-poison
says: An opaque call's result may be poison, so a `freeze` of it cannot be dropped.
source: |
  %x = call i8 @f()
  %r = freeze i8 %x
  %zero = and i8 %r, 0
target: |
  %x = call i8 @f()
  %zero = and i8 %x, 0
expect: refuted
---
property: example-call-nnan-result
says: With `nnan`, an opaque call's NaN result is poison.
source: "%r = call nnan half @f()"
fact: poison(r) or not is_nan(r)
expect: proved
---
property: example-call-nnan-argument
says: With `nnan`, a NaN argument makes an opaque call's result poison.
source: "%r = call nnan half @f(half 0xH7E00)"
fact: poison(r)
expect: proved
---
property: example-call-ninf-argument
says: With `ninf`, an infinite argument makes an opaque call's result poison.
source: "%r = call ninf half @f(half inf)"
fact: poison(r)
expect: proved
---
property: example-call-passes-poison
says: A call with flags passes poison on as poison, which cannot stand for undef.
source: "%r = call nsz half @f(half undef)"
target: "%r = call nsz half @f(half poison)"
expect: refuted
---
property: example-call-nnan-passes-the-nan
says: The callee still sees the NaN.
source: "%r = call nnan half @f(half 0xH7E00)"
target: "%r = call nnan half @f(half poison)"
expect: refuted
---
property: example-call-nsz-argument
says: With `nsz`, the callee may see either zero.
source: "%r = call nsz half @f(half 0.0)"
target: "%r = call half @f(half -0.0)"
expect: proved
---
property: example-call-nsz-result
says: With `nsz`, a zero that the callee returns may change its sign.
source: "%r = call nsz half @f()"
target: |
  %x = call half @f()
  %is_zero = fcmp oeq half %x, 0.0
  %r = select i1 %is_zero, half 0.0, half %x
expect: proved
---
property: example-call-afn-keeps-its-argument
says: "`afn` may change what a call yields, and not what it is passed."
source: "%r = call afn half @f(half 1.5)"
target: "%r = call half @f(half 2.5)"
expect: refuted
