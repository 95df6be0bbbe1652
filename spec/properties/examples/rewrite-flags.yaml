# Examples for semantics/rewrite-flags.yaml: each identity, and the steps that no flag permits.

property: example-contract-sum
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fmul contract half %a, %b
  %r = fadd contract half %t1, %c
target: |
  %r = call contract half @llvm.fma(half %a, half %b, half %c)
expect: proved
---
property: example-contract-difference
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fmul contract half %a, %b
  %r = fsub contract half %t1, %c
target: |
  %t1 = fneg contract half %c
  %r = call contract half @llvm.fma(half %a, half %b, half %t1)
expect: proved
---
property: example-contract-subtracted
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fmul contract half %a, %b
  %r = fsub contract half %c, %t1
target: |
  %t1 = fneg contract half %a
  %r = call contract half @llvm.fma(half %t1, half %b, half %c)
expect: proved
---
property: example-contract-sum-left-open
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fmul contract half %a, %b
  %r = fadd contract half %t1, %c
target: |
  %r = call contract half @llvm.fmuladd(half %a, half %b, half %c)
expect: proved
---
property: example-contract-difference-left-open
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fmul contract half %a, %b
  %r = fsub contract half %t1, %c
target: |
  %t1 = fneg contract half %c
  %r = call contract half @llvm.fmuladd(half %a, half %b, half %t1)
expect: proved
---
property: example-contract-subtracted-left-open
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fmul contract half %a, %b
  %r = fsub contract half %c, %t1
target: |
  %t1 = fneg contract half %a
  %r = call contract half @llvm.fmuladd(half %t1, half %b, half %c)
expect: proved
---
property: example-arcp-reciprocal
inputs: {a: half noundef, b: half noundef}
source: |
  %r = fdiv arcp half %a, %b
target: |
  %t1 = fdiv arcp half 1.0, %b
  %r = fmul arcp half %a, %t1
expect: proved
---
property: example-arcp-inverted
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fdiv arcp half %b, %c
  %r = fdiv arcp half %a, %t1
target: |
  %t1 = fdiv arcp half %c, %b
  %r = fmul arcp half %a, %t1
expect: proved
---
property: example-reassoc-sums
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fadd reassoc half %a, %b
  %r = fadd reassoc half %t1, %c
target: |
  %t1 = fadd reassoc half %b, %c
  %r = fadd reassoc half %a, %t1
expect: proved
---
property: example-reassoc-products
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fmul reassoc half %a, %b
  %r = fmul reassoc half %t1, %c
target: |
  %t1 = fmul reassoc half %b, %c
  %r = fmul reassoc half %a, %t1
expect: proved
---
property: example-reassoc-sum-less
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fadd reassoc half %a, %b
  %r = fsub reassoc half %t1, %c
target: |
  %t1 = fsub reassoc half %b, %c
  %r = fadd reassoc half %a, %t1
expect: proved
---
property: example-reassoc-less-twice
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fsub reassoc half %a, %b
  %r = fsub reassoc half %t1, %c
target: |
  %t1 = fadd reassoc half %b, %c
  %r = fsub reassoc half %a, %t1
expect: proved
---
property: example-reassoc-less-a-difference
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fsub reassoc half %b, %c
  %r = fsub reassoc half %a, %t1
target: |
  %t1 = fsub reassoc half %c, %b
  %r = fadd reassoc half %a, %t1
expect: proved
---
property: example-reassoc-product-over
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fmul reassoc half %a, %b
  %r = fdiv reassoc half %t1, %c
target: |
  %t1 = fdiv reassoc half %b, %c
  %r = fmul reassoc half %a, %t1
expect: proved
---
property: example-reassoc-over-twice
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fdiv reassoc arcp half %a, %b
  %r = fdiv reassoc arcp half %t1, %c
target: |
  %t1 = fmul reassoc arcp half %b, %c
  %r = fdiv reassoc arcp half %a, %t1
expect: proved
---
property: example-reassoc-factor-of-sum
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fmul reassoc nsz half %a, %c
  %t2 = fmul reassoc nsz half %b, %c
  %r = fadd reassoc nsz half %t1, %t2
target: |
  %t1 = fadd reassoc nsz half %a, %b
  %r = fmul reassoc nsz half %t1, %c
expect: proved
---
property: example-reassoc-factor-of-difference
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t1 = fmul reassoc nsz half %a, %c
  %t2 = fmul reassoc nsz half %b, %c
  %r = fsub reassoc nsz half %t1, %t2
target: |
  %t1 = fsub reassoc nsz half %a, %b
  %r = fmul reassoc nsz half %t1, %c
expect: proved
---
property: example-reassoc-factor-and-itself
inputs: {a: half noundef, c: half noundef}
source: |
  %t1 = fmul reassoc nsz half %a, %c
  %r = fadd reassoc nsz half %t1, %c
target: |
  %t1 = fadd reassoc nsz half %a, 1.0
  %r = fmul reassoc nsz half %t1, %c
expect: proved
---
property: example-reassoc-added-and-taken
inputs: {a: half noundef, b: half noundef}
source: |
  %t1 = fadd reassoc nsz half %a, %b
  %r = fsub reassoc nsz half %t1, %b
target: |
  ret half %a
expect: proved
---
property: example-reassoc-taken-and-added
inputs: {a: half noundef, b: half noundef}
source: |
  %t1 = fsub reassoc nsz half %a, %b
  %r = fadd reassoc nsz half %t1, %b
target: |
  ret half %a
expect: proved
---
property: example-reassoc-times-and-over
inputs: {a: half noundef, b: half noundef}
source: |
  %t1 = fmul reassoc nnan half %a, %b
  %r = fdiv reassoc nnan half %t1, %b
target: |
  ret half %a
expect: proved
---
property: example-reassoc-squared-root
inputs: {a: half noundef}
source: |
  %t1 = call reassoc nnan nsz half @llvm.sqrt(half %a)
  %t2 = call reassoc nnan nsz half @llvm.sqrt(half %a)
  %r = fmul reassoc nnan nsz half %t1, %t2
target: |
  ret half %a
expect: proved
---
property: example-afn-power-of-two
inputs: {a: half noundef}
source: |
  %r = call afn half @llvm.pow(half 2.0, half %a)
target: |
  %r = call afn half @llvm.exp2(half %a)
expect: proved
---
property: example-afn-power-of-ten
inputs: {a: half noundef}
source: |
  %r = call afn half @llvm.pow(half 10.0, half %a)
target: |
  %r = call afn half @llvm.exp10(half %a)
expect: proved
---
property: example-afn-inverse-power
inputs: {a: half noundef}
source: |
  %r = call afn half @llvm.pow(half %a, half -1.0)
target: |
  %r = fdiv afn half 1.0, %a
expect: proved
---
property: example-afn-half-power
inputs: {a: half noundef}
source: |
  %r = call afn ninf nsz half @llvm.pow(half %a, half 0.5)
target: |
  %r = call afn nsz half @llvm.sqrt(half %a)
expect: proved
---
property: example-step-needs-its-flag-on-both
says: With the flag on only one of two instructions, no step applies.
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t = fadd half %a, %b
  %r = fadd reassoc half %t, %c
target: |
  %t = fadd half %b, %c
  %r = fadd half %a, %t
expect: refuted
---
property: example-merged-constants-leave-a-strict-step-alone
says: No order of the two flagged products gives what merging all three does.
inputs: {x: half noundef}
source: |
  %s = fmul half %x, 3.0
  %t = fmul reassoc half %s, 5.0
  %r = fmul reassoc half %t, 7.0
target: |
  %r = fmul half %x, 105.0
expect: refuted
---
property: example-contract-does-not-reassociate
says: Two products and a sum cannot be regrouped so that both products fuse.
inputs: {a: half noundef, b: half noundef, c: half noundef, d: half noundef, e: half noundef}
source: |
  %p = fmul contract half %a, %b
  %q = fmul contract half %c, %d
  %s = fadd contract half %p, %q
  %r = fadd contract half %s, %e
target: |
  %s = call half @llvm.fma(half %c, half %d, half %e)
  %r = call half @llvm.fma(half %a, half %b, half %s)
expect: refuted
---
property: example-no-flag-swaps-a-difference
says: There is no division for arcp and no function for afn, and contract can only fuse.
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %q = fdiv half %a, 3.0
  %t = fmul contract arcp afn half %q, %b
  %u = fadd contract arcp afn half %t, %c
  %r = fsub contract arcp afn half %u, 1.0
target: |
  %q = fdiv half %a, 3.0
  %t = fmul half %q, %b
  %u = fadd half %t, %c
  %r = fsub half 1.0, %u
expect: refuted
---
property: example-new-instructions-inherit-nsz
inputs: {a: half noundef, b: half noundef, c: half}
source: |
  %f = freeze half %c
  %t = fmul contract nsz half %a, %b
  %r = fadd contract nsz half %t, %f
target: |
  %f = freeze half %c
  %r = call nsz half @llvm.fma(half %a, half %b, half %f)
expect: proved
---
property: example-fused-result-keeps-nnan
says: A fused result is NaN only where the unfused one was, so it may keep nnan.
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %t = fmul contract nnan half %a, %b
  %r = fadd contract nnan half %t, %c
target: |
  %r = call contract nnan half @llvm.fma(half %a, half %b, half %c)
expect: proved
