"""Records behave as frozen dataclasses do."""

import pickle
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from speccheck.ir.function import Bits, Poison, Undef
from speccheck.ir.types import IntType


@given(st.integers(1, 64), st.integers(0, 9), st.integers(0, 9))
def test_records_compare_hash_and_travel_by_value(width, a, b):
    type_ = IntType(width)
    first, second = Bits(type_, a), replace(Bits(IntType(width), a), value=b)
    assert (first == second) == (a == b) == (len({first, second}) == 1)
    assert pickle.loads(pickle.dumps(first)) == first
    assert Undef(type_) != Poison(type_)
    assert repr(first) == f"Bits(type=IntType(width={width}), value={a})"
