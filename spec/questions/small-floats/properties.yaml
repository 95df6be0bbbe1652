property: small-floats-have-their-largest-values
question: small-floats
says: Each format's largest code is its largest number, which infinity saturates to.
examples:
  - call float @llvm.convert.from.arbitrary.fp(i8 123, metadata !"Float8E5M2") -> 57344.0
  - call i8 @llvm.convert.to.arbitrary.fp(float inf, metadata !"Float8E5M2", metadata !"round.tonearest", i1 true) -> 123
  - call float @llvm.convert.from.arbitrary.fp(i8 127, metadata !"Float8E5M2FNUZ") -> 57344.0
  - call i8 @llvm.convert.to.arbitrary.fp(float inf, metadata !"Float8E5M2FNUZ", metadata !"round.tonearest", i1 true) -> 127
  - call float @llvm.convert.from.arbitrary.fp(i8 119, metadata !"Float8E4M3") -> 240.0
  - call i8 @llvm.convert.to.arbitrary.fp(float inf, metadata !"Float8E4M3", metadata !"round.tonearest", i1 true) -> 119
  - call float @llvm.convert.from.arbitrary.fp(i8 126, metadata !"Float8E4M3FN") -> 448.0
  - call i8 @llvm.convert.to.arbitrary.fp(float inf, metadata !"Float8E4M3FN", metadata !"round.tonearest", i1 true) -> 126
  - call float @llvm.convert.from.arbitrary.fp(i8 127, metadata !"Float8E4M3FNUZ") -> 240.0
  - call i8 @llvm.convert.to.arbitrary.fp(float inf, metadata !"Float8E4M3FNUZ", metadata !"round.tonearest", i1 true) -> 127
  - call float @llvm.convert.from.arbitrary.fp(i8 127, metadata !"Float8E4M3B11FNUZ") -> 30.0
  - call i8 @llvm.convert.to.arbitrary.fp(float inf, metadata !"Float8E4M3B11FNUZ", metadata !"round.tonearest", i1 true) -> 127
  - call float @llvm.convert.from.arbitrary.fp(i8 111, metadata !"Float8E3M4") -> 15.5
  - call i8 @llvm.convert.to.arbitrary.fp(float inf, metadata !"Float8E3M4", metadata !"round.tonearest", i1 true) -> 111
  - call float @llvm.convert.from.arbitrary.fp(i6 31, metadata !"Float6E3M2FN") -> 28.0
  - call i6 @llvm.convert.to.arbitrary.fp(float inf, metadata !"Float6E3M2FN", metadata !"round.tonearest", i1 true) -> 31
  - call float @llvm.convert.from.arbitrary.fp(i6 31, metadata !"Float6E2M3FN") -> 7.5
  - call i6 @llvm.convert.to.arbitrary.fp(float inf, metadata !"Float6E2M3FN", metadata !"round.tonearest", i1 true) -> 31
  - call float @llvm.convert.from.arbitrary.fp(i4 7, metadata !"Float4E2M1FN") -> 6.0
  - call i4 @llvm.convert.to.arbitrary.fp(float inf, metadata !"Float4E2M1FN", metadata !"round.tonearest", i1 true) -> 7
expect: unsupported
---
property: small-floats-round-and-overflow
question: small-floats
says: A value is rounded first, and is then tested against the range.
examples:
  - call i8 @llvm.convert.to.arbitrary.fp(float 464.0, metadata !"Float8E4M3FN", metadata !"round.tonearest", i1 false) -> 126
  - call i8 @llvm.convert.to.arbitrary.fp(float 465.0, metadata !"Float8E4M3FN", metadata !"round.tonearest", i1 false) -> poison
  - call i8 @llvm.convert.to.arbitrary.fp(float -65536.0, metadata !"Float8E5M2", metadata !"round.tonearest", i1 false) -> -4
  - call i4 @llvm.convert.to.arbitrary.fp(float 0.25, metadata !"Float4E2M1FN", metadata !"round.tonearest", i1 false) -> 0
  - call i4 @llvm.convert.to.arbitrary.fp(float 0.25, metadata !"Float4E2M1FN", metadata !"round.upward", i1 false) -> 1
  - call i4 @llvm.convert.to.arbitrary.fp(float -2.5, metadata !"Float4E2M1FN", metadata !"round.downward", i1 false) -> -3
  - call i8 @llvm.convert.to.arbitrary.fp(float -0.0, metadata !"Float8E4M3FNUZ", metadata !"round.tonearest", i1 false) -> 0
  - call i8 @llvm.convert.to.arbitrary.fp(float 0x7FF8000000000000, metadata !"Float8E4M3FNUZ", metadata !"round.tonearest", i1 false) -> -128
  - call i8 @llvm.convert.to.arbitrary.fp(float 0x7FF8000000000000, metadata !"Float8E4M3FN", metadata !"round.tonearest", i1 false) -> 127 | -1
  - call i6 @llvm.convert.to.arbitrary.fp(float 0x7FF8000000000000, metadata !"Float6E3M2FN", metadata !"round.tonearest", i1 false) -> poison
  - call float @llvm.convert.from.arbitrary.fp(i8 1, metadata !"Float8E4M3FN") -> 0x3F60000000000000
  - call float @llvm.convert.from.arbitrary.fp(i8 127, metadata !"Float8E8M0FNU") -> 1.0
  - call float @llvm.convert.from.arbitrary.fp(i8 0, metadata !"Float8E8M0FNU") -> 0x3800000000000000
  - call half @llvm.convert.from.arbitrary.fp(i8 -2, metadata !"Float8E8M0FNU") -> inf
  - call half @llvm.convert.from.arbitrary.fp(i8 -128, metadata !"Float8E5M2FNUZ") -> 0xH7E00 | 0xHFE00
expect: unsupported
---
property: small-float-survives-a-round-trip
question: small-floats
says: Converting a code that is no NaN to a half and back gives that code.
each: {F: [Float8E5M2, Float8E4M3FN, Float8E4M3B11FNUZ]}
inputs: {x: i8 noundef}
source: |
  %h = call nnan half @llvm.convert.from.arbitrary.fp(i8 %x, metadata !"$F")
  %r = call i8 @llvm.convert.to.arbitrary.fp(half %h, metadata !"$F", metadata !"round.upward", i1 false)
target: |
  ret i8 %x
expect: unsupported
