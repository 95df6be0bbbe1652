wording: vector-shuffle
format: 2
links: [https://github.com/llvm/llvm-project/pull/219259]
text: |
  ``llvm.vector.shuffle`` picks lanes by a mask that may vary. A lane whose index is out of range is poison.
add:
  llvm.vector.shuffle:
    types: {T: scalar, I: int, N: lanes}
    operands: {v: <N x T>, mask: <N x I>}
    result: <N x T>
    strict: []
    let:
      picked: v[mask[lane]]
    value: picked
    poison:
      picked: poison(picked)
      index: poison(mask[lane]) or unsigned(mask[lane]) >= N
    laws: [speculatable]
---
property: shuffle-by-steps-is-dropped
inputs: {v: <vscale x 2 x i8>}
source: |
  %steps = call <vscale x 2 x i128> @llvm.stepvector()
  %r = call <vscale x 2 x i8> @llvm.vector.shuffle(<vscale x 2 x i8> %v, <vscale x 2 x i128> %steps)
target: ret <vscale x 2 x i8> %v
expect: proved
---
property: shuffle-by-narrow-steps-is-dropped
says: From lane 256 on the steps wrap, so this may not be proved.
inputs: {v: <vscale x 2 x i8>}
source: |
  %steps = call <vscale x 2 x i8> @llvm.stepvector()
  %r = call <vscale x 2 x i8> @llvm.vector.shuffle(<vscale x 2 x i8> %v, <vscale x 2 x i8> %steps)
target: ret <vscale x 2 x i8> %v
expect: bounded
