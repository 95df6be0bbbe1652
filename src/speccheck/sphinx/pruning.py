"""Less work for a page: fewer rows and folds, and none of the jobs that only the others need."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import replace

from speccheck.checks.plan import Plan, Table
from speccheck.ir.pair import Pair

_WIDE = 200
"""A wording that reaches more rows or folds than this edits something that most instructions share."""
_SAMPLE = 60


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
    """Of a wide table: the question's own rows, those that an `expect` names, and a sample of the other properties.

    `check` fails a wording that breaks a law without an `expect` that says so, so a shipped one loses no broken law.
    """
    if len(table.subjects) <= _WIDE:
        return table
    rows = dict(zip(table.subjects, table.cells, strict=True))
    names = {*table.request.central, *table.request.given}
    names |= {subject.name for subject, cells in rows.items() if any(cell.expected for cell in cells[1:])}
    others = [subject.name for subject in rows if subject.kind in ("rewrite", "fact") and subject.name not in names]
    names.update(sorted(others, key=shuffled)[:_SAMPLE])
    kept = {subject: cells for subject, cells in rows.items() if subject.name in names}
    return replace(table, subjects=tuple(kept), cells=tuple(kept.values()))


def sampled(folds: list[Pair]) -> list[Pair]:
    return folds if len(folds) <= _WIDE else sorted(folds, key=lambda fold: shuffled(fold.name))[:_SAMPLE]


def shuffled(name: str) -> bytes:
    """A sort key. Samples taken by it overlap, so that they share the baseline's verdicts."""
    return hashlib.sha256(name.encode()).digest()
