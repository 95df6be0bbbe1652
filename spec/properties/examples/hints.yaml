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
---
property: example-fence
says: It yields the very bits of its operand.
examples:
  - call half @llvm.arithmetic.fence(half 0xH7C05) -> 0xH7C05
  - call half @llvm.arithmetic.fence(half poison) -> poison
  - call nnan half @llvm.arithmetic.fence(half 0xH7E00) -> poison
expect: proved
---
property: example-either-answer
says: Each call may give either answer, and keeps to it.
examples:
  - call i1 @llvm.experimental.widenable.condition() -> arbitrary
  - call i1 @llvm.allow.ubsan.check(i8 5) -> arbitrary
expect: proved
---
property: example-pcmarker
says: It has no effect that anything could observe.
examples:
  - call void @llvm.pcmarker(i32 7) -> void
expect: proved
---
property: example-ubsantrap-does-not-return
says: Nothing after it is run.
source: |
  call void @llvm.ubsantrap(i8 1)
  ret i8 11
target: |
  call void @llvm.ubsantrap(i8 1)
  ret i8 22
expect: proved
---
property: example-ubsantrap-tells-its-kind
says: Its operand is observed.
source: |
  call void @llvm.ubsantrap(i8 1)
  unreachable
target: |
  call void @llvm.ubsantrap(i8 2)
  unreachable
expect: refuted
---
property: example-debugtrap-may-return
says: The debugger may let the program go on.
source: |
  call void @llvm.debugtrap()
  ret i8 11
target: |
  call void @llvm.debugtrap()
  ret i8 22
expect: refuted
---
property: example-fake-use
says: It has no effect that anything could observe.
examples:
  - call void (...) @llvm.fake.use(<2 x i8> poison) -> void
expect: proved
---
property: example-clocks-move-on
says: Two readings of a clock may differ.
each: {F: [readcyclecounter, readsteadycounter]}
source: |
  %first = call noundef i64 @llvm.$F()
  %second = call noundef i64 @llvm.$F()
  ret i64 %second
target: |
  %first = call noundef i64 @llvm.$F()
  %second = call noundef i64 @llvm.$F()
  ret i64 %first
expect: refuted
---
property: example-clocks-come-back
says: Reading a clock neither unwinds nor runs forever, so UB after it is certain.
each: {F: [readcyclecounter, readsteadycounter]}
source: |
  %now = call i64 @llvm.$F()
  unreachable
target: unreachable
expect: proved
---
property: example-trap-ubsantrap-and-debugtrap-are-nounwind
each: {CALL: [trap(), ubsantrap(i8 1), debugtrap()]}
source: call void @llvm.$CALL
target: call void @llvm.$CALL nounwind
expect: proved
---
property: example-sideeffect-and-counters-are-nowrite
says: They are observed, but change nothing that a callee can read.
each: {CALL: [void @llvm.sideeffect, i64 @llvm.readcyclecounter, i64 @llvm.readsteadycounter]}
source: |
  %a = call i8 @g() memory(read) nounwind willreturn
  call $CALL()
  %b = call i8 @g() memory(read) nounwind willreturn
  ret i8 %b
target: |
  %a = call i8 @g() memory(read) nounwind willreturn
  call $CALL()
  ret i8 %a
expect: proved
