wording: mask-before-first
question: new-intrinsics
status: merged
links: [https://github.com/llvm/llvm-project/pull/203874]
text: |
  ``mask.beforefirst`` is true in each lane below the first true lane of its operand. One poison lane makes all of
  them poison.
add:
  llvm.mask.beforefirst:
    types: {N: lanes}
    operands: {mask: <N x i1>}
    result: <N x i1>
    value: not any(mask[:lane + 1])
    laws: [speculatable]
expect:
  lane-mask-of-count-to-before-first: proved
