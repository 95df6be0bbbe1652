"""A precondition: simple conditions joined by `and` and `or`."""

from __future__ import annotations

from typing import Literal

from speccheck.record import record

Connective = Literal["and", "or"]


@record
class Formula:
    text: str
    cost: float
    """How hard it is to read: about one for each name and operator."""
    holds_at: int
    """A bit for each example."""
    connective: Connective | None = None
    """The outermost one."""


ALWAYS = Formula("true", 0, -1)


def joined(connective: Connective, a: Formula, b: Formula) -> Formula:
    if ALWAYS in (a, b):
        return ALWAYS if connective == "or" else b if a == ALWAYS else a
    parts = [each.text if each.connective in (None, connective) else f"({each.text})" for each in (a, b)]
    holds_at = a.holds_at & b.holds_at if connective == "and" else a.holds_at | b.holds_at
    return Formula(f" {connective} ".join(parts), a.cost + b.cost + 1, holds_at, connective)
