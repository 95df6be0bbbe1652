property: fptoi-guard-to-mask
question: fptoi-overflow
says: A select that gives 0 for a NaN in place of its conversion can become a mask.
types: {T: [half, float]}
each: {OP: [fptosi, fptoui]}
inputs: {x: T noundef}
source: |
  %number = fcmp ord $T %x, 0.0
  %n = $OP $T %x to i8
  %r = select i1 %number, i8 %n, i8 0
target: |
  %number = fcmp ord $T %x, 0.0
  %n = $OP $T %x to i8
  %mask = sext i1 %number to i8
  %r = and i8 %n, %mask
expect: refuted
---
property: fptoi-of-nan-folds-to-poison
question: fptoi-overflow
says: Converting a NaN or an infinity to an integer folds to poison.
types: {T: [half, double]}
each: {OP: [fptosi, fptoui]}
constants: {C: T}
given:
  not_finite: is_nan(C) or is_inf(C)
source: |
  %r = $OP $T $C to i32
target: |
  ret i32 poison
expect: proved
---
property: fptoi-absorbs-extension
question: fptoi-overflow
says: A conversion that is then extended can convert to the wide type at once.
types: {T: small_floats}
each:
  - {OP: fptosi, EXT: sext}
  - {OP: fptoui, EXT: zext}
inputs: {x: T}
source: |
  %n = $OP $T %x to i8
  %r = $EXT i8 %n to i16
target: |
  %r = $OP $T %x to i16
expect: proved
