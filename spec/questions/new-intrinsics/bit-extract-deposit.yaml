wording: bit-extract-deposit
question: new-intrinsics
status: merged
links: [https://github.com/llvm/llvm-project/pull/200570]
text: |
  ``pext`` gathers the bits of its first operand that the mask selects, and packs them at the low end. ``pdep`` spreads
  the lowest bits over the places that the mask selects. All other bits are zero.
add:
  llvm.pext:
    types: {T: int}
    operands: {x: T, mask: T}
    result: T
    value: fold([total + total | lshr(x, n) & 1 for n in reversed(range(width(T))) if bit(mask, n)], total=wrap(0, T))
    laws: [speculatable]
  llvm.pdep:
    types: {T: int}
    operands: {x: T, mask: T}
    result: T
    let:
      below: "[wrap(count(bit(mask, k) for k in range(n)), T) for n in range(width(T))]"
    value: fold([total | shl(lshr(x, below[n]) & 1, n) for n in range(width(T)) if bit(mask, n)], total=wrap(0, T))
    laws: [speculatable]
expect:
  deposit-of-extract-is-and: proved
  extract-and-deposit-of-constants: proved
