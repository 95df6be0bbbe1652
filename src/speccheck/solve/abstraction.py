"""Replace costly operators by unknowns that obey a few facts. This adds behaviours, so it can only prove."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from speccheck.solve.float_facts import congruence, facts
from speccheck.term.logic import all_of
from speccheck.term.node import FLOAT, NONLINEAR, OUTER, Term, Variable, variable
from speccheck.term.rewrite import transform

# Congruence is quadratic in the uses of one operator.
_MOST_PARTNERS = 12
_CHEAP_WIDTH = 8
_INTEGER = ("mul", "udiv", "urem", "sdiv", "srem", "umulo", "smulo")


def abstract(formula: Term, marks: int) -> Term:
    """Without the `FLOAT` operators, the wide `NONLINEAR` ones, or both."""
    uses: dict[Any, dict[Term, Term]] = defaultdict(dict)
    known: list[Term] = []

    def replace(term: Term) -> Term:
        is_float = term.op.startswith("float_")
        wide = term.op in _INTEGER and term.args[0].width > _CHEAP_WIDTH
        if not ((is_float and marks & FLOAT) or (wide and marks & NONLINEAR)):
            return term
        partners = uses[term.op, term.data, term.args[0].width]
        if term not in partners:
            result = variable(term.width, OUTER, Variable(term.op), term.shape)
            if is_float:
                known.append(facts(term, result))
            known.extend(congruence(term, result, *other) for other in list(partners.items())[-_MOST_PARTNERS:])
            partners[term] = result
        return partners[term]

    return all_of([*transform([formula], replace, marks), *known])
