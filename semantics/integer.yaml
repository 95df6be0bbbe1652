# Integer arithmetic, logic, comparison and casts.

add:
  langref: i_add
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  flags: [nuw, nsw]
  strict: [a, b]
  value: a + b
  poison:
    nuw: nuw and not fits_unsigned(unsigned(a) + unsigned(b), T)
    nsw: nsw and not fits_signed(signed(a) + signed(b), T)
  laws: [speculatable, commutative]

sub:
  langref: i_sub
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  flags: [nuw, nsw]
  strict: [a, b]
  value: a - b
  poison:
    nuw: nuw and not fits_unsigned(unsigned(a) - unsigned(b), T)
    nsw: nsw and not fits_signed(signed(a) - signed(b), T)
  laws: [speculatable]

mul:
  langref: i_mul
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  flags: [nuw, nsw]
  strict: [a, b]
  value: a * b
  poison:
    nuw: nuw and not fits_unsigned(unsigned(a) * unsigned(b), T)
    nsw: nsw and not fits_signed(signed(a) * signed(b), T)
  laws: [speculatable, commutative]

udiv:
  langref: i_udiv
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  flags: [exact]
  strict: [a, b]
  value: udiv(a, b)
  ub:
    by_zero: poison(b) or b == 0
  poison:
    exact: exact and urem(a, b) != 0

sdiv:
  langref: i_sdiv
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  flags: [exact]
  strict: [a, b]
  value: sdiv(a, b)
  ub:
    by_zero: poison(b) or b == 0
    overflow: b == -1 and (poison(a) or a == signed_min(T))
  poison:
    exact: exact and srem(a, b) != 0

urem:
  langref: i_urem
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  strict: [a, b]
  value: urem(a, b)
  ub:
    by_zero: poison(b) or b == 0

srem:
  langref: i_srem
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  strict: [a, b]
  value: srem(a, b)
  ub:
    by_zero: poison(b) or b == 0
    overflow: b == -1 and (poison(a) or a == signed_min(T))

shl:
  langref: i_shl
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  flags: [nuw, nsw]
  strict: [a, b]
  let:
    too_far: unsigned(b) >= width(T)
  value: shl(a, b)
  poison:
    too_far: too_far
    nuw: nuw and not too_far and lshr(value, b) != a
    nsw: nsw and not too_far and ashr(value, b) != a
  laws: [speculatable]

lshr:
  langref: i_lshr
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  flags: [exact]
  strict: [a, b]
  let:
    too_far: unsigned(b) >= width(T)
  value: lshr(a, b)
  poison:
    too_far: too_far
    exact: exact and not too_far and shl(value, b) != a
  laws: [speculatable]

ashr:
  langref: i_ashr
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  flags: [exact]
  strict: [a, b]
  let:
    too_far: unsigned(b) >= width(T)
  value: ashr(a, b)
  poison:
    too_far: too_far
    exact: exact and not too_far and shl(value, b) != a
  laws: [speculatable]

and:
  langref: i_and
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  strict: [a, b]
  value: a & b
  laws: [speculatable, commutative]

or:
  langref: i_or
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  flags: [disjoint]
  strict: [a, b]
  value: a | b
  poison:
    disjoint: disjoint and a & b != 0
  laws: [speculatable, commutative]

xor:
  langref: i_xor
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  strict: [a, b]
  value: a ^ b
  laws: [speculatable, commutative]

icmp:
  langref: i_icmp
  says: Pointers are compared by their addresses.
  types: {T: int or ptr}
  operands: {a: T, b: T}
  result: i1
  flags: [samesign]
  strict: [a, b]
  predicates:
    eq: a == b
    ne: a != b
    ugt: ugt(a, b)
    uge: uge(a, b)
    ult: ult(a, b)
    ule: ule(a, b)
    sgt: sgt(a, b)
    sge: sge(a, b)
    slt: slt(a, b)
    sle: sle(a, b)
  value: predicate
  poison:
    samesign: samesign and sign_bit(a) != sign_bit(b)
  doubt:
    captures: compared_pointers(a, b) if is_pointer(a) else []
  laws: [speculatable]

trunc:
  langref: i_trunc
  types: {T: int, U: int}
  operands: {x: T}
  result: U
  flags: [nuw, nsw]
  requires:
    narrower: width(U) < width(T)
  strict: [x]
  value: trunc(x, U)
  poison:
    nuw: nuw and not fits_unsigned(unsigned(x), U)
    nsw: nsw and not fits_signed(signed(x), U)
  laws: [speculatable]

zext:
  langref: i_zext
  types: {T: int, U: int}
  operands: {x: T}
  result: U
  flags: [nneg]
  requires:
    wider: width(U) > width(T)
  strict: [x]
  value: zext(x, U)
  poison:
    nneg: nneg and sign_bit(x)
  laws: [speculatable]

sext:
  langref: i_sext
  types: {T: int, U: int}
  operands: {x: T}
  result: U
  requires:
    wider: width(U) > width(T)
  strict: [x]
  value: sext(x, U)
  laws: [speculatable]
