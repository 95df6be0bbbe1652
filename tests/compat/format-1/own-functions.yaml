# Here `cttz` counts the set bits and `umin` is a sum, so that a mix-up with speccheck's own changes a verdict.
wording: own-functions
add:
  cttz:
    kind: function
    parameters: [x]
    value: sum(1 if bit(x, size) else 0 for size in range(width(x)))
  umin:
    kind: function
    parameters: [address, ptr]
    value: address + ptr
  llvm.count:
    types: {T: int}
    operands: {address: T}
    result: T
    let:
      size: wrap(cttz(address), T)
    value: umin(size, size)
---
property: count-is-twice-the-set-bits
types: {T: [i4]}
inputs: {x: T}
source: |
  %n = call $T @llvm.ctpop.i4($T %x)
  %r = shl $T %n, 1
target: |
  %r = call $T @llvm.count.i4($T %x)
expect: proved
---
property: a-fact-calls-the-wordings-function
inputs: {ptr: i4 noundef}
source: |
  %r = add i4 %ptr, %ptr
fact: r == umin(ptr, ptr)
expect: proved
