wording: multiply-high
question: new-intrinsics
status: merged
links: [https://github.com/llvm/llvm-project/pull/220293]
text: |
  ``smulh`` and ``umulh`` give the upper half of their operands' signed or unsigned product, taken at twice the width.
add:
  llvm.smulh:
    types: {T: int}
    operands: {a: T, b: T}
    result: T
    value: wrap(signed(a) * signed(b) >> width(T), T)
    laws: [speculatable, commutative]
  llvm.umulh:
    types: {T: int}
    operands: {a: T, b: T}
    result: T
    value: wrap(unsigned(a) * unsigned(b) >> width(T), T)
    laws: [speculatable, commutative]
expect:
  wide-product-to-multiply-high: proved
