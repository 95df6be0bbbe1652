wording: uninit-poison
question: trivial-predication
replace:
  options.undef_constant: poison
---
property: example-vp-select-and-merge
types: {pointers: [i4], T: pointers}
source: "%r = and $T undef, 0"
target: ret $T poison
expect: proved
---
property: law.monotone.llvm.vp.add
inputs: {x: i4}
source: "%r = add i4 %x, 0"
target: "%r = add i4 %x, 1"
expect: refuted
