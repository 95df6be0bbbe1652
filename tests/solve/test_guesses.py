"""Guesses for the source's variables. A good one makes the two sides the same term."""

from speccheck.solve.matching import Guesses
from speccheck.term import floats
from speccheck.term.arithmetic import add, eq, mul, neg
from speccheck.term.bits import concat, extract
from speccheck.term.logic import all_of, ite, not_
from speccheck.term.node import LATE, MIDDLE, OUTER, Domain, Variable, const, variable, variables
from speccheck.term.rewrite import substitute
from speccheck.term.softfloat import Format


def var(name, marks, width=8, domain=None):
    return variable(width, marks, Variable(name, domain))


def unify(*pairs):
    formula = not_(eq(*pairs[0]))
    guesses = Guesses(formula, variables([a for a, _ in pairs], LATE), pairs)
    return guesses.first | guesses.unification()


def test_variables_are_paired_above_a_change():
    (a, b), (x, y) = ([var(name, marks) for name in "ab"] for marks in (LATE, MIDDLE))
    three = const(8, 3)
    assert unify((add(mul(a, three), b), add(mul(x, neg(three)), y))) == {a: x, b: y}


def test_a_reading_that_two_paths_share_follows_the_path_of_the_target():
    domain, test, k = Domain(var("x", OUTER), var("mask", OUTER)), var("c", OUTER, 1), var("k", OUTER)
    ours, first, second = (var("x", marks, domain=domain) for marks in (LATE, MIDDLE, MIDDLE))
    instance = unify((ite(test, add(ours, k), mul(ours, k)), ite(test, add(first, k), mul(second, k))))
    assert instance == {ours: ite(test, first, second)}


def test_slices_are_joined():
    whole, low, high = var("u", LATE, 16), var("l", MIDDLE), var("h", MIDDLE)
    assert unify((extract(whole, 7, 0), low), (extract(whole, 15, 8), high)) == {whole: concat(high, low)}


def test_one_number_gets_one_nan():
    fmt, number = Format(4, 3), var("x", OUTER)
    inner, outer, theirs = var("nan", LATE), var("nan", LATE), var("nan", OUTER)
    twice = floats.with_nan(fmt, number, ite(eq(outer, floats.with_nan(fmt, number, inner)), outer, const(8, fmt.nan)))
    instance = unify((twice, floats.with_nan(fmt, number, theirs)))
    assert substitute([inner, outer], instance) == [theirs, theirs]


def test_long_conjunctions_are_paired_in_order():
    ours, theirs = ([var(f"x{n}", marks, 1) for n in range(200)] for marks in (LATE, MIDDLE))
    assert unify((all_of(ours), all_of(theirs))) == dict(zip(ours, theirs, strict=True))
