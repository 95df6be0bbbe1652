wording: samesign-signum
question: samesign
status: rejected
links: [https://github.com/llvm/llvm-project/issues/174794]
text: |
  ``icmp samesign`` gives poison unless its operands, read as signed, are both negative, both zero or both positive.
replace:
  icmp.poison.samesign: samesign and (sign_bit(a) != sign_bit(b) or (a == 0) != (b == 0))
expect:
  samesign-with-zero-is-equal: proved
  non-negative-operands-gain-samesign: refuted
