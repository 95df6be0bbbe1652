"""A wording's impact on real folds: the totals, and a page that has every fold whose verdict changes."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator

from docutils import nodes

from speccheck.checks.plan import Header
from speccheck.ir.pair import Pair
from speccheck.model.catalogue.column import base_of
from speccheck.refine.result import Result
from speccheck.report.checked import Section
from speccheck.report.document import count
from speccheck.report.impact import Impact, outcome
from speccheck.report.report import differs
from speccheck.sphinx.elements import (
    Content,
    box,
    cell,
    clause_link,
    code,
    details,
    joined,
    link,
    listing,
    paragraph,
    quoting,
    section,
    slug,
    span,
    table,
    target,
)
from speccheck.sphinx.lexer import LANGUAGE
from speccheck.sphinx.playground.link import of_pair
from speccheck.sphinx.reproduce import FOLDER, download
from speccheck.sphinx.site.findings import Findings
from speccheck.sphinx.verdicts import badge, reason

_KINDS = {"broken": "bad", "repaired": "good", "undecided": "doubt"}


def changed(impact: Impact) -> list[Pair]:
    return [pair for pair, row in impact.checked.items() if differs(row)]


def _text(pair: Pair) -> str:
    """A name that is defined twice is a pair."""
    context = dict.fromkeys(text for side in (pair.source, pair.target) for _, text in side.context)
    return "\n".join([*context, pair.source.text, "", pair.target.text, ""])


def _file(pair: Pair) -> str:
    # Two wordings may each generate a function of one name.
    return f"{slug(pair.name)}-{hashlib.sha256(_text(pair).encode()).hexdigest()[:6]}.ll"


def fold_files(found: Findings) -> dict[str, str]:
    return {f"{FOLDER}/{_file(pair)}": _text(pair) for impact in found.impacts.values() for pair in changed(impact)}


def impact_table(found: Findings, question: Section) -> Iterator[nodes.Node]:
    impacts = [(header, found.impacts[header.column.label]) for header in question.headers[1:]]
    yield paragraph(
        "These are the folds that LLVM's optimiser makes of the starter set, and of functions generated round each "
        f"edited instruction. A fold is broken if it is proved under {question.headers[0].name} and refuted under the "
        "wording, and repaired if it is the other way round."
    )
    rows = [
        [
            cell(link("folds", header.name, code(header.name)), *_unexercised(impact)),
            cell(f"{len(impact.rows):,}", style="number"),
            *(cell(_figure(impact.counts[kind], style), style="number") for kind, style in _KINDS.items()),
        ]
        for header, impact in impacts
    ]
    yield table([cell("wording"), *(cell(kind, style="number") for kind in ("affected", *_KINDS))], rows)


def _unexercised(impact: Impact) -> list[Content]:
    names = joined(map(code, impact.unexercised))
    return [span(" No fold exercised ", *names, ".", style="says")] if names else []


def _figure(number: int, style: str) -> Content:
    return span(f"{number:,}", style=style) if number else "0"


def folds_page(found: Findings, header: Header) -> nodes.section:
    impact, page = found.impacts[header.column.label], _Page(found, header)
    counts = impact.counts
    made: list[nodes.Node] = [
        paragraph(
            link("wording", header.name),
            f" affects {count(len(impact.rows), 'fold')}. It breaks {counts['broken']:,} and repairs "
            f"{counts['repaired']:,}, and {counts['undecided']:,} are undecided.",
        ),
        *found.reproducer.command(["impact", found.reproducer.argument(header.column), "--all"], header.column),
    ]
    for group in sorted(impact.groups, key=lambda group: -len(group.results)):
        blamed = joined((clause_link(clause, header.name) for clause in group.clauses), " or ")
        title = f"{count(len(group.pairs), 'fold')} broken by {group.clauses[0]}" + ", or another" * bool(blamed[1:])
        made.append(section(title, paragraph("The cause is ", *blamed, "."), *page.listed(list(group.pairs))))
    outcomes = {pair: outcome(impact.checked[pair]) for pair in changed(impact)}
    repaired = [pair for pair, kind in outcomes.items() if kind == "repaired"]
    others = [pair for pair, kind in outcomes.items() if kind not in ("broken", "repaired")]
    for title, pairs in (("repaired", repaired), ("with another change of verdict", others)):
        made += [section(f"{count(len(pairs), 'fold')} {title}", *page.listed(pairs))] if pairs else []
    return target(section(f"Folds under {header.name}", *made), "folds", header.name)


class _Page:
    def __init__(self, found: Findings, header: Header) -> None:
        self.reproducer, self.header = found.reproducer, header
        self.impact, self.base = found.impacts[header.column.label], base_of(header.column)

    def listed(self, pairs: list[Pair]) -> list[nodes.Node]:
        """The first in full, with its counterexample. Each of the others opens to its two sides and its command."""
        first, *others = pairs
        before, after = self.impact.checked[first]
        shown = (before, self._base_name) if after.verdict == "proved" else (after, self.header.name)
        return [
            box(self._sides(first, LANGUAGE), reason(*shown), *self._command(first), style="fold"),
            *(details(self._summary(pair), self._sides(pair, "none"), *self._command(pair)) for pair in others),
        ]

    @property
    def _base_name(self) -> str:
        return self.reproducer.argument(self.base)

    def _summary(self, pair: Pair) -> list[Content]:
        before, after = self.impact.checked[pair]
        return [code(pair.name), " was ", badge(before.verdict), " and is ", badge(after.verdict), *_why(before, after)]

    def _sides(self, pair: Pair, language: str) -> nodes.Node:
        return box(*(box(listing(x.text, language), style="side") for x in (pair.source, pair.target)), style="sides")

    def _command(self, pair: Pair) -> list[nodes.Node]:
        column = self.header.column
        words = ["verify", _file(pair), "-w", self._base_name, "-w", self.reproducer.argument(column)]
        return self.reproducer.command(words, column, [download(_file(pair))], of_pair(column, _text(pair)))


def _why(*results: Result) -> list[Content]:
    messages = [each.message for each in results if each.message and not each.counterexample]
    return quoting(f": {messages[0]}") if messages else []
