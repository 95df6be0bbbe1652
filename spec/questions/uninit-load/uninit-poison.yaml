wording: uninit-poison
format: 2
question: uninit-load
status: proposed
links: [https://github.com/llvm/llvm-project/issues/52930, https://reviews.llvm.org/D128501]
text: |
  The bits of a new object, and of one whose lifetime has just started, are poison. A scalar or lane that is loaded
  from any of them is poison.
replace:
  uninitialised_byte.value: poison_byte()
expect:
  variable-set-on-one-path-is-promoted: proved
  bit-field-is-set-in-a-fresh-word: refuted
  load-widens-over-unwritten-bytes: refuted
