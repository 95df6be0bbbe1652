property: equal-pointer-is-substituted
question: pointer-compare
says: Where two pointers compare equal, one can replace the other.
inputs: {p: ptr noundef, q: ptr noundef}
source: |
  %same = icmp eq ptr %p, %q
  %r = select i1 %same, ptr %p, ptr %q
target: |
  ret ptr %q
expect: refuted
---
property: address-compare-becomes-pointer-compare
question: pointer-compare
says: A comparison of two addresses can compare the pointers instead.
inputs: {p: ptr, q: ptr}
source: |
  %a = ptrtoaddr ptr %p to i64
  %b = ptrtoaddr ptr %q to i64
  %r = icmp ne i64 %a, %b
target: |
  %r = icmp ne ptr %p, %q
expect: proved
---
property: pointer-compare-becomes-address-compare
question: pointer-compare
says: A comparison of two pointers can compare their addresses instead.
inputs: {p: ptr noundef, q: ptr noundef}
source: |
  %r = icmp ne ptr %p, %q
target: |
  %a = ptrtoaddr ptr %p to i64
  %b = ptrtoaddr ptr %q to i64
  %r = icmp ne i64 %a, %b
expect: proved
---
property: end-of-one-object-is-not-another
question: pointer-compare
says: The end of one global never equals the start of another.
source: |
  @first = global i32 0
  @second = global i32 0
  %end = getelementptr inbounds i32, ptr @first, i64 1
  %r = icmp ne ptr %end, @second
target: |
  ret i1 true
expect: refuted
