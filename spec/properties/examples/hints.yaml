# Examples for semantics/hints.yaml.

property: example-assume
says: A condition that is false, poison or undef is UB.
each: {F: [assume, assert]}
examples:
  - call void @llvm.$F(i1 true) -> void
  - call void @llvm.$F(i1 false) -> ub
  - call void @llvm.$F(i1 poison) -> ub
  - call void @llvm.$F(i1 undef) -> ub
expect: proved
---
property: example-expect
says: The result is the first operand, whatever was expected.
examples:
  - call i8 @llvm.expect(i8 11, i8 22) -> 11
  - call i8 @llvm.expect(i8 11, i8 poison) -> 11
  - call i8 @llvm.expect(i8 poison, i8 22) -> poison
  - call i8 @llvm.expect.with.probability(i8 11, i8 poison, double 1.0) -> 11
  - call i8 @llvm.expect.with.probability(i8 poison, i8 22, double 1.0) -> poison
expect: proved
---
property: example-donothing
says: It has no effect that anything could observe.
examples:
  - call void @llvm.donothing() -> void
expect: proved
---
property: example-trap-does-not-return
says: Nothing after a trap is run.
source: |
  call void @llvm.trap()
  ret i8 11
target: |
  call void @llvm.trap()
  ret i8 22
expect: proved
---
property: example-trap-is-not-ub
says: A trap is observed, so it cannot become `unreachable`.
source: |
  call void @llvm.trap()
  unreachable
target: unreachable
expect: refuted
---
property: example-sideeffect-is-observed
says: "`llvm.sideeffect` cannot be dropped."
source: call void @llvm.sideeffect()
target: ret void
expect: refuted
---
property: example-sideeffect-comes-back
says: "`llvm.sideeffect` neither unwinds nor runs forever, so UB after it is certain."
source: |
  call void @llvm.sideeffect()
  unreachable
target: unreachable
expect: proved
---
property: example-ssa-copy
says: It yields its operand, poison and undef included.
examples:
  - call i8 @llvm.ssa.copy(i8 7) -> 7
  - call i8 @llvm.ssa.copy(i8 undef) -> undef
  - call <2 x i8> @llvm.ssa.copy(<2 x i8> <i8 poison, i8 7>) -> <poison, 7>
  - call nnan <2 x half> @llvm.ssa.copy(<2 x half> <half 1.0, half 0xH7E00>) -> <1.0, poison>
expect: proved
