# Examples for semantics/matrix.yaml.

property: example-transpose
says: Two rows of three become three rows of two.
examples:
  - call <6 x i8> @llvm.matrix.transpose(<6 x i8> <i8 1, i8 2, i8 3, i8 poison, i8 5, i8 6>, i32 2, i32 3) -> <1, 3, 5, 2, poison, 6>
  - call nnan <2 x half> @llvm.matrix.transpose(<2 x half> <half 1.0, half 0xH7E00>, i32 1, i32 2) -> <1.0, poison>
expect: proved
---
property: example-matrix-product
says: Each lane is the dot product of a row and a column, and has their poison alone.
examples:
  - call <6 x i8> @llvm.matrix.multiply(<4 x i8> <i8 1, i8 2, i8 3, i8 4>, <6 x i8> <i8 1, i8 0, i8 5, i8 6, i8 0, i8 poison>, i32 2, i32 2, i32 3) -> <1, 2, 23, 34, poison, poison>
  - call <2 x i8> @llvm.matrix.multiply(<2 x i8> <i8 poison, i8 2>, <1 x i8> <i8 3>, i32 2, i32 1, i32 1) -> <poison, 6>
  - call nnan <1 x half> @llvm.matrix.multiply(<1 x half> <half 0xH7E00>, <1 x half> <half 1.0>, i32 1, i32 1, i32 1) -> poison
expect: proved
