wording: variable-shuffle-mask
format: 2
links: [https://github.com/llvm/llvm-project/pull/208872]
text: |
  The mask of a ``shufflevector`` may vary. A lane whose index is out of range is poison.
remove: [shufflevector.immediates, shufflevector.requires.in_range, shufflevector.requires.splat]
add:
  shufflevector.poison.outside: index >= 2 * N
---
property: shuffle-lane-to-extract
inputs: {v: <2 x i8>, m: <1 x i32>}
source: |
  %s = shufflevector <2 x i8> %v, <2 x i8> poison, <1 x i32> %m
  %r = extractelement <1 x i8> %s, i32 0
target: |
  %i = extractelement <1 x i32> %m, i32 0
  %r = extractelement <2 x i8> %v, i32 %i
expect: proved
