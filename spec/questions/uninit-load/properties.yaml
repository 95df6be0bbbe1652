property: variable-set-on-one-path-is-promoted
question: uninit-load
says: A local that only one path sets takes that value on every path, as mem2reg would like.
inputs: {flag: i1 noundef, v: i32}
source: |
  entry:
    %slot = alloca i32
    br i1 %flag, label %set, label %use
  set:
    store i32 %v, ptr %slot
    br label %use
  use:
    %r = load i32, ptr %slot
target: |
  ret i32 %v
expect: refuted
---
property: bit-field-is-set-in-a-fresh-word
question: uninit-load
says: A front end may set a bit-field by loading its unwritten word, masking it and storing it back.
inputs: {v: i16 noundef}
source: |
  %r = and i16 %v, 7
target: |
  %slot = alloca i16
  %word = load i16, ptr %slot
  %others = and i16 %word, -8
  %field = and i16 %v, 7
  %both = or i16 %others, %field
  store i16 %both, ptr %slot
  %again = load i16, ptr %slot
  %r = and i16 %again, 7
expect: proved
---
property: unwritten-load-becomes-undef
question: uninit-load
says: SROA turns a load of an unwritten local into undef.
source: |
  %slot = alloca i16
  %r = load i16, ptr %slot
target: |
  ret i16 undef
expect: proved
---
property: unwritten-load-needs-no-freeze
question: uninit-load
says: A freeze of an unwritten local's value can be dropped.
source: |
  %slot = alloca i16
  %v = load i16, ptr %slot
  %r = freeze i16 %v
target: |
  %slot = alloca i16
  %r = load i16, ptr %slot
expect: refuted
---
property: unwritten-load-is-repeated
question: uninit-load
says: One load of a local can become two, as when a register is reloaded.
source: |
  %slot = alloca i8
  %v = load i8, ptr %slot
  %r = sub i8 %v, %v
target: |
  %slot = alloca i8
  %v = load i8, ptr %slot
  %w = load i8, ptr %slot
  %r = sub i8 %v, %w
expect: proved
---
property: load-widens-over-unwritten-bytes
question: uninit-load
says: A load of a local can be widened over bytes that were never written.
inputs: {v: i8 noundef}
source: |
  %slot = alloca i16
  store i8 %v, ptr %slot
  %r = load i8, ptr %slot
target: |
  %slot = alloca i16
  store i8 %v, ptr %slot
  %wide = load i16, ptr %slot
  %r = trunc i16 %wide to i8
expect: proved
