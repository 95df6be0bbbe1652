property: example-readonly
says: A write through a readonly parameter is UB.
inputs: {p: ptr readonly}
source: |
  store i8 0, ptr %p
  ret void
target: |
  unreachable
expect: proved
---
property: example-readonly-may-read
says: A readonly parameter may be read, and its object written through another.
inputs: {p: ptr readonly, q: ptr}
source: |
  %v = load i8, ptr %p
  store i8 0, ptr %q
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  ret void
target: |
  unreachable
expect: refuted
---
property: example-readnone
says: A read through a readnone parameter is UB.
inputs: {p: ptr readnone}
source: |
  %v = load i8, ptr %p
  ret void
target: |
  unreachable
expect: proved
---
property: example-writeonly-hides-old-bytes
says: What a writeonly parameter held on entry reads as poison.
inputs: {p: ptr writeonly}
source: |
  %v = load i8, ptr %p
target: |
  ret i8 poison
expect: proved
---
property: example-writeonly-reads-back
says: What was written through a writeonly parameter can be read back.
inputs: {p: ptr writeonly}
source: |
  store i8 0, ptr %p
  %v = load i8, ptr %p
target: |
  store i8 0, ptr %p
  ret i8 1
expect: refuted
---
property: example-writeonly-hides-from-a-callee
says: A callee cannot read through a writeonly argument.
source: |
  %a = alloca i32
  store i32 1, ptr %a
  call void @f(ptr writeonly captures(none) %a)
target: |
  %a = alloca i32
  call void @f(ptr writeonly captures(none) %a)
expect: proved
---
property: example-memory-read
says: A function with memory(read) may not write the caller's memory.
inputs: {p: ptr}
attributes: ['memory(read)']
source: |
  store i8 0, ptr %p
  ret void
target: |
  unreachable
expect: proved
---
property: example-memory-exempts-locals-and-constants
says: A function with memory(none) may use its locals and read constants.
attributes: ['memory(none)']
source: |
  @k = constant i8 1
  %p = alloca i8
  store i8 0, ptr %p
  %w = load i8, ptr @k
  ret void
target: |
  unreachable
expect: refuted
---
property: example-memory-argmem
says: "A function with memory(argmem: readwrite) may not read a global by name."
attributes: ['memory(argmem: readwrite)']
source: |
  @g = global i8 1
  %w = load i8, ptr @g
  ret void
target: |
  unreachable
expect: proved
---
property: example-memory-argmem-allows-arguments
says: "A function with memory(argmem: readwrite) may use its arguments."
inputs: {p: ptr}
attributes: ['memory(argmem: readwrite)']
source: |
  %v = load i8, ptr %p
  store i8 0, ptr %p
  ret void
target: |
  unreachable
expect: refuted
---
property: example-memory-other
says: A function that may touch all but its arguments may not read through one, unless it points to a constant.
inputs: {p: ptr}
given: not object_of(p).read_only
attributes: ['memory(readwrite, argmem: none)']
source: |
  %v = load i8, ptr %p
  ret void
target: |
  unreachable
expect: proved
---
property: example-memory-write-hides-old-bytes
says: In a function with memory(write), the caller's bytes read as poison.
inputs: {p: ptr}
given: not object_of(p).read_only
attributes: ['memory(write)']
source: |
  %v = load i8, ptr %p
target: |
  ret i8 poison
expect: proved
---
property: example-nofree
says: A function with nofree may not free the caller's memory.
inputs: {p: ptr}
attributes: ['nofree']
source: |
  %v = load i8, ptr %p
  call void @free(ptr %p)
  ret void
target: |
  unreachable
expect: proved
---
property: example-nofree-parameter
says: A nofree parameter may not be freed.
inputs: {p: ptr nofree}
source: |
  %v = load i8, ptr %p
  call void @free(ptr %p)
  ret void
target: |
  unreachable
expect: proved
---
property: example-dereferenceable-lasts
says: A dereferenceable parameter may not be freed.
inputs: {p: ptr dereferenceable(1)}
source: |
  %v = load i8, ptr %p
  call void @free(ptr %p)
  ret void
target: |
  unreachable
expect: proved
---
property: example-parameter-may-be-freed
says: A parameter with no promise may be freed.
inputs: {p: ptr}
source: |
  %v = load i8, ptr %p
  call void @free(ptr %p)
  ret void
target: |
  unreachable
expect: refuted
---
property: example-noalias
says: A store through another pointer does not change what a noalias parameter points to.
inputs: {p: ptr noalias, q: ptr}
source: |
  store i8 0, ptr %p
  store i8 1, ptr %q
  %v = load i8, ptr %p
target: |
  store i8 0, ptr %p
  store i8 1, ptr %q
  ret i8 0
expect: proved
---
property: example-noalias-allows-shared-reads
says: A noalias parameter may share bytes that nothing writes.
inputs: {p: ptr noalias, q: ptr}
source: |
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  %v = load i8, ptr %p
  %w = load i8, ptr %q
  ret void
target: |
  unreachable
expect: refuted
---
property: example-captures-by-store
says: A parameter with captures(none) may not be left in the caller's memory.
inputs: {p: ptr noundef captures(none), q: ptr}
source: |
  %v = load i8, ptr %p
  store ptr %p, ptr %q
  ret void
target: |
  unreachable
expect: proved
---
property: example-captures-by-return
says: A parameter with captures(none) may not be returned.
inputs: {p: ptr noundef captures(none)}
source: |
  ret ptr %p
target: |
  ret ptr null
expect: proved
---
property: example-captures-allows-return
says: A parameter that may be captured by the result may be returned.
inputs:
  p: "ptr noundef captures(ret: address, provenance)"
source: |
  ret ptr %p
target: |
  ret ptr null
expect: refuted
---
property: example-captures-none-keeps-a-local-private
says: A later callee cannot reach a local that was passed with captures(none).
source: |
  %a = alloca i32
  call void @f(ptr captures(none) %a)
  store i32 1, ptr %a
  call void @g()
  %r = load i32, ptr %a
target: |
  %a = alloca i32
  call void @f(ptr captures(none) %a)
  store i32 1, ptr %a
  call void @g()
  ret i32 1
expect: proved
---
property: example-captured-local-is-reached
says: A later callee can reach a local that an earlier one may have kept.
source: |
  %a = alloca i32
  call void @f(ptr %a)
  store i32 1, ptr %a
  call void @g()
  %r = load i32, ptr %a
target: |
  %a = alloca i32
  call void @f(ptr %a)
  store i32 1, ptr %a
  call void @g()
  ret i32 1
expect: refuted
---
property: example-callee-may-return-its-argument
says: A callee may return the pointer that it was given.
source: |
  %a = alloca i32
  %p = call ptr @f(ptr captures(ret: address, provenance) %a)
  store i32 1, ptr %a
  store i32 2, ptr %p
  %r = load i32, ptr %a
target: |
  %a = alloca i32
  %p = call ptr @f(ptr captures(ret: address, provenance) %a)
  store i32 1, ptr %a
  store i32 2, ptr %p
  ret i32 1
expect: refuted
---
property: example-callee-may-not-return-uncaptured
says: A callee may not return an argument that has captures(none).
source: |
  %a = alloca i32
  %p = call ptr @f(ptr captures(none) %a)
  store i32 1, ptr %a
  store i32 2, ptr %p
  %r = load i32, ptr %a
target: |
  %a = alloca i32
  %p = call ptr @f(ptr captures(none) %a)
  store i32 1, ptr %a
  store i32 2, ptr %p
  ret i32 1
expect: proved
---
property: example-callee-may-free
says: A callee may free the caller's heap objects.
inputs: {p: ptr}
source: |
  %v = load i8, ptr %p
  call void @f()
  ret void
target: |
  %v = load i8, ptr %p
  call void @f()
  %w = load i8, ptr %p
  ret void
expect: refuted
---
property: example-callee-leaves-constants
says: A callee cannot write a constant.
source: |
  @k = constant i8 1
  call void @f(ptr @k)
  %r = load i8, ptr @k
target: |
  @k = constant i8 1
  call void @f(ptr @k)
  ret i8 1
expect: proved
---
property: example-tail-call-leaves-locals
says: A call that is given a local may not become a tail call.
source: |
  %a = alloca i32
  call void @f(ptr %a)
target: |
  %a = alloca i32
  tail call void @f(ptr %a)
expect: refuted
---
property: example-initializes-hides-old-bytes
says: A byte that a parameter promises to initialise reads as poison until it is written.
inputs:
  p: ptr initializes((1, 2))
source: |
  %q = getelementptr i8, ptr %p, i64 1
  %r = load i8, ptr %q
target: |
  ret i8 poison
expect: proved
---
property: example-initializes-has-a-range
says: A byte outside the promised range keeps its value.
inputs:
  p: ptr initializes((1, 2))
source: |
  %r = load i8, ptr %p
target: |
  ret i8 poison
expect: refuted
---
property: example-initializes-ends-with-a-write
says: A byte that has been initialised keeps its value.
inputs:
  p: ptr initializes((1, 2))
source: |
  %q = getelementptr i8, ptr %p, i64 1
  store i8 1, ptr %q
  %r = load i8, ptr %q
target: |
  %q = getelementptr i8, ptr %p, i64 1
  store i8 1, ptr %q
  ret i8 2
expect: refuted
---
property: example-initializes-leaves-undef
says: A promised byte that is never written is left undef.
inputs:
  p: ptr noundef initializes((1, 2))
source: |
  %q = getelementptr i8, ptr %p, i64 1
  store i8 undef, ptr %q
target: |
  ret void
expect: proved
---
property: example-dead-on-return
says: A store through a dead_on_return parameter can go.
inputs: {p: ptr dead_on_return}
source: |
  store i8 0, ptr %p
target: |
  ret void
expect: proved
---
property: example-dead-on-unwind
says: A store through a dead_on_unwind parameter can go if only unwinding could show it.
inputs: {p: ptr noalias captures(none) dead_on_unwind}
source: |
  store i8 0, ptr %p
  call void @f()
  store i8 1, ptr %p
target: |
  call void @f()
  store i8 1, ptr %p
expect: proved
---
property: example-dead-on-unwind-is-live-on-return
says: A store through a dead_on_unwind parameter is seen on return.
inputs: {p: ptr dead_on_unwind}
source: |
  store i8 0, ptr %p
target: |
  ret void
expect: refuted
---
property: example-tbaa-of-one-type-may-alias
says: Two accesses with the same tbaa node may alias.
inputs: {p: ptr, q: ptr}
source: |
  store i8 0, ptr %p, !tbaa !{!{!"int", !{!"root"}, i64 0}, !{!"int", !{!"root"}, i64 0}, i64 0}
  store i8 1, ptr %q, !tbaa !{!{!"int", !{!"root"}, i64 0}, !{!"int", !{!"root"}, i64 0}, i64 0}
  %v = load i8, ptr %p, !tbaa !{!{!"int", !{!"root"}, i64 0}, !{!"int", !{!"root"}, i64 0}, i64 0}
target: |
  store i8 0, ptr %p, !tbaa !{!{!"int", !{!"root"}, i64 0}, !{!"int", !{!"root"}, i64 0}, i64 0}
  store i8 1, ptr %q, !tbaa !{!{!"int", !{!"root"}, i64 0}, !{!"int", !{!"root"}, i64 0}, i64 0}
  ret i8 0
expect: refuted
---
property: example-pointers-compared-with-null
says: That captures only whether the address is null.
inputs: {p: ptr noundef captures(address_is_null)}
source: "%r = icmp eq ptr %p, null"
target: "%r = icmp ne ptr %p, null"
expect: refuted
---
property: example-pointers-compared-in-either-order
inputs: {p: ptr noundef captures(none), q: ptr noundef}
source: "%r = icmp eq ptr %p, %q"
target: "%r = icmp eq ptr %q, %p"
expect: proved
---
property: example-memory-allows-errno
attributes: ["memory(argmem: read, errnomem: write)"]
inputs: {p: ptr}
source: |
  %q = load ptr, ptr %p
  store i32 0, ptr %q
target: unreachable
expect: refuted
---
property: example-pointers-compared-after-both-moved
inputs: {p: ptr noundef captures(none), q: ptr noundef}
source: "%r = icmp eq ptr %p, %q"
target: |
  %a = getelementptr i8, ptr %p, i64 1
  %b = getelementptr i8, ptr %q, i64 1
  %r = icmp eq ptr %a, %b
expect: proved
---
property: example-callee-may-not-return-its-argument
inputs: {p: ptr noundef}
source: |
  declare ptr @g(ptr)
  %r = call ptr @g(ptr %p) memory(none) nounwind willreturn
  ret ptr %r
target: |
  declare ptr @g(ptr)
  %r = call ptr @g(ptr captures(address) %p) memory(none) nounwind willreturn
  ret ptr %r
expect: refuted
---
property: example-memory-is-exempt-for-any-constant
says: Under memory(none), an argument may point to a constant, which can be read.
inputs: {p: ptr}
attributes: ['memory(none)']
source: |
  %r = load i8, ptr %p
target: |
  ret i8 0
expect: refuted
---
property: example-memory-is-new
says: What a callee has made counts as inaccessible memory.
attributes: ['memory(inaccessiblemem: readwrite)']
source: |
  %p = call ptr @make() memory(inaccessiblemem: readwrite)
  store i8 0, ptr %p
  ret void
target: |
  %p = call ptr @make() memory(inaccessiblemem: readwrite)
  unreachable
expect: refuted
