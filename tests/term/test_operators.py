"""The solvers and the interpreter give each operator one meaning, and the simplifier keeps it."""

import random

import pytest
from term import operators, plain

from speccheck.term.evaluate import Assignment
from speccheck.term.node import const, node, walk
from speccheck.term.rewrite import apply, rebuild
from speccheck.term.softfloat import Format

NAMES = [*operators.WIDTHS, *operators.FORMATS]


def test_no_operator_is_left_out():
    assert {signature[0] for name in NAMES for signature in operators.signatures(name)} == operators.ALL


@pytest.mark.parametrize("solver", plain.SOLVERS)
@pytest.mark.parametrize("name", NAMES)
def test_solver_against_interpreter(name, solver):
    assert operators.compare(name, solver, 4 if name in operators.FORMATS else 10)[1] == []


def nested_floats(count):
    fmt, generator = operators.FORMATS["half"], random.Random(0)
    leaves = [plain.var(fmt.width), plain.var(fmt.width), plain.var(1)]
    signatures = list(operators.float_signatures(fmt, [operators.FORMATS["float"]]))
    for _ in range(count):
        term = operators.random_term(generator, leaves, signatures, fmt.width, 3)
        yield term, {leaf: operators.draw(leaf.width, fmt, generator) for leaf in leaves}


@pytest.mark.parametrize("solver", plain.SOLVERS)
def test_floats_that_stay_floats_between_operators(solver):
    terms = [
        plain.replaced(term, {var: const(var.width, value) for var, value in values.items()})
        for term, values in nested_floats(60)
    ]
    assert operators.disagreements(terms, solver) == []


def test_floats_under_a_quantifier():
    assert all(operators.holds_under_a_quantifier(term, values) for term, values in nested_floats(15))


@pytest.mark.parametrize("solver", plain.SOLVERS)
def test_an_unknown_function_is_a_function_and_its_table_comes_back(solver):
    x, y = plain.var(4), plain.var(4)
    apart = plain.differ(apply("f", 1, (x, const(1, 1))), apply("f", 1, (y, const(1, 1))))
    assert plain.solve(apart, solver).holds(apart)
    assert plain.solve(node("and", 1, (apart, node("eq", 1, (x, y)))), solver) is None


@pytest.mark.parametrize("width", [3, 8, 33])
def test_simplifying_deep_terms_keeps_their_values(width):
    generator, leaves = random.Random(width), [plain.var(width), plain.var(width), plain.var(1)]
    signatures = [*operators.integer_signatures(width), *operators.integer_signatures(1)]
    signatures += operators.float_signatures(Format(4, 3), [Format(3, 2)]) if width == 8 else ()
    for _ in range(150):
        term, simpler = operators.random_term(generator, leaves, signatures, width, 4), {}
        for part in walk([term]):
            simpler[part] = rebuild(part, tuple(map(simpler.get, part.args))) if part.args else part
        for _ in range(4):
            values = Assignment({leaf: operators.draw(leaf.width, None, generator) for leaf in leaves})
            before, after = values.evaluate([term, simpler[term]])
            assert before == after, term
