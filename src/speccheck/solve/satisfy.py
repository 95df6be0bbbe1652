"""Decide a formula without quantifiers, by a portfolio of stages."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal

from speccheck.record import record
from speccheck.solve import solvers
from speccheck.solve.abstraction import Abstraction, is_costly, with_bare_unknowns
from speccheck.solve.bounds import within_bounds
from speccheck.solve.budget import Budget, OutOfTime, Undecided
from speccheck.solve.conversions import without_conversions
from speccheck.solve.identities import with_identities
from speccheck.solve.integers import is_about_ranges, over_integers
from speccheck.solve.offsets import without_offsets
from speccheck.solve.polynomials import merge_equal_polynomials
from speccheck.solve.samples import sample
from speccheck.solve.smtlib import script
from speccheck.solve.splitting import by_choice, by_condition, by_disjunct, propagate
from speccheck.solve.sweeping import swept
from speccheck.term.evaluate import Assignment
from speccheck.term.node import FALSE, FLOAT, NONLINEAR, TRUE, Term, walk

_REFINEMENTS = 4
_MOST_CASES = 48
_MOST_CHOICES = 16
_WORTH_SPLITTING = 1.5
_SECONDS_BEFORE_MERGING = 0.08


@record
class Stage:
    """One method of solving. `run` gives an assignment or `None`, or raises `OutOfTime`.

    `None` means unsatisfiable only if the stage can prove; from a stage that samples, it means that nothing was found.
    An assignment counts from any stage, once the interpreter has confirmed it on the original formula.
    """

    name: str
    can: Literal["prove", "refute", "both"]
    run: Callable[[Term, Budget], Assignment | None]


def _few_samples(formula: Term, budget: Budget) -> Assignment | None:
    return sample(formula, 48, budget)


def _many_samples(formula: Term, budget: Budget) -> Assignment | None:
    return sample(formula, 512 if len(walk([formula])) < 500 else 128, budget)


def _bare_unknowns(formula: Term, budget: Budget) -> Assignment | None:
    """If this is slow, the reason is seldom the operations, and mostly a long chain of NaN payloads."""
    with suppress(OutOfTime), budget.slice(_SECONDS_BEFORE_MERGING):
        return solvers.solve(script(with_bare_unknowns(formula)), budget)
    return solvers.solve(script(with_bare_unknowns(_swept(formula, budget))), budget)


def _swept(formula: Term, budget: Budget) -> Term:
    def is_impossible(difference: Term) -> bool:
        with suppress(OutOfTime), budget.slice(_SECONDS_BEFORE_MERGING):
            return difference is FALSE or solvers.solve(script(with_bare_unknowns(difference)), budget) is None
        return False

    with budget.stage("equal parts"):
        return swept(formula, is_impossible, budget)


def _unknowns(formula: Term, budget: Budget) -> Assignment | None:
    """Solve with the costly operators abstracted, ruling out a few spurious solutions (CEGAR)."""
    abstraction = Abstraction(formula)
    for _ in range(_REFINEMENTS):
        found = solvers.solve(script(abstraction.formula), budget)
        if found is None or found.holds(formula):
            break
        abstraction.refine(found)
    return found


def _exact(formula: Term, budget: Budget) -> Assignment | None:
    return solvers.solve(script(without_conversions(formula)), budget)


def _by_differences(formula: Term, budget: Budget) -> Assignment | None:
    return solvers.solve(script(without_conversions(without_offsets(formula))), budget, as_written=True)


def _integers(formula: Term, budget: Budget) -> Assignment | None:
    if budget.settings.solver == "bitwuzla":
        raise OutOfTime
    return solvers.solve_with_z3(over_integers(formula), budget)


def _algebra(formula: Term, budget: Budget) -> Assignment | None:
    if budget.settings.solver == "bitwuzla" or formula.marks & FLOAT:
        raise OutOfTime
    return solvers.solve_with_z3(over_integers(formula, nonlinear=True), budget)


def _other_solver(formula: Term, budget: Budget) -> Assignment | None:
    if budget.settings.solver != "auto" or not solvers.uses_bitwuzla(budget):
        raise OutOfTime
    return solvers.solve_with_z3(script(formula), budget)


def _cases(formula: Term, budget: Budget) -> Assignment | None:
    """Split into cases and give each a short time. A case that runs out is split again."""
    waiting = by_disjunct(formula)
    waiting = waiting if len(waiting) > 1 else by_condition(formula)
    if len(waiting) < 2:
        raise OutOfTime
    for case in waiting:
        budget.check()
        try:
            if found := _run(case, _IN_A_CASE if _has_costly(case) else _SHORT, budget):
                return found
        except OutOfTime:
            smaller = by_condition(case)
            smaller = smaller if len(smaller) > 1 else by_disjunct(case)
            if len(smaller) > 1 and len(waiting) < _MOST_CASES:
                waiting += smaller
            elif found := _run(case, _LAST if _has_costly(case) else _LAST[-1:], budget):
                return found
    return None


def _choices(formula: Term, budget: Budget) -> Assignment | None:
    """Split for as long as that leaves much less to solve, as it does where the two sides then cancel."""
    waiting, cases = [formula], []
    for case in waiting:
        budget.check()
        halves = [_normal_form(each) for each in by_choice(case)] if len(waiting) < _MOST_CHOICES else [case]
        if len(halves) > 1 and sum(len(walk([each])) for each in halves) < _WORTH_SPLITTING * len(walk([case])):
            waiting += halves
        else:
            cases.append(case)
    if len(cases) == 1:
        raise OutOfTime
    return next(
        filter(None, (_run(case, _IN_A_CHOICE if is_about_ranges(case) else _LAST[-1:], budget) for case in cases)),
        None,
    )


CORNERS = Stage("corner values", "refute", _few_samples)
SAMPLES = Stage("random values", "refute", _many_samples)
BARE_UNKNOWNS = Stage("unknown operations", "prove", _bare_unknowns)
UNKNOWNS = Stage("unknown operations", "prove", _unknowns)
SOLVER = Stage("solver", "both", _exact)
DIFFERENCES = Stage("solver", "both", _by_differences)
INTEGERS = Stage("integers", "prove", _integers)
ALGEBRA = Stage("integers", "prove", _algebra)
Z3 = Stage("second solver", "both", _other_solver)
CASES = Stage("cases", "both", _cases)
CHOICES = Stage("cases", "both", _choices)

Schedule = Sequence[tuple[Stage, float]]
"""Each stage with its slice of time, in seconds. Every method gets a short one before any gets a long one."""

_REST = float("inf")
_PLAIN: Schedule = (
    (CORNERS, _REST),
    (SOLVER, 0.1),
    (CHOICES, 0.5),
    (SOLVER, 0.4),
    (SAMPLES, _REST),
    (Z3, 0.3),
    (CASES, 1.0),
    (SOLVER, _REST),
)
_COSTLY: Schedule = (
    (CORNERS, _REST),
    (BARE_UNKNOWNS, 0.8),
    (UNKNOWNS, 0.6),
    (SAMPLES, _REST),
    (SOLVER, 0.2),
    (ALGEBRA, 0.8),
    (CASES, 0.8),
    (UNKNOWNS, 1.5),
    (Z3, 0.3),
    (SOLVER, _REST),
)
_OF_RANGES: Schedule = (
    (CORNERS, _REST),
    (DIFFERENCES, 0.06),
    (CHOICES, 0.6),
    (INTEGERS, 0.06),
    (DIFFERENCES, 0.15),
    (INTEGERS, 0.15),
    (SOLVER, 0.3),
    (DIFFERENCES, 0.8),
    (SAMPLES, _REST),
    (INTEGERS, 0.8),
    (CASES, 1.0),
    (SOLVER, _REST),
)
_IN_A_CHOICE: Schedule = ((DIFFERENCES, 0.1), (INTEGERS, 0.15), (DIFFERENCES, _REST))
_SHORT: Schedule = ((SOLVER, 0.2),)
_IN_A_CASE: Schedule = ((UNKNOWNS, 0.2), (SOLVER, 0.05))
_LAST: Schedule = ((UNKNOWNS, 0.8), (SOLVER, _REST))


def _has_costly(formula: Term) -> bool:
    return any(map(is_costly, walk([formula], FLOAT | NONLINEAR)))


def satisfy(formula: Term, budget: Budget) -> Assignment | None:
    """An assignment under which the formula holds, or `None` if there is none. Raises `Undecided`."""
    schedule = _COSTLY if _has_costly(formula) else _PLAIN
    if is_about_ranges(formula):
        schedule = _OF_RANGES if schedule is _PLAIN else (*schedule[:2], (INTEGERS, 0.1), *schedule[2:])
    return _run(formula, schedule, budget)


def _normal_form(formula: Term) -> Term:
    formula = propagate(with_identities(formula))
    formula = within_bounds(formula) if formula.marks & NONLINEAR else formula
    is_arithmetic = formula.marks & NONLINEAR or any(term.op == "add" for term in walk([formula]))
    return merge_equal_polynomials(formula) if is_arithmetic else formula


def _run(formula: Term, schedule: Schedule, budget: Budget) -> Assignment | None:
    if formula is TRUE or formula is FALSE:
        return Assignment() if formula is TRUE else None
    with budget.stage("normal forms"):
        simpler = _normal_form(formula)
    if simpler is FALSE:
        budget.settled_by = "normal forms"
        return None
    for stage, seconds in schedule:
        try:
            with budget.stage(stage.name), budget.slice(seconds):
                found = stage.run(simpler, budget)
        except OutOfTime:
            budget.check()
            continue
        if stage.can != "refute" if found is None else found.holds(formula):
            budget.settled_by = stage.name
            return found
        if stage.can == "both":
            raise Undecided("the interpreter disagrees with the solver: please report this")
    raise OutOfTime
