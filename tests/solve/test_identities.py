"""Each identity, on every operand of a small type."""

from itertools import product

import pytest

from speccheck.solve.identities import rounds_alike, with_identities
from speccheck.term import floats
from speccheck.term.arithmetic import mul, sdiv, smulo, sub, udiv, umulo
from speccheck.term.bits import extract
from speccheck.term.evaluate import evaluate_columns
from speccheck.term.node import OUTER, Variable, forget, variable, walk
from speccheck.term.softfloat import Format


def is_changed_to_an_equal(width, build):
    forget()
    a, b = (variable(width, OUTER, Variable(name)) for name in "ab")
    before = build(a, b)
    after, points = with_identities(before), list(product(range(1 << width), repeat=2))
    columns = dict(zip((a, b), map(list, zip(*points, strict=True)), strict=True))
    values = evaluate_columns(walk([before, after]), columns.get, len(points), {})
    assert values[before] == values[after]
    return after is not before


@pytest.mark.parametrize(("divide", "overflows", "other"), [(udiv, umulo, smulo), (sdiv, smulo, umulo)])
@pytest.mark.parametrize("width", [2, 5])
def test_products_and_quotients(width, divide, overflows, other):
    assert is_changed_to_an_equal(width, lambda a, b: divide(mul(a, b), b))
    assert is_changed_to_an_equal(width, lambda a, b: divide(mul(b, b), b))
    assert is_changed_to_an_equal(width, lambda a, b: divide(mul(divide(a, b), b), b))
    assert is_changed_to_an_equal(width, lambda a, b: overflows(divide(a, b), b))
    assert is_changed_to_an_equal(width, lambda a, b: sub(a, mul(divide(a, b), b)))
    assert not is_changed_to_an_equal(width, lambda a, b: other(divide(a, b), b))
    assert not is_changed_to_an_equal(width, lambda a, b: sub(b, mul(divide(a, b), b)))


@pytest.mark.parametrize("op", ["float_mul", "float_div", "float_sqrt"])
@pytest.mark.parametrize(("narrow", "wide"), [(Format(3, 2), Format(6, 7)), (Format(2, 4), Format(6, 11))])
def test_double_rounding_in_the_narrowest_format_that_is_allowed(op, narrow, wide):
    def build(a, b):
        sizes = [floats.operation("float_convert", wide.width - 1, (x,), (narrow, wide)) for x in (a, b)]
        exact = floats.operation(op, wide.width - 1, tuple(sizes[op == "float_sqrt" :]), wide)
        return floats.operation("float_convert", narrow.width - 1, (exact,), (wide, narrow))

    assert is_changed_to_an_equal(narrow.width - 1, build)
    assert not rounds_alike(narrow, Format(wide.exponent, wide.fraction - 1))
    assert not rounds_alike(narrow, Format(wide.exponent - 1, wide.fraction))


@pytest.mark.parametrize(("high", "is_changed"), [(1, True), (3, True), (4, False)])
def test_only_the_bits_below_the_sign_of_a_result_ignore_it(high, is_changed):
    def build(a, b):
        fmt = Format(2, 2)
        return extract(floats.with_nan(fmt, floats.operation("float_add", 5, (a, b), fmt), b), high, 1)

    assert is_changed_to_an_equal(5, build) == is_changed
