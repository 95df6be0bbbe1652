# Examples for semantics/denormals.yaml. The least normal half is 0xH0400.

property: example-operand-keeps-its-sign
says: Under preservesign a subnormal operand is the zero of its sign.
attributes: ['"denormal-fp-math"="ieee,preserve-sign"']
source: |
  %r = fdiv half 1.0, 0xH8001
target: |
  ret half 0xHFC00
expect: proved
---
property: example-result-may-be-flushed
says: Under positivezero a subnormal result may be +0.
each: {R: ["0.0", "0xH8200"]}
attributes: ["denormal_fpenv(positivezero|ieee)"]
source: |
  %r = fmul half 0xH8400, 0.5
target: |
  ret half $R
expect: proved
---
property: example-float-has-its-own-mode
says: It leaves the other types alone.
attributes: ["denormal_fpenv(float: ieee|preservesign)"]
source: |
  %a = fcmp oeq float 0x36A0000000000000, 0.0
  %b = fcmp one half 0xH0001, 0.0
  %r = and i1 %a, %b
target: |
  ret i1 true
expect: proved
---
property: example-dynamic-mode-is-one-of-the-three
says: It is unknown, but the same throughout a run.
attributes: ["denormal_fpenv(dynamic)"]
inputs: {x: half noundef}
source: |
  %a = fcmp oeq half %x, 0.0
  %b = fcmp une half %x, 0.0
  %r = xor i1 %a, %b
target: |
  ret i1 true
expect: proved
---
property: example-dynamic-mode-may-lose-the-sign
says: So a negative subnormal may be read as +0.
attributes: ["denormal_fpenv(ieee|dynamic)"]
source: |
  %q = fmul half 0xH8001, 1.0
  %r = bitcast half %q to i16
fact: sign_bit(r)
expect: refuted
---
property: example-unfused-product-is-flushed
says: Where fmuladd does not fuse, the product is an operand of the sum.
attributes: ["denormal_fpenv(ieee|positivezero)"]
source: |
  %r = call half @llvm.fmuladd(half 0xH0400, half 0.5, half 0.0)
target: |
  ret half 0.0
expect: proved
---
property: example-arithmetic-flushes
says: Each reads a negative subnormal as +0.
each: [{OP: fadd, Y: "0.0"}, {OP: fsub, Y: "0.0"}, {OP: fmul, Y: "1.0"}, {OP: fdiv, Y: "1.0"}, {OP: frem, Y: "1.0"}, {OP: fcmp oeq, Y: "0.0"}]
attributes: ["denormal_fpenv(ieee|positivezero)"]
source: |
  %r = $OP half 0xH8200, $Y
target: |
  %r = $OP half 0.0, $Y
expect: proved
---
property: example-conversions-flush
says: The operand of one is flushed, and the result of the other may be.
attributes: ["denormal_fpenv(positivezero)"]
source: |
  %a = fpext half 0xH8200 to float
  %b = fptrunc float 0xBF00000000000000 to half
  %c = insertvalue {float, half} poison, float %a, 0
  %r = insertvalue {float, half} %c, half %b, 1
target: |
  ret {float, half} zeroinitializer
expect: proved
---
property: example-functions-flush
says: Each reads a negative subnormal as +0.
each: {F: [sqrt, floor, ceil, trunc, rint, nearbyint, round, roundeven, canonicalize]}
attributes: ["denormal_fpenv(ieee|positivezero)"]
source: |
  %r = call half @llvm.$F(half 0xH8200)
target: |
  %r = call half @llvm.$F(half 0.0)
expect: proved
---
property: example-library-functions-flush
says: Each reads a negative subnormal as +0.
each: {F: [sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, exp, exp2, exp10, log, log2, log10]}
attributes: ["denormal_fpenv(ieee|positivezero)"]
source: |
  %r = call half @llvm.$F(half 0xH8200)
target: |
  %r = call half @llvm.$F(half 0.0)
expect: proved
---
property: example-functions-of-more-flush
says: Each reads a negative subnormal as +0.
each:
  - {F: fma, Y: "half 1.0, half 0.0"}
  - {F: fmuladd, Y: "half 4096.0, half 0.0"}
  - {F: ldexp, Y: "i32 1"}
  - {F: powi, Y: "i32 3"}
  - {F: pow, Y: "half 3.0"}
  - {F: atan2, Y: "half 3.0"}
  - {F: minnum, Y: "half 1.0"}
  - {F: minimum, Y: "half 1.0"}
  - {F: minimumnum, Y: "half 1.0"}
  - {F: maxnum, Y: "half -1.0"}
  - {F: maximum, Y: "half -1.0"}
  - {F: maximumnum, Y: "half -1.0"}
  - {F: vector.reduce.fadd, Y: "<1 x half> <half 0.0>"}
  - {F: vector.reduce.fmul, Y: "<1 x half> <half 1.0>"}
attributes: ["denormal_fpenv(ieee|positivezero)"]
source: |
  %r = call half @llvm.$F(half 0xH8200, $Y)
target: |
  %r = call half @llvm.$F(half 0.0, $Y)
expect: proved
---
property: example-pairs-flush
says: Each reads a negative subnormal as +0.
each: [{F: frexp, U: i32}, {F: modf, U: half}, {F: sincos, U: half}, {F: sincospi, U: half}]
attributes: ["denormal_fpenv(ieee|positivezero)"]
source: |
  %r = call {half, $U} @llvm.$F(half 0xH8200)
target: |
  %r = call {half, $U} @llvm.$F(half 0.0)
expect: proved
---
property: example-reductions-flush
says: Each reads a negative subnormal as +0.
each: {F: [fmin, fmax, fminimum, fmaximum]}
attributes: ["denormal_fpenv(ieee|positivezero)"]
source: |
  %r = call half @llvm.vector.reduce.$F(<2 x half> <half 0xH8200, half 0xH8200>)
target: |
  %r = call half @llvm.vector.reduce.$F(<2 x half> <half 0.0, half 0.0>)
expect: proved
