"""The report of `verify`."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from speccheck.refine.result import Result
from speccheck.report.document import Block, Paragraph, Span, count
from speccheck.report.report import Report, Row, differs, is_interrupted
from speccheck.report.verdicts import matrix, refutations, remarks, tally

LISTED = 40
"""Past this many pairs, those that every column proves are only counted."""


def pair_names(rows: Sequence[Row]) -> tuple[str, Callable[[Row], str]]:
    """What the rows' paths have in common, and the shortest name that tells a row from the others."""
    pairs = Counter(row[0].file for row in rows)
    if len(pairs) == 1:
        return rows[0][0].file, lambda row: row[0].name or os.path.basename(row[0].file)
    folders = zip(*(file.split(os.sep)[:-1] for file in pairs), strict=False)
    shared = "".join(level[0] + os.sep for level in takewhile(lambda level: len(set(level)) == 1, folders))

    def name(row: Row) -> str:
        file = row[0].file.removeprefix(shared)
        return f"{file}: {row[0].name}" if pairs[row[0].file] > 1 else file

    return shared, name


def _without_traces(result: Result) -> Result:
    example = result.counterexample
    return replace(result, counterexample=example and replace(example, source=None, target=None, note=""))


def verify_blocks(
    report: Report, *, everything: bool = False, traces: bool = True, ruled_out: Sequence[str] = ()
) -> list[Block]:
    """`ruled_out` is what the command line said that no argument is."""
    refused = [row for row in report.rows if not row[0].name]
    found = [row for row in report.rows if row[0].name]
    if not found:
        return []
    rows = [row for row in found if not all(map(is_interrupted, row))]
    rows = rows if traces else [tuple(map(_without_traces, row)) for row in rows]
    title, name = pair_names(found)

    def show(row: Row) -> bool:
        return everything or len(rows) <= LISTED or any(result.verdict != "proved" for result in row)

    columns = [Span(wording, "code") for wording in report.wordings]
    summary = f"{count(len(found), 'pair')} in {count(len({row[0].file for row in found}), 'file')}"
    summary += f", under {len(columns)} wordings" if len(columns) > 1 else ""
    summary += f", with no {' or '.join(ruled_out)} arguments" if ruled_out else ""
    summary += f": {tally([result for row in found for result in row])}."
    summary += f" {count(len(refused), 'file')} refused." if refused else ""
    summary += f" {count(len(report.skipped), 'function')} skipped." if report.skipped else ""
    return [
        matrix(Span(title, "code"), columns, rows, name=name, show=show),
        *refutations(sorted(rows, key=lambda row: not differs(row)), name=name),
        remarks(rows, name=name),
        Paragraph(summary),
    ]
