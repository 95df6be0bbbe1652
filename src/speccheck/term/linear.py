"""Addresses as sums. Each function gives a term with the same value as the obvious one, in a form that cancels more."""

from __future__ import annotations

from collections import Counter
from functools import reduce

from speccheck.term.arithmetic import add, mul, neg
from speccheck.term.bits import extract
from speccheck.term.logic import ite
from speccheck.term.node import Term, const

# Sums and choices are shared, so following all of one could take exponential time.
_MOST_SUMMANDS = 64
_MOST_CHOICES = 4


def split_constant(a: Term) -> tuple[Term | None, int]:
    """As a part that is not constant, if there is one, plus a number."""
    if a.op == "const":
        return None, a.data
    return (a.args[0], a.args[1].data) if a.op == "add" and a.args[1].op == "const" else (a, 0)


def _summands(a: Term, b: Term) -> tuple[Counter[Term], int]:
    """Of `a - b`: how often each term is added, and the constant."""
    counts, number, waiting = Counter[Term](), 0, [(a, 1), (b, -1)]
    for term, sign in waiting:
        if term.op == "const":
            number += sign * term.data
        elif term.op in ("add", "neg") and len(waiting) < _MOST_SUMMANDS:
            waiting += [(arg, sign if term.op == "add" else -sign) for arg in term.args]
        else:
            counts[term] += sign
    return counts, number


def difference(a: Term, b: Term, choices: int = _MOST_CHOICES) -> Term:
    """`a - b`."""
    (x, m), (y, n) = split_constant(a), split_constant(b)
    if x is y:
        return const(a.width, m - n)
    counts, number = _summands(a, b)
    left = sorted((term for term in counts if counts[term]), key=lambda term: (term.shape, term.serial))

    def total(terms: list[Term]) -> Term:
        scaled = [mul(term, const(a.width, counts[other])) for term, other in zip(terms, left, strict=True)]
        return reduce(add, scaled, const(a.width, 0))

    tests = Counter(term.args[0] for term in left if term.op == "ite")
    if choices and (test := next((each for each, count in tests.items() if count > 1), None)):
        # Two choices on one condition, such as a pointer and the start of its object, cancel arm by arm.
        arms = (total([t.args[arm] if t.op == "ite" and t.args[0] is test else t for t in left]) for arm in (1, 2))
        return ite(test, *(difference(arm, const(a.width, -number), choices - 1) for arm in arms))
    return add(total(left), const(a.width, number))


def low_bits(a: Term, count: int, depth: int = 8) -> Term:
    """The low bits of a sum or a product are those of the same operation on its operands' low bits."""
    if depth and a.op in ("add", "mul", "neg", "ite") and count < a.width:
        if a.op == "ite":
            return ite(a.args[0], *(low_bits(arm, count, depth - 1) for arm in a.args[1:]))
        operands = [low_bits(arg, count, depth - 1) for arg in a.args]
        return neg(*operands) if a.op == "neg" else (add if a.op == "add" else mul)(*operands)
    return extract(a, count - 1, 0)
