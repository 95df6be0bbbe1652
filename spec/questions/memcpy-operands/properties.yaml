property: struct-is-assigned-to-itself
question: memcpy-operands
says: A struct can be assigned to itself by a memcpy.
inputs: {p: ptr}
source: |
  %unused = load i32, ptr %p, align 1
  call void @llvm.memmove(ptr %p, ptr %p, i64 4, i1 false)
target: |
  call void @llvm.memcpy(ptr %p, ptr %p, i64 4, i1 false)
expect: proved
---
property: guard-on-empty-memset-is-dropped
question: memcpy-operands
says: A test that the length is not zero can be dropped from before a memset.
inputs: {p: ptr, n: i32 noundef}
source: |
  entry:
    %empty = icmp eq i32 %n, 0
    br i1 %empty, label %done, label %fill
  fill:
    call void @llvm.memset(ptr %p, i8 0, i32 %n, i1 false)
    br label %done
  done:
    ret void
target: |
  call void @llvm.memset(ptr %p, i8 0, i32 %n, i1 false)
expect: proved
---
property: empty-slice-is-copied
question: memcpy-operands
says: Nothing can be copied from a pointer that is well defined, but may dangle.
inputs: {to: ptr noundef, from: ptr noundef}
source: |
  ret void
target: |
  call void @llvm.memcpy(ptr %to, ptr %from, i64 0, i1 false)
expect: proved
---
property: null-check-after-memset-is-dropped
question: memcpy-operands
says: A pointer that was given to memset is not null, whatever the length.
inputs: {p: ptr noundef, n: i64 noundef}
source: |
  call void @llvm.memset(ptr %p, i8 1, i64 %n, i1 false)
  %r = icmp ne ptr %p, null
target: |
  call void @llvm.memset(ptr %p, i8 1, i64 %n, i1 false)
  ret i1 true
expect: refuted
---
property: copied-pointers-differ
question: memcpy-operands
says: The two pointers of a memcpy that copies something are different.
inputs: {to: ptr noundef, from: ptr noundef}
source: |
  call void @llvm.memcpy(ptr %to, ptr %from, i64 2, i1 false)
  %r = icmp ne ptr %to, %from
target: |
  call void @llvm.memcpy(ptr %to, ptr %from, i64 2, i1 false)
  ret i1 true
expect: refuted
