property: stored-flag-reads-as-zext
question: padding-bits
says: A byte that was stored as an i1 can stand for its zext.
inputs: {p: ptr, flag: i1 noundef}
source: |
  store i1 %flag, ptr %p
  %r = zext i1 %flag to i8
target: |
  store i1 %flag, ptr %p
  %r = load i8, ptr %p
expect: refuted
---
property: zero-or-one-reads-as-flag
question: padding-bits
says: A byte that holds 0 or 1 can be loaded as an i1.
inputs: {p: ptr, v: i8 noundef}
source: |
  %bit = and i8 %v, 1
  store i8 %bit, ptr %p
  %r = trunc i8 %v to i1
target: |
  %bit = and i8 %v, 1
  store i8 %bit, ptr %p
  %r = load i1, ptr %p
expect: refuted
---
property: load-and-trunc-become-odd-load
question: padding-bits
says: A load of a byte and a trunc can become a load of fewer bits.
inputs: {p: ptr}
source: |
  %byte = load i8, ptr %p
  %r = trunc i8 %byte to i3
target: |
  %r = load i3, ptr %p
expect: refuted
---
property: flag-load-asserts-zero-or-one
question: padding-bits
says: An i1 that is loaded from a stored byte can be computed by trunc nuw.
inputs: {p: ptr, v: i8 noundef}
source: |
  store i8 %v, ptr %p
  %r = load i1, ptr %p
target: |
  store i8 %v, ptr %p
  %r = trunc nuw i8 %v to i1
expect: refuted
---
property: stored-flag-is-low-bit
question: padding-bits
says: The low bit of a byte that was stored as an i1 can stand for that i1.
inputs: {p: ptr, flag: i1 noundef}
source: |
  store i1 %flag, ptr %p
  ret i1 %flag
target: |
  store i1 %flag, ptr %p
  %byte = load i8, ptr %p
  %r = trunc i8 %byte to i1
expect: proved
