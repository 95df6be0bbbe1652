property: phi-to-select-keeps-flags
question: select-fast-math-scope
says: A phi that joins a triangle can become a select with the same fast-math flags.
types: {T: floats}
flags: {F: [nnan, ninf, nsz]}
inputs: {c: i1, a: T, b: T}
source: |
  entry:
    br i1 %c, label %then, label %join
  then:
    br label %join
  join:
    %r = phi $F $T [ %a, %then ], [ %b, %entry ]
target: |
  %r = select $F i1 %c, $T %a, $T %b
expect: proved
---
property: select-ignores-unchosen-poison
question: select-fast-math-scope
says: Whatever its flags, a select does not pass on poison from the arm that it does not pick.
types: {T: floats}
flags: {F: [nnan, ninf, nsz]}
constants: {C: T}
given:
  finite: not is_nan(C) and not is_inf(C)
source: |
  %r = select $F i1 true, $T $C, $T poison
fact: not poison(r)
expect: proved
---
property: select-ignores-unchosen-value
question: select-fast-math-scope
says: No NaN or infinity in the arm that is not picked makes a select poison.
types: {T: floats}
flags: {F: [nnan, ninf, nsz]}
constants: {C: T, D: T}
given:
  finite: not is_nan(C) and not is_inf(C)
source: |
  %r = select $F i1 true, $T $C, $T $D
fact: not poison(r)
expect: proved
---
property: rfc-chain-1-phi-to-select
question: select-fast-math-scope
says: A phi nnan with poison on an edge that is never taken can become a select nnan.
types: {T: floats}
inputs: {x: T}
source: |
  entry:
    br i1 true, label %join, label %never
  never:
    br label %join
  join:
    %r = phi nnan $T [ poison, %never ], [ %x, %entry ]
target: |
  %r = select nnan i1 true, $T %x, $T poison
expect: proved
---
property: rfc-chain-2-poison-arm-to-nan
question: select-fast-math-scope
says: The poison in the unchosen arm of a select nnan can become a NaN, as it can become any value.
types: {T: floats}
inputs: {x: T}
constants: {N: T}
given:
  nan: is_nan(N)
source: |
  %r = select nnan i1 true, $T %x, $T poison
target: |
  %r = select nnan i1 true, $T %x, $T $N
expect: proved
---
property: rfc-chain-3-select-to-poison
question: select-fast-math-scope
says: A select nnan with a NaN in its unchosen arm folds to poison.
types: {T: floats}
inputs: {x: T}
constants: {N: T}
given:
  nan: is_nan(N)
source: |
  %r = select nnan i1 true, $T %x, $T $N
target: |
  ret $T poison
expect: refuted
---
property: rfc-chain-whole-phi-to-poison
question: select-fast-math-scope
says: The three steps together fold a harmless phi nnan to poison, so no wording may allow all of them.
types: {T: floats}
inputs: {x: T}
source: |
  entry:
    br i1 true, label %join, label %never
  never:
    br label %join
  join:
    %r = phi nnan $T [ poison, %never ], [ %x, %entry ]
target: |
  ret $T poison
expect: refuted
---
property: select-to-maxnum-keeps-ninf
question: select-fast-math-scope
says: Signalling NaNs aside, a compare and select can become a maxnum that takes ninf from the select.
links: [https://github.com/llvm/llvm-project/issues/136430]
types: {T: floats, B: bool(T)}
inputs: {x: T}
constants: {C: T}
given:
  not_signalling: not is_signalling(x)
  finite: not is_nan(C) and not is_inf(C)
source: |
  %c = fcmp ogt $T %x, $C
  %r = select nnan ninf nsz $B %c, $T %x, $T $C
target: |
  %r = call ninf nsz $T @llvm.maxnum($T %x, $T $C)
expect: refuted
---
property: select-to-minnum-keeps-ninf
question: select-fast-math-scope
says: Signalling NaNs aside, a compare and select can become a minnum that takes ninf from the select.
types: {T: floats, B: bool(T)}
inputs: {x: T}
constants: {C: T}
given:
  not_signalling: not is_signalling(x)
  finite: not is_nan(C) and not is_inf(C)
source: |
  %c = fcmp olt $T %x, $C
  %r = select nnan ninf nsz $B %c, $T %x, $T $C
target: |
  %r = call ninf nsz $T @llvm.minnum($T %x, $T $C)
expect: refuted
---
property: select-to-minmax-takes-ninf-from-fcmp
question: select-fast-math-scope
says: Signalling NaNs aside, a compare and select can become a maxnum or minnum that takes ninf from the fcmp.
links: [https://github.com/llvm/llvm-project/pull/136433]
types: {T: small_floats, B: bool(T)}
each:
  - {P: ogt, OP: maxnum}
  - {P: olt, OP: minnum}
flags: {F: [ninf], G: [ninf]}
inputs: {x: T}
constants: {C: T}
given:
  not_signalling: not is_signalling(x)
source: |
  %c = fcmp $F $P $T %x, $C
  %r = select nnan nsz $G $B %c, $T %x, $T $C
target: |
  %r = call nsz $F $T @llvm.$OP($T %x, $T $C)
expect: proved
---
property: select-to-minmax-with-signalling-nan
question: select-fast-math-scope
says: With no ninf involved, a compare and select can become a maxnum or minnum even if x is a signalling NaN.
links: [https://github.com/llvm/llvm-project/issues/170486]
types: {T: [half, double], B: bool(T)}
each:
  - {P: ogt, OP: maxnum}
  - {P: olt, OP: minnum}
inputs: {x: T noundef}
constants: {C: T}
given:
  finite: not is_nan(C) and not is_inf(C)
source: |
  %c = fcmp $P $T %x, $C
  %r = select nnan nsz $B %c, $T %x, $T $C
target: |
  %r = call nsz $T @llvm.$OP($T %x, $T $C)
expect: refuted
---
property: fcmp-gains-nnan-from-select
question: select-fast-math-scope
says: An fcmp can take nnan from the select that picks between its operands.
types: {T: [half, double], B: bool(T)}
inputs: {a: T, b: T}
source: |
  %c = fcmp olt $T %a, %b
  %r = select nnan $B %c, $T %a, $T %b
target: |
  %c = fcmp nnan olt $T %a, %b
  %r = select nnan $B %c, $T %a, $T %b
expect: refuted
