"""The float constructors against two references: exact fractions in any format, and the machine's own arithmetic."""

import math
import random
import struct
from bisect import bisect_left
from fractions import Fraction
from functools import cache, partial
from itertools import product

from term import operators, plain

from speccheck.term import floats
from speccheck.term.evaluate import evaluate_columns
from speccheck.term.node import walk
from speccheck.term.softfloat import Format

NAN = math.nan
_CODES = {Format(5, 10): "e", Format(8, 23): "f", Format(11, 52): "d"}


@cache
def _sizes(fmt):
    """The finite magnitudes in order of their bits, and then the next number that the format would have."""
    unit, steps = 2.0 ** (2 - 2 ** (fmt.exponent - 1) - fmt.fraction), range(2**fmt.fraction)
    normal = [(len(steps) + n) * unit * 2**power for power in range(2**fmt.exponent - 1) for n in steps]
    return [*(n * unit for n in steps), *normal][: (2**fmt.exponent - 1) * len(steps) + 1]


def number(fmt, bits):
    if fmt in _CODES:
        return struct.unpack(f"<{_CODES[fmt]}", bits.to_bytes(fmt.width // 8, "little"))[0]
    sign, size = divmod(bits, 1 << (fmt.width - 1))
    last = len(_sizes(fmt)) - 1
    return math.copysign(_sizes(fmt)[size] if size < last else math.inf if size == last else NAN, -sign or 1)


def nearest(fmt, x):
    if math.isnan(x):
        return fmt.nan
    sign = fmt.sign if math.copysign(1, x) < 0 else 0
    if fmt in _CODES:
        try:
            return int.from_bytes(struct.pack(f"<{_CODES[fmt]}", x), "little")
        except OverflowError:
            return sign | fmt.infinity
    sizes, size = _sizes(fmt), min(abs(x), _sizes(fmt)[-1])
    above = bisect_left(sizes, size)
    return sign | min({above, max(above - 1, 0)}, key=lambda n: (abs(Fraction(sizes[n]) - Fraction(size)), n % 2))


def _over(a, b):
    return a / b if b else a * math.copysign(math.inf, b)


def _rounding(way):
    return lambda x: math.copysign(way(Fraction(x)), x) if math.isfinite(x) else x


def _fused(a, b, c):
    """Exact where the format is tiny, and rounded once where it is `double`."""
    if not all(map(math.isfinite, (a, b, c))):
        return a * b + c if not (math.isfinite(a) and math.isfinite(b)) else c
    exact = Fraction(a) * Fraction(b) + Fraction(c)
    if exact == 0:
        return a * b + c if c == 0 else 0.0
    try:
        return float(exact)
    except OverflowError:
        return math.inf if exact > 0 else -math.inf


def _scaled(x, power):
    try:
        return math.ldexp(x, power)
    except OverflowError:
        return x * math.inf


def _clamped(x, width):
    limit = 2 ** (width - 1) - 1
    return 0 if math.isnan(x) else int(max(-limit, min(x, limit))) % 2**width


def _constructors(fmt, others):
    """Each with its operands' sorts, its result's and its reference. A sort is a format, or a signed width.

    A double has over twice the digits of the other formats, so rounding to it first changes no sum, product, quotient
    or root.
    """
    f = fmt
    yield floats.plus, (f, f), f, lambda a, b: a + b
    yield floats.times, (f, f), f, lambda a, b: a * b
    yield floats.over, (f, f), f, _over
    yield floats.modulo, (f, f), f, lambda a, b: NAN if math.isinf(a) or b == 0 else math.fmod(a, b)
    yield floats.square_root, (f,), f, lambda a: NAN if a < 0 else math.sqrt(a)
    if _CODES.get(f, "d") == "d":
        yield floats.fused, (f, f, f), f, _fused
    yield floats.less, (f, f), 1, lambda a, b: a < b
    yield floats.equal, (f, f), 1, lambda a, b: a == b
    yield floats.is_nan, (f,), 1, math.isnan
    yield floats.is_inf, (f,), 1, math.isinf
    yield floats.is_zero, (f,), 1, lambda a: a == 0
    yield floats.is_subnormal, (f,), 1, lambda a: 0 < abs(a) < 2.0 ** (2 - 2 ** (f.exponent - 1))
    ways = {
        ("down", "up"): math.floor,
        ("up", "down"): math.ceil,
        ("down", "down"): math.trunc,
        ("even", "even"): round,
        ("away", "away"): lambda x: math.floor(abs(x) + Fraction(1, 2)),
    }
    for (positive, negative), way in ways.items():
        yield partial(floats.round_to_integer, mode=floats.Mode(positive, negative)), (f,), f, _rounding(way)
    for other in others:
        yield lambda source, x, other=other: floats.convert(source, other, x), (f,), other, float
    for width in (2, 6) if f not in _CODES else (2, 8, 32):
        yield floats.of_signed, (width,), f, float
        yield floats.scale, (f, width), f, _scaled
        yield partial(floats.to_signed, width=width), (f,), width, partial(_clamped, width=width)


def compare(fmt, others, most):
    """At every point if there are no more than `most`, else at that many. The count, and where they disagree."""
    generator, count, wrong = random.Random(0), 0, []
    for build, takes, gives, reference in _constructors(fmt, others):
        shapes = [(sort.width, sort) if isinstance(sort, Format) else (sort, None) for sort in takes]
        if 2 ** sum(width for width, _ in shapes) <= most:
            points = list(product(*(range(2**width) for width, _ in shapes)))
        else:
            points = [[operators.draw(*shape, generator) for shape in shapes] for _ in range(most)]
        variables = [plain.var(width) for width, _ in shapes]
        term, columns = build(fmt, *variables), dict(zip(variables, zip(*points, strict=True), strict=True))
        values = evaluate_columns(walk([term]), columns.__getitem__, len(points), {})[term]
        for point, value in zip(points, values, strict=True):
            numbers = [
                number(sort, bits) if sort else bits - (bits >> (width - 1) << width)
                for bits, (width, sort) in zip(point, shapes, strict=True)
            ]
            expected = reference(*numbers)
            if value != (nearest(gives, expected) if isinstance(gives, Format) else expected):
                wrong.append((build, numbers, expected, value))
        count += len(points)
    return count, wrong
