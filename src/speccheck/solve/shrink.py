"""Shrink a counterexample, so that it is easy to read.

Each step is confirmed against all values of the existential variables, so the result still refutes the claim.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Refutation
from speccheck.solve.forall import EXISTENTIAL, escape, exists_forall, in_domains
from speccheck.solve.matching import Guesses
from speccheck.solve.samples import corners
from speccheck.term.arithmetic import eq
from speccheck.term.evaluate import Assignment, evaluate_columns
from speccheck.term.logic import all_of
from speccheck.term.node import RARE, Term, const, variables, walk
from speccheck.term.rewrite import substitute

_SECONDS = 0.3
_CONFIRMATIONS = 3


def shrink(refutation: Refutation, inputs: Sequence[Term], budget: Budget) -> Refutation:
    """Remove what undef and poison the inputs do not need, earlier inputs first. Then try plainer numbers."""
    shrinker = _Shrinker(refutation, budget)
    try:
        with budget.aside(), budget.stage("shrinking"), budget.slice(_SECONDS):
            shrinker.clear([var for var in inputs if var.data.hint == RARE])
            for var in inputs:
                shrinker.simplify(var)
    except Undecided:
        pass
    return replace(refutation, assignment=shrinker.assignment)


class _Shrinker:
    def __init__(self, refutation: Refutation, budget: Budget) -> None:
        self.formula, self.pairs, self.assignment = refutation.formula, refutation.pairs, refutation.assignment
        self.budget = budget
        self.members = [var for var in variables([self.formula]) if var.data.domain and not var.marks & EXISTENTIAL]
        # Checking all existential values is slow. One guess for them is a quick filter, since inputs that do not defeat
        # that guess cannot be a counterexample.
        guess = Guesses(self.formula, variables([self.formula], EXISTENTIAL), self.pairs).first
        (self.instance,) = substitute([self.formula], guess, EXISTENTIAL)
        self.order = walk([self.instance])

    def clear(self, rare: Sequence[Term]) -> None:
        """Look for another counterexample with these variables at 0: all at once, or failing that one at a time."""
        if not any(map(self.assignment.value, rare)) or self._search(rare):
            return
        for var in rare:
            cleared = [other for other in rare if other is var or not self.assignment.value(other)]
            if self.assignment.value(var) and not self._take(self._with(var, 0)) and len(rare) <= 16:
                self._search(cleared)

    def _search(self, cleared: Sequence[Term]) -> bool:
        zeros = {var: const(var.width, 0) for var in cleared}
        pinned = {var: var.data.domain.base for var in variables([self.formula]) if _mask(var) in zeros}
        sides = [side for pair in self.pairs for side in pair]
        formula, *sides = substitute([self.formula, *sides], zeros | pinned)
        held = all_of([formula, *(eq(var, zero) for var, zero in zeros.items() if var.width == 1)])
        try:
            with self.budget.slice(_SECONDS / 3):
                found = exists_forall(held, list(zip(sides[::2], sides[1::2], strict=True)), self.budget)
        except Undecided:
            return False
        return found is not None and self._take(in_domains(found, self.members))

    def _with(self, var: Term, value: int) -> Assignment:
        return in_domains(self.assignment.updated({var: value}), self.members)

    def _take(self, assignment: Assignment) -> bool:
        if escape(self.formula, assignment, self.budget) is not None:
            return False
        self.assignment = assignment
        return True

    def simplify(self, var: Term) -> None:
        self.budget.check()
        current = self.assignment.value(var)
        if var.data.hint == RARE:
            # For an undef mask: a wholly undef value is easier to read than a partly undef one.
            tries = [0, (1 << var.width) - 1] if current else []
        else:
            tries = list(corners(var.width, var.data.hint))
        tries = tries[: tries.index(current)] if current in tries else tries
        if not tries:
            return
        assignments = [self._with(var, value) for value in tries]
        outcomes = evaluate_columns(
            self.budget.paced(self.order),
            lambda other: [each.value(other) for each in assignments],
            len(tries),
            self.assignment.tables,
        )[self.instance]
        passing = [each for each, outcome in zip(assignments, outcomes, strict=True) if outcome]
        for assignment in passing[:_CONFIRMATIONS]:
            if self._take(assignment):
                return


def _mask(var: Term) -> Term | None:
    return var.data.domain.mask if var.data.domain else None
