property: memcpy-becomes-integer-load-and-store
question: byte-type
says: A memcpy of four bytes can become an i32 load and store.
inputs: {to: ptr, from: ptr}
source: |
  call void @llvm.memcpy(ptr %to, ptr %from, i64 4, i1 false)
target: |
  %word = load i32, ptr %from, align 1
  store i32 %word, ptr %to, align 1
expect: refuted
---
property: memcpy-becomes-raw-load-and-store
question: byte-type
says: A memcpy of four bytes can become a b32 load and store.
inputs: {to: ptr, from: ptr}
source: |
  call void @llvm.memcpy(ptr %to, ptr %from, i64 4, i1 false)
target: |
  %word = load b32, ptr %from, align 1
  store b32 %word, ptr %to, align 1
expect: unsupported
---
property: pointer-survives-raw-cast
question: byte-type
says: A pointer that is cast to b64 and back is the same pointer.
inputs: {p: ptr}
source: |
  ret ptr %p
target: |
  %raw = bitcast ptr %p to b64
  %r = bitcast b64 %raw to ptr
expect: unsupported
---
property: raw-load-is-widened
question: byte-type
says: A load can be widened as raw bytes, since poison then stays in its own bits.
inputs: {p: ptr dereferenceable(2)}
source: |
  %r = load i8, ptr %p
target: |
  %wide = load b16, ptr %p, align 1
  %bytes = bitcast b16 %wide to <2 x i8>
  %r = extractelement <2 x i8> %bytes, i32 0
expect: unsupported
---
property: raw-value-survives-integer-cast
question: byte-type
says: A raw value that is cast to an integer and back is the same value.
inputs: {x: b16}
source: |
  ret b16 %x
target: |
  %n = bitcast b16 %x to i16
  %r = bitcast i16 %n to b16
expect: unsupported
