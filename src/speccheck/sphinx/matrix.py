"""The matrix of properties and laws against wordings, and the counterexamples that its cells link to."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from docutils import nodes

from speccheck.checks.plan import Header
from speccheck.model.catalogue.collection import Catalogue
from speccheck.model.catalogue.column import BASELINE
from speccheck.refine.result import Result
from speccheck.report.checked import CheckedRow, Section
from speccheck.report.document import count
from speccheck.report.report import differs
from speccheck.report.verdicts import tally
from speccheck.sphinx.elements import Content, bullets, cell, code, details, joined, link, span, table, target
from speccheck.sphinx.properties import fact
from speccheck.sphinx.prose import inline
from speccheck.sphinx.reproduce import Reproducer
from speccheck.sphinx.verdicts import badge, has_reason, reason

_RANKS = {"law": 0, "rewrite": 1, "fact": 1, "example": 2}
_UNFOLDED = 25
"""How many differing rows are visible at first, besides the question's own. The rest are folded away."""


def reason_name(scope: str, row: str, wording: str) -> str:
    return f"{row} {wording} {scope}"


def verdict_link(result: Result, scope: str, wording: str) -> Content:
    shown = badge(result.verdict)
    return link("why", reason_name(scope, result.name, wording), shown) if has_reason(result) else shown


@dataclass(frozen=True, slots=True)
class Matrix:
    section: Section
    catalogue: Catalogue
    scope: str
    """Part of each counterexample's anchor, to keep them distinct from those of other matrices."""
    first: Collection[str] = ()
    """The wordings whose columns come first."""
    reproducer: Reproducer | None = field(default_factory=Reproducer)
    """None if its properties are in no file that a command can name."""

    @property
    def columns(self) -> list[int]:
        """The indices of the columns, in order. The baseline is left out if a wording with no edits repeats it."""
        headers = self.section.headers
        kept = range(any(map(_is_baseline, headers[1:])), len(headers))
        return sorted(kept, key=lambda index: headers[index].name not in self.first)

    @property
    def differing(self) -> list[CheckedRow]:
        rows = [row for row in self.section.rows if differs(row.results)]
        return sorted(rows, key=lambda row: (not row.is_central, _RANKS[row.subject.kind]))

    @property
    def notable(self) -> list[CheckedRow]:
        """The rows that are listed although all columns agree: the question's own, and unexpected results."""
        rows = (row for row in self.section.rows if not differs(row.results))
        return [row for row in rows if row.is_central or row.failures or row.doubts]

    def whole(self) -> list[nodes.Node]:
        differing, notable = self.differing, self.notable
        size = sum(row.is_central for row in differing) + _UNFOLDED
        made: list[nodes.Node] = []
        if differing:
            made.append(self.table(differing[:size]))
        if folded := differing[size:]:
            made.append(details([f"{count(len(folded), 'more row')} on which they differ"], self.table(folded)))
        if notable:
            made.append(self.table(notable, "they agree on" if len(self.columns) > 1 else "property"))
        shown = {row.subject.name for row in (*differing, *notable)}
        if rest := [row for row in self.section.rows if row.subject.name not in shown]:
            summary = f"They agree on {len(rest):,} more: {tally([row.results[0] for row in rest])}"
            made.append(details([summary], bullets(_agreeing(rest))))
        return made

    def table(self, rows: Sequence[CheckedRow], title: str = "they differ on") -> nodes.table:
        headers, columns = self.section.headers, self.columns
        body = [[_subject(row), *(self._cell(row, index) for index in columns)] for row in rows]
        return table([cell(title), *(_heading(headers[index]) for index in columns)], body, "matrix")

    def verdicts(self, row: CheckedRow) -> nodes.bullet_list:
        """One row, without the table."""
        names = {index: self.section.headers[index].name for index in self.columns}
        return bullets(
            (
                [verdict_link(row.results[index], self.scope, name), " under ", link("wording", name)]
                for index, name in names.items()
            ),
            "verdicts",
        )

    def _cell(self, row: CheckedRow, index: int) -> nodes.entry:
        result = row.results[index]
        surprise = result.expected not in (None, result.verdict)
        remark = span(f" expected {result.expected}", style="status") if surprise else ""
        return cell(verdict_link(result, self.scope, self.section.headers[index].name), remark)

    def reasons(self, rows: Sequence[CheckedRow] | None = None) -> list[nodes.Node]:
        """The counterexample or reason behind each cell. None is shared: a command is for one wording."""
        made: list[nodes.Node] = []
        for row in [*self.differing, *self.notable] if rows is None else rows:
            name = row.subject.name
            prop, source = self.catalogue.properties.get(name), self.catalogue.property_sources.get(name)
            for header, result in ((self.section.headers[index], row.results[index]) for index in self.columns):
                if has_reason(result):
                    again = self.reproducer.row(header.column, name, source) if self.reproducer else []
                    shown = reason(result, header.name, *again, claim=fact(prop) if prop else ())
                    made.append(target(shown, "why", reason_name(self.scope, name, header.name)))
        return made


def _is_baseline(header: Header) -> bool:
    return bool(header.wording and not header.wording.edits and not header.wording.includes)


def _heading(header: Header) -> nodes.entry:
    status = header.wording.status if header.wording else "composed" if header.column.parts else "baseline"
    same = [span(f" = {BASELINE}", style="status")] if _is_baseline(header) else []
    return cell(link("wording", header.name, header.name), span(f" {status}", style="status"), *same)


def _subject(row: CheckedRow) -> nodes.entry:
    says = span(" ", *inline(row.subject.says), style="says") if row.subject.says else ""
    return cell(link("property", row.subject.name), says)


def _agreeing(rows: Sequence[CheckedRow]) -> Iterator[list[Content]]:
    """The rows on which all agree. There may be hundreds, so each law gets one line that lists its definitions."""
    groups: dict[tuple[str, str], list[CheckedRow]] = {}
    for row in rows:
        kind = row.subject.theme if row.subject.kind == "law" else ""
        groups.setdefault((row.results[0].verdict, kind), []).append(row)
    for (verdict, law), group in sorted(groups.items()):
        if law:
            yield [badge(verdict), " ", code(law), f" of {', '.join(row.subject.definitions[0] for row in group)}"]
        else:
            yield [badge(verdict), " ", *joined(link("property", row.subject.name, row.subject.name) for row in group)]
