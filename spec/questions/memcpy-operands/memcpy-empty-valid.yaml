wording: memcpy-empty-valid
format: 2
question: memcpy-operands
status: rejected
links: [https://github.com/llvm/llvm-project/issues/49459, https://github.com/llvm/llvm-project/issues/220520]
text: |
  Even if the length is zero, each pointer given to ``memcpy``, ``memmove`` or ``memset`` must be well defined and in
  bounds of its live object, as C once required.
includes: [memcpy-empty-defined]
add:
  is_valid: {kind: function, parameters: [p], value: "object_of(p).alive and in_bounds(p.address, object_of(p))"}
  "llvm.{memmove,memset}.ub.invalid_destination": not is_valid(to)
  llvm.memmove.ub.invalid_source: not is_valid(source)
expect:
  guard-on-empty-memset-is-dropped: refuted
  empty-slice-is-copied: refuted
  null-check-after-memset-is-dropped: proved
