# Examples for semantics/fast-math.yaml.

property: example-nnan
says: A NaN operand or result gives poison, and an infinity does not.
examples:
  - fadd nnan half inf, 1.5 -> inf
  - fadd nnan half inf, -inf -> poison
  - fcmp uno half 0xH7E00, 1.5 -> true
  - fcmp nnan uno half 0xH7E00, 1.5 -> poison
  - fneg nnan <2 x half> <half 0xH7E00, half 1.5> -> <poison, -1.5>
  - fsub fast half 4.0, 0xH7E00 -> poison
expect: proved
---
property: example-ninf
says: An infinite operand or result gives poison, and a NaN does not.
examples:
  - fmul ninf half 32752.0, 2.0 -> 65504.0
  - fmul ninf half 32768.0, 2.0 -> poison
  - fdiv half 1.5, inf -> 0.0
  - fdiv ninf half 1.5, inf -> poison
  - fneg ninf half 0xH7E00 -> 0xHFE00
  - fdiv fast half 1.5, inf -> poison
expect: proved
---
property: example-nsz
says: A zero operand and a zero result may each have either sign. No other value may.
examples:
  - fsub half 1.5, 1.5 -> 0.0
  - fsub nsz half 1.5, 1.5 -> 0.0 | -0.0
  - fsub nsz half 1.5, 1.0 -> 0.5
  - fdiv half 1.5, 0.0 -> inf
  - fdiv nsz half 1.5, 0.0 -> inf | -inf
  - fneg nsz half 0xH0001 -> 0xH8001
expect: proved
---
property: example-rewrite-flags-may-be-dropped
says: The flags that allow rewrites may be dropped, whatever they allow.
each: {FLAG: [reassoc, arcp, contract, afn]}
inputs: {a: half, b: half}
source: "%r = fmul $FLAG half %a, %b"
target: "%r = fmul half %a, %b"
expect: proved
---
property: example-fast-allows-either-zero
says: "`fast` includes `nsz`."
source: "%r = fneg fast half 0.0"
target: ret half 0.0
expect: proved
---
property: example-fast-is-every-flag
says: "`fast` allows all that the seven flags allow together."
inputs: {a: half noundef, b: half noundef}
source: "%r = fmul fast half %a, %b"
target: "%r = fmul nnan ninf nsz reassoc arcp contract afn half %a, %b"
expect: proved
