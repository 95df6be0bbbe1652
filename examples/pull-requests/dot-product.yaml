wording: dot-product
format: 2
links: [https://github.com/llvm/llvm-project/pull/192174]
text: |
  ``llvm.vector.reduce.fdot`` multiplies two vectors lane by lane, and adds the products to a start value in order.
add:
  llvm.vector.reduce.fdot:
    types: {T: float, N: lanes}
    operands: {start: T, a: <N x T>, b: <N x T>}
    result: T
    let:
      total: fold([fadd(sum_so_far, fmul(a[i], b[i])) for i in range(N)], sum_so_far=start)
    value: nan_rule(total, [start, a, b])
    fast_math: {}
---
property: dot-product-to-products-and-sum
inputs: {s: half noundef, a: <2 x half> noundef, b: <2 x half> noundef}
source: "%r = call nnan half @llvm.vector.reduce.fdot(half %s, <2 x half> %a, <2 x half> %b)"
target: |
  %p = fmul <2 x half> %a, %b
  %r = call half @llvm.vector.reduce.fadd(half %s, <2 x half> %p)
expect: proved
