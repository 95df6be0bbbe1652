"""Interval analysis, against every operand of a small type."""

from itertools import product

import pytest
from term import plain

from speccheck.solve.bounds import within_bounds
from speccheck.term.arithmetic import add, mul, umulo, urem
from speccheck.term.bits import extract, lshr, sign_extend, zero_extend
from speccheck.term.logic import and_, ite
from speccheck.term.node import FALSE, const, forget, node

WIDTH = 4


def operands(x, y):
    """Terms of each kind that has a bound, with many different bounds."""
    a, b = zero_extend(extract(x, 1, 0), WIDTH), zero_extend(extract(y, 2, 0), WIDTH)
    yield from (x, a, b, add(a, b), add(b, b), mul(a, a), mul(a, b), and_(b, x), lshr(b, x), urem(a, x))
    yield from (ite(extract(x, 3, 3), a, b), sign_extend(extract(add(a, a), 2, 0), WIDTH))
    yield sign_extend(extract(mul(a, a), 3, 2), WIDTH)
    yield zero_extend(extract(mul(b, b), 2, 1), WIDTH)


@pytest.mark.parametrize("op", ["eq", "ult", "slt", "umulo", "smulo"])
def test_a_test_keeps_its_meaning(op):
    forget()
    leaves = plain.var(WIDTH), plain.var(WIDTH)
    terms = [*operands(*leaves), *(const(WIDTH, value) for value in range(1 << WIDTH))]
    tests = [node(op, 1, pair) for pair in product(terms, repeat=2)]
    after = list(map(within_bounds, tests))
    assert plain.every_value(tests, leaves) == plain.every_value(after, leaves)
    assert any(new.op == "const" and any(arg.args for arg in old.args) for old, new in zip(tests, after, strict=True))


def test_a_product_of_halves_does_not_overflow():
    a, b = (zero_extend(plain.var(32), 64) for _ in range(2))
    assert within_bounds(umulo(a, b)) is FALSE
