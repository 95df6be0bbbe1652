"""Rounding modes in expressions. A mode is a name, or a number that may not be known until the program runs."""

from __future__ import annotations

from collections.abc import Callable

from speccheck.errors import nearest
from speccheck.model.language import numbers
from speccheck.model.language.scope import Scope
from speccheck.model.language.values import Mismatch, Value, whole
from speccheck.term import floats
from speccheck.term.floats import Mode
from speccheck.term.logic import ite
from speccheck.term.node import FALSE, Term

MODES = dict(zip(("toward_zero", "nearest", "upward", "downward", "nearest_away"), floats.MODES, strict=True))
"""By name. Their numbers are their positions here."""


def in_mode(scope: Scope, compute: Callable[[Mode], Term], given: Value = None) -> Term:
    """The result in the given mode, or else in that of the instruction."""
    mode = scope.context.rounding if given is None else given
    if isinstance(mode, str):
        if mode not in MODES:
            raise Mismatch(f'there is no rounding mode "{mode}"{nearest(mode, MODES) or ": " + ", ".join(MODES)}')
        return compute(MODES[mode])
    low, high = numbers.bounds(whole(mode))
    if low < 0 or high >= len(MODES):
        raise Mismatch(
            f"a rounding mode is a number from 0 to {len(MODES) - 1}, and this may be {low if low < 0 else high}"
        )
    result = compute(floats.MODES[low])
    for number in range(low + 1, high + 1):
        if (here := numbers.equal(mode, number)) is not FALSE:
            result = ite(here, compute(floats.MODES[number]), result)
    return result
