property: first-field-is-taken-inbounds
question: inbounds-offsets
says: Any pointer can stand for an inbounds pointer to its first field, and the reverse.
inputs: {p: ptr}
source: |
  ret ptr %p
target: |
  %r = getelementptr inbounds {i32, i32}, ptr %p, i64 0, i32 0
expect: proved
---
property: inbounds-indices-are-split
question: inbounds-offsets
says: An inbounds getelementptr with two indices can become two with one each.
inputs: {p: ptr noundef, row: i64 noundef, column: i64 noundef}
source: |
  %r = getelementptr inbounds [2 x i8], ptr %p, i64 %row, i64 %column
target: |
  %start = getelementptr inbounds [2 x i8], ptr %p, i64 %row
  %r = getelementptr inbounds i8, ptr %start, i64 %column
expect: proved
---
property: last-element-is-reached-from-beyond
question: inbounds-offsets
says: An inbounds offset can be written as a larger one and a step back.
inputs: {p: ptr noundef}
source: |
  %r = getelementptr inbounds i8, ptr %p, i64 3
target: |
  %r = getelementptr inbounds [8 x i8], ptr %p, i64 1, i64 -5
expect: refuted
---
property: zero-offset-implies-an-object
question: inbounds-offsets
says: A zero inbounds offset from an address that has no object is poison.
source: |
  %r = getelementptr inbounds i8, ptr getelementptr (i8, ptr null, i64 4), i64 0
target: |
  ret ptr poison
expect: refuted
