"""Decide a formula without quantifiers, by a portfolio of stages."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from speccheck.solve import solvers
from speccheck.solve.abstraction import abstract
from speccheck.solve.budget import Budget, OutOfTime, Undecided
from speccheck.solve.polynomials import merge_equal_polynomials
from speccheck.solve.samples import sample
from speccheck.solve.smtlib import script
from speccheck.term.evaluate import Assignment
from speccheck.term.node import FALSE, FLOAT, NONLINEAR, TRUE, Term


@dataclass(frozen=True, slots=True)
class Stage:
    """`run` gives an assignment, gives `None`, or raises `OutOfTime`.

    `None` counts as unsatisfiable only from a stage that can prove. An assignment counts from any stage, but only
    once the interpreter has confirmed it on the original formula.
    """

    name: str
    can: Literal["prove", "refute", "both"]
    run: Callable[[Term, Budget], Assignment | None]
    needs: int = 0
    """It is skipped unless the formula has one of these marks."""


def _corner_values(formula: Term, budget: Budget) -> Assignment | None:
    return sample(formula, 48)


def _floats_unknown(formula: Term, budget: Budget) -> Assignment | None:
    return solvers.solve(script(abstract(formula, FLOAT)), budget)


def _exact(formula: Term, budget: Budget) -> Assignment | None:
    return solvers.solve(script(formula), budget)


STAGES = (
    Stage("corner values", "refute", _corner_values),
    Stage("floats as unknowns", "prove", _floats_unknown, FLOAT),
    Stage("solver", "both", _exact),
)


def satisfy(formula: Term, budget: Budget) -> Assignment | None:
    """An assignment under which the formula holds, or `None` if there is none. Raises `Undecided`."""
    if formula is FALSE or formula is TRUE:
        return Assignment() if formula is TRUE else None
    simpler = formula
    if formula.marks & NONLINEAR:
        with budget.stage("polynomials"):
            simpler = merge_equal_polynomials(formula)
        if simpler is FALSE:
            budget.settled_by = "polynomials"
            return None
    for stage in STAGES:
        if stage.needs and not simpler.marks & stage.needs:
            continue
        try:
            with budget.stage(stage.name):
                found = stage.run(simpler, budget)
        except OutOfTime:
            continue
        if stage.can != "refute" if found is None else found.holds(formula):
            budget.settled_by = stage.name
            return found
        if stage.can == "both":
            raise Undecided("the interpreter disagrees with the solver: please report this")
    raise OutOfTime
