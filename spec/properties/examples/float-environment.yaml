# Examples for semantics/float-environment.yaml.

property: example-rounding-modes
says: Above 2048 the halves are two apart, so 2049 is a tie.
examples:
  - call half @llvm.experimental.constrained.fadd(half 2048.0, half 1.0, metadata !"round.tonearest", metadata !"fpexcept.ignore") -> 2048.0
  - call half @llvm.experimental.constrained.fadd(half 2048.0, half 1.0, metadata !"round.tonearestaway", metadata !"fpexcept.ignore") -> 2050.0
  - call half @llvm.experimental.constrained.fadd(half 2048.0, half 1.0, metadata !"round.upward", metadata !"fpexcept.ignore") -> 2050.0
  - call half @llvm.experimental.constrained.fadd(half -2048.0, half -1.0, metadata !"round.upward", metadata !"fpexcept.ignore") -> -2048.0
  - call half @llvm.experimental.constrained.fadd(half 2048.0, half 1.0, metadata !"round.downward", metadata !"fpexcept.ignore") -> 2048.0
  - call half @llvm.experimental.constrained.fadd(half -2048.0, half -1.0, metadata !"round.downward", metadata !"fpexcept.ignore") -> -2050.0
  - call half @llvm.experimental.constrained.fadd(half -2048.0, half -1.0, metadata !"round.towardzero", metadata !"fpexcept.ignore") -> -2048.0
  - call half @llvm.experimental.constrained.fadd(half 2048.0, half 1.5, metadata !"round.towardzero", metadata !"fpexcept.ignore") -> 2048.0
  - call half @llvm.experimental.constrained.fadd(half 2048.0, half 0.5, metadata !"round.tonearestaway", metadata !"fpexcept.ignore") -> 2048.0
  - call half @llvm.experimental.constrained.fadd(half 2048.0, half 1.5, metadata !"round.tonearest", metadata !"fpexcept.ignore") -> 2050.0
expect: proved
---
property: example-constrained-arithmetic
says: Each rounds in the mode that it is given, and quiets a signalling NaN.
examples:
  - call half @llvm.experimental.constrained.fadd(half 0xH7C01, half 1.0, metadata !"round.tonearest", metadata !"fpexcept.ignore") -> 0xH7E00 | 0xHFE00 | 0xH7E01 | 0xHFE01
  - call half @llvm.experimental.constrained.fsub(half 1.0, half 1.0, metadata !"round.downward", metadata !"fpexcept.ignore") -> -0.0
  - call half @llvm.experimental.constrained.fmul(half 65504.0, half 2.0, metadata !"round.towardzero", metadata !"fpexcept.ignore") -> 65504.0
  - call half @llvm.experimental.constrained.fdiv(half 1.0, half 3.0, metadata !"round.upward", metadata !"fpexcept.ignore") -> 0xH3556
  - call half @llvm.experimental.constrained.frem(half 5.0, half 3.0, metadata !"round.upward", metadata !"fpexcept.ignore") -> 2.0
  - call half @llvm.experimental.constrained.fma(half 2048.0, half 1.0, half 0.5, metadata !"round.upward", metadata !"fpexcept.ignore") -> 2050.0
  - call half @llvm.experimental.constrained.fmuladd(half 2048.0, half 1.0, half 0.5, metadata !"round.upward", metadata !"fpexcept.ignore") -> 2050.0
  - call half @llvm.experimental.constrained.sqrt(half 2.0, metadata !"round.upward", metadata !"fpexcept.ignore") -> 0xH3DA9
  - call half @llvm.experimental.constrained.ldexp(half 1.0, i32 -40, metadata !"round.upward", metadata !"fpexcept.ignore") -> 0xH0001
expect: proved
---
property: example-constrained-conversions
says: Those that round take a mode, and those that truncate or widen do not.
examples:
  - call i8 @llvm.experimental.constrained.fptoui(half 2.75, metadata !"fpexcept.ignore") -> 2
  - call i8 @llvm.experimental.constrained.fptosi(half -2.75, metadata !"fpexcept.ignore") -> -2
  - call half @llvm.experimental.constrained.uitofp(i16 2049, metadata !"round.upward", metadata !"fpexcept.ignore") -> 2050.0
  - call half @llvm.experimental.constrained.sitofp(i16 -2049, metadata !"round.downward", metadata !"fpexcept.ignore") -> -2050.0
  - call half @llvm.experimental.constrained.fptrunc(float 2049.0, metadata !"round.upward", metadata !"fpexcept.ignore") -> 2050.0
  - call float @llvm.experimental.constrained.fpext(half 1.5, metadata !"fpexcept.ignore") -> 1.5
  - call ninf half @llvm.experimental.constrained.sitofp(i32 100000, metadata !"round.tonearest", metadata !"fpexcept.ignore") -> poison
  - call ninf half @llvm.experimental.constrained.uitofp(i32 100000, metadata !"round.tonearest", metadata !"fpexcept.ignore") -> poison
expect: proved
---
property: example-constrained-whole-numbers
says: The kin of rint follow the mode, and the others have their own.
examples:
  - call half @llvm.experimental.constrained.rint(half 2.25, metadata !"round.upward", metadata !"fpexcept.ignore") -> 3.0
  - call half @llvm.experimental.constrained.nearbyint(half 2.25, metadata !"round.upward", metadata !"fpexcept.ignore") -> 3.0
  - call i32 @llvm.experimental.constrained.lrint(half 2.25, metadata !"round.upward", metadata !"fpexcept.ignore") -> 3
  - call i64 @llvm.experimental.constrained.llrint(half 2.25, metadata !"round.upward", metadata !"fpexcept.ignore") -> 3
  - call half @llvm.experimental.constrained.ceil(half 2.5, metadata !"fpexcept.ignore") -> 3.0
  - call half @llvm.experimental.constrained.floor(half 2.5, metadata !"fpexcept.ignore") -> 2.0
  - call half @llvm.experimental.constrained.round(half 2.5, metadata !"fpexcept.ignore") -> 3.0
  - call half @llvm.experimental.constrained.roundeven(half 2.5, metadata !"fpexcept.ignore") -> 2.0
  - call half @llvm.experimental.constrained.trunc(half 2.5, metadata !"fpexcept.ignore") -> 2.0
  - call i32 @llvm.experimental.constrained.lround(half 2.5, metadata !"fpexcept.ignore") -> 3
  - call i64 @llvm.experimental.constrained.llround(half 2.5, metadata !"fpexcept.ignore") -> 3
expect: proved
---
property: example-constrained-comparisons
says: The predicate is a metadata string, and minnum may give either zero.
examples:
  - call i1 @llvm.experimental.constrained.fcmp(half 1.0, half 2.0, metadata !"olt", metadata !"fpexcept.ignore") -> true
  - call i1 @llvm.experimental.constrained.fcmps(half 1.0, half 0xH7E00, metadata !"oge", metadata !"fpexcept.ignore") -> false
  - call half @llvm.experimental.constrained.minnum(half 0.0, half -0.0, metadata !"fpexcept.ignore") -> 0.0 | -0.0
  - call half @llvm.experimental.constrained.maxnum(half 0.0, half 2.0, metadata !"fpexcept.ignore") -> 2.0
  - call half @llvm.experimental.constrained.minimum(half 0.0, half -0.0, metadata !"fpexcept.ignore") -> -0.0
  - call half @llvm.experimental.constrained.maximum(half 0.0, half -0.0, metadata !"fpexcept.ignore") -> 0.0
expect: proved
---
property: example-constrained-library-function
says: In the default mode it is the plain function.
each: {F: [sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, exp, exp2, log, log10, log2]}
inputs: {x: half noundef}
source: |
  %r = call nnan half @llvm.experimental.constrained.$F(half %x, metadata !"round.tonearest", metadata !"fpexcept.ignore")
target: |
  %r = call nnan half @llvm.$F(half %x)
expect: proved
---
property: example-constrained-library-function-of-two
says: In the default mode it is the plain function.
each: [{F: pow, Y: half 3.0}, {F: atan2, Y: half 3.0}, {F: powi, Y: i32 3}]
inputs: {x: half noundef}
source: |
  %r = call nnan half @llvm.experimental.constrained.$F(half %x, $Y, metadata !"round.tonearest", metadata !"fpexcept.ignore")
target: |
  %r = call nnan half @llvm.$F(half %x, $Y)
expect: proved
---
property: example-minus-zero-stays-in-a-dynamic-mode
says: When rounding downward, +0 less +0 is -0.
attributes: [strictfp]
inputs: {x: half noundef nofpclass(nan)}
source: |
  %r = call half @llvm.experimental.constrained.fsub(half %x, half 0.0, metadata !"round.dynamic", metadata !"fpexcept.ignore")
target: |
  ret half %x
expect: refuted
---
property: example-a-stated-mode-is-the-current-one
says: A source that states the mode has UB in any other.
attributes: [strictfp]
inputs: {x: half noundef}
source: |
  %r = call half @llvm.experimental.constrained.fdiv(half %x, half 3.0, metadata !"round.upward", metadata !"fpexcept.ignore")
target: |
  %r = call half @llvm.experimental.constrained.fdiv(half %x, half 3.0, metadata !"round.dynamic", metadata !"fpexcept.ignore")
expect: proved
---
property: example-a-target-may-not-state-the-mode
says: The sum is exact, but the promise may be false.
attributes: [strictfp]
source: |
  ret half 2.0
target: |
  %r = call half @llvm.experimental.constrained.fadd(half 1.0, half 1.0, metadata !"round.upward", metadata !"fpexcept.ignore")
expect: refuted
---
property: example-frem-ignores-its-mode
says: A remainder is exact, so its operand promises nothing.
attributes: [strictfp]
source: |
  ret half 2.0
target: |
  %r = call half @llvm.experimental.constrained.frem(half 5.0, half 3.0, metadata !"round.upward", metadata !"fpexcept.ignore")
expect: proved
---
property: example-get-rounding
says: It gives the mode that a constrained operation has stated.
attributes: [strictfp]
source: |
  %t = call half @llvm.experimental.constrained.fadd(half 1.0, half 1.0, metadata !"round.downward", metadata !"fpexcept.ignore")
  %r = call i32 @llvm.get.rounding()
target: |
  ret i32 3
expect: proved
---
property: example-a-call-may-change-the-mode
says: So an operation in the dynamic mode cannot cross it.
attributes: [strictfp]
inputs: {x: half noundef}
source: |
  call void @f() strictfp
  %r = call half @llvm.experimental.constrained.fdiv(half %x, half 3.0, metadata !"round.dynamic", metadata !"fpexcept.ignore")
target: |
  %r = call half @llvm.experimental.constrained.fdiv(half %x, half 3.0, metadata !"round.dynamic", metadata !"fpexcept.ignore")
  call void @f() strictfp
  ret half %r
expect: refuted
---
property: example-strict-operands-commute
says: The same exceptions are raised.
attributes: [strictfp]
inputs: {x: half, y: half}
source: |
  %r = call half @llvm.experimental.constrained.fmul(half %x, half %y, metadata !"round.tonearest", metadata !"fpexcept.strict")
target: |
  %r = call half @llvm.experimental.constrained.fmul(half %y, half %x, metadata !"round.tonearest", metadata !"fpexcept.strict")
expect: proved
---
property: example-exceptions-that-need-no-keeping
says: Unless it is strict, an unused operation can go.
each: {E: [ignore, maytrap]}
attributes: [strictfp]
inputs: {x: half noundef}
source: |
  %t = call half @llvm.experimental.constrained.fdiv(half 1.0, half %x, metadata !"round.dynamic", metadata !"fpexcept.$E")
  ret half %x
target: |
  ret half %x
expect: proved
---
property: example-ignored-exceptions-may-be-added
says: An operation whose exceptions are ignored can be speculated.
attributes: [strictfp]
inputs: {x: half noundef}
source: |
  ret half %x
target: |
  %t = call half @llvm.experimental.constrained.fdiv(half 1.0, half %x, metadata !"round.dynamic", metadata !"fpexcept.ignore")
  ret half %x
expect: proved
---
property: example-strict-operations-that-raise-nothing
says: Each is exact, or meets no NaN that it would signal on, and so can go.
attributes: [strictfp]
source: |
  %t0 = call half @llvm.experimental.constrained.fadd(half 1.0, half 2.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %t1 = call half @llvm.experimental.constrained.fsub(half 1.0, half 2.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %t2 = call half @llvm.experimental.constrained.fmul(half 3.0, half 2.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %t3 = call half @llvm.experimental.constrained.fdiv(half 1.0, half 2.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %t4 = call half @llvm.experimental.constrained.fma(half 3.0, half 2.0, half 1.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %t5 = call half @llvm.experimental.constrained.sqrt(half 4.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %t6 = call half @llvm.experimental.constrained.uitofp(i8 3, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %t7 = call half @llvm.experimental.constrained.sitofp(i8 -3, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %t8 = call half @llvm.experimental.constrained.fptrunc(float 1.5, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %t9 = call float @llvm.experimental.constrained.fpext(half 1.5, metadata !"fpexcept.strict")
  %t10 = call i1 @llvm.experimental.constrained.fcmp(half 1.0, half 0xH7E00, metadata !"olt", metadata !"fpexcept.strict")
  %t11 = call i1 @llvm.experimental.constrained.fcmps(half 1.0, half 2.0, metadata !"olt", metadata !"fpexcept.strict")
  ret half %t0
target: |
  ret half 3.0
expect: proved
---
property: example-constrained-pow-signals
says: A signalling operand is not taken for a quiet one.
attributes: [strictfp]
source: |
  %p = call half @llvm.experimental.constrained.pow(half 0xH7C01, half 0.0, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  %r = fcmp uno half %p, 0.0
target: |
  ret i1 true
expect: proved
---
property: example-constrained-powi-signals
says: A signalling operand is not taken for a quiet one.
attributes: [strictfp]
source: |
  %p = call half @llvm.experimental.constrained.powi(half 0xH7C01, i32 0, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  %r = fcmp uno half %p, 0.0
target: |
  ret i1 true
expect: proved
---
property: example-a-target-may-have-other-modes
says: So the mode's number has no bound.
attributes: [strictfp]
source: |
  %m = call i32 @llvm.get.rounding()
  %r = icmp ult i32 %m, 5
target: |
  ret i1 true
expect: refuted
---
property: example-constrained-lrint-flushes-its-operand
says: Rounded upward, a subnormal would give 1.
each: {OP: [lrint, llrint]}
attributes: [strictfp, denormal_fpenv(preservesign)]
source: |
  %r = call i64 @llvm.experimental.constrained.$OP(half 0xH0001, metadata !"round.upward", metadata !"fpexcept.ignore")
target: |
  ret i64 0
expect: proved
---
property: example-the-mode-may-be-toward-zero
attributes: [strictfp]
source: |
  %t = call half @llvm.experimental.constrained.fadd(half 1.0, half 1.0, metadata !"round.towardzero", metadata !"fpexcept.ignore")
target: |
  ret half 0.0
expect: refuted
---
property: example-another-mode-may-round-any-way
attributes: [strictfp]
source: |
  %m = call i32 @llvm.get.rounding()
  %c = icmp eq i32 %m, 5
  call void @llvm.assume(i1 %c)
  %r = call half @llvm.experimental.constrained.nearbyint(half 0.5, metadata !"round.dynamic", metadata !"fpexcept.ignore")
target: |
  ret half 1.0
expect: refuted
