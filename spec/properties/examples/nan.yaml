# Examples for semantics/nan.yaml. 0xH7E00 is the preferred NaN, 0xH7E05 a quiet one and 0xH7C05 a signalling one.

property: example-nan-payloads
says: A NaN result has either sign, and is the preferred NaN, or an operand's NaN, quieted or not.
examples:
  - fadd half inf, -inf -> 0xH7E00 | 0xHFE00
  - fadd half 0xH7E05, 1.5 -> 0xH7E00 | 0xHFE00 | 0xH7E05 | 0xHFE05
  - fadd half 1.5, 0xH7C05 -> 0xH7E00 | 0xHFE00 | 0xH7E05 | 0xHFE05 | 0xH7C05 | 0xHFC05
  - fadd half 0xH7E05, 0xH7E30 -> 0xH7E00 | 0xHFE00 | 0xH7E05 | 0xHFE05 | 0xH7E30 | 0xHFE30
expect: proved
---
property: example-nan-payloads-across-types
says: A payload keeps its high bits. If none of those is set, the result is quiet, and never an infinity.
examples:
  - fptrunc double 0x7FF8140000000001 to half -> 0xH7E00 | 0xHFE00 | 0xH7E05 | 0xHFE05
  - fptrunc double 0x7FF0000000000001 to half -> 0xH7E00 | 0xHFE00
  - fpext half 0xH7E05 to double -> 0x7FF8000000000000 | 0xFFF8000000000000 | 0x7FF8140000000000 | 0xFFF8140000000000
expect: proved
