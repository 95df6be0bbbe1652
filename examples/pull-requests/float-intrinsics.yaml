wording: float-intrinsics
format: 2
links: [https://github.com/llvm/llvm-project/pull/193588]
text: |
  Each floating-point instruction has an intrinsic that means the same, and takes the same flags.
add:
  llvm.fadd: {from: fadd}
  llvm.fneg: {from: fneg}
  llvm.fptosi: {from: fptosi}
  llvm.fcmp: {from: fcmp, by: [with-condition]}
---
property: intrinsics-become-instructions
inputs: {x: half, y: half}
source: |
  %a = call nnan half @llvm.fadd(half %x, half %y)
  %n = call half @llvm.fneg(half %a)
  %r = call i1 @llvm.fcmp(half %n, half %y, metadata !"olt")
target: |
  %a = fadd nnan half %x, %y
  %n = fneg half %a
  %r = fcmp olt half %n, %y
expect: proved
