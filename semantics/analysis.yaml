# What APInt, APFloat and ValueTracking say of a value, for the `given` and the computed constants of a fold.

ctpop:
  kind: function
  says: How many bits of `x` are set.
  phrase: "the number of set bits in {x}"
  parameters: [x]
  value: wrap(count(bit(x, n) for n in range(width(x))), x)

cttz:
  kind: function
  says: How many zeros `x` ends in. For 0, that is its width.
  phrase: "the number of trailing zeros in {x}"
  parameters: [x]
  value: wrap(first([n for n in range(width(x)) if bit(x, n)], width(x)), x)

ctlz:
  kind: function
  says: How many zeros `x` starts with. For 0, that is its width.
  phrase: "the number of leading zeros in {x}"
  parameters: [x]
  value: wrap(first([n for n in range(width(x)) if bit(x, width(x) - 1 - n)], width(x)), x)

log2:
  kind: function
  says: The position of the highest set bit of `x`. For 0, that is -1.
  parameters: [x]
  value: width(x) - 1 - ctlz(x)

active_bits:
  kind: function
  says: How many bits `x` needs as an unsigned number.
  phrase: "the number of bits that {x} needs as an unsigned number"
  parameters: [x]
  value: width(x) - ctlz(x)

num_sign_bits:
  kind: function
  says: How many of the highest bits of `x` are equal to its sign bit.
  phrase: "the number of sign bits in {x}"
  parameters: [x]
  value: ctlz(~x if sign_bit(x) else x)

all_ones:
  kind: function
  says: The `T` with every bit set.
  parameters: [T]
  value: wrap(-1, T)

sign_mask:
  kind: function
  says: The `T` with its sign bit alone set.
  parameters: [T]
  value: wrap(signed_min(T), T)

low_bits:
  kind: function
  says: The value of `n`'s type with its lowest `n` bits set.
  parameters: [n]
  value: ~shl(all_ones(n), n)

high_bits:
  kind: function
  says: The value of `n`'s type with its highest `n` bits set.
  parameters: [n]
  value: ~lshr(all_ones(n), n)

umin:
  kind: function
  says: The lesser of `a` and `b`, as unsigned.
  parameters: [a, b]
  value: a if ult(a, b) else b

umax:
  kind: function
  says: The greater of `a` and `b`, as unsigned.
  parameters: [a, b]
  value: a if ugt(a, b) else b

smin:
  kind: function
  says: The lesser of `a` and `b`, as signed.
  parameters: [a, b]
  value: a if slt(a, b) else b

smax:
  kind: function
  says: The greater of `a` and `b`, as signed.
  parameters: [a, b]
  value: a if sgt(a, b) else b

is_power_of_2:
  kind: function
  says: Whether `x` has exactly one bit set.
  phrase: "{x} [is|is not] a power of two"
  parameters: [x]
  value: x != 0 and is_power_of_2_or_zero(x)

is_power_of_2_or_zero:
  kind: function
  says: Whether `x` has at most one bit set.
  parameters: [x]
  value: x & (x - 1) == 0

is_negated_power_of_2:
  kind: function
  says: Whether `x` is one or more ones, followed by zeros.
  parameters: [x]
  value: is_power_of_2(-x)

is_mask:
  kind: function
  says: Whether `x` is zeros, followed by one or more ones.
  parameters: [x]
  value: x != 0 and is_mask_or_zero(x)

is_mask_or_zero:
  kind: function
  says: Whether `x` is zeros, followed by ones.
  parameters: [x]
  value: x & (x + 1) == 0

is_shifted_mask:
  kind: function
  says: Whether the set bits of `x` are one run, which is not empty.
  parameters: [x]
  value: x != 0 and is_mask(x | (x - 1))

is_sign_mask:
  kind: function
  says: Whether `x` has its sign bit alone set.
  parameters: [x]
  value: x == sign_mask(x)

is_subset_of:
  kind: function
  says: Whether every bit that is set in `a` is set in `b`.
  parameters: [a, b]
  value: a & ~b == 0

no_common_bits:
  kind: function
  says: Whether no bit is set in both `a` and `b`.
  parameters: [a, b]
  value: a & b == 0

has_known_bits:
  kind: function
  says: Whether the bits `zeros` are clear in `x`, and the bits `ones` are set.
  parameters: [x, zeros, ones]
  value: x & zeros == 0 and x & ones == ones

uadd_overflows:
  kind: function
  says: Whether `a + b` wraps as unsigned.
  parameters: [a, b]
  value: not fits_unsigned(unsigned(a) + unsigned(from_bits(b, a)), a)

sadd_overflows:
  kind: function
  says: Whether `a + b` wraps as signed.
  parameters: [a, b]
  value: not fits_signed(signed(a) + signed(from_bits(b, a)), a)

usub_overflows:
  kind: function
  says: Whether `a - b` wraps as unsigned.
  parameters: [a, b]
  value: ult(a, b)

ssub_overflows:
  kind: function
  says: Whether `a - b` wraps as signed.
  parameters: [a, b]
  value: not fits_signed(signed(a) - signed(from_bits(b, a)), a)

umul_overflows:
  kind: function
  says: Whether `a * b` wraps as unsigned.
  parameters: [a, b]
  value: not fits_unsigned(unsigned(a) * unsigned(from_bits(b, a)), a)

smul_overflows:
  kind: function
  says: Whether `a * b` wraps as signed.
  parameters: [a, b]
  value: not fits_signed(signed(a) * signed(from_bits(b, a)), a)

ushl_overflows:
  kind: function
  says: Whether `n` is too far to shift by, or `a << n` loses a set bit.
  parameters: [a, n]
  value: uge(n, width(a)) or lshr(shl(a, n), n) != a

sshl_overflows:
  kind: function
  says: Whether `n` is too far to shift by, or `a << n` wraps as signed.
  parameters: [a, n]
  value: uge(n, width(a)) or ashr(shl(a, n), n) != a

is_finite:
  kind: function
  says: Whether `x` is neither a NaN nor an infinity.
  phrase: "{x} [is|is not] finite"
  parameters: [x]
  value: not is_nan(x) and not is_inf(x)

is_pos_zero:
  kind: function
  says: Whether `x` is +0.0.
  parameters: [x]
  value: is_zero(x) and not sign_bit(x)

is_neg_zero:
  kind: function
  says: Whether `x` is -0.0.
  parameters: [x]
  value: is_zero(x) and sign_bit(x)

is_integer:
  kind: function
  says: Whether `x` is finite and has no fractional part.
  parameters: [x]
  value: is_finite(x) and feq(round_to_zero(x), x)

has_exact_inverse:
  kind: function
  says: Whether `x` is a power of two of either sign, and both it and `1 / x` are normal.
  parameters: [x]
  value: is_normal(x) and fraction(x) == 0 and unsigned(exponent(x)) < 2 * exponent_bias(x)
