"""Verdicts side by side, and the reasons behind them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import get_args

from speccheck.refine.result import Result, Verdict
from speccheck.report.counterexample import listed, refutation
from speccheck.report.document import Block, Bullets, Span, Style, Table, Text
from speccheck.report.report import Row, differs, is_interrupted

_STYLES: dict[Verdict, Style] = {"proved": "good", "refuted": "bad", "error": "bad"}


def verdict_span(result: Result) -> Span:
    if is_interrupted(result):
        return Span("-", "faint")
    style = "faint" if result.cause == "absent" else _STYLES.get(result.verdict, "doubt")
    return Span(result.verdict, style)


def _own_name(row: Row) -> str:
    return row[0].name


def matrix(
    title: Text,
    headers: Sequence[Text],
    rows: Sequence[Row],
    *,
    name: Callable[[Row], str] = _own_name,
    show: Callable[[Row], bool] = differs,
    cell: Callable[[Result], Text] = verdict_span,
) -> Table:
    """The rows that differ, then the others that `show` picks, then a count of the rest."""
    differing = [row for row in rows if differs(row)]
    shown = differing + [row for row in rows if not differs(row) and show(row)]
    rest = [row[0] for row in rows if not differs(row) and not show(row)]
    more = f"{len(rest):,} more" if shown else f"all {len(rest):,}"
    agree = "" if len(headers) == 1 else " agrees" if len(rest) == 1 else " agree"
    footer = f"{more}{agree}: {tally(rest)}" if rest else ""
    return Table([title, *headers], [[Span(name(row), "code"), *map(cell, row)] for row in shown], footer)


def tally(results: Sequence[Result]) -> str:
    """A count of the verdicts, such as `12 proved, 2 refuted`."""
    counts = Counter("interrupted" if is_interrupted(result) else result.verdict for result in results)
    return ", ".join(f"{counts[kind]:,} {kind}" for kind in (*get_args(Verdict), "interrupted") if counts[kind])


def refutations(rows: Sequence[Row], *, name: Callable[[Row], str] = _own_name) -> list[Block]:
    """Each counterexample, once for all the columns that share it."""
    blocks: list[Block] = []
    for row in rows:
        refuted = [result for result in row if result.verdict == "refuted"]
        blocks += [refutation(first, name(row), wordings) for first, wordings in alike(refuted)]
    return blocks


def remarks(rows: Sequence[Row], *, name: Callable[[Row], str] = _own_name) -> Bullets:
    """Why each undecided result is so, and the notes on proofs."""
    items: list[Text] = []
    for row in rows:
        noted = [
            result
            for result in row
            if result.message and result.verdict not in ("refuted", "error") and not is_interrupted(result)
        ]
        for first, wordings in alike(noted):
            under = [" under ", *listed(wordings)] if len(wordings) < len(row) else []
            line = f" (line {first.place.line})" if first.place and first.place.line else ""
            items.append((Span(name(row), "code"), " is ", verdict_span(first), *under, f": {first.message}{line}"))
    return Bullets(items)


def alike(results: Sequence[Result]) -> list[tuple[Result, list[str]]]:
    groups: dict[str, tuple[Result, list[str]]] = {}
    for result in results:
        said = repr((result.verdict, result.failure, result.message, result.counterexample))
        groups.setdefault(said, (result, []))[1].append(result.wording)
    return list(groups.values())
