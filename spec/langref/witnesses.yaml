# The properties that gaps.yaml runs, and the readings that it needs beyond the catalogue's.

wording: fcmp-sees-quiet-nans-only
status: rejected
text: The predicates ``ord`` and ``uno`` take only a quiet NaN for unordered.
replace:
  fcmp.predicates.ord: not any(is_nan(x) and not is_signalling(x) for x in [a, b])
  fcmp.predicates.uno: any(is_nan(x) and not is_signalling(x) for x in [a, b])
---
wording: index-at-length-arbitrary
status: rejected
text: Only an index above the length gives poison. One equal to it gives an arbitrary value.
replace:
  "{extractelement,insertelement}.poison.outside": unsigned(index) > N
  "{extractelement,insertelement}.poison.picked": poison(picked) and unsigned(index) < N
add:
  "{extractelement,insertelement}.arbitrary.at_length": unsigned(index) == N
---
wording: freeze-pins-nothing
status: rejected
text: Undef bits pass through ``freeze``, as the text has it for a value that is not wholly undef.
replace:
  freeze.pins: []
---
wording: smul-fix-overflow-poison
status: rejected
text: A product of ``llvm.smul.fix`` that does not fit is poison.
remove: [llvm.smul.fix.ub.overflow]
add:
  llvm.smul.fix.poison.overflow: not fits_signed(rounded, T)
---
wording: poison-dividend-never-ub
status: rejected
text: A poison dividend makes the result of ``sdiv`` poison, whatever the divisor.
replace:
  sdiv.ub.overflow: b == -1 and not poison(a) and a == signed_min(T)
---
wording: poison-dividend-always-ub
status: rejected
text: A poison dividend makes ``sdiv`` UB, whatever the divisor.
add:
  sdiv.ub.poison_dividend: poison(a)
---
property: minnum-of-zeros-is-negative
says: The minnum of -0 and +0 is -0, and nothing else.
examples: ["call half @llvm.minnum(half -0.0, half 0.0) -> -0.0"]
---
property: minnum-of-signalling-is-nan
says: The minnum of a signalling NaN and a number is a NaN.
source: |
  %r = call half @llvm.minnum(half 0xH7D00, half 1.0)
fact: is_nan(r)
---
property: fabs-nsz-clears-the-sign
says: With nsz, the fabs of -0 is still +0.
examples: ["call nsz half @llvm.fabs(half -0.0) -> 0.0"]
---
property: minnum-nsz-keeps-equal-zeros
says: With nsz, the minnum of +0 and +0 is still +0.
examples: ["call nsz half @llvm.minnum(half 0.0, half 0.0) -> 0.0"]
---
property: select-nnan-ignores-the-other-arm
says: A NaN in the arm that is not chosen does not break nnan.
examples: ["select nnan i1 true, half 1.0, half 0xH7E00 -> 1.0"]
---
property: select-on-poison-is-poison
says: A select on a poison condition is poison.
examples: ["select i1 poison, i8 1, i8 2 -> poison"]
---
property: signalling-nan-is-unordered
says: A signalling NaN is not ordered with a number.
examples: ["fcmp ord half 0xH7D00, 1.0 -> false"]
---
property: index-at-length-is-poison
says: Index 2 of a vector of two lanes gives poison.
examples:
  - extractelement <2 x i8> <i8 1, i8 2>, i32 2 -> poison
  - insertelement <2 x i8> <i8 1, i8 2>, i8 3, i32 2 -> poison
---
property: masked-overlong-shift-is-zero
says: Masking off every bit of a shift by the width leaves 0.
examples:
  - |
    %s = shl i8 1, 8
    and i8 %s, 0 -> 0
---
property: frozen-bit-cancels-itself
says: A frozen value with one undef bit, less itself, is 0.
examples:
  - |
    %bit = and i8 undef, 1
    %f = freeze i8 %bit
    sub i8 %f, %f -> 0
---
property: canonicalize-to-times-one
says: A canonicalize can become a multiplication by 1.0.
inputs: {x: half noundef}
source: |
  %r = call half @llvm.canonicalize(half %x)
target: |
  %r = fmul half %x, 1.0
---
property: drop-canonicalize-before-maxnum
says: A canonicalize that only a maxnum uses can go.
inputs: {x: half noundef}
source: |
  %c = call half @llvm.canonicalize(half %x)
  %r = call half @llvm.maxnum(half %c, half 1.0)
target: |
  %r = call half @llvm.maxnum(half %x, half 1.0)
---
property: speculate-smul-fix
says: A guarded smul.fix can be computed before its guard.
inputs: {c: i1 noundef, a: i4 noundef, b: i4 noundef}
source: |
  entry:
    br i1 %c, label %then, label %else
  then:
    %p = call i4 @llvm.smul.fix(i4 %a, i4 %b, i32 1)
    ret i4 %p
  else:
    ret i4 0
target: |
  %p = call i4 @llvm.smul.fix(i4 %a, i4 %b, i32 1)
  %r = select i1 %c, i4 %p, i4 0
---
property: speculate-vp-add
says: A predicated add can be computed where it is not needed.
inputs: {v: <2 x i8>, m: <2 x i1>, n: i32 noundef}
source: ret i8 0
target: |
  %unused = call <2 x i8> @llvm.vp.add(<2 x i8> %v, <2 x i8> %v, <2 x i1> %m, i32 %n)
  ret i8 0
---
property: poison-over-minus-one-is-ub
says: Dividing poison by -1 is UB.
examples: ["sdiv i8 poison, -1 -> ub"]
---
property: poison-over-two-is-poison
says: Dividing poison by 2 gives poison.
examples: ["sdiv i8 poison, 2 -> poison"]
---
property: poison-stays-in-its-lane
says: A lane of a sum is defined though the other lane is poison.
examples:
  - |
    %v = add <2 x i8> <i8 1, i8 poison>, <i8 1, i8 1>
    extractelement <2 x i8> %v, i32 0 -> 2
---
property: maxnum-regroups
says: The maxnum of three values can be taken in another order.
inputs: {a: half noundef, b: half noundef, c: half noundef}
source: |
  %ab = call half @llvm.maxnum(half %a, half %b)
  %r = call half @llvm.maxnum(half %ab, half %c)
target: |
  %bc = call half @llvm.maxnum(half %b, half %c)
  %r = call half @llvm.maxnum(half %a, half %bc)
---
wording: ptrtoaddr-contributes
format: 2
status: rejected
text: A pointer that is cast from the result of ``ptrtoaddr`` is based on its operand.
add:
  ptrtoaddr.effects.contribute: contribute(p)
---
wording: inbounds-needs-one-object
format: 2
status: rejected
text: An ``inbounds`` step from a pointer that may be based on several objects is poison.
add:
  getelementptr.poison.several: inbounds and moves and is_loose(p)
---
wording: loaded-pointer-is-based-on-nothing
format: 2
status: rejected
text: A pointer that is loaded has no provenance.
replace:
  decode_bits.let.as_pointer: plain
---
wording: odd-load-ub
format: 2
status: rejected
text: It is undefined behaviour to load a type that does not fill whole bytes from a store that did.
add:
  load.ub.other_width: any(width(each[1]) * each[2] % 8 != 0 and bytes[each[0]].written_as == 0 for each in pieces(T))
---
wording: dead-copy-ub
format: 2
status: rejected
text: It is undefined behaviour to copy from a dead stack object.
add:
  llvm.memmove.ub.dead_source: size != 0 and from_dead
---
property: pointer-survives-ptrtoaddr
says: A pointer that goes through ptrtoaddr and inttoptr can still access its object.
source: |
  ret void
target: |
  %a = alloca i8
  %n = ptrtoaddr ptr %a to i64
  %p = inttoptr i64 %n to ptr
  store i8 0, ptr %p
---
property: pointer-to-two-objects-steps-inbounds
says: A pointer that is based on two objects can take an inbounds step in one of them.
source: |
  ret void
target: |
  %a = alloca i16
  %b = alloca i8
  %n = ptrtoint ptr %a to i64
  %m = ptrtoint ptr %b to i64
  %none = and i64 %m, 0
  %sum = or i64 %n, %none
  %p = inttoptr i64 %sum to ptr
  %q = getelementptr inbounds i8, ptr %p, i64 1
  store i8 0, ptr %q
---
property: pointer-is-spilled
says: A pointer can pass through a stack slot before it is used.
inputs: {p: ptr}
source: |
  store i8 0, ptr %p
target: |
  %slot = alloca ptr
  store ptr %p, ptr %slot
  %q = load ptr, ptr %slot
  store i8 0, ptr %q
---
property: mismatched-flag-is-poison
says: An i1 that is loaded from a stored i8 is poison.
source: |
  %a = alloca i8
  store i8 1, ptr %a
  %r = load i1, ptr %a
target: |
  ret i1 poison
---
property: mismatched-flag-is-unreachable
says: A path that loads an i1 from a stored i8 cannot be reached.
source: |
  %a = alloca i8
  store i8 1, ptr %a
  %r = load i1, ptr %a
  ret void
target: |
  unreachable
---
property: dead-load-and-store-become-memcpy
says: A load from a dead local and a store of its value can become a memcpy.
source: |
  %a = alloca i8
  %b = alloca i8
  call void @llvm.lifetime.start(ptr %a)
  call void @llvm.lifetime.end(ptr %a)
  %v = load i8, ptr %a
  store i8 %v, ptr %b
target: |
  %a = alloca i8
  %b = alloca i8
  call void @llvm.lifetime.start(ptr %a)
  call void @llvm.lifetime.end(ptr %a)
  call void @llvm.memcpy(ptr %b, ptr %a, i64 1, i1 false)
---
property: dereferenceable-outlasts-a-call
says: A dereferenceable parameter can be loaded from after a call.
inputs: {p: ptr dereferenceable(1)}
source: |
  call void @f()
  ret void
target: |
  call void @f()
  %unused = load i8, ptr %p
  ret void
---
property: constant-is-stored-to
says: A store of a constant's own value to it can be added.
source: |
  @k = constant i8 3
  ret void
target: |
  @k = constant i8 3
  store i8 3, ptr @k
