# Examples for semantics/lane-search.yaml.

property: example-count-trailing-lanes
says: The number of the first lane that is not zero, or else the length, which must fit the result.
examples:
  - call i8 @llvm.experimental.cttz.elts(<4 x i8> <i8 0, i8 0, i8 4, i8 0>, i1 1) -> 2
  - call i2 @llvm.experimental.cttz.elts(<3 x i8> <i8 0, i8 0, i8 0>, i1 0) -> 3
  - call i8 @llvm.experimental.cttz.elts(<2 x i8> <i8 0, i8 0>, i1 1) -> poison
  - call i8 @llvm.experimental.cttz.elts(<2 x i8> <i8 1, i8 poison>, i1 0) -> poison
  - call i2 @llvm.experimental.cttz.elts(<4 x i8> <i8 1, i8 0, i8 0, i8 0>, i1 0) -> ub
expect: proved
---
property: example-last-active
says: The highest lane that the mask enables, or else the third operand.
examples:
  - call i8 @llvm.experimental.vector.extract.last.active(<3 x i8> <i8 1, i8 2, i8 poison>, <3 x i1> <i1 1, i1 1, i1 0>, i8 poison) -> 2
  - call i8 @llvm.experimental.vector.extract.last.active(<3 x i8> <i8 1, i8 2, i8 3>, <3 x i1> <i1 0, i1 0, i1 0>, i8 9) -> 9
  - call i8 @llvm.experimental.vector.extract.last.active(<2 x i8> <i8 1, i8 poison>, <2 x i1> <i1 0, i1 1>, i8 9) -> poison
  - call i8 @llvm.experimental.vector.extract.last.active(<2 x i8> <i8 1, i8 2>, <2 x i1> <i1 poison, i1 0>, i8 9) -> poison
  - call nnan half @llvm.experimental.vector.extract.last.active(<2 x half> <half 1.0, half 0xH7E00>, <2 x i1> <i1 1, i1 0>, half 0xH7E00) -> 1.0
  - call nnan half @llvm.experimental.vector.extract.last.active(<2 x half> <half 1.0, half 0xH7E00>, <2 x i1> <i1 1, i1 1>, half 1.0) -> poison
expect: proved
---
property: example-compress
says: The enabled lanes move to the front, and the rest come from the third operand.
examples:
  - call <3 x i8> @llvm.experimental.vector.compress(<3 x i8> <i8 poison, i8 2, i8 3>, <3 x i1> <i1 0, i1 1, i1 1>, <3 x i8> <i8 poison, i8 8, i8 9>) -> <2, 3, 9>
  - call <3 x i8> @llvm.experimental.vector.compress(<3 x i8> <i8 1, i8 poison, i8 3>, <3 x i1> <i1 0, i1 1, i1 0>, <3 x i8> <i8 7, i8 8, i8 poison>) -> <poison, 8, poison>
  - call <3 x i8> @llvm.experimental.vector.compress(<3 x i8> <i8 1, i8 2, i8 3>, <3 x i1> <i1 1, i1 1, i1 poison>, <3 x i8> <i8 7, i8 8, i8 9>) -> poison
  - call <2 x i8> @llvm.experimental.vector.compress(<2 x i8> <i8 1, i8 2>, <2 x i1> <i1 1, i1 undef>, <2 x i8> <i8 7, i8 8>) -> undef
  - call nnan <2 x half> @llvm.experimental.vector.compress(<2 x half> <half 0xH7E00, half 1.0>, <2 x i1> <i1 0, i1 1>, <2 x half> <half 0xH7E00, half 0xH7E00>) -> <1.0, poison>
expect: proved
---
property: example-match
says: An enabled lane is true if it equals any lane of the second vector.
examples:
  - call <3 x i1> @llvm.experimental.vector.match(<3 x i8> <i8 1, i8 2, i8 3>, <2 x i8> <i8 3, i8 1>, <3 x i1> <i1 1, i1 1, i1 0>) -> <true, false, false>
  - call <3 x i1> @llvm.experimental.vector.match(<3 x i8> <i8 poison, i8 poison, i8 3>, <2 x i8> <i8 3, i8 1>, <3 x i1> <i1 1, i1 0, i1 poison>) -> <poison, false, poison>
  - call <3 x i1> @llvm.experimental.vector.match(<3 x i8> <i8 1, i8 2, i8 3>, <2 x i8> <i8 1, i8 poison>, <3 x i1> <i1 1, i1 0, i1 0>) -> <poison, false, false>
expect: proved
