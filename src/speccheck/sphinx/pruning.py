"""Plans with fewer rows, and without the jobs that only the others need."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from speccheck.checks.plan import Plan, Table

_WIDE = 150
"""A question that reaches more rows than this edits something that most instructions share."""


def with_tables(plan: Plan, tables: Iterable[Table]) -> Plan:
    kept = list(tables)
    needed = dict.fromkeys(cell.job for table in kept for row in table.cells for cell in row if cell.job is not None)
    moved: dict[int | None, int] = {old: new for new, old in enumerate(needed)}
    renumbered = (
        replace(
            table, cells=tuple(tuple(replace(cell, job=moved.get(cell.job)) for cell in row) for row in table.cells)
        )
        for table in kept
    )
    return replace(plan, tables=tuple(renumbered), jobs=tuple(plan.jobs[old] for old in needed))


def trimmed(table: Table) -> Table:
    """A wide table, less the laws and examples of which its wordings expect nothing.

    `check` fails a wording that breaks a law without an `expect` that says so, so a shipped one loses no broken law.
    """
    if len(table.subjects) <= _WIDE:
        return table
    asked = {*table.request.central, *table.request.given}
    rows = [
        (subject, cells)
        for subject, cells in zip(table.subjects, table.cells, strict=True)
        if subject.kind not in ("law", "example") or subject.name in asked or any(cell.expected for cell in cells[1:])
    ]
    return replace(table, subjects=tuple(row[0] for row in rows), cells=tuple(row[1] for row in rows))
