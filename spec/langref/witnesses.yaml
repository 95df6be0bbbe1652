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
