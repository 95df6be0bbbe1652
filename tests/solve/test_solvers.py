"""What the solvers leave behind."""

import z3

from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings
from speccheck.solve.smtlib import script
from speccheck.solve.solvers import solve_with_z3
from speccheck.term.arithmetic import ult
from speccheck.term.logic import and_
from speccheck.term.node import OUTER, Variable, variable


def test_a_time_limit_does_not_outlast_its_query():
    x, y = (variable(7, OUTER, Variable(name)) for name in "xy")
    assert solve_with_z3(script(and_(ult(x, y), ult(y, x))), Budget(Settings(timeout=30))) is None
    assert z3.get_param("timeout") == str(2**32 - 1)
