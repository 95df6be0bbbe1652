"""The interpreter: the values of terms, for one assignment or for many at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from typing import Any

from speccheck.record import record
from speccheck.term.meaning import meaning
from speccheck.term.node import Term, walk

Tables = Mapping[Any, Mapping[tuple[int, ...], int]]
"""For each uninterpreted function, its results by arguments. Other arguments give the entry `ELSEWHERE`, or 0."""
ELSEWHERE: tuple[int, ...] = ()


def evaluate_columns(
    order: Iterable[Term], column: Callable[[Term], list[int]], runs: int, tables: Tables
) -> dict[Term, list[int]]:
    """Evaluate the terms under `runs` assignments in one pass, which costs far less than a pass for each.

    A column is a list with one value for each assignment. `order` comes from `walk`, and `column` gives a variable's.
    """
    values: dict[Term, list[int]] = {}
    for term in order:
        args = term.args
        if term.op == "apply":
            table = tables.get(term.data, {})
            other = table.get(ELSEWHERE, 0)
            points = zip(*[values[arg] for arg in args], strict=True) if args else [()] * runs
            values[term] = [table.get(point, other) for point in points] if table else [0] * runs
        elif args:
            function = meaning(term.op, term.width, args[-1].width, term.data)
            values[term] = list(map(function, *[values[arg] for arg in args]))
        else:
            values[term] = [term.data] * runs if term.op == "const" else column(term)
    return values


@record
class Assignment:
    """Values for variables and functions: a solver's model. A missing variable takes its domain's base, or else 0."""

    values: Mapping[Term, int] = field(default_factory=dict)
    tables: Tables = field(default_factory=dict)

    def value(self, var: Term) -> int:
        found: int | None = var.data if var.op == "const" else self.values.get(var)
        if found is not None:
            return found
        return self.value(var.data.domain.base) if var.data.domain else 0

    def evaluate(self, roots: Sequence[Term]) -> list[int]:
        values = evaluate_columns(walk(roots), lambda var: [self.value(var)], 1, self.tables)
        return [values[root][0] for root in roots]

    def holds(self, formula: Term) -> bool:
        return self.evaluate([formula])[0] == 1

    def updated(self, values: Mapping[Term, int]) -> Assignment:
        return Assignment({**self.values, **values}, self.tables)
