"""Settle the comparisons and overflow tests that the sizes of their operands decide (interval analysis).

A product of two zero-extended halves cannot overflow, but a solver has to multiply them out to see that. The result is
equivalent, so it serves to prove and to refute.
"""

from __future__ import annotations

from speccheck.term.arithmetic import ult
from speccheck.term.logic import truth
from speccheck.term.node import FALSE, Term, const
from speccheck.term.rewrite import transform


class Bounds:
    """Ask about the parts of a formula from the leaves up, so that the recursion stays shallow."""

    def __init__(self) -> None:
        self._known: dict[Term, int] = {}

    def most(self, term: Term) -> int:
        """No value of the term is greater, as an unsigned number."""
        if term not in self._known:
            self._known[term] = _most(term, [self.most(arg) for arg in term.args])
        return self._known[term]


def within_bounds(formula: Term) -> Term:
    most = Bounds().most

    def change(term: Term) -> Term:
        if term.op in ("slt", "smulo", "ult", "umulo", "eq"):
            return _decided(term, *map(most, term.args)) or term
        return term if most(term) else const(term.width, 0)

    return transform([formula], change)[0]


def _most(term: Term, below: list[int]) -> int:
    ones = (1 << term.width) - 1
    match term.op:
        case "const":
            return int(term.data)
        case "concat":
            return below[0] << term.args[1].width | below[1]
        case "add":
            return min(below[0] + below[1], ones)
        case "mul":
            return min(below[0] * below[1], ones)
        case "and":
            return min(below)
        case "ite":
            return max(below[1:])
        case "lshr" | "urem":
            return below[0]
        case "extract":
            return min(below[0] >> int(term.data[1]), ones)
        case "sext" if not below[0] >> (term.args[0].width - 1):
            return below[0]
    return ones


def _decided(test: Term, most_a: int, most_b: int) -> Term | None:
    a, b = test.args
    top = 1 << (a.width - 1)
    match test.op:
        case "slt" if most_a < top and most_b < top:
            plain = ult(a, b)
            return (_decided(plain, most_a, most_b) if plain.op == "ult" and plain.args == (a, b) else None) or plain
        case "slt" if "const" in (a.op, b.op) and min(most_a, most_b) < top:
            # One is never negative, so the answer is known if the other is a negative constant.
            return truth(most_b < top) if (a if most_b < top else b).op == "const" else None
        case "ult" if a.op == "const" and most_b <= most_a:
            return FALSE
        case "ult" | "eq" if b.op == "const" and most_a < most_b:
            return truth(test.op == "ult")
        case "umulo" | "smulo" if most_a * most_b < (top if test.op == "smulo" else 2 * top):
            return FALSE
    return None
