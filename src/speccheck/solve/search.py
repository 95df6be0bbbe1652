"""Find the next instance for the loop in `forall.py`, by trying guesses in the interpreter."""

from __future__ import annotations

import random

from speccheck.solve.budget import Budget
from speccheck.solve.matching import Guesses, Instance
from speccheck.term.domains import restricted
from speccheck.term.evaluate import Assignment, evaluate_columns
from speccheck.term.node import Term, const, walk

_MOST_TRIES = 160
_MOST_EARLIER = 16


class Search:
    """Finds the next instance for CEGIS: one under which the latest assignment makes the formula false.

    It prefers terms to constants. A constant rules out little more than that assignment, while a term such as "the
    target's reading" can rule out all of them at once.
    """

    def __init__(self, formula: Term, guesses: Guesses) -> None:
        self.formula = formula
        self.order = walk([formula])
        self.guesses = guesses
        self.candidates = guesses.candidates()
        self.inversions = [guesses.unification(), *guesses.inversions()]
        self.on_path: Instance = {}
        self.earlier: list[Assignment] = []
        self.recombinations = guesses.recombinations()
        self.latest = guesses.first
        self.generator = random.Random(0)
        for change in self.recombinations + self.inversions:
            for var, term in change.items():
                self.candidates[var].append(term)

    def values(self, assignment: Assignment) -> dict[Term, int]:
        terms = [term for terms in self.candidates.values() for term in terms]
        terms += [*self.latest.values(), *self.on_path.values()]
        return dict(zip(terms, assignment.evaluate(terms), strict=True))

    def among_candidates(self, assignment: Assignment) -> Instance | None:
        """Try combinations of the candidate terms in the interpreter, which needs no solver."""
        self.on_path = self.guesses.unification(assignment)
        values = self.values(assignment)
        tries = self._tries(values)
        columns = {var: [values[instance[var]] for instance in tries] for var in self.guesses.paced(self.candidates)}
        outcomes = self._outcomes(assignment, columns, len(tries))
        passing = [each for each, outcome in zip(tries, outcomes, strict=True) if not outcome]
        # One that answers the earlier assignments too is more likely to answer them all.
        for earlier in self.earlier[::-1][:_MOST_EARLIER] if len(passing) > 1 else ():
            values = self.values(earlier)
            columns = {var: [values[instance[var]] for instance in passing] for var in self.candidates}
            outcomes = self._outcomes(earlier, columns, len(passing))
            passing = [each for each, outcome in zip(passing, outcomes, strict=True) if not outcome] or passing
        self.earlier.append(assignment)
        if not passing:
            return None
        self.latest = passing[0]
        return self.latest

    def _outcomes(self, assignment: Assignment, columns: dict[Term, list[int]], runs: int) -> list[int]:
        def column(var: Term) -> list[int]:
            return columns.get(var) or [assignment.value(var)] * runs

        return evaluate_columns(self.guesses.paced(self.order), column, runs, assignment.tables)[self.formula]

    def _tries(self, values: dict[Term, int]) -> list[Instance]:
        first, candidates = self.guesses.first, self.candidates
        shared: dict[Term, Instance] = {}
        for var, terms in candidates.items():
            for term in terms:
                shared.setdefault(term, {})[var] = term
        bases = {var: var.data.domain.base for var in first if var.data.domain}
        together = [bases, *(change for term, change in shared.items() if len(change) > 1 and term.op != "const")]
        single = [
            {var: term} for var, terms in candidates.items() for term in terms if values[term] != values[first[var]]
        ]
        single.sort(key=lambda change: next(iter(change.values())).op == "const")
        changes = [*self.recombinations, *self.inversions[:2], self.on_path, *together, *self.inversions[2:], *single]
        changes = changes[: _MOST_TRIES * 2 // 3]
        tries = [first | change for change in changes]
        while len(tries) < min(_MOST_TRIES, 8 * len(changes)):
            picked = self.generator.choices(changes, k=self.generator.randint(2, 4))
            tries.append(dict(self.generator.choice((first, self.latest))))
            for change in picked:
                tries[-1] |= change
        return tries

    def generalise(self, assignment: Assignment, witness: dict[Term, int], budget: Budget) -> Instance:
        """Turn the numbers that `escape` found into candidate terms, wherever the formula then stays false."""
        values, instance, witness = self.values(assignment), {}, dict(witness)
        for var, terms in self.candidates.items():
            budget.check()
            columns = {other: [value] * len(terms) for other, value in witness.items()}
            outcomes = self._outcomes(assignment, columns | {var: [values[term] for term in terms]}, len(terms))
            if 0 in outcomes:
                instance[var] = terms[outcomes.index(0)]
                witness[var] = values[instance[var]]
            else:
                instance[var] = restricted(var, const(var.width, witness[var]))
        self.latest = instance
        return instance
