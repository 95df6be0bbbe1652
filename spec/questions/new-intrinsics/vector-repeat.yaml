wording: vector-repeat
question: new-intrinsics
status: merged
links: [https://github.com/llvm/llvm-project/pull/208212]
text: |
  ``vector.repeat`` fills a scalable vector with ``vscale`` copies of a fixed one.
add:
  llvm.vector.repeat:
    types: {T: scalar, N: lanes, M: lanes}
    operands: {v: <N x T>}
    result: <M x T>
    requires:
      lengths: is_scalable(result_type) and not is_scalable(v) and M == vscale * N
    strict: []
    let:
      picked: v[lane % N]
    value: picked
    poison:
      picked: poison(picked)
    fast_math: {checks: [value]}
    laws: [speculatable]
expect:
  last-copy-of-a-repeat: proved
