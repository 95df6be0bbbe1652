"""The report of `review`: the conclusion, the rows that change, one counterexample, and the rest folded."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any

from speccheck.checks.plan import Header
from speccheck.report.check import prose_blocks
from speccheck.report.conclusion import conclude, conclusion_blocks
from speccheck.report.counterexample import refutation
from speccheck.report.diff import diff_blocks, diff_fields
from speccheck.report.document import Block, Folded, Paragraph, Span, Table, Text, count, plain
from speccheck.report.impact import impact_blocks, impact_fields
from speccheck.report.langref import langref_blocks, langref_fields
from speccheck.report.reviewed import Compared, Effect, Review
from speccheck.report.verdicts import remarks, tally, verdict_span

_MARKS: dict[Effect, Span] = {
    "loss": Span("loss", "bad"),
    "gain": Span("gain", "good"),
    "gone": Span("lost syntax", "doubt"),
    "new": Span("new", "good"),
    "undecided": Span("undecided", "doubt"),
    "none": Span("no change", "faint"),
}
_OPEN_ROWS = 6
"""Of each effect, this many rows stand above the fold."""


def review_fields(review: Review) -> dict[str, Any]:
    conclusion = conclude(review)
    said = {key: list(map(plain, getattr(conclusion, key))) for key in ("findings", "unchecked")}
    changes = [
        {"name": row.subject.name, "says": row.subject.says, "effect": row.effect}
        | {"before": row.before.verdict, "after": row.after.verdict}
        for row in _changed(review)
    ]
    return {
        "conclusion": asdict(conclusion) | said | {"text": conclusion.text},
        "changes": changes,
        **(diff_fields(review.diff) if review.diff else {}),
        **(impact_fields(review.impact) if review.impact else {}),
        "patches": [{"file": each.file, **langref_fields(each)} for each in review.patches],
    }


def review_blocks(review: Review, *, folded: bool = True, everything: bool = False) -> list[Block]:
    """Without `folded`, what Markdown would fold is left out. With `everything`, no list in it is cut short."""
    changed = _changed(review)
    shown = [row for effect in _MARKS for row in [each for each in changed if each.effect == effect][:_OPEN_ROWS]]
    rest = [row for row in changed if row not in shown]
    blocks: list[Block] = [*conclusion_blocks(conclude(review))]
    if shown:
        blocks.append(_table(shown, f"{count(len(rest), 'more row')} changed." if rest else ""))
    blocks += _counterexample(review, changed)
    if not folded:
        return [*blocks, Paragraph(Span("--all adds the other rows, the edits in words, diff and impact.", "faint"))]
    return [*blocks, *_folds(review, rest, everything=everything)]


def _changed(review: Review) -> list[Compared]:
    """Broken laws first, then by effect."""
    rows = [row for row in review.rows if row.effect != "none" or row.is_unexpected]
    # Each new instruction brings its laws, and one that holds is no news.
    rows = [row for row in rows if not (_is_law(row) and row.effect in ("new", "gone") and not _is_broken(row))]
    return sorted(rows, key=lambda row: (not (_is_law(row) and _is_broken(row)), list(_MARKS).index(row.effect)))


def _is_law(row: Compared) -> bool:
    return row.subject.kind == "law"


def _is_broken(row: Compared) -> bool:
    return row.after.verdict == "refuted"


def _table(rows: Sequence[Compared], footer: str = "") -> Table:
    lines: list[list[Text]] = [[Span(row.subject.name, "code"), _mark(row), row.subject.says] for row in rows]
    return Table(["property or law", "change", "what it says"], lines, footer)


def _mark(row: Compared) -> Text:
    mark = _MARKS[row.effect]
    expected = Span(f" (expected {row.after.expected})" if row.is_unexpected else "", "bad")
    if row.effect == "new":
        return "new: ", verdict_span(row.after), expected
    if row.effect == "undecided" and row.before.cause != "absent" and row.before.verdict != row.after.verdict:
        return verdict_span(row.before), ", now ", verdict_span(row.after), expected
    return mark, expected


def _counterexample(review: Review, changed: Sequence[Compared]) -> Iterator[Block]:
    """The worst news: a broken law, or a loss, or a broken fold. Failing those, what the wording repairs."""
    lost = [row.after for row in changed if _is_broken(row) and (row.effect == "loss" or _is_law(row))]
    folds = [group.results[0] for group in review.impact.groups] if review.impact else []
    gained = [row.before for row in changed if row.effect == "gain"]
    repaired = [row[0] for row in review.impact.repaired] if review.impact else []
    for result in (*lost, *folds, *gained, *repaired)[:1]:
        yield refutation(result)


def _folds(review: Review, rest: Sequence[Compared], *, everything: bool) -> Iterator[Block]:
    if rest:
        yield Folded(f"{count(len(rest), 'more row')} that changed", [_table(rest)])
    wording = review.wording.parts[-1].wording if review.wording.parts and "+" not in review.wording.label else None
    if review.wording.parts:
        yield Folded(
            "The wording, and its edits in words",
            list(prose_blocks(Header(review.wording, wording), everything=everything))[1:],
        )
    rows = review.rows
    lost = [row.after for row in rows if row.effect == "loss"]
    undecided = [(row.before, row.after) for row in rows if row.effect == "undecided"]
    same = [row.after for row in rows if row.effect == "none"]
    yield Folded(
        f"check: {count(len(rows), 'property or law', 'properties and laws')}",
        [
            *map(refutation, lost if everything else lost[:_OPEN_ROWS]),
            remarks(undecided),
            Paragraph(f"Unchanged: {tally(same)}." if same else ""),
            Paragraph("`speccheck check` sets the wording beside its rivals."),
        ],
    )
    if diff := review.diff:
        title = f"diff: {count(len(diff.differences), 'definition')} written differently"
        yield Folded(title, diff_blocks(diff, everything=everything))
    if impact := review.impact:
        title = f"impact: {count(len(impact.broken), 'fold')} broken, {len(impact.repaired):,} repaired"
        yield Folded(title, impact_blocks(impact, everything=everything))
    for report in review.patches:
        # Its author has a wording already, and needs no stub of one.
        yield Folded("langref: the patch", list(langref_blocks(replace(report, stub=""), everything=everything)))
