property: scalar-passes-through-a-lane
question: vector-poison
says: Scalar work can move into one lane of a vector whose other lanes are poison.
types: {T: [i8, half]}
inputs: {x: T}
source: |
  ret $T %x
target: |
  %v = insertelement <4 x $T> poison, $T %x, i32 2
  %r = extractelement <4 x $T> %v, i32 2
expect: proved
---
property: flag-in-one-lane-speaks-for-another
question: vector-poison
says: If lane 0 of an add nuw is not poison, lane 1 did not wrap either.
types: {T: [i4, i32]}
inputs: {v: <2 x T> noundef, w: <2 x T> noundef}
source: |
  %flagged = add nuw <2 x $T> %v, %w
  %first = extractelement <2 x $T> %flagged, i32 0
  %plain = add <2 x $T> %v, %w
  %wraps = icmp ult <2 x $T> %plain, %v
  %second_wraps = extractelement <2 x i1> %wraps, i32 1
fact: poison(first) or not second_wraps
expect: refuted
