"""Exact IEEE 754 arithmetic on bit patterns, in Python integers.

Most functions take and give *magnitudes*: a float without its sign bit. Every NaN result is `Format.nan`.
"""

from __future__ import annotations

import math
from fractions import Fraction
from typing import Any, Literal, NamedTuple

Rounding = Literal["even", "away", "down", "up"]
"""To the nearest, with ties to even or away from zero; or to the next smaller or larger magnitude.

The sum and the fused product take whole floats. For them, "down" is toward zero and "up" toward positive infinity.
"""


class Format(NamedTuple):
    exponent: int
    fraction: int

    @property
    def width(self) -> int:
        return 1 + self.exponent + self.fraction

    @property
    def bias(self) -> int:
        return (1 << (self.exponent - 1)) - 1

    @property
    def sign(self) -> int:
        return 1 << (self.exponent + self.fraction)

    @property
    def infinity(self) -> int:
        return ((1 << self.exponent) - 1) << self.fraction

    @property
    def quiet(self) -> int:
        return 1 << (self.fraction - 1)

    @property
    def nan(self) -> int:
        return self.infinity | self.quiet

    @property
    def one(self) -> int:
        return self.bias << self.fraction

    def holds(self, other: Format) -> bool:
        """Whether every number of the other format is one of this format."""
        return other.exponent <= self.exponent and other.fraction <= self.fraction


class Parameters(NamedTuple):
    """Of a `float_` operator. The two formats differ only in a conversion."""

    source: Format
    result: Format
    rounding: Rounding


def parameters(data: Any) -> Parameters:
    """Read an operator's `data`: one format or two, then its rounding. Ties to even may be left out."""
    given: Any = (data,) if isinstance(data, Format) else data
    formats = [each for each in given if isinstance(each, Format)]
    return Parameters(formats[0], formats[-1], given[-1] if len(given) > len(formats) else "even")


def data_of(rounding: Rounding, *formats: Format) -> Any:
    """The inverse of `parameters`."""
    given = formats if rounding == "even" else (*formats, rounding)
    return given if len(given) > 1 else formats[0]


def unpack(fmt: Format, magnitude: int) -> tuple[int, int]:
    """A finite magnitude as `significand * 2**power`."""
    field, fraction = divmod(magnitude, 1 << fmt.fraction)
    if field == 0:
        return fraction, 1 - fmt.bias - fmt.fraction
    return fraction | 1 << fmt.fraction, field - fmt.bias - fmt.fraction


def pack(fmt: Format, significand: int, power: int, rounding: Rounding = "even") -> int:
    """The magnitude that `significand * 2**power` rounds to."""
    if significand == 0:
        return 0
    lowest = 1 - fmt.bias - fmt.fraction
    unit = max(power + significand.bit_length() - 1 - fmt.fraction, lowest)
    rounded = _shift_right(significand, unit - power, rounding)
    # Rounding toward zero never overflows to infinity.
    largest = fmt.infinity - (rounding == "down")
    # The hidden bit, and a carry out of the fraction, both add themselves to the exponent field.
    return min(((unit - lowest) << fmt.fraction) + rounded, largest)


def _shift_right(value: int, amount: int, rounding: Rounding) -> int:
    if amount <= 0:
        return value << -amount
    amount = min(amount, value.bit_length() + 2)
    kept, lost = value >> amount, value & ((1 << amount) - 1)
    half = 1 << (amount - 1)
    match rounding:
        case "even":
            return kept + (lost > half or (lost == half and kept & 1 == 1))
        case "away":
            return kept + (lost >= half)
        case "up":
            return kept + (lost > 0)
        case "down":
            return kept


def _pack_quotient(fmt: Format, dividend: int, divisor: int, power: int, rounding: Rounding = "even") -> int:
    extra = fmt.fraction + 3 + divisor.bit_length()
    quotient, rest = divmod(dividend << extra, divisor)
    return pack(fmt, quotient << 1 | (rest != 0), power - extra - 1, rounding)


def from_fraction(fmt: Format, value: Fraction) -> int:
    """The bits, sign included, nearest to an exact number."""
    return (fmt.sign if value < 0 else 0) | _pack_quotient(fmt, abs(value.numerator), value.denominator, 0)


def to_fraction(fmt: Format, bits: int) -> Fraction:
    """The exact value of finite bits."""
    significand, power = unpack(fmt, bits & (fmt.sign - 1))
    return (-significand if bits & fmt.sign else significand) * Fraction(2) ** power


def multiply(fmt: Format, a: int, b: int, rounding: Rounding = "even") -> int:
    low, high = sorted((a, b))
    if high >= fmt.infinity:
        return fmt.nan if high > fmt.infinity or low == 0 else fmt.infinity
    (x, p), (y, q) = unpack(fmt, a), unpack(fmt, b)
    return pack(fmt, x * y, p + q, rounding)


def divide(fmt: Format, a: int, b: int, rounding: Rounding = "even") -> int:
    if max(a, b) > fmt.infinity or (a == b and a in (0, fmt.infinity)):
        return fmt.nan
    if a == fmt.infinity or b == 0:
        return fmt.infinity
    if b == fmt.infinity:
        return 0
    (x, p), (y, q) = unpack(fmt, a), unpack(fmt, b)
    return _pack_quotient(fmt, x, y, p - q, rounding)


def modulo(fmt: Format, a: int, b: int) -> int:
    if a >= fmt.infinity or b > fmt.infinity or b == 0:
        return fmt.nan
    if a < b:
        return a
    (x, p), (y, q) = unpack(fmt, a), unpack(fmt, b)
    return pack(fmt, (x << (p - q)) % y, q)


def square_root(fmt: Format, a: int, rounding: Rounding = "even") -> int:
    if a >= fmt.infinity:
        return fmt.nan if a > fmt.infinity else a
    significand, power = unpack(fmt, a)
    extra = 2 * (fmt.fraction + 3) + power % 2
    root = math.isqrt(significand << extra)
    return pack(fmt, root << 1 | (root * root != significand << extra), (power - extra) // 2 - 1, rounding)


def round_to_integer(fmt: Format, rounding: Rounding, a: int) -> int:
    if a >= fmt.infinity:
        return fmt.nan if a > fmt.infinity else a
    significand, power = unpack(fmt, a)
    return a if power >= 0 else pack(fmt, _shift_right(significand, -power, rounding), 0)


def convert(source: Format, target: Format, a: int, rounding: Rounding = "even") -> int:
    if a >= source.infinity:
        return target.nan if a > source.infinity else target.infinity
    return pack(target, *unpack(source, a), rounding)


def fused_multiply_add(fmt: Format, a: int, b: int, c: int, rounding: Rounding = "even") -> int:
    """On whole floats, signs included."""
    ma, mb, mc = (bits & (fmt.sign - 1) for bits in (a, b, c))
    product_sign, addend_sign = (a ^ b) & fmt.sign, c & fmt.sign
    if max(ma, mb, mc) > fmt.infinity or {ma, mb} == {0, fmt.infinity}:
        return fmt.nan
    if fmt.infinity in (ma, mb):
        return fmt.nan if mc == fmt.infinity and product_sign != addend_sign else product_sign | fmt.infinity
    if mc == fmt.infinity:
        return c
    (x, p), (y, q), (z, r) = unpack(fmt, ma), unpack(fmt, mb), unpack(fmt, mc)
    power = min(p + q, r)
    total = ((-x if product_sign else x) * y << (p + q - power)) + ((-z if addend_sign else z) << (r - power))
    if total == 0:
        return product_sign & addend_sign
    if total < 0:
        return fmt.sign | pack(fmt, -total, power, "down" if rounding == "up" else rounding)
    return pack(fmt, total, power, rounding)


def add(fmt: Format, a: int, b: int, rounding: Rounding = "even") -> int:
    """On whole floats, signs included."""
    return fused_multiply_add(fmt, a, fmt.one, b, rounding)
