property: load-is-hoisted-after-call
question: dereferenceable-scope
says: A guarded load through a dereferenceable parameter can be hoisted to just after a call.
inputs: {flag: i1 noundef, p: ptr dereferenceable(4)}
source: |
  entry:
    call void @work()
    br i1 %flag, label %then, label %else
  then:
    %v = load i32, ptr %p, align 1
    ret i32 %v
  else:
    ret i32 -1
target: |
  call void @work()
  %v = load i32, ptr %p, align 1
  %r = select i1 %flag, i32 %v, i32 -1
expect: proved
---
property: load-is-hoisted-to-entry
question: dereferenceable-scope
says: A guarded load through a dereferenceable parameter can be hoisted to the entry.
inputs: {flag: i1 noundef, p: ptr dereferenceable(4)}
source: |
  entry:
    br i1 %flag, label %then, label %else
  then:
    %v = load i32, ptr %p, align 1
    ret i32 %v
  else:
    ret i32 -1
target: |
  %v = load i32, ptr %p, align 1
  %r = select i1 %flag, i32 %v, i32 -1
expect: proved
---
property: free-of-a-reference-is-unreachable
question: dereferenceable-scope
says: A path that frees a dereferenceable parameter cannot be reached, though C++ may delete through a reference.
inputs: {p: ptr dereferenceable(4)}
source: |
  call void @free(ptr %p)
target: |
  unreachable
expect: proved
