wording: nsz-metadata
format: 2
links: [https://github.com/llvm/llvm-project/pull/200118]
text: |
  A load with ``!nsz`` may give either zero for a zero.
add:
  nsz:
    kind: attribute
    types: {T: float}
    operands: {x: T}
    choose: {flips: i1}
    value: fneg(x) if flips and is_zero(x) else x
---
property: stored-zero-is-forwarded-with-any-sign
inputs: {p: ptr}
source: |
  store half -0.0, ptr %p
  %r = load half, ptr %p, !nsz !{}
target: |
  store half -0.0, ptr %p
  ret half 0.0
expect: proved
