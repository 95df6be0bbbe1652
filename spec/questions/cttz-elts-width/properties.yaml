property: narrow-cttz-elts-is-speculated
question: cttz-elts-width
says: A count whose type is too narrow can be computed where it is not needed.
inputs: {v: <4 x i1>}
source: |
  ret i8 0
target: |
  %unused = call i2 @llvm.experimental.cttz.elts(<4 x i1> %v, i1 false)
  ret i8 0
expect: refuted
