# One intrinsic that needs a lane's index, and one that loops over bits.
# speccheck check examples/lanes-and-bits.yaml
wording: prefix-sum-and-bit-extract
text: |
  Lane ``i`` of ``llvm.vector.prefix.add`` is the sum of its operand's lanes 0 to ``i``. It is poison if any of those is.
  ``llvm.bit.extract`` gathers the bits of ``x`` that ``mask`` selects into the low end of its result.
add:
  llvm.vector.prefix.add:
    types: {T: int, N: lanes}
    operands: {v: <N x T>}
    result: <N x T>
    strict: []
    value: fold([total + x for x in v[1:lane + 1]], total=v[0])
    poison:
      so_far: poison(v[:lane + 1])
    laws: [speculatable]
  llvm.bit.extract:
    types: {T: int}
    operands: {x: T, mask: T}
    result: T
    value: >-
      fold([total + total + zext(bit(x, n), T) for n in reversed(range(width(T))) if bit(mask, n)], total=wrap(0, T))
    laws: [speculatable]
---
property: last-prefix-is-the-reduction
inputs: {v: <4 x i8>}
source: |
  %sums = call <4 x i8> @llvm.vector.prefix.add(<4 x i8> %v)
  %r = extractelement <4 x i8> %sums, i32 3
target: |
  %r = call i8 @llvm.vector.reduce.add(<4 x i8> %v)
expect: proved
---
property: extract-of-high-bits-is-a-shift
types: {T: [i8, i16]}
inputs: {x: T}
source: "%r = call $T @llvm.bit.extract($T %x, $T -16)"
target: "%r = lshr $T %x, 4"
expect: proved
---
property: prefix-and-extract-examples
examples:
  - call <3 x i8> @llvm.vector.prefix.add(<3 x i8> <i8 1, i8 2, i8 poison>) -> <1, 3, poison>
  - call i8 @llvm.bit.extract(i8 36, i8 38) -> 6
expect: proved
