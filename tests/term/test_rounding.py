"""Every rounding mode, against exact fractions on a tiny format."""

import random
from fractions import Fraction
from itertools import product

import pytest
from term import plain

from speccheck.term import floats
from speccheck.term.evaluate import evaluate_columns
from speccheck.term.node import walk
from speccheck.term.softfloat import Format, to_fraction

TINY, WIDE = Format(3, 2), Format(4, 4)
# The last stands for infinity: it is the next number that the format would have.
SIZES = [to_fraction(TINY, bits) for bits in range(TINY.infinity + 1)]


def rounded(exact, mode, squared=False):
    """With `squared`, of the square root of `exact`."""
    size, sizes = abs(exact), [each**2 if squared else each for each in SIZES]
    below = max(n for n, each in enumerate(sizes[:-1]) if each <= size)
    above = below if sizes[below] == size else below + 1
    middle = ((SIZES[below] + SIZES[above]) / 2) ** (1 + squared)
    if mode in (floats.NEAREST, floats.NEAREST_AWAY):
        grows = size > middle or (size == middle and (mode == floats.NEAREST_AWAY or below % 2))
    else:
        grows = mode == (floats.UPWARD if exact > 0 else floats.DOWNWARD)
    return (TINY.sign if exact < 0 else 0) | (above if grows else below)


def finite(fmt):
    return {bits | sign: to_fraction(fmt, bits | sign) for bits in range(1, fmt.infinity) for sign in (0, fmt.sign)}


NUMBERS = (TINY.width, finite(TINY))
WHOLE = (6, {n % 64: Fraction(n) for n in range(-32, 32) if n})
OPERATIONS = {
    "sum": (floats.plus, [NUMBERS] * 2, lambda a, b: a + b),
    "product": (floats.times, [NUMBERS] * 2, lambda a, b: a * b),
    "quotient": (floats.over, [NUMBERS] * 2, lambda a, b: a / b),
    "fused": (floats.fused, [NUMBERS] * 3, lambda a, b, c: a * b + c),
    "root": (floats.square_root, [(TINY.width, {k: x for k, x in NUMBERS[1].items() if x > 0})], lambda a: a),
    "narrowed": (lambda fmt, x, mode: floats.convert(WIDE, fmt, x, mode), [(WIDE.width, finite(WIDE))], lambda a: a),
    "whole": (floats.of_signed, [WHOLE], lambda n: n),
    "scaled": (floats.scale, [NUMBERS, WHOLE], lambda a, n: a * 2**n),
}


def values_at(build, widths, points, mode):
    variables = [plain.var(width) for width in widths]
    term, columns = build(TINY, *variables, mode), dict(zip(variables, zip(*points, strict=True), strict=True))
    return list(evaluate_columns(walk([term]), columns.__getitem__, len(points), {})[term])


@pytest.mark.parametrize("mode", floats.MODES, ids=str)
@pytest.mark.parametrize("name", OPERATIONS)
def test_against_fractions(name, mode):
    build, operands, reference = OPERATIONS[name]
    generator = random.Random(name)
    points = [[generator.choice(list(numbers)) for _, numbers in operands] for _ in range(300)]
    exact = [
        reference(*(numbers[bits] for bits, (_, numbers) in zip(point, operands, strict=True))) for point in points
    ]
    cancelled = TINY.sign if mode == floats.DOWNWARD else 0
    expected = [rounded(each, mode, name == "root") if each else cancelled for each in exact]
    assert values_at(build, [width for width, _ in operands], points, mode) == expected


@pytest.mark.parametrize("mode", floats.MODES, ids=str)
def test_opposite_zeros_add_up_to_negative_zero_only_when_rounding_downward(mode):
    mixed = TINY.sign if mode == floats.DOWNWARD else 0
    points = list(product((0, TINY.sign), repeat=2))
    assert values_at(floats.plus, [TINY.width] * 2, points, mode) == [0, mixed, mixed, TINY.sign]
