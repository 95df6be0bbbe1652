"""Float terms compute what IEEE 754 says."""

import pytest
from term import exact, plain
from term.operators import FORMATS

from speccheck.term import floats
from speccheck.term.node import forget
from speccheck.term.softfloat import Format

MACHINE = [FORMATS[name] for name in ("half", "float", "double")]


def test_against_fractions_on_a_tiny_format():
    assert exact.compare(Format(3, 2), [Format(2, 1), Format(2, 3), Format(4, 1), Format(4, 3)], 4096)[1] == []


@pytest.mark.parametrize("fmt", MACHINE, ids=str)
def test_against_the_machine(fmt):
    assert exact.compare(fmt, MACHINE, 400)[1] == []


@pytest.mark.parametrize("fmt", [Format(2, 4), Format(3, 2), Format(3, 5), Format(4, 3)], ids=str)
def test_an_integer_comes_back_from_a_float_as_it_would_by_way_of_any_bits(fmt):
    forget()
    number = plain.var(fmt.width)
    for source in range(2, 8):
        x = plain.var(source)
        converted = floats.of_signed(fmt, x)
        for width in range(2, 9):
            long_way = plain.replaced(floats.to_signed(fmt, number, width), [(number, converted)])
            ours, theirs = plain.every_value([floats.to_signed(fmt, converted, width), long_way], [x])
            assert ours == theirs
