property: round-trip-to-trunc
question: itofp-flags
says: A float converted to an integer and back can become llvm.trunc.
types: {T: small_floats}
each:
  - {TO: fptosi, BACK: sitofp}
  - {TO: fptoui, BACK: uitofp}
inputs: {x: T}
source: |
  %n = $TO $T %x to i8
  %r = $BACK i8 %n to $T
target: |
  %r = call $T @llvm.trunc($T %x)
expect: refuted
---
property: round-trip-with-nsz-to-trunc
question: itofp-flags
says: A float converted to an integer, and back with nsz, can become llvm.trunc.
types: {T: small_floats}
each:
  - {TO: fptosi, BACK: sitofp}
  - {TO: fptoui, BACK: uitofp}
inputs: {x: T}
source: |
  %n = $TO $T %x to i8
  %r = $BACK nsz i8 %n to $T
target: |
  %r = call $T @llvm.trunc($T %x)
expect: unsupported
---
property: itofp-gains-nsz
question: itofp-flags
says: A conversion from an integer never gives -0, so it can gain nsz.
types: {T: small_floats}
each: {OP: [sitofp, uitofp]}
inputs: {n: i8}
source: |
  %r = $OP i8 %n to $T
target: |
  %r = $OP nsz i8 %n to $T
expect: unsupported
---
property: itofp-ninf-is-finite
question: itofp-flags
says: With ninf, an integer too large for the float type converts to poison and never to infinity.
types: {T: small_floats}
each: {OP: [sitofp, uitofp]}
inputs: {n: i32}
source: |
  %r = $OP ninf i32 %n to $T
fact: poison(r) or not is_inf(r)
expect: unsupported
