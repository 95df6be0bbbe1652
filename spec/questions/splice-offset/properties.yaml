property: splice-left-to-right
question: splice-offset
says: Splicing to the left by n is splicing to the right by the length less n.
inputs: {a: <2 x i8>, b: <2 x i8>, n: i32 noundef}
source: |
  %r = call <2 x i8> @llvm.vector.splice.left(<2 x i8> %a, <2 x i8> %b, i32 %n)
target: |
  %m = sub i32 2, %n
  %r = call <2 x i8> @llvm.vector.splice.right(<2 x i8> %a, <2 x i8> %b, i32 %m)
expect: unsupported
---
property: splice-too-far-is-poison
question: splice-offset
says: A splice is poison just where its offset is above the length.
each: {SIDE: [left, right]}
inputs: {a: <2 x i8> noundef, n: i32 noundef}
source: |
  %r = call <2 x i8> @llvm.vector.splice.$SIDE(<2 x i8> %a, <2 x i8> %a, i32 %n)
fact: poison(r) == ugt(n, 2)
expect: unsupported
