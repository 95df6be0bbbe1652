"""Each flag gives poison exactly where an independent formula says."""

from execute import flag_formulas


def test_every_flag_exhaustively_at_i4_and_on_the_special_floats():
    flags, _, wrong = flag_formulas.compare()
    assert wrong == []
    assert flags > 300
