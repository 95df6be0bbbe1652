# Integer intrinsics.

llvm.abs:
  langref: int_abs
  aliases: [abs]
  types: {T: int}
  operands: {x: T, min_is_poison: i1}
  result: T
  immediates: [min_is_poison]
  value: -x if sign_bit(x) else x
  poison:
    minimum: min_is_poison and x == signed_min(T)
  laws: [speculatable]

llvm.smax:
  langref: int_smax
  aliases: [smax]
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  value: a if sgt(a, b) else b
  laws: [speculatable, commutative]

llvm.smin:
  langref: int_smin
  aliases: [smin]
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  value: a if slt(a, b) else b
  laws: [speculatable, commutative]

llvm.umax:
  langref: int_umax
  aliases: [umax]
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  value: a if ugt(a, b) else b
  laws: [speculatable, commutative]

llvm.umin:
  langref: int_umin
  aliases: [umin]
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  value: a if ult(a, b) else b
  laws: [speculatable, commutative]

llvm.scmp:
  langref: int_scmp
  aliases: [scmp]
  types: {T: int, U: int}
  operands: {a: T, b: T}
  result: U
  requires:
    room: width(U) >= 2
  value: -1 if slt(a, b) else 1 if sgt(a, b) else 0
  laws: [speculatable]

llvm.ucmp:
  langref: int_ucmp
  aliases: [ucmp]
  types: {T: int, U: int}
  operands: {a: T, b: T}
  result: U
  requires:
    room: width(U) >= 2
  value: -1 if ult(a, b) else 1 if ugt(a, b) else 0
  laws: [speculatable]

llvm.ctpop:
  langref: int_ctpop
  aliases: [ctpop]
  types: {T: int}
  operands: {x: T}
  result: T
  value: count(bit(x, n) for n in range(width(T)))
  laws: [speculatable]

llvm.ctlz:
  langref: int_ctlz
  aliases: [ctlz]
  types: {T: int}
  operands: {x: T, zero_is_poison: i1}
  result: T
  immediates: [zero_is_poison]
  value: first([n for n in range(width(T)) if bit(x, width(T) - 1 - n)], width(T))
  poison:
    zero: zero_is_poison and x == 0
  laws: [speculatable]

llvm.cttz:
  langref: int_cttz
  aliases: [cttz]
  types: {T: int}
  operands: {x: T, zero_is_poison: i1}
  result: T
  immediates: [zero_is_poison]
  value: first([n for n in range(width(T)) if bit(x, n)], width(T))
  poison:
    zero: zero_is_poison and x == 0
  laws: [speculatable]

llvm.bswap:
  langref: int_bswap
  aliases: [bswap]
  types: {T: int}
  operands: {x: T}
  result: T
  requires:
    even_bytes: width(T) % 16 == 0
  value: concat([slice(x, 8 * n, 8) for n in range(width(T) // 8)])
  laws: [speculatable]

llvm.bitreverse:
  langref: int_bitreverse
  aliases: [bitreverse]
  types: {T: int}
  operands: {x: T}
  result: T
  value: concat([bit(x, n) for n in range(width(T))])
  laws: [speculatable]

llvm.fshl:
  langref: int_fshl
  aliases: [fshl]
  types: {T: int}
  operands: {a: T, b: T, n: T}
  result: T
  let:
    amount: urem(n, width(T))
  value: shl(a, amount) | lshr(b, width(T) - amount)
  laws: [speculatable]

llvm.fshr:
  langref: int_fshr
  aliases: [fshr]
  types: {T: int}
  operands: {a: T, b: T, n: T}
  result: T
  let:
    amount: urem(n, width(T))
  value: shl(a, width(T) - amount) | lshr(b, amount)
  laws: [speculatable]

llvm.clmul:
  langref: int_clmul
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  value: fold([total ^ shl(a, n) for n in range(width(T)) if bit(b, n)], total=wrap(0, T))
  laws: [speculatable, commutative]
