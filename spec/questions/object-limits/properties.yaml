property: length-of-an-access-is-not-negative
question: object-limits
says: The length of a memset that has run is not negative.
inputs: {p: ptr, n: i64 noundef}
source: |
  call void @llvm.memset(ptr %p, i8 0, i64 %n, i1 false)
  %r = icmp slt i64 %n, 0
target: |
  call void @llvm.memset(ptr %p, i8 0, i64 %n, i1 false)
  ret i1 false
expect: proved
---
property: end-of-an-access-is-not-null
question: object-limits
says: The address just past a stored value is not null.
inputs: {p: ptr}
source: |
  store i32 0, ptr %p
  %end = getelementptr i32, ptr %p, i64 1
  %r = icmp eq ptr %end, null
target: |
  store i32 0, ptr %p
  ret i1 false
expect: proved
---
property: inbounds-order-is-signed-too
question: object-limits
says: Of two inbounds pointers into one object, the later is also the greater as a signed number.
inputs: {p: ptr noundef}
source: |
  %later = getelementptr inbounds i32, ptr %p, i64 2
  %r = icmp slt ptr %p, %later
target: |
  ret i1 true
expect: refuted
