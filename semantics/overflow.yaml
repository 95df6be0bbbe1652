# Arithmetic that reports or saturates its overflow, and fixed-point arithmetic.

saturate_signed:
  kind: function
  phrase: "{n} clamped to the signed range of {T}"
  parameters: [n, T]
  value: wrap(n, T) if fits_signed(n, T) else signed_min(T) if n < 0 else signed_max(T)

saturate_unsigned:
  kind: function
  phrase: "{n} clamped to the unsigned range of {T}"
  parameters: [n, T]
  value: wrap(n, T) if fits_unsigned(n, T) else 0 if n < 0 else unsigned_max(T)

llvm.sadd.with.overflow:
  langref: llvm-sadd-with-overflow-intrinsics
  aliases: [sadd_overflow]
  types: {T: int}
  operands: {a: T, b: T}
  result: [T, i1]
  value: (a + b, not fits_signed(signed(a) + signed(b), T))
  laws: [speculatable, commutative]

llvm.uadd.with.overflow:
  langref: llvm-uadd-with-overflow-intrinsics
  aliases: [uadd_overflow]
  types: {T: int}
  operands: {a: T, b: T}
  result: [T, i1]
  value: (a + b, not fits_unsigned(unsigned(a) + unsigned(b), T))
  laws: [speculatable, commutative]

llvm.ssub.with.overflow:
  langref: llvm-ssub-with-overflow-intrinsics
  aliases: [ssub_overflow]
  types: {T: int}
  operands: {a: T, b: T}
  result: [T, i1]
  value: (a - b, not fits_signed(signed(a) - signed(b), T))
  laws: [speculatable]

llvm.usub.with.overflow:
  langref: llvm-usub-with-overflow-intrinsics
  aliases: [usub_overflow]
  types: {T: int}
  operands: {a: T, b: T}
  result: [T, i1]
  value: (a - b, not fits_unsigned(unsigned(a) - unsigned(b), T))
  laws: [speculatable]

llvm.smul.with.overflow:
  langref: llvm-smul-with-overflow-intrinsics
  aliases: [smul_overflow]
  types: {T: int}
  operands: {a: T, b: T}
  result: [T, i1]
  value: (a * b, not fits_signed(signed(a) * signed(b), T))
  laws: [speculatable, commutative]

llvm.umul.with.overflow:
  langref: llvm-umul-with-overflow-intrinsics
  aliases: [umul_overflow]
  types: {T: int}
  operands: {a: T, b: T}
  result: [T, i1]
  value: (a * b, not fits_unsigned(unsigned(a) * unsigned(b), T))
  laws: [speculatable, commutative]

llvm.sadd.sat:
  langref: int_sadd_sat
  aliases: [sadd_sat]
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  value: saturate_signed(signed(a) + signed(b), T)
  laws: [speculatable, commutative]

llvm.uadd.sat:
  langref: int_uadd_sat
  aliases: [uadd_sat]
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  value: saturate_unsigned(unsigned(a) + unsigned(b), T)
  laws: [speculatable, commutative]

llvm.ssub.sat:
  langref: int_ssub_sat
  aliases: [ssub_sat]
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  value: saturate_signed(signed(a) - signed(b), T)
  laws: [speculatable]

llvm.usub.sat:
  langref: int_usub_sat
  aliases: [usub_sat]
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  value: saturate_unsigned(unsigned(a) - unsigned(b), T)
  laws: [speculatable]

llvm.sshl.sat:
  langref: llvm-sshl-sat-intrinsics
  aliases: [sshl_sat]
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  value: shl(a, b) if ashr(shl(a, b), b) == a else signed_min(T) if sign_bit(a) else signed_max(T)
  poison:
    too_far: unsigned(b) >= width(T)
  laws: [speculatable]

llvm.ushl.sat:
  langref: llvm-ushl-sat-intrinsics
  aliases: [ushl_sat]
  types: {T: int}
  operands: {a: T, b: T}
  result: T
  value: shl(a, b) if lshr(shl(a, b), b) == a else unsigned_max(T)
  poison:
    too_far: unsigned(b) >= width(T)
  laws: [speculatable]

round_either_way:
  kind: function
  says: A quotient of whole numbers, rounded down or up by choice where it is not exact.
  phrase: "{dividend} divided by {divisor}, rounded either way"
  parameters: [dividend, divisor]
  choose: {upward: i1}
  value: dividend // divisor + (1 if upward and dividend % divisor != 0 else 0)

any_value:
  kind: function
  langref: poisonvalues
  says: Poison in an operand is UB wherever some value there would be, so a test for UB lets it stand for any value.
  phrase: "{x} (or any value if it is poison)"
  parameters: [x]
  value: choose(x) if poison(x) else x

llvm.smul.fix:
  langref: llvm-smul-fix-intrinsics
  aliases: [smul_fix]
  types: {T: int}
  operands: {a: T, b: T, scale: i32}
  result: T
  immediates: [scale]
  requires:
    scale: unsigned(scale) < width(T)
  let:
    rounded: round_either_way(signed(any_value(a)) * signed(any_value(b)), 1 << unsigned(scale))
  value: wrap(rounded, T)
  ub:
    overflow: not fits_signed(rounded, T)
  laws: [commutative]

llvm.umul.fix:
  langref: llvm-umul-fix-intrinsics
  aliases: [umul_fix]
  types: {T: int}
  operands: {a: T, b: T, scale: i32}
  result: T
  immediates: [scale]
  requires:
    scale: unsigned(scale) <= width(T)
  let:
    rounded: round_either_way(unsigned(any_value(a)) * unsigned(any_value(b)), 1 << unsigned(scale))
  value: wrap(rounded, T)
  ub:
    overflow: not fits_unsigned(rounded, T)
  laws: [commutative]

llvm.smul.fix.sat:
  langref: llvm-smul-fix-sat-intrinsics
  aliases: [smul_fix_sat]
  types: {T: int}
  operands: {a: T, b: T, scale: i32}
  result: T
  immediates: [scale]
  requires:
    scale: unsigned(scale) < width(T)
  let:
    rounded: round_either_way(signed(a) * signed(b), 1 << unsigned(scale))
  value: saturate_signed(rounded, T)
  laws: [speculatable, commutative]

llvm.umul.fix.sat:
  langref: llvm-umul-fix-sat-intrinsics
  aliases: [umul_fix_sat]
  types: {T: int}
  operands: {a: T, b: T, scale: i32}
  result: T
  immediates: [scale]
  requires:
    scale: unsigned(scale) <= width(T)
  let:
    rounded: round_either_way(unsigned(a) * unsigned(b), 1 << unsigned(scale))
  value: saturate_unsigned(rounded, T)
  laws: [speculatable, commutative]

llvm.sdiv.fix:
  langref: llvm-sdiv-fix-intrinsics
  types: {T: int}
  operands: {a: T, b: T, scale: i32}
  result: T
  immediates: [scale]
  requires:
    scale: unsigned(scale) < width(T)
  let:
    rounded: round_either_way(signed(any_value(a)) << unsigned(scale), signed(b))
  value: wrap(rounded, T)
  ub:
    by_zero: poison(b) or b == 0
    overflow: not fits_signed(rounded, T)

llvm.udiv.fix:
  langref: llvm-udiv-fix-intrinsics
  types: {T: int}
  operands: {a: T, b: T, scale: i32}
  result: T
  immediates: [scale]
  requires:
    scale: unsigned(scale) <= width(T)
  let:
    rounded: round_either_way(unsigned(any_value(a)) << unsigned(scale), unsigned(b))
  value: wrap(rounded, T)
  ub:
    by_zero: poison(b) or b == 0
    overflow: not fits_unsigned(rounded, T)

llvm.sdiv.fix.sat:
  langref: llvm-sdiv-fix-sat-intrinsics
  types: {T: int}
  operands: {a: T, b: T, scale: i32}
  result: T
  immediates: [scale]
  requires:
    scale: unsigned(scale) < width(T)
  let:
    rounded: round_either_way(signed(a) << unsigned(scale), signed(b))
  value: saturate_signed(rounded, T)
  ub:
    by_zero: poison(b) or b == 0

llvm.udiv.fix.sat:
  langref: llvm-udiv-fix-sat-intrinsics
  types: {T: int}
  operands: {a: T, b: T, scale: i32}
  result: T
  immediates: [scale]
  requires:
    scale: unsigned(scale) <= width(T)
  let:
    rounded: round_either_way(unsigned(a) << unsigned(scale), unsigned(b))
  value: saturate_unsigned(rounded, T)
  ub:
    by_zero: poison(b) or b == 0
