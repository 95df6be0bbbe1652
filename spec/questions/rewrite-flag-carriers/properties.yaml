property: fuse-with-contract-on-both
question: rewrite-flag-carriers
says: A product and a sum can become llvm.fma if both have contract.
types: {T: [half, float]}
inputs: {a: T, b: T, c: T}
source: |
  %t = fmul contract $T %a, %b
  %r = fadd contract $T %t, %c
target: |
  %r = call $T @llvm.fma($T %a, $T %b, $T %c)
expect: proved
---
property: fuse-with-contract-on-the-sum-alone
question: rewrite-flag-carriers
says: A product and a sum can become llvm.fma if only the sum has contract.
types: {T: [half, float]}
inputs: {a: T, b: T, c: T}
source: |
  %t = fmul $T %a, %b
  %r = fadd contract $T %t, %c
target: |
  %r = call $T @llvm.fma($T %a, $T %b, $T %c)
expect: refuted
---
property: fuse-with-contract-on-the-product-alone
question: rewrite-flag-carriers
says: A product and a sum can become llvm.fma if only the product has contract.
types: {T: [half, float]}
inputs: {a: T, b: T, c: T}
source: |
  %t = fmul contract $T %a, %b
  %r = fadd $T %t, %c
target: |
  %r = call $T @llvm.fma($T %a, $T %b, $T %c)
expect: refuted
---
property: regroup-with-reassoc-on-both
question: rewrite-flag-carriers
says: Two products can be regrouped if both have reassoc.
types: {T: [half, float]}
inputs: {a: T, b: T, c: T}
source: |
  %t = fmul reassoc $T %a, %b
  %r = fmul reassoc $T %t, %c
target: |
  %t = fmul $T %b, %c
  %r = fmul $T %a, %t
expect: proved
---
property: regroup-with-reassoc-on-the-outer-alone
question: rewrite-flag-carriers
says: Two products can be regrouped if only the outer one has reassoc.
types: {T: [half, float]}
inputs: {a: T, b: T, c: T}
source: |
  %t = fmul $T %a, %b
  %r = fmul reassoc $T %t, %c
target: |
  %t = fmul $T %b, %c
  %r = fmul $T %a, %t
expect: refuted
---
property: regroup-with-reassoc-on-the-inner-alone
question: rewrite-flag-carriers
says: Two products can be regrouped if only the inner one has reassoc.
types: {T: [half, float]}
inputs: {a: T, b: T, c: T}
source: |
  %t = fmul reassoc $T %a, %b
  %r = fmul $T %t, %c
target: |
  %t = fmul $T %b, %c
  %r = fmul $T %a, %t
expect: refuted
