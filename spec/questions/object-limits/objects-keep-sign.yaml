wording: objects-keep-sign
format: 2
question: object-limits
status: rejected
links: [https://github.com/llvm/llvm-project/pull/90824]
text: |
  All addresses that are in bounds of one object, its end included, have the same sign bit.
add:
  may_exist.let.limits.sign: sign_bit(o.start) == sign_bit(o.start + o.size)
expect:
  inbounds-order-is-signed-too: proved
