wording: store-poison-ub
format: 2
question: memory-poison
status: rejected
links: [https://github.com/llvm/llvm-project/pull/141339, https://github.com/llvm/llvm-project/pull/109240]
text: |
  It is undefined behaviour to store a value that has a poison lane or field. Neither the caller nor a callee leaves
  poison in memory. Undef may still be stored.
replace:
  outside_byte.let.poison_bits: zero(i8)
add:
  store.ub.poison: poison(x)
  llvm.masked.scatter.ub.poison: enabled and poison(x)
  llvm.masked.compressstore.ub.poison: any(mask[n] and poison(x[n]) for n in range(N))
  llvm.matrix.column.major.store.ub.poison: poison(x)
  llvm.memset.ub.poison: size != 0 and poison(x)
expect:
  value-is-spilled: refuted
  load-is-widened: proved
  packed-lanes-are-spilled: refuted
