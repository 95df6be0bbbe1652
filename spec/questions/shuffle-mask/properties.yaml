property: identity-shuffle-with-hole-is-dropped
question: shuffle-mask
says: A shuffle that keeps each lane in place or leaves it unset can go.
types: {T: [i8, half]}
inputs: {v: <3 x T>, w: <3 x T>}
source: |
  %r = shufflevector <3 x $T> %v, <3 x $T> %w, <3 x i32> <i32 0, i32 poison, i32 2>
target: |
  ret <3 x $T> %v
expect: proved
---
property: undef-insert-to-shuffle
question: shuffle-mask
says: Inserting undef into a lane can become a shuffle that leaves the lane unset.
types: {T: [i8, half]}
inputs: {v: <3 x T>}
source: |
  %r = insertelement <3 x $T> %v, $T undef, i32 0
target: |
  %r = shufflevector <3 x $T> %v, <3 x $T> poison, <3 x i32> <i32 undef, i32 1, i32 2>
expect: refuted
---
property: shuffle-hole-is-masked-off
question: shuffle-mask
says: An and with zero makes a plain zero of an unset lane, even if the operands are poison.
types: {T: [i1, i8]}
source: |
  %s = shufflevector <2 x $T> poison, <2 x $T> poison, <2 x i32> poison
  %r = and <2 x $T> %s, zeroinitializer
fact: not poison(r) and r == 0
expect: refuted
