wording: nofpclass-metadata
format: 2
links: [https://github.com/llvm/llvm-project/pull/177140]
text: |
  ``!nofpclass`` on a load gives poison for the classes of its mask, as the attribute does.
add:
  nofpclass.as_metadata: true
---
property: nofpclass-load-is-no-nan
inputs: {p: ptr}
source: |
  %x = load half, ptr %p, !nofpclass !{i32 3}
  %r = fcmp uno half %x, 0.0
target: ret i1 false
expect: proved
