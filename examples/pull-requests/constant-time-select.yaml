wording: constant-time-select
format: 2
links: [https://github.com/llvm/llvm-project/pull/166702]
text: |
  ``llvm.ct.select`` is a ``select`` with a scalar condition. How long it takes is outside the model.
add:
  llvm.ct.select: {from: select, without: [broadcast], scalars: [c]}
---
property: constant-time-select-to-masks
inputs: {c: i1 noundef, a: i8 noundef, b: i8 noundef}
source: "%r = call i8 @llvm.ct.select(i1 %c, i8 %a, i8 %b)"
target: |
  %m = sext i1 %c to i8
  %d = xor i8 %a, %b
  %k = and i8 %d, %m
  %r = xor i8 %b, %k
expect: proved
