# Examples for semantics/float-conversions.yaml.

property: example-fptrunc-round
says: It rounds in the mode that it names, whatever the current one is.
examples:
  - call half @llvm.fptrunc.round(float 2049.0, metadata !"round.tonearest") -> 2048.0
  - call half @llvm.fptrunc.round(float 2049.0, metadata !"round.upward") -> 2050.0
  - call half @llvm.fptrunc.round(float -2049.0, metadata !"round.downward") -> -2050.0
  - call half @llvm.fptrunc.round(float 100000.0, metadata !"round.towardzero") -> 65504.0
expect: proved
---
property: example-fp16-conversions
says: The half is held in an i16.
examples:
  - call i16 @llvm.convert.to.fp16(float 1.5) -> 15872
  - call i16 @llvm.convert.to.fp16(float poison) -> poison
  - call float @llvm.convert.from.fp16(i16 15872) -> 1.5
  - call float @llvm.convert.from.fp16(i16 poison) -> poison
  - call ninf float @llvm.convert.from.fp16(i16 31744) -> poison
expect: proved
---
property: example-fp16-conversions-flush
says: They flush as fptrunc and fpext do.
attributes: ["denormal_fpenv(positivezero)"]
inputs: {x: float noundef nofpclass(nan)}
source: |
  %h = fptrunc float %x to half
  %r = fpext half %h to float
target: |
  %h = call i16 @llvm.convert.to.fp16(float %x)
  %r = call float @llvm.convert.from.fp16(i16 %h)
expect: proved
---
property: example-convert-from-fp16-may-flush-denormals
says: The result follows the mode for outputs.
attributes: ['"denormal-fp-math"="positive-zero,ieee"']
source: "%r = call half @llvm.convert.from.fp16(i16 1)"
target: ret half 0.0
expect: proved
