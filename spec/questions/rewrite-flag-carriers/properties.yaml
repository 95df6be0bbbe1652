property: fuse-with-contract-on-both
question: rewrite-flag-carriers
says: A product and a sum can become llvm.fma if both have contract.
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t = fmul contract half %a, %b
  %r = fadd contract half %t, %c
target: |
  %r = call half @llvm.fma(half %a, half %b, half %c)
expect: proved
---
property: fuse-with-contract-on-the-sum-alone
question: rewrite-flag-carriers
says: A product and a sum can become llvm.fma if only the sum has contract.
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t = fmul half %a, %b
  %r = fadd contract half %t, %c
target: |
  %r = call half @llvm.fma(half %a, half %b, half %c)
expect: refuted
---
property: fuse-with-contract-on-the-product-alone
question: rewrite-flag-carriers
says: A product and a sum can become llvm.fma if only the product has contract.
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t = fmul contract half %a, %b
  %r = fadd half %t, %c
target: |
  %r = call half @llvm.fma(half %a, half %b, half %c)
expect: refuted
---
property: regroup-with-reassoc-on-both
question: rewrite-flag-carriers
says: Two products can be regrouped if both have reassoc.
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t = fmul reassoc half %a, %b
  %r = fmul reassoc half %t, %c
target: |
  %t = fmul half %b, %c
  %r = fmul half %a, %t
expect: proved
---
property: regroup-with-reassoc-on-the-outer-alone
question: rewrite-flag-carriers
says: Two products can be regrouped if only the outer one has reassoc.
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t = fmul half %a, %b
  %r = fmul reassoc half %t, %c
target: |
  %t = fmul half %b, %c
  %r = fmul half %a, %t
expect: refuted
---
property: regroup-with-reassoc-on-the-inner-alone
question: rewrite-flag-carriers
says: Two products can be regrouped if only the inner one has reassoc.
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t = fmul reassoc half %a, %b
  %r = fmul half %t, %c
target: |
  %t = fmul half %b, %c
  %r = fmul half %a, %t
expect: refuted
