wording: memory-poison-per-byte
format: 2
question: memory-poison
status: rejected
links: [https://github.com/llvm/llvm-project/pull/178666]
text: |
  A store that makes one bit of a byte poison makes all eight so. ``bitcast`` still works bit by bit.
replace:
  encode_bits.let.poison_bits: "[wrap(255 if slice(spoiled, 8 * n, 8) != 0 else 0, i8) for n in range(size)]"
  outside_byte.let.poison_bits: wrap(255 if b.poison != 0 else 0, i8)
expect:
  packed-lanes-are-spilled: refuted
  law.decode-undoes-encode.load: refuted
