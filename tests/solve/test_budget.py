"""Work that grows with the formula stops when time runs out."""

import pytest

from speccheck.solve.budget import Budget, OutOfTime
from speccheck.solve.matching import Guesses
from speccheck.solve.samples import sample
from speccheck.solve.settings import Settings
from speccheck.term.logic import all_of
from speccheck.term.node import LATE, OUTER, Variable, variable


@pytest.mark.parametrize("marks", [OUTER, LATE])
def test_sampling_and_guessing_watch_the_time(marks):
    many = [variable(1, marks, Variable("x")) for _ in range(200)]

    def work(budget):
        return sample(all_of(many), 48, budget) if marks == OUTER else Guesses(all_of(many), many, (), budget).first

    budget = Budget(Settings())
    assert work(budget)
    with pytest.raises(OutOfTime), budget.slice(0):
        work(budget)
