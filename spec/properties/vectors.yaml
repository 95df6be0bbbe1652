# Lanes, shuffles and reductions.

property: extract-of-insert-is-the-scalar
says: Extracting the lane that was just inserted gives the scalar, at any index.
types: {T: [i8, half]}
inputs: {v: <4 x T>, x: T, n: i8}
source: |
  %w = insertelement <4 x $T> %v, $T %x, i8 %n
  %r = extractelement <4 x $T> %w, i8 %n
target: |
  ret $T %x
expect: proved
---
property: extract-skips-other-insert
says: Extracting a lane looks through an insert into another.
types: {T: [i8, half]}
inputs: {v: <4 x T>, x: T}
constants: {M: i8, N: i8}
given:
  other_lane: M != N
source: |
  %w = insertelement <4 x $T> %v, $T %x, i8 $M
  %r = extractelement <4 x $T> %w, i8 $N
target: |
  %r = extractelement <4 x $T> %v, i8 $N
expect: proved
---
property: reinserted-lane-changes-nothing
says: Putting a lane back where it came from changes nothing.
types: {T: [i8, half]}
inputs: {v: <3 x T>}
constants: {N: i8}
source: |
  %x = extractelement <3 x $T> %v, i8 $N
  %r = insertelement <3 x $T> %v, $T %x, i8 $N
target: |
  ret <3 x $T> %v
expect: proved
---
property: insert-of-poison-is-dropped
says: An insert of poison can go.
types: {T: [i8, half]}
inputs: {v: <3 x T>}
source: |
  %r = insertelement <3 x $T> %v, $T poison, i32 1
target: |
  ret <3 x $T> %v
expect: proved
---
property: insert-of-undef-is-dropped
says: An insert of undef can go, though the lane beneath may be poison.
types: {T: [i8, half]}
inputs: {v: <3 x T>}
source: |
  %r = insertelement <3 x $T> %v, $T undef, i32 1
target: |
  ret <3 x $T> %v
expect: refuted
---
property: add-is-scalarised-with-flags
says: One lane of an add is the add of that lane of each operand, with the same flags.
types: {T: [i8, i32]}
flags: {F: [nuw, nsw]}
inputs: {v: <2 x T>, w: <2 x T>}
source: |
  %s = add $F <2 x $T> %v, %w
  %r = extractelement <2 x $T> %s, i32 1
target: |
  %a = extractelement <2 x $T> %v, i32 1
  %b = extractelement <2 x $T> %w, i32 1
  %r = add $F $T %a, %b
expect: proved
---
property: udiv-is-scalarised-at-any-index
says: One lane of a division is the division of that lane of each operand, even if the index may be out of range.
types: {T: [i4]}
inputs: {v: <2 x T>, w: <2 x T>}
constants: {N: i8}
source: |
  %q = udiv <2 x $T> %v, %w
  %r = extractelement <2 x $T> %q, i8 $N
target: |
  %a = extractelement <2 x $T> %v, i8 $N
  %b = extractelement <2 x $T> %w, i8 $N
  %r = udiv $T %a, %b
expect: refuted
---
property: shuffle-moves-after-add
says: The same shuffle on both operands of an add can move after it, and the add keeps its flags.
types: {T: [i8]}
flags: {F: [nuw, nsw]}
inputs: {v: <2 x T>, w: <2 x T>}
source: |
  %a = shufflevector <2 x $T> %v, <2 x $T> poison, <2 x i32> <i32 1, i32 poison>
  %b = shufflevector <2 x $T> %w, <2 x $T> poison, <2 x i32> <i32 1, i32 poison>
  %r = add $F <2 x $T> %a, %b
target: |
  %s = add $F <2 x $T> %v, %w
  %r = shufflevector <2 x $T> %s, <2 x $T> poison, <2 x i32> <i32 1, i32 poison>
expect: proved
---
property: shuffle-moves-after-udiv
says: The same shuffle on both operands of a division can move after it, which divides lanes that were left out.
types: {T: [i4]}
inputs: {v: <2 x T>, w: <2 x T>}
source: |
  %a = shufflevector <2 x $T> %v, <2 x $T> poison, <2 x i32> zeroinitializer
  %b = shufflevector <2 x $T> %w, <2 x $T> poison, <2 x i32> zeroinitializer
  %r = udiv <2 x $T> %a, %b
target: |
  %q = udiv <2 x $T> %v, %w
  %r = shufflevector <2 x $T> %q, <2 x $T> poison, <2 x i32> zeroinitializer
expect: refuted
---
property: constant-select-to-shuffle
says: A select on a constant vector is a shuffle.
types: {T: [i8, half]}
inputs: {v: <2 x T>, w: <2 x T>}
source: |
  %r = select <2 x i1> <i1 true, i1 false>, <2 x $T> %v, <2 x $T> %w
target: |
  %r = shufflevector <2 x $T> %v, <2 x $T> %w, <2 x i32> <i32 0, i32 3>
expect: proved
---
property: undef-select-lane-to-shuffle-hole
says: An undef lane of a select's condition can become a hole in the shuffle's mask.
types: {T: [i8, half]}
inputs: {v: <2 x T>, w: <2 x T>}
source: |
  %r = select <2 x i1> <i1 true, i1 undef>, <2 x $T> %v, <2 x $T> %w
target: |
  %r = shufflevector <2 x $T> %v, <2 x $T> %w, <2 x i32> <i32 0, i32 poison>
expect: refuted
---
property: unused-shuffle-operand-to-poison
says: An operand from which a shuffle takes nothing can become poison.
types: {T: [i8, half]}
inputs: {v: <2 x T>, w: <2 x T>}
source: |
  %r = shufflevector <2 x $T> %v, <2 x $T> %w, <2 x i32> <i32 1, i32 0>
target: |
  %r = shufflevector <2 x $T> %v, <2 x $T> poison, <2 x i32> <i32 1, i32 0>
expect: proved
---
property: double-reverse-cancels
says: Reversing a vector twice changes nothing.
types: {T: vectors}
inputs: {v: T}
source: |
  %w = call $T @llvm.vector.reverse($T %v)
  %r = call $T @llvm.vector.reverse($T %w)
target: |
  ret $T %v
expect: proved
---
property: reduction-ignores-lane-order
says: An integer reduction of a reversed vector is that of the vector.
types: {T: [i8]}
each: {OP: [add, xor, umax]}
inputs: {v: <3 x T>}
source: |
  %w = call <3 x $T> @llvm.vector.reverse(<3 x $T> %v)
  %r = call $T @llvm.vector.reduce.$OP(<3 x $T> %w)
target: |
  %r = call $T @llvm.vector.reduce.$OP(<3 x $T> %v)
expect: proved
---
property: or-reduction-to-bitcast
says: An or over truth values is a test of their bits against zero.
types: {T: [<8 x i1>]}
inputs: {v: T}
source: |
  %r = call i1 @llvm.vector.reduce.or($T %v)
target: |
  %n = bitcast $T %v to i8
  %r = icmp ne i8 %n, 0
expect: proved
---
property: logical-or-of-lanes-to-reduction
says: A logical or of two lanes, written as a select, is an or reduction.
types: {T: [<2 x i1>]}
inputs: {v: T}
source: |
  %a = extractelement $T %v, i32 0
  %b = extractelement $T %v, i32 1
  %r = select i1 %a, i1 true, i1 %b
target: |
  %r = call i1 @llvm.vector.reduce.or($T %v)
expect: refuted
