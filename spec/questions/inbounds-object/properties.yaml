property: inbounds-steps-are-merged
question: inbounds-object
says: Two inbounds steps can become one.
inputs: {p: ptr noundef}
source: |
  %next = getelementptr inbounds i8, ptr %p, i64 2
  %r = getelementptr inbounds i8, ptr %next, i64 3
target: |
  %r = getelementptr inbounds i8, ptr %p, i64 5
expect: proved
---
property: inbounds-step-sinks-below-free
question: inbounds-object
says: An inbounds step can move below the free of its object.
inputs: {p: ptr noundef}
source: |
  %next = getelementptr inbounds i8, ptr %p, i64 1
  call void @free(ptr %p)
  %r = icmp eq ptr %next, %p
target: |
  call void @free(ptr %p)
  %next = getelementptr inbounds i8, ptr %p, i64 1
  %r = icmp eq ptr %next, %p
expect: proved
---
property: step-in-freed-object-is-poison
question: inbounds-object
says: An inbounds step in an object that has been freed is poison.
inputs: {p: ptr noundef nonnull}
source: |
  call void @free(ptr %p)
  %r = getelementptr inbounds i8, ptr %p, i64 1
target: |
  call void @free(ptr %p)
  ret ptr poison
expect: refuted
---
property: step-beyond-the-end-is-poison
question: inbounds-object
says: An inbounds step on from the end of a global is poison.
source: |
  @g = global i16 0
  %end = getelementptr inbounds i16, ptr @g, i64 1
  %r = getelementptr inbounds i8, ptr %end, i64 1
target: |
  ret ptr poison
expect: proved
