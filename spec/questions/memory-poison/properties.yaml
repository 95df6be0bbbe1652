property: value-is-spilled
question: memory-poison
says: A value that may be poison can pass through a stack slot.
inputs: {v: i32}
source: |
  ret i32 %v
target: |
  %slot = alloca i32
  store i32 %v, ptr %slot
  %r = load i32, ptr %slot
expect: proved
---
property: store-is-forwarded-to-load
question: memory-poison
says: A load takes the value that was just stored at its pointer.
inputs: {p: ptr, v: i32}
source: |
  store i32 %v, ptr %p
  %r = load i32, ptr %p
target: |
  store i32 %v, ptr %p
  ret i32 %v
expect: proved
---
property: load-is-widened
question: memory-poison
says: A load can be widened over bytes that are known to be there, and then truncated.
inputs: {p: ptr dereferenceable(2)}
source: |
  %r = load i8, ptr %p
target: |
  %wide = load i16, ptr %p, align 1
  %r = trunc i16 %wide to i8
expect: refuted
---
property: packed-lanes-are-spilled
question: memory-poison
says: Two lanes that share a byte can pass through a stack slot, though one may be poison.
inputs: {v: <2 x i4>}
source: |
  ret <2 x i4> %v
target: |
  %slot = alloca <2 x i4>
  store <2 x i4> %v, ptr %slot
  %r = load <2 x i4>, ptr %slot
expect: proved
---
property: dead-store-is-removed
question: memory-poison
says: A store that is overwritten before any read can go.
inputs: {p: ptr, v: i32, w: i32}
source: |
  store i32 %v, ptr %p
  store i32 %w, ptr %p
target: |
  store i32 %w, ptr %p
expect: proved
