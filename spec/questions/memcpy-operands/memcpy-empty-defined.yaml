wording: memcpy-empty-defined
format: 2
question: memcpy-operands
status: historical
links: [https://reviews.llvm.org/D86643, https://github.com/llvm/llvm-project/issues/49459]
text: |
  An undef or poison pointer given to ``memcpy``, ``memmove`` or ``memset`` is undefined behaviour even if the length
  is zero. A null or dangling one is then still allowed.
add:
  "llvm.{memmove,memset}.ub.undefined_destination": poison(to) or undef(to)
  llvm.memmove.ub.undefined_source: poison(source) or undef(source)
expect:
  guard-on-empty-memset-is-dropped: refuted
