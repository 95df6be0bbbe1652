# Try: speccheck flags examples/select-to-maxnum.yaml -w llvm-22 -w select-flags-on-arms
property: select-to-maxnum-with-flags
says: A select of the larger of two floats can become maxnum.
types: {T: [half, float]}
flags:
  F: [nnan, ninf, nsz]
  G: [nnan, ninf, nsz]
inputs: {x: T, y: T}
given:
  # maxnum gives a NaN for a signalling operand, which would break the fold whatever its flags are.
  quiet: not is_signalling(x) and not is_signalling(y)
source: |
  %c = fcmp $F ogt $T %x, %y
  %r = select $G i1 %c, $T %x, $T %y
  ret $T %r
target: |
  %r = call $T @llvm.maxnum($T %x, $T %y)
  ret $T %r
