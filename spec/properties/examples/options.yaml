# Examples for semantics/options.yaml.

property: example-input-may-be-poison
says: A `select` hides a poison argument that an `and` does not.
inputs: {c: i1 noundef, x: i1}
source: "%r = select i1 %c, i1 %x, i1 false"
target: "%r = and i1 %c, %x"
expect: refuted
---
property: example-input-may-be-undef
says: Two uses of an argument may differ, so a doubling cannot become a sum.
inputs: {x: i4}
source: "%r = mul i4 %x, 2"
target: "%r = add i4 %x, %x"
expect: refuted
---
property: example-input-may-be-partly-undef
says: An argument's low bit may be undef while its top bit is not.
inputs: {x: i4}
source: |
  %top = and i4 %x, 8
  %checked = call i4 @llvm.ctpop(i4 noundef %top)
target: |
  %top = and i4 %x, 8
  %also_checked = call i4 @llvm.ctpop(i4 noundef %x)
  %checked = call i4 @llvm.ctpop(i4 noundef %top)
expect: refuted
---
property: example-call-result-may-be-undef
says: Two uses of what an opaque call returns may differ.
source: |
  %x = call i4 @f()
  %r = mul i4 %x, 2
target: |
  %x = call i4 @f()
  %r = add i4 %x, %x
expect: refuted
---
property: example-undef-constant
says: "`undef` is not poison, and each use of a value made from it reads it anew."
examples:
  - and i8 undef, 0 -> 0
  - |
    %x = and i8 undef, 1
    sub i8 %x, %x -> -1 | 0 | 1
expect: proved
---
property: example-poison-stays-in-its-lane
says: A vector's other lanes are unharmed.
examples:
  - |
    %v = add <2 x i8> <i8 poison, i8 20>, <i8 1, i8 2>
    extractelement <2 x i8> %v, i32 1 -> 22
expect: proved
---
property: example-results-are-compared-as-bits
says: The two zeros are different results.
source: ret half 0.0
target: ret half -0.0
expect: refuted
---
property: example-arguments-are-compared-as-bits
says: The two zeros are different arguments.
source: call void @f(half 0.0)
target: call void @f(half -0.0)
expect: refuted
---
property: example-call-may-unwind
says: A call that ends may still unwind, so UB after it is not certain.
source: |
  call void @f() willreturn
  unreachable
target: unreachable
expect: refuted
---
property: example-call-may-run-forever
says: A call that cannot unwind may still run forever. `mustprogress` allows that where the call is observed.
source: |
  call void @f() nounwind mustprogress
  unreachable
target: unreachable
expect: refuted
---
property: example-call-that-must-return
says: With `willreturn` and `nounwind`, returning is the only ending that is not UB.
source: |
  call void @f() willreturn nounwind
  unreachable
target: unreachable
expect: proved
---
property: example-call-that-must-not-return
says: With `noreturn`, returning is UB.
source: call void @f() noreturn
target: |
  call void @f() noreturn
  unreachable
expect: proved
---
property: example-mustprogress
says: With `mustprogress`, a call that is not observed must end.
source: |
  call void @f() nounwind mustprogress memory(none)
  unreachable
target: unreachable
expect: proved
---
property: example-speculatable-call-may-be-added
says: A `speculatable` call that writes nothing is harmless.
source: ret void
target: |
  declare void @f() speculatable memory(none)
  call void @f()
expect: proved
---
property: example-other-calls-may-not-be-added
says: A call that writes nothing and always comes back may still have UB.
source: ret void
target: call void @f() willreturn nounwind memory(none)
expect: refuted
---
property: example-vscale-may-be-three
says: Without a `vscale_range`, it is any positive number.
source: "%v = call i8 @llvm.vscale()"
fact: poison(v) or v != 3
expect: refuted
