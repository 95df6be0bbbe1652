"""The report of `impact`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, get_args

from speccheck.checks.impact.exercise import Exercise
from speccheck.ir.pair import Pair
from speccheck.refine.result import DECIDED, Result
from speccheck.report.counterexample import listed, refutation, some
from speccheck.report.document import Block, Bullets, Heading, Paragraph, Span, Style, Table, Text, count
from speccheck.report.pairs import pair_names
from speccheck.report.report import OK, UNDECIDED, Report, Row, exit_status, is_interrupted
from speccheck.report.verdicts import remarks

Outcome = Literal[
    "broken", "repaired", "proved", "refuted", "undecided", "unsupported", "new_syntax", "error", "interrupted"
]

_MEANINGS = {
    "broken": ("broken", "proved before, refuted now"),
    "repaired": ("repaired", "refuted before, proved now"),
    "proved": ("still proved", ""),
    "refuted": ("still refuted", ""),
    "undecided": ("undecided", "unknown or bounded under one of the two"),
    "unsupported": ("unsupported", "uses something that is not modelled"),
    "new_syntax": ("new syntax", "only one of the two can read it"),
    "error": ("bad input", ""),
    "interrupted": ("interrupted", ""),
    "unaffected": ("skipped", "the wording edits nothing that it reads"),
    "unusable": ("set aside", "generated, and undecided under both"),
    "unoptimised": ("no fold", "the optimiser leaves the function as it is"),
}
_NUMBER = re.compile(r"[._#]?\d+(?=(?:\.\w+)?$)")
_LISTED = 12
"""A list names at most this many folds, unless `--all` is given."""


def outcome(row: Row) -> Outcome:
    verdicts = tuple(result.verdict for result in row)
    if any(map(is_interrupted, row)):
        return "interrupted"
    if "error" in verdicts:
        return "error"
    if any(result.cause == "absent" for result in row):
        return "new_syntax"
    if "unsupported" in verdicts:
        return "unsupported"
    if not all(verdict in DECIDED for verdict in verdicts):
        return "undecided"
    if verdicts[0] == "proved":
        return "proved" if verdicts[1] == "proved" else "broken"
    return "repaired" if verdicts[1] == "proved" else "refuted"


@dataclass(frozen=True, slots=True)
class Group:
    """Broken folds with one cause, the smallest first."""

    clauses: tuple[str, ...]
    """The edited clause to blame, or several where the trace cannot tell them apart."""
    results: tuple[Result, ...]
    """Each fold's result under the wording."""
    pairs: tuple[Pair, ...]


@dataclass(frozen=True, slots=True)
class Impact(Report):
    """Its `rows` are the folds that were checked: each has the baseline's result, then the wording's."""

    groups: tuple[Group, ...] = ()
    unaffected: int = 0
    """Folds whose verdict cannot differ, since the wording edits nothing that they read."""
    unoptimised: int = 0
    """Functions that the optimiser left as they were."""
    checked: Mapping[Pair, Row] = field(default_factory=dict)
    """The fold of each row, where it has a target."""
    unusable: int = 0
    """Generated folds that neither wording decides."""
    exercised: tuple[Exercise, ...] = ()
    """One for each edited definition, rule, function and option."""
    given: bool = False
    """Whether the folds are the user's, and not the starter set and generated ones."""

    @property
    def unexercised(self) -> list[str]:
        return [each.name for each in self.exercised if not each.folds]

    @property
    def decided(self) -> int:
        """The folds that read an edit, and that both wordings decide."""
        return sum(all(result.verdict in DECIDED for result in row) for row in self.rows)

    def having(self, wanted: Outcome) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if outcome(row) == wanted)

    @property
    def broken(self) -> tuple[Row, ...]:
        return self.having("broken")

    @property
    def repaired(self) -> tuple[Row, ...]:
        return self.having("repaired")

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(map(outcome, self.rows))
        checked = {kind: counted[kind] for kind in get_args(Outcome)}
        return checked | {"unaffected": self.unaffected, "unusable": self.unusable, "unoptimised": self.unoptimised}

    @property
    def status(self) -> int:
        """The exit status of `speccheck impact`."""
        # A fold that only one wording can read is neither broken nor repaired, so it cannot cause exit status 3.
        results = [result for row in self.rows if outcome(row) != "new_syntax" for result in row]
        status = exit_status(results, failed=bool(self.broken))
        return UNDECIDED if status == OK and self.unexercised else status


def impact_fields(impact: Impact) -> dict[str, Any]:
    def named(result: Result) -> dict[str, str]:
        return {"file": result.file, "name": result.name}

    def folds(group: Group) -> Iterator[dict[str, str]]:
        for result, pair in zip(group.results, group.pairs, strict=True):
            yield named(result) | {"source": pair.source.text, "target": pair.target.text}

    return {
        "broken": [named(row[1]) for row in impact.broken],
        "repaired": [named(row[1]) for row in impact.repaired],
        "groups": [{"clauses": group.clauses, "folds": list(folds(group))} for group in impact.groups],
        "counts": impact.counts,
        "exercised": [asdict(each) for each in impact.exercised],
        "unexercised": impact.unexercised,
    }


def impact_blocks(impact: Impact, *, everything: bool = False) -> list[Block]:
    found = [row for row in impact.rows if row[0].name]
    folder, name = pair_names(found) if found else ("", lambda row: row[0].name)
    limit = len(found) if everything else _LISTED
    blocks: list[Block] = []
    for group in impact.groups:
        blocks += _group_blocks(group, name, limit)
    if repaired := impact.repaired:
        blocks += [Heading(f"{count(len(repaired), 'fold')} repaired"), _names(repaired, name, limit)]
    for kind in ("undecided", "unsupported"):
        if rows := impact.having(kind):
            # A fold that the wording refutes may well be broken. List those first, so that cutting the list keeps them.
            ordered = sorted(rows, key=lambda row: row[1].verdict != "refuted")
            items = [item for row in ordered[:limit] for item in _doubts(row, name)]
            blocks += [Heading(f"{count(len(rows), 'fold')} {kind}"), Bullets([*items, *_more(rows, limit)])]
    return [*blocks, *_exercised(impact, everything=everything), *_summary(impact, folder), *_unexercised(impact)]


def _exercised(impact: Impact, *, everything: bool) -> Iterator[Block]:
    """The least exercised come first, so that cutting the table keeps them."""
    ordered = sorted(impact.exercised, key=lambda each: each.folds)
    shown = ordered if everything else ordered[:_LISTED]
    rows: list[list[Text]] = [
        [Span(each.name, "code"), Span(f"{each.folds:,}", "" if each.folds else "doubt")] for each in shown
    ]
    footer = f"and {len(ordered) - len(shown):,} more, which --all lists" if len(shown) < len(ordered) else ""
    if rows:
        yield Table(["edited definition", "folds that exercised it"], rows, footer)
    if unread := [path for each in ordered if each.folds for path in each.unread]:
        yield Paragraph(("No fold evaluated ", *some(unread, len(unread) if everything else _LISTED), "."))


def _unexercised(impact: Impact) -> Iterator[Block]:
    if names := impact.unexercised:
        advice = "Give tests that use {}, or no PATH" if impact.given else "Give LLVM's tests of {} as a PATH"
        them = "them" if names[1:] else "it"
        yield Paragraph(
            (
                Span("No fold exercised ", "doubt"),
                *some(names, _LISTED),
                f", so this says nothing about {them}. {advice.format(them)}.",
            )
        )


def _group_blocks(group: Group, name: Callable[[Row], str], limit: int) -> Iterator[Block]:
    clauses = group.clauses if len(group.clauses) <= _LISTED else group.clauses[: _LISTED - 1]
    others = f", or {len(group.clauses) - len(clauses)} more" if clauses != group.clauses else ""
    among = "some of " if len(clauses) > 1 else ""
    yield Heading((f"{count(len(group.results), 'fold')} broken by {among}", *listed(clauses), others))
    yield _names([(result,) for result in group.results], name, limit)
    yield refutation(group.results[0], name(group.results[:1]))


def _names(rows: Sequence[Row], name: Callable[[Row], str], limit: int) -> Bullets:
    """The folds' names. In a long list, a numbered series such as `f.1`, `f.2` is shown by its first alone.

    Otherwise one long series would push all the others out.
    """
    series: dict[str, list[str]] = {}
    for each in map(name, rows):
        series.setdefault(_NUMBER.sub("", each) if len(rows) > limit else each, []).append(each)
    shown = list(series.values())[:limit]
    items: list[Text] = [
        (Span(first, "code"), Span(f" and {len(others)} more like it" * bool(others), "faint"))
        for first, *others in shown
    ]
    return Bullets([*items, *_more(rows, sum(map(len, shown)))])


def _more(rows: Sequence[Row], limit: int) -> list[Text]:
    return [Span(f"and {len(rows) - limit:,} more, which --all lists", "faint")] if len(rows) > limit else []


def _doubts(row: Row, name: Callable[[Row], str]) -> Sequence[Text]:
    """Why this fold is undecided, and whether the wording refutes it. Notes on decided results are left out."""
    quiet = tuple(replace(result, message="") if result.verdict in DECIDED else result for result in row)
    items = remarks([quiet], name=name).items or [Span(name(row), "code")]
    if row[1].verdict != "refuted":
        return items
    now = ("; it is ", Span("refuted", "bad"), " under ", Span(row[1].wording, "code"))
    return [(*(item if isinstance(item, tuple) else (item,)), *now) for item in items]


def _summary(impact: Impact, folder: str) -> Iterator[Block]:
    counts = impact.counts
    baseline, wording = (Span(each, "code") for each in impact.wordings)
    total = sum(counts.values()) - sum(not row[0].name for row in impact.rows) - impact.unoptimised
    yield Paragraph((wording, " against ", baseline, f", on {count(total, 'fold')}:"))
    styles: dict[str, Style] = {"broken": "bad", "repaired": "good", "undecided": "doubt", "unsupported": "doubt"}
    rows: list[list[Text]] = [
        [label, Span(f"{counts[kind]:,}", styles.get(kind, "") if counts[kind] else ""), Span(meaning, "faint")]
        for kind, (label, meaning) in _MEANINGS.items()
        if counts[kind] or kind in ("broken", "repaired")
    ]
    yield Table(
        ["outcome", "count", "meaning"],
        rows,
        f"The folds are in {folder}" if folder and impact.groups and impact.given else "",
    )
