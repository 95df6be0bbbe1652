"""Find a short formula that holds at the good examples and at no bad one. A set of examples is a bit for each.

The formula is a decision list. Each step either accepts some good examples (`piece or ...`) or rejects some bad ones
(`piece and ...`), and a best-first search picks the steps.
"""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from speccheck.checks.infer.formula import ALWAYS, Connective, Formula, joined
from speccheck.solve.budget import Budget

LONGEST = 100
"""In characters. A reviewer would not read more."""
_STEPS = 16
_PRICE = 0.02
"""The share of the examples that one unit of cost must win."""
_FIRST_HALVES = 7
_MOST_HALVES = 1500
_LEAST_HALF = 0.1
_WORTHWHILE = 0.08
"""The share of the good examples that one more alternative must add to a formula that cannot have them all."""

_Steps = tuple[tuple[Connective, Formula], ...]


class _Half(NamedTuple):
    """A condition that needs a second one beside it, with the examples that it gets right and wrong."""

    formula: Formula
    good: int
    bad: int
    share: float
    leak: float


def _distinct(conditions: Sequence[Formula], examples: int) -> list[Formula]:
    """The first of those that agree on the examples, which is the cheapest."""
    first: dict[int, Formula] = {}
    for each in conditions:
        first.setdefault(each.holds_at & examples, each)
    return list(first.values())


def _pieces(conditions: Sequence[Formula], wanted: int, forbidden: int, connective: Connective) -> list[Formula]:
    """For `or`: those that hold at most of `wanted` and none of `forbidden`. For `and`: likewise those that fail."""
    flip = 0 if connective == "or" else -1
    total, bad_total = wanted.bit_count(), forbidden.bit_count()
    alone: list[tuple[float, Formula]] = []
    halves: list[_Half] = []
    for each in conditions:
        holds_at = each.holds_at ^ flip
        if good := holds_at & wanted:
            share = good.bit_count() / total
            if not (bad := holds_at & forbidden):
                alone.append((share - _PRICE * each.cost, each))
            elif share >= _LEAST_HALF and len(halves) < _MOST_HALVES:
                halves.append(_Half(each, good, bad, share, bad.bit_count() / bad_total))
    firsts = [
        *heapq.nlargest(_FIRST_HALVES, halves, lambda x: x.share - x.leak - 2 * _PRICE * x.formula.cost),
        *heapq.nlargest(_FIRST_HALVES, halves, lambda x: x.share / (x.share + x.leak) - 2 * _PRICE * x.formula.cost),
        *halves[:_FIRST_HALVES],
    ]
    pairs = [
        ((good & more).bit_count() / total - _PRICE * (a.cost + b.cost + 1), a, b)
        for a, good, bad, _, _ in firsts
        for b, more, worse, _, _ in halves
        if not bad & worse and good & more
    ]
    inner: Connective = "and" if connective == "or" else "or"
    best = [each for _, each in heapq.nlargest(3, alone, lambda piece: piece[0])]
    return best + [
        joined(inner, *sorted(pair, key=_reading_order)) for _, *pair in heapq.nlargest(2, pairs, lambda x: x[0])
    ]


def _reading_order(formula: Formula) -> tuple[float, str]:
    return formula.cost, formula.text


def _whole(steps: _Steps, last: Formula) -> Formula:
    for connective, piece in reversed(steps):
        last = joined(connective, piece, last)
    return last


def _next_steps(conditions: Sequence[Formula], good: int, bad: int) -> Iterator[tuple[Connective, Formula, int, int]]:
    for piece in _pieces(conditions, good, bad, "or"):
        yield "or", piece, good & ~piece.holds_at, bad
    for piece in _pieces(conditions, bad, good, "and"):
        yield "and", piece, good, bad & piece.holds_at


def exact(conditions: Sequence[Formula], good: int, bad: int, costliest: float, budget: Budget) -> Formula | None:
    """The cheapest that was found, of those that hold at every good example. `conditions` come cheapest first."""
    if not bad:
        return ALWAYS
    best: Formula | None = None
    order = count()
    waiting: list[tuple[float, int, float, _Steps, int, int, Sequence[Formula]]]
    waiting = [(0, next(order), 0, (), good, bad, conditions)]
    for _ in range(_STEPS):
        # Any last piece costs at least 2.
        waiting = [each for each in waiting if each[2] + 2 < (best.cost if best else costliest)]
        if not waiting:
            break
        budget.check()
        waiting.sort(key=lambda each: each[:2])
        _, _, spent, steps, to_accept, to_reject, usable = waiting.pop(0)
        limit = (best.cost if best else costliest) - spent
        usable = _distinct([each for each in usable if each.cost < limit], to_accept | to_reject)
        for connective, piece, unaccepted, unrejected in _next_steps(usable, to_accept, to_reject):
            whole = _whole(steps, piece)
            if len(whole.text) > LONGEST or whole.cost >= (best.cost if best else costliest):
                continue
            if not unaccepted or not unrejected:
                best = whole
                continue
            left = min(unaccepted.bit_count() / good.bit_count(), unrejected.bit_count() / bad.bit_count())
            further = (*steps, (connective, piece))
            waiting.append(
                (whole.cost + 12 * left**0.5, next(order), whole.cost + 1, further, unaccepted, unrejected, usable)
            )
    return best


def partial(
    conditions: Sequence[Formula], good: int, bad: int, budget: Budget, found: Formula | None = None
) -> Formula | None:
    """What was found, and further alternatives that each hold at a fair share of the good examples, chosen greedily."""
    left = good
    while left:
        budget.check()
        usable = _distinct(conditions, left | bad)
        pieces = [*_pieces(usable, left, bad, "or"), *_narrowed(usable, left, bad)]
        if not pieces:
            break
        piece = max(pieces, key=lambda each: (each.holds_at & left).bit_count() / good.bit_count() - 0.015 * each.cost)
        wider = joined("or", found, piece) if found else piece
        if len(wider.text) > LONGEST or (
            found and (piece.holds_at & left).bit_count() < _WORTHWHILE * good.bit_count()
        ):
            break
        found, left = wider, left & ~piece.holds_at
    return found


def _narrowed(conditions: Sequence[Formula], good: int, bad: int) -> Iterator[Formula]:
    """A conjunction of any length, grown by the condition that rejects most bad examples for the fewest good ones."""
    found = ALWAYS
    while bad:

        def merit(each: Formula, good: int = good, bad: int = bad) -> float:
            kept = (each.holds_at & good).bit_count() / good.bit_count()
            return kept * kept * (bad & ~each.holds_at).bit_count() / (10 + each.cost)

        piece = max(conditions, key=merit, default=None)
        if piece is None or not merit(piece) or len(found.text) > LONGEST:
            return
        found, good, bad = joined("and", found, piece), good & piece.holds_at, bad & piece.holds_at
    yield found
