# Examples for semantics/min-max.yaml. 0xH7E05 is a quiet NaN, and 0xH7C05 a signalling one.

property: example-float-min-max-of-numbers
says: On numbers the three families agree, and put -0 below +0.
each:
  - {F: minnum, PICK: -3.0, ZERO: -0.0}
  - {F: minimum, PICK: -3.0, ZERO: -0.0}
  - {F: minimumnum, PICK: -3.0, ZERO: -0.0}
  - {F: maxnum, PICK: 2.0, ZERO: 0.0}
  - {F: maximum, PICK: 2.0, ZERO: 0.0}
  - {F: maximumnum, PICK: 2.0, ZERO: 0.0}
examples:
  - call <2 x half> @llvm.$F(<2 x half> <half -3.0, half 2.0>, <2 x half> <half 2.0, half -3.0>) -> <$PICK, $PICK>
  - call <2 x half> @llvm.$F(<2 x half> <half -0.0, half 0.0>, <2 x half> <half 0.0, half -0.0>) -> <$ZERO, $ZERO>
  - call <2 x half> @llvm.$F(<2 x half> <half poison, half 0.0>, <2 x half> <half 0.0, half poison>) -> poison
  - call nnan half @llvm.$F(half 2.0, half 0xH7E05) -> poison
expect: proved
---
property: example-minnum-of-nans
says: A quiet NaN gives way to a number. A signalling one gives a quiet NaN.
each: {F: [minnum, maxnum]}
examples:
  - call half @llvm.$F(half 0xH7E05, half 2.0) -> 2.0
  - call half @llvm.$F(half 2.0, half 0xH7E05) -> 2.0
  - call half @llvm.$F(half 2.0, half 0xH7C05) -> 0xH7E00 | 0xHFE00 | 0xH7E05 | 0xHFE05
  - call half @llvm.$F(half 0xH7E00, half 0xH7E00) -> 0xH7E00 | 0xHFE00
  - call half @llvm.$F(half 0xH7C05, half 0xH7E00) -> 0xH7E00 | 0xHFE00 | 0xH7E05 | 0xHFE05
expect: proved
---
property: example-minimum-of-nans
says: A NaN in either operand gives a NaN.
each: {F: [minimum, maximum]}
examples:
  - call half @llvm.$F(half 0xH7E00, half 2.0) -> 0xH7E00 | 0xHFE00
  - call half @llvm.$F(half 2.0, half 0xH7E05) -> 0xH7E00 | 0xHFE00 | 0xH7E05 | 0xHFE05
expect: proved
---
property: example-minimumnum-of-nans
says: Any NaN gives way to a number, even a signalling one.
each: {F: [minimumnum, maximumnum]}
examples:
  - call half @llvm.$F(half 0xH7E05, half 2.0) -> 2.0
  - call half @llvm.$F(half 2.0, half 0xH7C05) -> 2.0
  - call half @llvm.$F(half 0xH7E00, half 0xH7E00) -> 0xH7E00 | 0xHFE00
expect: proved
