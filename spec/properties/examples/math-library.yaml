# Examples for semantics/math-library.yaml: what holds whatever these functions compute.

property: example-library-poison
says: A poison operand gives poison.
each: {F: [sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, exp, exp2, exp10, log, log2, log10]}
examples:
  - call half @llvm.$F(half poison) -> poison
expect: proved
---
property: example-library-poison-of-two
says: Either operand gives poison if it is poison.
each:
  - {F: pow, SECOND: half, ONE: 1.0}
  - {F: atan2, SECOND: half, ONE: 1.0}
  - {F: powi, SECOND: i32, ONE: 1}
examples:
  - call half @llvm.$F(half poison, $SECOND $ONE) -> poison
  - call half @llvm.$F(half 1.0, $SECOND poison) -> poison
expect: proved
---
property: example-library-nan
says: On numbers, as with `fdiv`, the result is neither poison nor a signalling NaN. With `nnan` it is no NaN at all.
each:
  CALL:
    [sin(half 3.0), cos(half 3.0), tan(half 3.0), asin(half 3.0), acos(half 3.0), atan(half 3.0), sinh(half 3.0),
     cosh(half 3.0), tanh(half 3.0), exp(half 3.0), exp2(half 3.0), exp10(half 3.0), log(half 3.0), log2(half 3.0),
     log10(half 3.0), "pow(half 3.0, half 0.5)", "atan2(half 3.0, half 0.5)", "powi(half 3.0, i32 5)"]
source: |
  %r = call half @llvm.$CALL
  %flagged = call nnan half @llvm.$CALL
  %q = fdiv half 0.0, 0.0
  %flagged_q = fdiv nnan half 0.0, 0.0
fact: >-
  all(not poison(x) and not is_signalling(x) for x in [r, q])
  and all(poison(x) or not is_nan(x) for x in [flagged, flagged_q])
expect: proved
---
property: example-library-is-a-function
says: Equal operands give equal results, in a vector as alone.
inputs: {x: half noundef}
source: |
  %v = insertelement <2 x half> zeroinitializer, half %x, i32 1
  %all = call <2 x half> @llvm.powi(<2 x half> %v, i32 5)
  %r = extractelement <2 x half> %all, i32 1
target: "%r = call half @llvm.powi(half %x, i32 5)"
expect: proved
---
property: example-sincos-poison
says: A poison operand gives poison, and so does one that breaks a flag.
examples:
  - call {half, half} @llvm.sincos(half poison) -> poison
  - call nnan {half, half} @llvm.sincos(half 0xH7E00) -> poison
expect: proved
---
property: example-sincos
says: Its results are those of sin and cos, each with the same flags.
flags: {F: [nnan, ninf]}
inputs: {x: half noundef}
source: |
  %sin = call $F half @llvm.sin(half %x)
  %cos = call $F half @llvm.cos(half %x)
  %first = insertvalue {half, half} poison, half %sin, 0
  %r = insertvalue {half, half} %first, half %cos, 1
target: |
  %r = call $F {half, half} @llvm.sincos(half %x)
expect: proved
---
property: example-sincospi-poison
says: A poison operand gives poison, and so does one that breaks a flag.
examples:
  - call {half, half} @llvm.sincospi(half poison) -> poison
  - call nnan {half, half} @llvm.sincospi(half 0xH7E00) -> poison
expect: proved
---
property: example-a-power-may-signal
each: {CALL: ["pow(half 0xH7D00, half 0.0)", "powi(half 0xH7D00, i32 0)"]}
source: |
  %p = call half @llvm.$CALL
  %r = fcmp uno half %p, 0.0
target: "ret i1 true"
expect: proved
---
property: example-a-power-may-take-a-signalling-nan-for-a-quiet-one
each: [{F: pow, ZERO: half 0.0}, {F: powi, ZERO: i32 0}]
source: |
  %p = call half @llvm.$F(half 0xH7D00, $ZERO)
  %r = fcmp oeq half %p, 1.0
target: |
  %p = call half @llvm.$F(half 0xH7E00, $ZERO)
  %r = fcmp oeq half %p, 1.0
expect: proved
