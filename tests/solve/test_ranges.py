"""The stages for ranges of addresses, on random formulas at a width that is small enough to try every assignment."""

import random
from itertools import product

import pytest

from speccheck.solve import solvers
from speccheck.solve.budget import Budget
from speccheck.solve.integers import over_integers
from speccheck.solve.offsets import less, without_offsets
from speccheck.solve.settings import Settings
from speccheck.solve.splitting import by_choice
from speccheck.term.arithmetic import add, eq, mul, neg, slt, sub, udiv, ult, umulo, urem
from speccheck.term.bits import concat, extract, sign_extend, zero_extend
from speccheck.term.evaluate import evaluate_columns
from speccheck.term.logic import all_of, and_, any_of, ite, not_, xor
from speccheck.term.node import OUTER, Variable, const, forget, variable, walk

WIDTH = 3
POINTS = list(product(range(1 << WIDTH), repeat=3))


@pytest.fixture
def inputs():
    forget()
    return [variable(WIDTH, OUTER, Variable(name)) for name in "xyz"]


def table(formula, inputs):
    columns = dict(zip(inputs, map(list, zip(*POINTS, strict=True)), strict=True))
    return evaluate_columns(walk([formula]), columns.get, len(POINTS), {})[formula]


def value(generator, inputs, depth=2):
    number = const(WIDTH, generator.randrange(8))
    if not depth:
        return generator.choice([*inputs, number])
    a, b = value(generator, inputs, depth - 1), value(generator, inputs, depth - 1)
    moved = concat(extract(a, 1, 0), extract(number, 0, 0))
    ends = [zero_extend(extract(a, 2, 1), WIDTH), sign_extend(extract(a, 1, 0), WIDTH), moved]
    ends.append(zero_extend(extract(a, 1, 1), WIDTH))
    sums = [add(a, number), add(a, number), add(a, b), sub(a, b), neg(a), not_(a), mul(a, number)]
    return generator.choice([a, *sums, *ends, and_(a, b), xor(a, b), ite(ult(a, b), a, number)])


def formula_of(generator, inputs):
    def comparison():
        a, b = value(generator, inputs), value(generator, inputs)
        roomy = ult(zero_extend(a, 4), add(zero_extend(b, 4), const(4, generator.randrange(16))))
        test = generator.choice([ult(a, b), ult(a, b), eq(a, b), slt(a, b), roomy])
        return not_(test) if generator.random() < 0.4 else test

    return all_of([any_of([comparison() for _ in range(generator.randint(1, 2))]) for _ in range(5)])


def test_a_comparison_of_two_sums_keeps_its_meaning_for_every_constant(inputs):
    x, y, _ = inputs
    for m, n in product(range(8), repeat=2):
        a, b = add(x, const(WIDTH, m)), add(y, const(WIDTH, n))
        pairs = [(a, b), (const(WIDTH, m), b), (a, const(WIDTH, n)), (a, add(x, const(WIDTH, n)))]
        pairs += [(zero_extend(a, 4), add(zero_extend(b, 4), const(4, k))) for k in (1, 7, 8, 15)]
        for left, right in pairs:
            assert table(less(left, right), inputs) == table(ult(left, right), inputs), (left, right)


def test_differences_and_choices_give_equivalent_formulas(inputs):
    generator, changed = random.Random(1), 0
    for _ in range(150):
        formula = formula_of(generator, inputs)
        changed += without_offsets(formula) is not formula
        assert table(without_offsets(formula), inputs) == table(formula, inputs)
        assert table(any_of(by_choice(formula)), inputs) == table(formula, inputs)
    assert changed > 20


def test_solving_over_the_integers_loses_no_solution(inputs):
    generator, proofs = random.Random(2), 0
    for _ in range(90):
        formula = formula_of(generator, inputs)
        # One point at a time is the harder test: there is then no other solution to find.
        point = generator.randrange(len(POINTS))
        here = all_of([eq(var, const(WIDTH, number)) for var, number in zip(inputs, POINTS[point], strict=True)])
        for each in (formula, not_(formula)):
            if solvers.solve_with_z3(over_integers(and_(here, each)), Budget(Settings(30))) is None:
                proofs += 1
                assert not table(each, inputs)[point], each
    assert proofs > 30


@pytest.mark.parametrize("nonlinear", [False, True])
def test_products_quotients_and_masks_over_the_integers(inputs, nonlinear):
    x, y, z = inputs
    half = zero_extend(extract(x, 0, 0), WIDTH)
    wide = [mul(x, y), mul(half, y), udiv(x, y), urem(x, y), zero_extend(umulo(x, y), WIDTH)]
    for term in (*wide, *(and_(x, const(WIDTH, mask)) for mask in (1, 3, 5))):
        # The table lists the one result at each point, so no other may be allowed, and none of its own ruled out.
        rows = [each for each, holds in zip(POINTS, table(eq(term, z), inputs), strict=True) if holds]
        points = [all_of(map(eq, inputs, (const(WIDTH, n) for n in row))) for row in rows]
        budget = Budget(Settings(30))
        for point in points[::5]:
            assert solvers.solve_with_z3(over_integers(and_(point, eq(term, z)), nonlinear=nonlinear), budget)
        if nonlinear and term in wide:
            other = over_integers(and_(any_of(points), not_(eq(term, z))), nonlinear=True)
            assert solvers.solve_with_z3(other, budget) is None
