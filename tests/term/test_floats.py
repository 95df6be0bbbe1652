"""Float terms compute what IEEE 754 says."""

import pytest
from term import exact
from term.operators import FORMATS

from speccheck.term.softfloat import Format

MACHINE = [FORMATS[name] for name in ("half", "float", "double")]


def test_against_fractions_on_a_tiny_format():
    assert exact.compare(Format(3, 2), [Format(2, 1), Format(2, 3), Format(4, 1), Format(4, 3)], 4096)[1] == []


@pytest.mark.parametrize("fmt", MACHINE, ids=str)
def test_against_the_machine(fmt):
    assert exact.compare(fmt, MACHINE, 400)[1] == []
