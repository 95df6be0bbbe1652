"""Cut a very large table down to a sample of its rows or folds, so that the site builds in reasonable time."""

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
    """Of a very large table, keep the question's own rows, those that an `expect` names, and a sample of properties.

    No broken law of a shipped wording is lost: `check` requires an `expect` for each.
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
    """A pseudo-random sort key. It depends on the name alone, so samples overlap and share the baseline's verdicts."""
    return hashlib.sha256(name.encode()).digest()
