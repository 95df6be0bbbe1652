property: remainder-by-vscale-to-mask
question: vscale-values
says: A remainder by `vscale` is a mask with one less.
inputs: {x: i8}
source: |
  %v = call i8 @llvm.vscale()
  %r = urem i8 %x, %v
target: |
  %v = call i8 @llvm.vscale()
  %m = add i8 %v, -1
  %r = and i8 %x, %m
expect: refuted
