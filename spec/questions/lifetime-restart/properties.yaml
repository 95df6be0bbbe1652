property: store-before-restart-is-dead
question: lifetime-restart
says: A store just before a second start of the lifetime can go.
inputs: {v: i32 noundef}
source: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  store i32 %v, ptr %slot
  call void @llvm.lifetime.start(ptr %slot)
  %r = load i32, ptr %slot
target: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  call void @llvm.lifetime.start(ptr %slot)
  %r = load i32, ptr %slot
expect: proved
---
property: lifetime-start-is-repeated
question: lifetime-restart
says: A second start can be added between a store and a load, as when a loop is peeled.
inputs: {v: i32}
source: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  store i32 %v, ptr %slot
  %r = load i32, ptr %slot
target: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  store i32 %v, ptr %slot
  call void @llvm.lifetime.start(ptr %slot)
  %r = load i32, ptr %slot
expect: refuted
---
property: second-start-is-dropped
question: lifetime-restart
says: A second start can be dropped, though the value before it may be poison.
inputs: {v: i32}
source: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  store i32 %v, ptr %slot
  call void @llvm.lifetime.start(ptr %slot)
  %r = load i32, ptr %slot
target: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  store i32 %v, ptr %slot
  %r = load i32, ptr %slot
expect: refuted
---
property: unused-local-is-started-twice
question: lifetime-restart
says: A lifetime can be started twice in a row.
source: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  ret void
target: |
  %slot = alloca i32
  call void @llvm.lifetime.start(ptr %slot)
  call void @llvm.lifetime.start(ptr %slot)
expect: proved
