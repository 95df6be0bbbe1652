"""How provenance is numbered, and how two terms for it are compared without a solver.

The top two bits tell the kind. So the simplifier can see that an argument never points to a local, and most questions
of aliasing are settled as the terms are built.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from enum import IntEnum
from typing import TypeVar

from speccheck.errors import Unsupported
from speccheck.term.arithmetic import eq
from speccheck.term.bits import concat, extract, zero_extend
from speccheck.term.logic import ite
from speccheck.term.node import FALSE, TRUE, Term, const

WIDTH = 24
NUMBER_WIDTH = WIDTH - 2
ORIGIN_WIDTH = 8
_T = TypeVar("_T")


class Kind(IntEnum):
    OUTSIDE = 0
    """No object at 0, then the globals, then the objects that the caller or a callee made."""
    OWN = 1
    """Made by the function that is running."""
    LOOSE = 2
    """Made by a cast from an integer. It stands for a set of objects."""


def numbered(kind: Kind, number: int | Term) -> Term:
    if isinstance(number, int) and number >> (NUMBER_WIDTH - 1):
        raise Unsupported("this many objects")
    return concat(const(2, kind), const(NUMBER_WIDTH, number) if isinstance(number, int) else number)


def none() -> Term:
    return const(WIDTH, 0)


def no_origin() -> Term:
    return const(ORIGIN_WIDTH, 0)


def kind_of(provenance: Term) -> int | None:
    """None where it is not plain from the term."""
    top = extract(provenance, WIDTH - 1, NUMBER_WIDTH)
    return top.data if top.op == "const" else None


def is_of_kind(provenance: Term, kind: Kind) -> Term:
    return over_choices(provenance, lambda each: eq(extract(each, WIDTH - 1, NUMBER_WIDTH), const(2, kind)), ite)


def outside(raw: Term, *, on_entry: bool) -> Term:
    """Any provenance of that kind. The upper half of its numbers is for the objects that callees make."""
    return zero_extend(extract(raw, NUMBER_WIDTH - 1 - on_entry, 0), WIDTH)


def is_made_by_callee(provenance: Term) -> Term:
    return extract(provenance, NUMBER_WIDTH - 1, NUMBER_WIDTH - 1)


def over_choices(term: Term, at_leaf: Callable[[Term], _T], choose: Callable[[Term, _T, _T], _T]) -> _T:
    """Apply a function to each term that a nest of `ite`s may pick, and make the same choices among the results."""
    if term.op != "ite":
        return at_leaf(term)
    done: dict[Term, _T] = {}
    waiting = [term]
    while waiting:
        top = waiting[-1]
        if missing := [arm for arm in top.args[1:] if arm not in done] if top.op == "ite" else []:
            waiting += missing
        elif waiting.pop() not in done:
            done[top] = choose(top.args[0], done[top.args[1]], done[top.args[2]]) if top.op == "ite" else at_leaf(top)
    return done[term]


def choices(term: Term) -> frozenset[Term]:
    return over_choices(term, lambda leaf: frozenset([leaf]), lambda _, a, b: a | b)


def same(a: Term, b: Term, distinct: Container[Term]) -> Term:
    """Whether two provenances are one. No two of the terms in `distinct` ever are."""

    def leaves(x: Term, y: Term) -> Term:
        if x is y:
            return TRUE
        kinds = kind_of(x), kind_of(y)
        is_apart = (None not in kinds and kinds[0] != kinds[1]) or (x in distinct and y in distinct)
        return FALSE if is_apart else eq(x, y)

    return TRUE if a is b else over_choices(a, lambda x: over_choices(b, lambda y: leaves(x, y), ite), ite)
