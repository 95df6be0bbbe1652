property: times-one-goes-when-inputs-flush
question: denormal-flushing
says: A multiplication by one can be dropped where subnormal operands are flushed.
types: {T: [half, float]}
attributes: ["denormal_fpenv(ieee|preservesign)"]
inputs: {x: T}
source: |
  %r = fmul $T %x, 1.0
target: |
  ret $T %x
expect: refuted
---
property: times-one-goes-when-outputs-flush
question: denormal-flushing
says: A multiplication by one can be dropped where subnormal results are flushed.
types: {T: [half, float]}
attributes: ["denormal_fpenv(preservesign|ieee)"]
inputs: {x: T}
source: |
  %r = fmul $T %x, 1.0
target: |
  ret $T %x
expect: proved
---
property: class-test-to-comparison-when-inputs-flush
question: denormal-flushing
says: Where operands are flushed, a test for a zero or a subnormal can become a comparison with zero.
types: {T: [half, float]}
attributes: ["denormal_fpenv(ieee|preservesign)"]
inputs: {x: T}
source: |
  %r = call i1 @llvm.is.fpclass($T %x, i32 240)
target: |
  %r = fcmp oeq $T %x, 0.0
expect: proved
---
property: product-is-not-subnormal-when-outputs-flush
question: denormal-flushing
says: Where results are flushed, a product is never subnormal.
types: {T: [half, float]}
attributes: ["denormal_fpenv(preservesign|ieee)"]
inputs: {a: T, b: T}
source: |
  %r = fmul $T %a, %b
fact: poison(r) or not is_subnormal(r)
expect: refuted
