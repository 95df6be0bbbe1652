property: constant-keeps-a-store-of-its-value
question: same-value-store
says: A constant can be given the value that it already has.
source: |
  @limit = constant i16 100
  ret void
target: |
  @limit = constant i16 100
  store i16 100, ptr @limit
expect: refuted
---
property: write-back-is-introduced
question: same-value-store
says: A well-defined value that was just loaded can be stored back, as a vectoriser does for a masked lane.
inputs: {p: ptr}
source: |
  %r = load i32, ptr %p, !noundef !{}
target: |
  %r = load i32, ptr %p, !noundef !{}
  store i32 %r, ptr %p
  ret i32 %r
expect: refuted
---
property: store-to-a-constant-is-unreachable
question: same-value-store
says: A path that stores to a constant cannot be reached.
inputs: {v: i16}
source: |
  @limit = constant i16 100
  store i16 %v, ptr @limit
target: |
  @limit = constant i16 100
  unreachable
expect: proved
