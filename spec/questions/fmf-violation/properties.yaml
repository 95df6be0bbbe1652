property: nan-guard-to-and
question: fmf-violation
says: A select that keeps NaNs away from an fcmp nnan can become an and.
types: {T: floats, B: bool(T)}
inputs: {x: T noundef, y: T noundef}
source: |
  %numbers = fcmp ord $T %x, %y
  %less = fcmp nnan olt $T %x, %y
  %r = select $B %numbers, $B %less, $B false
target: |
  %numbers = fcmp ord $T %x, %y
  %less = fcmp nnan olt $T %x, %y
  %r = and $B %numbers, %less
expect: refuted
---
property: broken-flag-folds-to-poison
question: fmf-violation
says: An operation with nnan and ninf on a constant that breaks one of them folds to poison.
types: {T: small_floats}
each: {OP: [fadd, fmul]}
inputs: {x: T}
constants: {C: T}
given:
  not_finite: is_nan(C) or is_inf(C)
source: |
  %r = $OP nnan ninf $T %x, $C
target: |
  ret $T poison
expect: proved
---
property: broken-flag-folds-to-undef
question: fmf-violation
says: An operation with nnan and ninf on a constant that breaks one of them folds to undef.
types: {T: small_floats}
each: {OP: [fadd, fmul]}
inputs: {x: T}
constants: {C: T}
given:
  not_finite: is_nan(C) or is_inf(C)
source: |
  %r = $OP nnan ninf $T %x, $C
target: |
  ret $T undef
expect: proved
---
property: flagged-result-needs-no-freeze
question: fmf-violation
says: A flagged operation on a well-defined operand is well defined, so a freeze of it can go.
types: {T: floats}
flags: {F: [nnan, ninf]}
inputs: {x: T noundef}
source: |
  %n = fneg $F $T %x
  %r = freeze $T %n
target: |
  %r = fneg $F $T %x
expect: refuted
