property: add-drops-its-predicate
question: trivial-predication
says: A predicated add can become a plain one.
inputs: {a: <2 x i8>, b: <2 x i8>, m: <2 x i1>, n: i32}
source: |
  %r = call <2 x i8> @llvm.vp.add(<2 x i8> %a, <2 x i8> %b, <2 x i1> %m, i32 %n)
target: |
  %r = add <2 x i8> %a, %b
expect: proved
---
property: add-gains-a-predicate
question: trivial-predication
says: A plain add can take any mask and length.
inputs: {a: <2 x i8>, b: <2 x i8>, m: <2 x i1>, n: i32}
source: |
  %r = add <2 x i8> %a, %b
target: |
  %r = call <2 x i8> @llvm.vp.add(<2 x i8> %a, <2 x i8> %b, <2 x i1> %m, i32 %n)
expect: refuted
---
property: division-drops-its-predicate
question: trivial-predication
says: A predicated division can become a plain one.
inputs: {a: <2 x i8>, b: <2 x i8>, m: <2 x i1>, n: i32}
source: |
  %r = call <2 x i8> @llvm.vp.udiv(<2 x i8> %a, <2 x i8> %b, <2 x i1> %m, i32 %n)
target: |
  %r = udiv <2 x i8> %a, %b
expect: refuted
