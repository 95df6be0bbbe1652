wording: dereferenceable-at-point
format: 2
question: dereferenceable-scope
status: merged
links: [https://github.com/llvm/llvm-project/pull/204795, https://github.com/llvm/llvm-project/issues/171777]
text: |
  ``dereferenceable`` holds at one point: on entry for a parameter, and at the return for a result. The object may be
  freed afterwards.
remove: [any_access.ub.dereferenceable, dereferencing.doubt.lasts]
expect:
  load-is-hoisted-after-call: refuted
  free-of-a-reference-is-unreachable: refuted
