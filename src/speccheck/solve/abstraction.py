"""Replace float operators, and wide products and quotients, by variables that obey a few facts.

This is Ackermann's reduction: each operation becomes a new variable, with constraints that equal arguments give equal
results. The new formula has all the solutions of the old one and more. So "unsatisfiable" carries over, while a
solution may be spurious. `refine` then rules that one out (counterexample-guided abstraction refinement, CEGAR).
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from speccheck.solve import float_facts, integer_facts
from speccheck.term.arithmetic import eq
from speccheck.term.evaluate import Assignment
from speccheck.term.logic import all_of, fold, implies
from speccheck.term.node import FLOAT, NONLINEAR, OUTER, Term, Variable, const, variable, walk
from speccheck.term.rewrite import rebuild, transform
from speccheck.term.softfloat import parameters

# Relating every two uses of an operator would be quadratic, so each is related only to this many earlier ones.
_MOST_PARTNERS = 12
_CHEAP_WIDTH = 8


def is_costly(term: Term) -> bool:
    return term.op.startswith("float_") or (term.op in integer_facts.OPERATORS and term.args[0].width > _CHEAP_WIDTH)


def with_bare_unknowns(formula: Term) -> Term:
    """With no facts but those on NaNs. That is far quicker to solve, and enough where both sides compute alike."""
    results: dict[Term, Term] = {}
    known = []

    def replace(term: Term) -> Term:
        if term not in results and is_costly(term):
            results[term] = variable(term.width, OUTER, Variable(term.op), term.shape)
            if term.op.startswith("float_"):
                known.append(float_facts.facts(term, results[term], only_nans=True))
        return results.get(term, term)

    (body,) = transform([formula], replace, FLOAT | NONLINEAR)
    return all_of([body, *known])


class Abstraction:
    def __init__(self, formula: Term) -> None:
        parts = walk([formula])
        self.results: dict[Term, Term] = {}
        """The term that replaces each operation. The operations' own arguments have been replaced already."""
        self._integers = integer_facts.IntegerFacts({part.op for part in parts if part.marks})
        self._floats: dict[Any, list[Term]] = defaultdict(list)
        self._known: list[Term] = []
        (self._body,) = transform([formula], self._replace, FLOAT | NONLINEAR)
        self._known += list(self._where_constant([part for part in walk([self._body]) if _is_test(part)]))

    @property
    def formula(self) -> Term:
        return all_of([self._body, *self._known, *self._integers.known])

    def _replace(self, term: Term) -> Term:
        if term in self.results or not is_costly(term):
            return self.results.get(term, term)
        if term.op in integer_facts.OPERATORS:
            result = self._integers.replace(term)
        else:
            result = variable(term.width, OUTER, Variable(term.op), term.shape)
            partners = self._floats[term.op, term.data, term.args[0].width]
            self._known.append(float_facts.facts(term, result))
            self._known += [
                float_facts.congruence(term, result, x, self.results[x]) for x in partners[-_MOST_PARTNERS:]
            ]
            partners.append(term)
        self.results[term] = result
        return result

    def _where_constant(self, tests: list[Term]) -> Iterator[Term]:
        """Extra facts for the cases that the formula tests.

        If it has both `x * y` and `x == 2`, add that `x == 2` implies that the product is `2 * y`, which simplifies.
        """
        for term, result in list(self.results.items()):
            for test in tests:
                if test.args[0] in term.args and test.args[1].data not in _special(term):
                    args = tuple(test.args[1] if arg is test.args[0] else arg for arg in term.args)
                    (special,) = transform([rebuild(term, args)], self._replace, FLOAT | NONLINEAR)
                    yield implies(test, eq(result, special))

    def refine(self, spurious: Assignment) -> None:
        """Rule out a spurious solution: add the true result of each operation that it got wrong, at those arguments."""
        self._integers.add_powers()
        terms = [part for term, result in self.results.items() for part in (*term.args, result)]
        values = dict(zip(terms, spurious.evaluate(terms), strict=True))
        for term, result in self.results.items():
            point = tuple(const(arg.width, values[arg]) for arg in term.args)
            value = fold(term.op, term.width, point, term.data)
            if value.data != values[result]:
                self._known.append(implies(all_of(map(eq, term.args, point)), eq(result, value)))


def _is_test(term: Term) -> bool:
    return term.op == "eq" and term.args[1].op == "const"


def _special(term: Term) -> tuple[int, ...]:
    """The arguments for which the operator's facts give the result already, such as 0."""
    fmt = term.data and parameters(term.data).source
    return (0, fmt.infinity) if fmt else (0, 1, (1 << term.args[0].width) - 1, 1 << (term.args[0].width - 1))
