wording: count-zeros-undef
question: count-zeros
status: historical
links: [https://reviews.llvm.org/D117912]
text: |
  When their second argument is true, ``llvm.ctlz`` and ``llvm.cttz`` give undef for zero.
remove: ["llvm.{ctlz,cttz}.poison.zero"]
add:
  "llvm.{ctlz,cttz}.undef.zero": zero_is_poison and x == 0
expect:
  count-guard-to-mask: proved
  count-is-below-width: refuted
