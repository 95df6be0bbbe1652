# A new flag on an instruction, and a new intrinsic with UB of its own.
# speccheck check examples/flag-and-intrinsic.yaml
wording: nonneg-add-and-floor-div
text: |
  An ``add`` with ``nneg`` gives poison if either operand is negative.
  ``llvm.floordiv`` divides two signed integers and rounds toward negative infinity. As with ``sdiv``, a zero divisor
  and overflow are undefined behaviour.
add:
  add.flags: [nneg]
  add.poison.nneg: nneg and (sign_bit(a) or sign_bit(b))
  llvm.floordiv:
    types: {T: int}
    operands: {a: T, b: T}
    result: T
    let:
      rounds: srem(a, b) != 0 and sign_bit(a) != sign_bit(b)
    value: sdiv(a, b) - 1 if rounds else sdiv(a, b)
    ub:
      by_zero: poison(b) or b == 0
      overflow: b == -1 and (poison(a) or a == signed_min(T))
---
property: nneg-add-gains-nuw
says: Two numbers that are not negative cannot wrap as unsigned.
types: {T: ints}
inputs: {x: T, y: T}
source: "%r = add nneg $T %x, %y"
target: "%r = add nuw $T %x, %y"
expect: proved
---
property: nneg-add-gains-nsw
says: They can still wrap as signed.
types: {T: [i4, i8]}
inputs: {x: T, y: T}
source: "%r = add nneg $T %x, %y"
target: "%r = add nsw $T %x, %y"
expect: refuted
---
property: floordiv-by-four-to-ashr
says: Rounding down is what an arithmetic shift does.
types: {T: [i4, i8, i16]}
inputs: {x: T}
source: "%r = call $T @llvm.floordiv($T %x, $T 4)"
target: "%r = ashr $T %x, 2"
expect: proved
---
property: floordiv-to-sdiv
says: sdiv rounds toward zero instead.
types: {T: [i4, i8]}
inputs: {x: T noundef, y: T noundef}
source: "%r = call $T @llvm.floordiv($T %x, $T %y)"
target: "%r = sdiv $T %x, %y"
expect: refuted
