wording: own-instructions
add:
  llvm.vp.add:
    types: {T: int}
    operands: {a: T, b: T}
    result: T
    value: a - b
  load:
    types: {T: int}
    operands: {ptr: T, size: T}
    result: T
    value: ptr ^ size
---
property: own-intrinsic
inputs: {x: i4, y: i4}
source: "%r = sub i4 %x, %y"
target: "%r = call i4 @llvm.vp.add.i4(i4 %x, i4 %y)"
expect: proved
---
property: own-opcode
inputs: {x: i4, y: i4}
source: "%r = xor i4 %x, %y"
target: "%r = load i4 %x, %y"
expect: proved
