# Examples for semantics/attributes.yaml. `llvm.expect` and `llvm.copysign` only hand their operand on.

property: example-range
says: The lower bound is inside and the upper one is not. A range may wrap, and from 0 to 0 it is empty.
examples:
  - call range(i8 3, 9) i8 @llvm.expect(i8 2, i8 0) -> poison
  - call range(i8 3, 9) i8 @llvm.expect(i8 3, i8 0) -> 3
  - call range(i8 3, 9) i8 @llvm.expect(i8 8, i8 0) -> 8
  - call range(i8 3, 9) i8 @llvm.expect(i8 9, i8 0) -> poison
  - call range(i8 9, 3) i8 @llvm.expect(i8 -1, i8 0) -> -1
  - call range(i8 9, 3) i8 @llvm.expect(i8 3, i8 0) -> poison
  - call range(i8 0, 0) i8 @llvm.expect(i8 0, i8 0) -> poison
  - call range(i8 3, 9) i8 @llvm.expect(i8 poison, i8 0) -> poison
  - call <2 x i8> @llvm.ctpop(<2 x i8> range(i8 3, 9) <i8 7, i8 15>) -> <3, poison>
expect: proved
---
property: example-range-on-a-parameter
says: An argument outside its parameter's range is poison.
inputs: {x: "i8 range(i8 3, 9)"}
source: "%r = icmp ult i8 %x, 9"
target: ret i1 true
expect: proved
---
property: example-nofpclass
says: Each word makes poison of the classes that it names, as `llvm.is.fpclass` numbers them, and leaves the rest alone.
each:
  - {WORD: snan, MASK: 1}
  - {WORD: qnan, MASK: 2}
  - {WORD: ninf, MASK: 4}
  - {WORD: nnorm, MASK: 8}
  - {WORD: nsub, MASK: 16}
  - {WORD: nzero, MASK: 32}
  - {WORD: pzero, MASK: 64}
  - {WORD: psub, MASK: 128}
  - {WORD: pnorm, MASK: 256}
  - {WORD: pinf, MASK: 512}
  - {WORD: nan, MASK: u0x003}
  - {WORD: inf, MASK: u0x204}
  - {WORD: norm, MASK: u0x108}
  - {WORD: sub, MASK: u0x090}
  - {WORD: zero, MASK: u0x060}
  - {WORD: all, MASK: u0x3FF}
constants: {C: half}
source: |
  %named = call i1 @llvm.is.fpclass(half $C, i32 $MASK)
  %r = call nofpclass($WORD) half @llvm.copysign(half $C, half $C)
fact: poison(r) if named else not poison(r) and bits(r) == bits(C)
expect: proved
---
property: example-attributes-keep-poison
says: Poison stays poison in every run, and not just for the values that an attribute excludes.
source: |
  %a = call range(i8 3, 9) i8 @llvm.expect(i8 poison, i8 0)
  %b = call nofpclass(nan) half @llvm.copysign(half poison, half 1.0)
fact: poison(a) and poison(b)
expect: proved
---
property: example-noundef
says: Poison in any lane is UB, even if another attribute made it. So is undef, unless all its readings agree.
examples:
  - call noundef i8 @llvm.expect(i8 11, i8 0) -> 11
  - call noundef i8 @llvm.expect(i8 poison, i8 0) -> ub
  - call noundef i8 @llvm.expect(i8 undef, i8 0) -> ub
  - call noundef i8 @llvm.umax(i8 undef, i8 -1) -> -1
  - call <2 x i8> @llvm.ctpop(<2 x i8> noundef <i8 7, i8 poison>) -> ub
  - call noundef range(i8 3, 9) i8 @llvm.expect(i8 8, i8 0) -> 8
  - call noundef range(i8 3, 9) i8 @llvm.expect(i8 9, i8 0) -> ub
expect: proved
---
property: example-returned-on-a-call
says: A call yields its `returned` argument.
source: "%r = call i8 @f(i8 returned 11)"
fact: not poison(r) and r == 11
expect: proved
---
property: example-returned-on-a-parameter
says: A function's result is poison unless it is its `returned` argument.
inputs: {x: i8 returned noundef}
source: ret i8 11
fact: not poison(result) and result == 11 if x == 11 else poison(result)
expect: proved
---
property: example-returned-keeps-poison
says: Poison that is returned in place of the `returned` argument stays poison.
inputs: {x: i8 returned noundef}
source: ret i8 poison
fact: poison(result)
expect: proved
