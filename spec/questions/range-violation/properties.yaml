property: call-with-range-is-speculated
question: range-violation
says: A call can keep its range when it moves above the branch that made the range true.
types: {T: [i8, i32]}
inputs: {x: T noundef}
source: |
  entry:
    %small = icmp ult $T %x, 10
    br i1 %small, label %then, label %else
  then:
    %m = call range($T 5, 10) $T @llvm.umax($T %x, $T 5)
    ret $T %m
  else:
    ret $T 0
target: |
  %small = icmp ult $T %x, 10
  %m = call range($T 5, 10) $T @llvm.umax($T %x, $T 5)
  %r = select i1 %small, $T %m, $T 0
expect: proved
---
property: call-gains-known-range
question: range-violation
says: A call can gain the range that its operands imply, though they may be poison.
types: {T: [i8, i32]}
inputs: {x: T}
source: |
  %r = call $T @llvm.umin($T %x, $T 7)
target: |
  %r = call range($T 0, 8) $T @llvm.umin($T %x, $T 7)
expect: proved
---
property: unused-range-constrains-operand
question: range-violation
says: The range on a call whose result is unused still bounds the call's operand.
types: {T: [i8, i32]}
inputs: {x: T noundef}
source: |
  %unused = call range($T 0, 8) $T @llvm.umax($T %x, $T 1)
  %r = icmp ult $T %x, 8
target: |
  ret i1 true
expect: refuted
