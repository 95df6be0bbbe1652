# Examples for semantics/float.yaml. A half has 11 bits of precision, and its largest value is 65504.

property: example-float-arithmetic
says: Results are rounded to the nearest float, ties to even. Subnormals and the sign of zero are kept.
examples:
  - fadd half 2.5, 0.75 -> 3.25
  - fadd half 2048.0, 1.0 -> 2048.0
  - fadd half 2050.0, 1.0 -> 2052.0
  - fadd half 65504.0, 15.0 -> 65504.0
  - fadd half 65504.0, 16.0 -> inf
  - fadd half -0.0, 0.0 -> 0.0
  - fadd half -0.0, -0.0 -> -0.0
  - fadd bfloat 256.0, 1.0 -> 256.0
  - fsub half 2.5, 0.75 -> 1.75
  - fsub half -0.0, 0.0 -> -0.0
  - fsub half 0xH0400, 0xH0001 -> 0xH03FF
  - fsub half inf, inf -> 0xH7E00 | 0xHFE00
  - fmul half 2.5, -0.75 -> -1.875
  - fmul half 0xH0003, 0.5 -> 0xH0002
  - fmul half 0xH8001, 0.5 -> -0.0
  - fmul half 0.0, inf -> 0xH7E00 | 0xHFE00
  - fdiv half 1.0, 3.0 -> 0xH3555
  - fdiv half 7.0, -0.0 -> -inf
  - fdiv half 0.0, 0.0 -> 0xH7E00 | 0xHFE00
  - fdiv fp128 7.0, 2.0 -> 3.5
expect: proved
---
property: example-frem
says: The quotient is rounded toward zero, so the remainder has the dividend's sign.
examples:
  - frem half 11.0, 4.0 -> 3.0
  - frem half -11.0, 4.0 -> -3.0
  - frem half -8.0, 4.0 -> -0.0
  - frem half 11.0, inf -> 11.0
  - frem half 11.0, 0.0 -> 0xH7E00 | 0xHFE00
  - frem half inf, 4.0 -> 0xH7E00 | 0xHFE00
expect: proved
---
property: example-float-poison-operand
says: A poison operand gives poison, and so does one that breaks a flag.
each: {OP: [fadd, fsub, fmul, fdiv, frem]}
examples:
  - $OP half poison, 1.0 -> poison
  - $OP half 1.0, poison -> poison
  - $OP ninf half 1.0, inf -> poison
expect: proved
---
property: example-fneg
says: Only the sign bit changes, even in a signalling NaN.
examples:
  - fneg half 2.5 -> -2.5
  - fneg half 0.0 -> -0.0
  - fneg half 0xH7C05 -> 0xHFC05
  - fneg half poison -> poison
expect: proved
---
property: example-fcmp
says: Each predicate on a lesser, an equal and a greater operand, and on a NaN. The two zeros are equal.
each:
  - {P: "false", R: "<0, 0, 0, 0>"}
  - {P: oeq, R: "<0, 1, 0, 0>"}
  - {P: ogt, R: "<0, 0, 1, 0>"}
  - {P: oge, R: "<0, 1, 1, 0>"}
  - {P: olt, R: "<1, 0, 0, 0>"}
  - {P: ole, R: "<1, 1, 0, 0>"}
  - {P: one, R: "<1, 0, 1, 0>"}
  - {P: ord, R: "<1, 1, 1, 0>"}
  - {P: ueq, R: "<0, 1, 0, 1>"}
  - {P: ugt, R: "<0, 0, 1, 1>"}
  - {P: uge, R: "<0, 1, 1, 1>"}
  - {P: ult, R: "<1, 0, 0, 1>"}
  - {P: ule, R: "<1, 1, 0, 1>"}
  - {P: une, R: "<1, 0, 1, 1>"}
  - {P: uno, R: "<0, 0, 0, 1>"}
  - {P: "true", R: "<1, 1, 1, 1>"}
examples:
  - fcmp $P <4 x half> <half -3.0, half -0.0, half 0xH0001, half 0xH7E00>, zeroinitializer -> $R
expect: proved
---
property: example-fcmp-poison-operand
says: A poison operand gives poison, even where the predicate looks at neither.
examples:
  - fcmp true half poison, 1.0 -> poison
  - fcmp false half 1.0, poison -> poison
expect: proved
---
property: example-float-resize
says: Narrowing rounds, and may overflow. Widening is exact.
examples:
  - fptrunc float 2049.0 to half -> 2048.0
  - fptrunc float 2049.5 to half -> 2050.0
  - fptrunc float 65519.0 to half -> 65504.0
  - fptrunc float 65520.0 to half -> inf
  - fptrunc ninf float 65520.0 to half -> poison
  - fptrunc double -1.0e-30 to half -> -0.0
  - fptrunc float poison to half -> poison
  - fpext half 0xH0001 to double -> 0x3E70000000000000
  - fpext bfloat -2.5 to float -> -2.5
  - fpext ninf half inf to float -> poison
  - fpext half poison to float -> poison
expect: proved
---
property: example-float-to-integer
says: The fraction is dropped first. What then does not fit is poison.
examples:
  - fptoui half 255.5 to i8 -> 255
  - fptoui half 256.0 to i8 -> poison
  - fptoui half -0.75 to i8 -> 0
  - fptoui half -1.0 to i8 -> poison
  - fptoui half 65504.0 to i32 -> 65504
  - fptoui half inf to i32 -> poison
  - fptoui half 0xH7E00 to i8 -> poison
  - fptoui half poison to i8 -> poison
  - fptosi half 127.5 to i8 -> 127
  - fptosi half 128.0 to i8 -> poison
  - fptosi half -128.5 to i8 -> -128
  - fptosi half -129.0 to i8 -> poison
  - fptosi half -1.0 to i1 -> true
  - fptosi half 1.0 to i1 -> poison
  - fptosi half -inf to i32 -> poison
  - fptosi half 0xH7E00 to i8 -> poison
  - fptosi half poison to i8 -> poison
expect: proved
---
property: example-integer-to-float
says: The number is rounded, and may become infinite. With `nneg`, a set sign bit gives poison.
examples:
  - uitofp i8 200 to half -> 200.0
  - uitofp i16 2051 to half -> 2052.0
  - uitofp i16 65520 to half -> inf
  - uitofp nneg i8 127 to half -> 127.0
  - uitofp nneg i8 128 to half -> poison
  - uitofp i8 poison to half -> poison
  - sitofp i8 200 to half -> -56.0
  - sitofp i1 true to half -> -1.0
  - sitofp i8 0 to half -> 0.0
  - sitofp i32 -70000 to half -> -inf
  - sitofp i8 poison to half -> poison
expect: proved
---
property: example-poison-to-integer
says: Poison converts to poison in every run, and not just for the values that do not fit.
each: {OP: [fptoui, fptosi]}
source: "%r = $OP half poison to i8"
fact: poison(r)
expect: proved
---
property: example-x87-has-sixty-four-digits
says: An `x86_fp80` stores its leading bit, and holds every `i64` exactly.
examples:
  - fadd x86_fp80 0xK3FFF8000000000000000, 0xK3FFF8000000000000000 -> 0xK40008000000000000000
  - fpext double 1.5 to x86_fp80 -> 0xK3FFFC000000000000000
  - uitofp i64 -1 to x86_fp80 -> 0xK403EFFFFFFFFFFFFFFFF
  - fptrunc x86_fp80 0xK403EFFFFFFFFFFFFFFFF to float -> 0x43F0000000000000
  - fcmp uno x86_fp80 0xK7FFFC000000000000000, 0xK00000000000000000000 -> true
  - fmul x86_fp80 0xK00018000000000000000, 0xK3FFE8000000000000000 -> 0xK00004000000000000000
expect: proved
