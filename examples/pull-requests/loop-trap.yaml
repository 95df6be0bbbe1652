wording: loop-trap
format: 2
links: [https://github.com/llvm/llvm-project/pull/181299]
text: |
  ``llvm.looptrap`` loops forever.
add:
  llvm.looptrap:
    lifted: false
    forever:
      always: true
---
property: code-after-loop-trap-is-unreachable
inputs: {x: i8}
source: |
  call void @llvm.looptrap()
  ret i8 %x
target: |
  call void @llvm.looptrap()
  %r = udiv i8 %x, 0
expect: proved
---
property: loop-trap-is-dropped
source: call void @llvm.looptrap()
target: ret void
expect: refuted
