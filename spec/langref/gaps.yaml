# Where LangRef 22 contradicts itself or leaves a case open. The properties and the small wordings are in witnesses.yaml.

gap: minnum-zeros
title: Two sections disagree on how minnum orders zeros
anchors: [i_minnum, i_minimumnum, i_maxnum, i_maximumnum]
text: >-
  The section on `minnum` puts -0 below +0. The section on `minimumnum` lists, as a difference between the two, that
  `minnum` is free to give either zero. The two sections on the maximum disagree in the same way. The baseline follows
  `minnum`'s own section.
witnesses:
  - property: minnum-of-zeros-is-negative
    under: {llvm-22: proved, minmax-zero-either: refuted}
---
gap: minnum-signalling
title: A signalling NaN must give a NaN, yet may be taken for a quiet one
anchors: [i_minnum, floatnan]
text: >-
  `minnum` is said to give a quiet NaN whenever an operand is signalling. The general rule for NaNs lets every math
  operation handle a signalling operand as a quiet one, and `minnum` answers a quiet NaN with its other operand. The
  baseline follows `minnum`'s own section.
witnesses:
  - property: minnum-of-signalling-is-nan
    under: {llvm-22: proved, minmax-snan-either: refuted}
---
gap: nsz-meaning
title: nsz does not say which results are allowed
anchors: [fastmath, i_minnum]
text: >-
  `nnan` and `ninf` are defined by what the instruction yields. `nsz` is defined only by what an optimiser may disregard,
  which does not settle whether `fabs nsz` may give -0. `minnum` describes the flag for zeros of opposite sign, and is
  silent on two zeros of one sign. The baseline may flip each zero operand and a zero result.
witnesses:
  - property: fabs-nsz-clears-the-sign
    under: {llvm-22: refuted, nsz-operands-only: proved}
  - property: minnum-nsz-keeps-equal-zeros
    under: {llvm-22: refuted, minmax-nsz-tie: proved}
---
gap: nnan-unchosen-operand
title: nnan covers every argument, except where it does not
anchors: [fastmath, i_select, i_phi]
text: >-
  By the flag's definition, any NaN argument makes the result poison. `select` exempts the arm that is not chosen, and
  the flag's definition mentions no exemption. `phi` takes the same flags and does not say whether they see the edges
  that were not taken. In the baseline, both see the chosen value alone.
witnesses:
  - property: select-nnan-ignores-the-other-arm
    under: {llvm-22: proved, select-flags-on-arms: refuted}
---
gap: select-poison-condition
title: select has no rule for a poison condition
anchors: [i_select, poisonvalues]
text: >-
  The section on poison names `select` as an exception to the rule that poison operands give poison, and does not say
  which of its operands are excepted. The section on `select` never mentions a poison condition. The baseline gives
  poison.
witnesses:
  - property: select-on-poison-is-poison
    under: {llvm-22: proved, select-poison-cond-picks: refuted, select-poison-cond-ub: refuted}
---
gap: fcmp-signalling
title: fcmp defines ordered by quiet NaNs alone
anchors: [i_fcmp]
text: >-
  The list of predicates glosses `ord` as the absence of NaNs, but the definition of ordered, and the rule for each
  predicate, test only for a quiet NaN. By those, `ord` of a signalling NaN is true. LLVM folds it to false, and the
  baseline agrees with LLVM.
witnesses:
  - property: signalling-nan-is-unordered
    under: {llvm-22: proved, fcmp-sees-quiet-nans-only: refuted}
---
gap: index-at-length
title: An index equal to the vector's length has no result
anchors: [i_extractelement, i_insertelement]
text: >-
  `extractelement` and `insertelement` give poison for an index greater than the length. An index equal to the length
  is not greater, and names no element either. The baseline gives poison.
witnesses:
  - property: index-at-length-is-poison
    under: {llvm-22: proved, index-at-length-arbitrary: refuted}
---
gap: stale-undefined
title: Examples still say undefined where the result is poison
anchors: [i_shl, i_lshr, i_ashr, fptoui-to-instruction, fptosi-to-instruction]
text: >-
  A shift by the width or more, and a conversion to an integer that does not fit, are specified to give poison. The
  examples in all five sections call the result undefined, as it once was. The difference shows as soon as the result
  is masked.
witnesses:
  - example: "%r = shl i8 1, 8 ; undefined"
    says: A shift by the width.
    faults: [stale]
  - example: "%r = fptoui double 256.0 to i8 ; undefined"
    says: A conversion that does not fit.
    faults: [stale]
  - property: masked-overlong-shift-is-zero
    under: {llvm-22: refuted, shift-overflow-undef: proved}
---
gap: examples-do-not-parse
title: Some examples are not LLVM, and one of them is wrong besides
anchors: [fptoui-to-instruction, fptosi-to-instruction, uitofp-to-instruction, i_select]
text: >-
  Two examples each of `fptoui` and `fptosi` give `float` a decimal that is not exactly a `float`. The `nneg` examples of
  `uitofp` convert to an integer type. Two examples of `select` spell a constant `NaN`. LLVM 22 parses none of them. One
  also calls the conversion of 1.0E-247 to `i1` undefined, though it truncates to 0, which fits.
witnesses:
  - example: "%r = fptosi float 1.0E-247 to i1 ; undefined"
    says: The constant is no float, and any number so small converts to 0.
    faults: [unparseable, wrong]
  - example: "%r = uitofp nneg i8 1 to i8 ; yields float 1.0"
    says: The result must have a floating-point type.
    faults: [unparseable]
  - example: "%r = select nnan i1 false, half 1.0, half NaN ; yields poison"
    says: A NaN is spelled in hexadecimal.
    faults: [unparseable]
---
gap: freeze-example
title: An example calls a sum poison that need not overflow
anchors: [i_freeze]
text: >-
  The last example of `freeze` adds undef to an unknown `i1` under `nsw`, and calls the sum poison. When the unknown is
  0 the addition cannot overflow, and the sum is undef.
witnesses:
  - example: "%r = add nsw i1 %x, undef ; poison"
    says: The claim is made for every value of the free name.
    faults: [wrong]
---
gap: umul-fix-sat-example
title: An example of umul.fix.sat saturates as if it were signed
anchors: [llvm-umul-fix-sat-intrinsics]
text: >-
  One example gives 7 for 2 times 4 in `i4`, at scale 0. That is the signed intrinsic's answer. The unsigned range reaches
  15, so the product is 8.
witnesses:
  - example: "%r = call i4 @llvm.umul.fix.sat.i4(i4 2, i4 4, i32 0) ; yields 7"
    says: Nothing saturates.
    faults: [wrong]
---
gap: freeze-partly-undef
title: freeze is said to pass a partly undef value through
anchors: [i_freeze, welldefinedvalues]
text: >-
  `freeze` fixes an argument that is undef or poison, and is said to do nothing to any other. A value with only some
  undef bits would then keep them. Yet the same section promises that all uses see one value, and the section on
  well-defined values that the result has no undef bit. The baseline fixes every bit.
witnesses:
  - property: frozen-bit-cancels-itself
    under: {llvm-22: proved, freeze-pins-nothing: refuted}
---
gap: canonicalize
title: Two allowances for canonicalize break its promise to quiet a NaN
anchors: [i_intr_llvm_canonicalize, floatnan, i_maxnum]
text: >-
  `canonicalize` must quiet a signalling NaN. It offers a multiplication by 1.0 as an implementation, if that is not
  folded; but in the IR an `fmul` may hand back a signalling NaN unchanged, folded or not. It also lets the call go when
  only floating-point operations use the result, though `maxnum` tells the two kinds of NaN apart.
witnesses:
  - property: canonicalize-to-times-one
    under: {llvm-22: refuted, nan-bits-quiet: proved}
  - property: drop-canonicalize-before-maxnum
    under: {llvm-22: refuted, minmax-snan-as-quiet: proved}
---
gap: fixed-point-speculation
title: smul.fix has UB, and LLVM declares it speculatable
anchors: [llvm-smul-fix-intrinsics, fnattrs]
text: >-
  A product that does not fit is specified to be UB. LLVM 22 gives the intrinsic the attribute `speculatable`, which
  promises that it has none, so the call may be moved out from under its guard. The baseline follows the text.
witnesses:
  - property: speculate-smul-fix
    under: {llvm-22: refuted, smul-fix-overflow-poison: proved}
---
gap: speculatable-vp
title: The vp intrinsics are speculatable, and have UB
anchors: [int_vp, llvm-experimental-cttz-elts-intrinsic]
text: >-
  An explicit length past the end of the vector is specified to be UB. LLVM 22 gives `vp.add` and most of its kin the
  attribute `speculatable`, so a call may be moved out from under the test of its length. `experimental.cttz.elts` has it
  too, and is UB where its result type is too narrow. The baseline follows the text.
witnesses:
  - property: speculate-vp-add
    under: {llvm-22: refuted, trivial-vp-is-plain: proved}
---
gap: poison-operands
title: The rule for poison operands leaves dividends and lanes open
anchors: [poisonvalues, i_sdiv, i_or]
text: >-
  Poison is UB in any operand for which some value would be. The list that follows, which does not claim to be complete,
  has divisors and no dividend. Some dividend is UB in `sdiv`, but only beside a divisor of -1, and the rule does not say
  whether the other operand counts: a poison dividend may be UB never, with -1, or always. The baseline makes it UB with
  -1. Nor does the section say that poison spreads lane by lane; only single instructions, such as `or`, do.
witnesses:
  - property: poison-over-minus-one-is-ub
    under: {llvm-22: proved, poison-dividend-never-ub: refuted, poison-dividend-always-ub: proved}
  - property: poison-over-two-is-poison
    under: {llvm-22: proved, poison-dividend-never-ub: proved, poison-dividend-always-ub: refuted}
  - property: poison-stays-in-its-lane
    under: {llvm-22: proved, vector-poison-whole: refuted}
---
gap: reduce-fmax-order
title: vector.reduce.fmax fixes no order, and the order shows
anchors: [int_vector_reduce_fmax, int_vector_reduce_fmin, i_maxnum]
text: >-
  The reduction compares as `maxnum` does, and names no order for the lanes. `maxnum` is not associative: a signalling
  NaN turns the number that it meets into a quiet NaN, which the next step drops. `vector.reduce.fmin` is the same. The
  baseline lets no verdict rest on the order.
witnesses:
  - property: maxnum-regroups
    under: {llvm-22: refuted, minmax-snan-as-quiet: proved}
---
gap: ptrtoaddr-provenance
title: An address without provenance can still give a pointer its object
anchors: [pointeraliasing, i_ptrtoaddr]
text: >-
  The aliasing rules base the result of `inttoptr` on every pointer that had a part in its operand. The section on
  `ptrtoaddr` says that it lets no provenance out. The two disagree on a pointer that goes through `ptrtoaddr` and comes
  back. The baseline follows `ptrtoaddr`'s own section.
witnesses:
  - property: pointer-survives-ptrtoaddr
    under: {llvm-22: refuted, ptrtoaddr-contributes: proved}
---
gap: several-objects
title: A pointer may be based on several objects, but inbounds speaks of one
anchors: [pointeraliasing, i_getelementptr]
text: >-
  An integer that was computed from two pointers gives a pointer that is based on both. `inbounds` asks about the object
  of its base, as though there were only one. The baseline takes the one that holds the addresses.
witnesses:
  - property: pointer-to-two-objects-steps-inbounds
    under: {llvm-22: proved, inbounds-needs-one-object: refuted}
---
gap: loaded-pointer
title: No rule says what a loaded pointer is based on
anchors: [pointeraliasing, i_load, i_select, i_phi]
text: >-
  The list of what a pointer is based on has `getelementptr`, `bitcast` and `inttoptr`, but neither `load`, `select` nor
  `phi`. To the letter, a pointer that has been in memory may access nothing. The baseline keeps its provenance.
witnesses:
  - property: pointer-is-spilled
    under: {llvm-22: proved, loaded-pointer-is-based-on-nothing: refuted}
---
gap: odd-width-load
title: A mismatched load of an odd width is undefined, but in which way?
anchors: [i_load]
text: >-
  The result of loading an `i1` that was not stored as one is called undefined. That could be undef, poison, or undefined
  behaviour. The baseline takes undef.
witnesses:
  - property: mismatched-flag-is-poison
    under: {llvm-22: refuted, padding-poison: proved, odd-load-ub: proved}
  - property: mismatched-flag-is-unreachable
    under: {llvm-22: refuted, padding-poison: refuted, odd-load-ub: proved}
---
gap: copy-from-dead
title: A load may read a dead stack object, but may memcpy?
anchors: [objectlifetime, int_memcpy]
text: >-
  Using a dead object is UB, except that a load from a dead stack object gives poison. Nothing says whether a `memcpy`
  from one counts as such a load. The baseline lets it copy poison.
witnesses:
  - property: dead-load-and-store-become-memcpy
    under: {llvm-22: proved, dead-copy-ub: refuted}
---
gap: unstated-spans
title: dereferenceable has no span, and a store to a constant has no outcome
anchors: [paramattrs, globalvars]
text: >-
  `dereferenceable` does not say for how long the bytes must be there. The baseline makes a parameter's last until the
  function returns. A constant is said never to be modified, which a store of the same value does not do. The baseline
  makes any store to one UB.
witnesses:
  - property: dereferenceable-outlasts-a-call
    under: {llvm-22: proved, dereferenceable-at-point: refuted}
  - property: constant-is-stored-to
    under: {llvm-22: refuted, same-value-store-reads: proved}
