# Opaque calls, assumptions, and the attributes of arguments and results.

property: unused-pure-call-is-dropped
says: An unused call can go if it touches no memory, returns and does not unwind.
types: {T: [i8]}
inputs: {x: T}
source: |
  %unused = call $T @f($T %x) memory(none) willreturn nounwind
  ret $T %x
target: |
  ret $T %x
expect: proved
---
property: unused-call-that-may-not-return-is-dropped
says: An unused call that touches no memory can go, even without willreturn.
types: {T: [i8]}
inputs: {x: T}
source: |
  %unused = call $T @f($T %x) memory(none) nounwind
  ret $T %x
target: |
  ret $T %x
expect: refuted
---
property: pure-calls-merge
says: Two calls that touch no memory and have the same argument can become one.
types: {T: [i8]}
inputs: {x: T noundef}
source: |
  %p = call noundef $T @f($T %x) memory(none)
  %q = call noundef $T @f($T %x) memory(none)
  %r = add $T %p, %q
target: |
  %p = call noundef $T @f($T %x) memory(none)
  %r = add $T %p, %p
expect: proved
---
property: writing-calls-merge
says: Two calls that may write and have the same argument can become one.
types: {T: [i8]}
inputs: {x: T}
source: |
  %p = call $T @f($T %x)
  %r = call $T @f($T %x)
target: |
  %r = call $T @f($T %x)
expect: refuted
---
property: writing-calls-swap
says: Two calls that may write can change places.
types: {T: [i8]}
inputs: {x: T}
source: |
  call void @f($T %x)
  call void @g($T %x)
  ret void
target: |
  call void @g($T %x)
  call void @f($T %x)
  ret void
expect: refuted
---
property: pure-call-is-speculated
says: A call that touches no memory, returns and does not unwind can be added, even without speculatable.
types: {T: [i8]}
inputs: {x: T}
source: |
  ret $T %x
target: |
  %unused = call $T @f($T %x) memory(none) willreturn nounwind
  ret $T %x
expect: refuted
---
property: code-after-noreturn-is-unreachable
says: What follows a noreturn call is unreachable.
types: {T: [i8]}
inputs: {x: T}
source: |
  call void @f() noreturn
  call void @g($T %x)
  ret void
target: |
  call void @f() noreturn
  unreachable
expect: proved
---
property: call-before-unreachable-is-dropped
says: A call just before unreachable can go, though it may never come back.
types: {T: [i8]}
inputs: {x: T}
source: |
  call void @f($T %x)
  unreachable
target: |
  unreachable
expect: refuted
---
property: argument-loses-noundef
says: An argument can lose noundef.
types: {T: values}
inputs: {x: T}
source: |
  call void @f($T noundef %x)
  ret void
target: |
  call void @f($T %x)
  ret void
expect: proved
---
property: argument-gains-noundef
says: Any argument can gain noundef.
types: {T: values}
inputs: {x: T}
source: |
  call void @f($T %x)
  ret void
target: |
  call void @f($T noundef %x)
  ret void
expect: refuted
---
property: frozen-argument-gains-noundef
says: A frozen argument can gain noundef.
types: {T: values}
inputs: {x: T}
source: |
  %frozen = freeze $T %x
  call void @f($T %frozen)
  ret void
target: |
  %frozen = freeze $T %x
  call void @f($T noundef %frozen)
  ret void
expect: proved
---
property: poison-for-noundef-is-unreachable
says: Passing poison for a noundef argument is unreachable.
types: {T: values}
source: |
  call void @f($T noundef poison)
  ret void
target: |
  unreachable
expect: proved
---
property: returned-argument-replaces-result
says: The result of a call is the argument marked returned.
types: {T: [i8, half]}
inputs: {x: T}
source: |
  %r = call $T @f($T returned %x)
target: |
  %unused = call $T @f($T returned %x)
  ret $T %x
expect: proved
---
property: range-folds-comparison
says: A comparison that holds throughout a result's range is true.
types: {T: [i8, i32]}
source: |
  %x = call range($T 1, 10) $T @f()
  %r = icmp ult $T %x, 10
target: |
  %x = call range($T 1, 10) $T @f()
  ret i1 true
expect: proved
---
property: range-widens
says: A result's range can grow, as when two calls merge.
types: {T: [i8, i32]}
source: |
  %r = call range($T 2, 5) $T @f()
target: |
  %r = call range($T 0, 9) $T @f()
expect: proved
---
property: range-outlives-its-guard
says: When a select that handles zero goes, the ctpop beneath it keeps a range that leaves zero out.
types: {T: [i8, i32]}
inputs: {x: T}
source: |
  %none = icmp eq $T %x, 0
  %n = call range($T 1, 33) $T @llvm.ctpop($T %x)
  %r = select i1 %none, $T 0, $T %n
target: |
  %r = call range($T 1, 33) $T @llvm.ctpop($T %x)
expect: refuted
---
property: nofpclass-gives-nnan
says: An fneg of an argument with nofpclass(nan inf) can gain nnan and ninf.
types: {T: floats}
inputs: {x: T nofpclass(nan inf)}
source: |
  %r = fneg $T %x
target: |
  %r = fneg nnan ninf $T %x
expect: proved
---
property: nofpclass-gives-fadd-nnan
says: A sum of arguments with nofpclass(nan) can gain nnan, though they may be opposite infinities.
types: {T: small_floats}
inputs: {a: T nofpclass(nan), b: T nofpclass(nan)}
source: |
  %r = fadd $T %a, %b
target: |
  %r = fadd nnan $T %a, %b
expect: refuted
---
property: assumed-equality-substitutes
says: After an assumption that x is C, x can become C.
types: {T: [i8, i32]}
inputs: {x: T}
constants: {C: T}
source: |
  %same = icmp eq $T %x, $C
  call void @llvm.assume(i1 %same)
  ret $T %x
target: |
  ret $T $C
expect: proved
---
property: assumed-float-equality-substitutes
says: After an assumption that x compares equal to C, x can become C, even if C is a zero.
types: {T: [half, double]}
inputs: {x: T}
constants: {C: T}
source: |
  %same = fcmp oeq $T %x, $C
  call void @llvm.assume(i1 %same)
  ret $T %x
target: |
  ret $T $C
expect: refuted
