property: load-is-hoisted-above-lifetime
question: dead-stack-access
says: A load from a local can be hoisted above the start of its lifetime, if its value is not used there.
inputs: {v: i32}
source: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  store i32 %v, ptr %slot
  %r = load i32, ptr %slot
target: |
  %slot = alloca i32
  %early = load i32, ptr %slot
  call void @llvm.lifetime.start(ptr %slot)
  store i32 %v, ptr %slot
  %r = load i32, ptr %slot
expect: proved
---
property: store-sinks-below-lifetime
question: dead-stack-access
says: A store that is never read can sink below the end of its local's lifetime.
inputs: {v: i32}
source: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  store i32 %v, ptr %slot
  call void @llvm.lifetime.end(ptr %slot)
target: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  call void @llvm.lifetime.end(ptr %slot)
  store i32 %v, ptr %slot
expect: refuted
---
property: dead-load-is-poison
question: dead-stack-access
says: A load from a local whose lifetime has ended is poison.
source: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  call void @llvm.lifetime.end(ptr %slot)
  %r = load i32, ptr %slot
target: |
  ret i32 poison
expect: proved
---
property: dead-load-is-unreachable
question: dead-stack-access
says: A path that loads from a local whose lifetime has ended cannot be reached.
source: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  call void @llvm.lifetime.end(ptr %slot)
  %unused = load i32, ptr %slot
  ret void
target: |
  unreachable
expect: refuted
