wording: cond-loop
format: 2
links: [https://github.com/llvm/llvm-project/pull/177686]
text: |
  ``llvm.cond.loop`` is a branch, on its operand, to a block that only branches to itself.
add:
  llvm.cond.loop:
    operands: {c: i1}
    lifted: false
    ub:
      undefined: poison(c) or undef(c)
    forever:
      asked: c
---
property: branch-to-endless-loop-becomes-cond-loop
inputs: {c: i1, x: i8}
source: |
  entry:
    br i1 %c, label %spin, label %on
  spin:
    br label %spin
  on:
    %r = udiv i8 1, %x
    ret i8 %r
target: |
  call void @llvm.cond.loop(i1 %c)
  %r = udiv i8 1, %x
expect: proved
---
property: division-moves-above-cond-loop
inputs: {c: i1, x: i8}
source: |
  call void @llvm.cond.loop(i1 %c)
  %r = udiv i8 1, %x
target: |
  %r = udiv i8 1, %x
  call void @llvm.cond.loop(i1 %c)
  ret i8 %r
expect: refuted
