# Extensions, truncations, conversions and bitcasts.

property: zext-nneg-to-sext
says: A zext nneg is a sext.
types: {T: arithmetic, W: wider(T)}
inputs: {x: T}
source: |
  %r = zext nneg $T %x to $W
target: |
  %r = sext $T %x to $W
expect: proved
---
property: sext-to-zext-nneg
says: A sext is a zext nneg, with nothing known of the sign.
types: {T: arithmetic, W: wider(T)}
inputs: {x: T}
source: |
  %r = sext $T %x to $W
target: |
  %r = zext nneg $T %x to $W
expect: refuted
---
property: lossless-trunc-is-undone
says: A truncation that lost nothing is undone by the matching extension.
types: {T: [i8, <2 x i8>], W: wider(T)}
each:
  - {FLAG: nuw, EXT: zext}
  - {FLAG: nsw, EXT: sext}
inputs: {x: W}
source: |
  %t = trunc $FLAG $W %x to $T
  %r = $EXT $T %t to $W
target: |
  ret $W %x
expect: proved
---
property: trunc-nuw-is-undone-by-sext
says: A truncation with nuw is undone by a sign extension.
types: {T: arithmetic, W: wider(T)}
inputs: {x: W}
source: |
  %t = trunc nuw $W %x to $T
  %r = sext $T %t to $W
target: |
  ret $W %x
expect: refuted
---
property: trunc-then-zext-to-mask
says: Truncating and extending with zeros is a mask.
types: {T: arithmetic, W: wider(T)}
inputs: {x: W}
computed:
  M: wrap(unsigned_max(T), W)
source: |
  %t = trunc $W %x to $T
  %r = zext $T %t to $W
target: |
  %r = and $W %x, $M
expect: proved
---
property: truncs-merge-with-common-flags
says: Two truncations merge, with the flags that both had.
types: {T: [i1, i8]}
flags: {F: [nuw, nsw], G: [nuw, nsw], H: F & G}
inputs: {x: i32}
source: |
  %t = trunc $F i32 %x to i16
  %r = trunc $G i16 %t to $T
target: |
  %r = trunc $H i32 %x to $T
expect: proved
---
property: zexts-merge-with-outer-nneg
says: Two zero extensions merge, with the nneg of the outer one.
types: {T: [i1, i8]}
inputs: {x: T}
source: |
  %z = zext $T %x to i16
  %r = zext nneg i16 %z to i32
target: |
  %r = zext nneg $T %x to i32
expect: refuted
---
property: extension-distributes-over-unwrapped-add
says: An extension moves inside an add that does not wrap in its sense, which lets a loop counter widen.
types: {T: [i4, i8], W: wider(T)}
each:
  - {FLAG: nsw, EXT: sext}
  - {FLAG: nuw, EXT: zext}
inputs: {a: T, b: T}
source: |
  %s = add $FLAG $T %a, %b
  %r = $EXT $T %s to $W
target: |
  %p = $EXT $T %a to $W
  %q = $EXT $T %b to $W
  %r = add $FLAG $W %p, %q
expect: proved
---
property: sext-distributes-over-any-add
says: A sign extension moves inside an add that may wrap.
types: {T: small_ints, W: wider(T)}
inputs: {a: T, b: T}
source: |
  %s = add $T %a, %b
  %r = sext $T %s to $W
target: |
  %p = sext $T %a to $W
  %q = sext $T %b to $W
  %r = add $W %p, %q
expect: refuted
---
property: narrowed-add-drops-flags
says: A truncated add is an add of truncated operands, without flags.
types: {T: small_ints, W: wider(T)}
flags: {F: [nuw, nsw]}
inputs: {a: W, b: W}
source: |
  %s = add $F $W %a, %b
  %r = trunc $W %s to $T
target: |
  %p = trunc $W %a to $T
  %q = trunc $W %b to $T
  %r = add $T %p, %q
expect: proved
---
property: narrowed-add-keeps-flags
says: A truncated add is an add of truncated operands, with the same flags.
types: {T: small_ints, W: wider(T)}
flags: {F: [nuw, nsw]}
inputs: {a: W, b: W}
source: |
  %s = add $F $W %a, %b
  %r = trunc $W %s to $T
target: |
  %p = trunc $W %a to $T
  %q = trunc $W %b to $T
  %r = add $F $T %p, %q
expect: refuted
---
property: narrowed-shl-keeps-amount
says: A truncated left shift is a narrow shift by the truncated amount.
types: {T: small_ints, W: wider(T)}
inputs: {x: W, n: W}
source: |
  %s = shl $W %x, %n
  %r = trunc $W %s to $T
target: |
  %p = trunc $W %x to $T
  %q = trunc $W %n to $T
  %r = shl $T %p, %q
expect: refuted
---
property: trunc-nuw-to-bool-is-nonzero-test
says: A truncation with nuw to i1 is a test for not being zero.
types: {T: wide_ints, B: bool(T)}
inputs: {x: T}
source: |
  %r = trunc nuw $T %x to $B
target: |
  %r = icmp ne $T %x, 0
expect: proved
---
property: uitofp-nneg-to-sitofp
says: A uitofp nneg is a sitofp.
types: {T: [i8, i16]}
inputs: {x: T}
source: |
  %r = uitofp nneg $T %x to half
target: |
  %r = sitofp $T %x to half
expect: proved
---
property: narrow-integer-survives-float
says: An integer that fits a float's significand comes back from it unchanged.
types: {T: [i8]}
each:
  - {THERE: sitofp, BACK: fptosi}
  - {THERE: uitofp, BACK: fptoui}
inputs: {x: T}
source: |
  %f = $THERE $T %x to half
  %r = $BACK half %f to $T
target: |
  ret $T %x
expect: proved
---
property: wide-integer-survives-float
says: An integer as wide as a float comes back from it unchanged.
types: {T: [i16]}
inputs: {x: T}
source: |
  %f = sitofp $T %x to half
  %r = fptosi half %f to $T
target: |
  ret $T %x
expect: refuted
---
property: fpext-then-fptrunc-cancels
says: Widening a float and narrowing it again changes nothing.
types: {T: small_floats, W: wider(T)}
inputs: {x: T}
source: |
  %w = fpext $T %x to $W
  %r = fptrunc $W %w to $T
target: |
  ret $T %x
expect: proved
---
property: fptrunc-then-fpext-cancels
says: Narrowing a float and widening it again changes nothing.
types: {T: small_floats, W: wider(T)}
inputs: {x: W}
source: |
  %n = fptrunc $W %x to $T
  %r = fpext $T %n to $W
target: |
  ret $W %x
expect: refuted
---
property: fptosi-to-saturating
says: A conversion to an integer can become the saturating one.
types: {T: small_floats}
each: {OP: [fptosi, fptoui]}
inputs: {x: T}
source: |
  %r = $OP $T %x to i8
target: |
  %r = call i8 @llvm.$OP.sat($T %x)
expect: proved
---
property: bitcast-round-trip-cancels
says: A bitcast to an integer and back changes nothing, NaNs included.
types: {T: floats, I: bits(T)}
inputs: {x: T}
source: |
  %n = bitcast $T %x to $I
  %r = bitcast $I %n to $T
target: |
  ret $T %x
expect: proved
---
property: bitcast-through-wider-lanes-is-added
says: A vector can be sent through one wide integer and back, though a lane may be poison.
types: {T: [i8], W: wider(T)}
inputs: {v: <2 x T>}
source: |
  ret <2 x $T> %v
target: |
  %n = bitcast <2 x $T> %v to $W
  %r = bitcast $W %n to <2 x $T>
expect: refuted
