"""The interpreter: the values of terms, for one assignment or for many at once."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from functools import reduce
from typing import Any

from speccheck.record import record
from speccheck.term.meaning import Meaning, meaning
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
    # Often only a few variables differ between the runs. What does not depend on those is computed once.
    same: dict[Term, int] = {}
    for term in order:
        args = term.args
        if term.op == "apply":
            table = tables.get(term.data, {})
            other = table.get(ELSEWHERE, 0)
            points = zip(*[values[arg] for arg in args], strict=True) if args else [()] * runs
            values[term] = [table.get(point, other) for point in points] if table else [0] * runs
        elif args:
            function = meaning(term.op, term.width, args[-1].width, term.data)
            operands = list(map(same.get, args))
            if None not in operands:
                value = same[term] = function(*operands)
                values[term] = [value] * runs
                continue
            values[term] = _varying(term, function, list(map(values.__getitem__, args)))
            continue
        else:
            values[term] = [term.data] * runs if term.op == "const" else column(term)
        if runs and values[term].count(values[term][0]) == runs:
            same[term] = values[term][0]
    return values


def _varying(term: Term, function: Meaning, columns: list[list[int]]) -> list[int]:
    """The commonest operators are spelled out, since a call for each value would take most of the time."""
    if term.op == "and":
        return reduce(lambda a, b: list(map(operator.and_, a, b)), columns)
    if term.op == "ite":
        return [a if test else b for test, a, b in zip(*columns, strict=True)]
    if term.op == "eq":
        return [1 if a == b else 0 for a, b in zip(*columns, strict=True)]
    if term.op == "extract":
        low, ones = term.data[1], (1 << term.width) - 1
        return [a >> low & ones for a in columns[0]]
    return list(map(function, *columns))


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
