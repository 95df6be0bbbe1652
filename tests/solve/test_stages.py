"""Each fact is true, each normal form is equivalent, and no stage that can prove loses a solution."""

import pytest
from solve import stages
from term import plain

from speccheck.solve.polynomials import merge_equal_polynomials
from speccheck.term.arithmetic import add, eq, mul, sub
from speccheck.term.node import TRUE
from speccheck.term.softfloat import Format

OTHERS = [Format(2, 1), Format(2, 4), Format(3, 3), Format(4, 1), Format(5, 4)]


def assert_always(statements):
    statements = list(statements)
    assert statements
    assert [each for each, (_, holds) in zip(statements, stages.always(statements), strict=True) if not holds] == []


@pytest.mark.parametrize("fmt", [Format(2, 1), Format(2, 2), Format(3, 2), Format(2, 4)], ids=str)
def test_float_facts_and_conversion_circuits(fmt):
    assert_always(stages.float_statements(fmt, [other for other in OTHERS if other != fmt], 12))


def test_float_congruences():
    assert_always(stages.congruences(Format(2, 1), 14))


@pytest.mark.parametrize("width", [2, 3])
def test_integer_facts(width):
    assert_always(stages.integer_statements(width))


def test_normal_forms_and_splits_keep_the_meaning():
    assert [seed for seed in range(120) if not stages.keeps_meaning(seed)] == []


def test_equal_polynomials_are_merged():
    x, y = plain.var(32), plain.var(32)
    assert merge_equal_polynomials(eq(mul(add(x, y), sub(x, y)), sub(mul(x, x), mul(y, y)))) is TRUE


def test_no_stage_loses_a_solution():
    assert {seed: wrong for seed in range(16) if (wrong := stages.stages_that_lose_a_solution(seed))} == {}


@pytest.mark.parametrize("settings", [{}, {"solver": "z3"}], ids=str)
def test_claims_against_enumeration(settings):
    answers = [stages.decides_rightly(seed, **settings) for seed in range(16)]
    assert set(answers) == {(True, True), (False, True)}
