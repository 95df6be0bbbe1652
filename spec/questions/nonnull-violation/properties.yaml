property: field-address-gains-nonnull
question: nonnull-violation
says: An argument that is either poison or not null can be marked nonnull.
inputs: {p: ptr noundef}
source: |
  %field = getelementptr nuw i8, ptr %p, i64 8
  call void @take(ptr %field)
target: |
  %field = getelementptr nuw i8, ptr %p, i64 8
  call void @take(ptr nonnull %field)
expect: proved
---
property: aligned-argument-has-low-bits-clear
question: nonnull-violation
says: A pointer that was passed with an alignment is known to have it.
inputs: {p: ptr noundef}
source: |
  call void @take(ptr align 2 %p)
  %n = ptrtoaddr ptr %p to i64
  %r = trunc i64 %n to i1
target: |
  call void @take(ptr align 2 %p)
  ret i1 false
expect: refuted
---
property: nonnull-load-is-hoisted
question: nonnull-violation
says: A load can keep its nonnull when it moves above the branch that guarded it.
inputs: {flag: i1 noundef, p: ptr dereferenceable(8)}
source: |
  entry:
    br i1 %flag, label %then, label %else
  then:
    %v = load ptr, ptr %p, align 1, !nonnull !{}
    ret ptr %v
  else:
    ret ptr null
target: |
  %v = load ptr, ptr %p, align 1, !nonnull !{}
  %r = select i1 %flag, ptr %v, ptr null
expect: proved
---
property: unused-nonnull-load-settles-a-check
question: nonnull-violation
says: A pointer that has been loaded as nonnull, if only to be dropped, is not null.
inputs: {p: ptr, v: ptr noundef}
source: |
  store ptr %v, ptr %p
  %unused = load ptr, ptr %p, !nonnull !{}
  %r = icmp ne ptr %v, null
target: |
  store ptr %v, ptr %p
  ret i1 true
expect: refuted
