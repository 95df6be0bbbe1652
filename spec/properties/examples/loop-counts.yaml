# Examples for semantics/loop-counts.yaml.

property: example-hardware-loops
says: The count passes through, and the test is whether it is zero.
examples:
  - call void @llvm.set.loop.iterations(i32 5) -> void
  - call i32 @llvm.start.loop.iterations(i32 5) -> 5
  - call i32 @llvm.start.loop.iterations(i32 poison) -> poison
  - call i1 @llvm.test.set.loop.iterations(i32 5) -> true
  - call i1 @llvm.test.set.loop.iterations(i32 0) -> false
  - call i1 @llvm.test.set.loop.iterations(i32 poison) -> poison
  - call {i32, i1} @llvm.test.start.loop.iterations(i32 5) -> {5, true}
  - call {i32, i1} @llvm.test.start.loop.iterations(i32 0) -> {0, false}
  - call {i32, i1} @llvm.test.start.loop.iterations(i32 poison) -> poison
  - call i32 @llvm.loop.decrement.reg(i32 5, i32 5) -> 0
  - call i32 @llvm.loop.decrement.reg(i32 5, i32 2) -> 3
  - call i32 @llvm.loop.decrement.reg(i32 5, i32 6) -> poison
  - call i32 @llvm.loop.decrement.reg(i32 poison, i32 0) -> poison
  - call i32 @llvm.loop.decrement.reg(i32 -1, i32 poison) -> poison
expect: proved
---
property: example-vector-length
says: A count that fits is taken whole, and so is a full vector where nothing less would do.
each:
  - {N: 0, SCALABLE: false, R: 0}
  - {N: 3, SCALABLE: false, R: 3}
  - {N: 7, SCALABLE: false, R: 4}
  - {N: 16, SCALABLE: false, R: 4}
  - {N: 16, SCALABLE: true, R: 8}
attributes: ["vscale_range(2,2)"]
source: ret i32 $R
target: "%r = call i32 @llvm.experimental.get.vector.length(i8 $N, i32 4, i1 $SCALABLE)"
expect: proved
---
property: example-vector-length-is-balanced
says: Five elements at four a round take two rounds, so the first takes at least three.
attributes: ["vscale_range(2,2)"]
source: "%r = call i32 @llvm.experimental.get.vector.length(i8 5, i32 4, i1 false)"
fact: r == 3 or r == 4
expect: proved
---
property: example-vector-length-poison
says: A poison count gives poison, and so does a length beyond 32 bits.
each: {N: [poison, 4294967296]}
attributes: ["vscale_range(4,4)"]
source: "%r = call i32 @llvm.experimental.get.vector.length(i64 $N, i32 1073741824, i1 true)"
fact: poison(r)
expect: proved
