"""The report of `langref`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from speccheck.refine.result import Result
from speccheck.report.counterexample import listed
from speccheck.report.document import Block, Bullets, Heading, Listing, Paragraph, Span, Table, Text, count
from speccheck.report.report import Report, Row, is_interrupted

if TYPE_CHECKING:
    from speccheck.checks.langref.bearing import Bearing
    from speccheck.checks.langref.coverage import Covered
    from speccheck.checks.langref.syntax import FlagDifference
    from speccheck.checks.langref.touched import Touched

_FAULTS = ("wrong", "stale", "unparseable")
_NAMED = 12
"""A longer list is cut short, unless everything is asked for."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LangRefReport(Report):
    """It has a row for each example that states a result."""

    file: str
    unstated: int
    """The number of examples that state no result that can be checked."""
    flags: tuple[tuple[str, FlagDifference], ...]
    """The syntax lines whose flags differ from the declared ones, each with its file."""
    unmodelled: tuple[tuple[Touched, Covered], ...]
    touched: tuple[Touched, ...] = ()
    bearing: Bearing | None = None
    """Set only when the input is a patch, as are `touched` and `stub`."""
    stub: str = ""

    def counts(self, column: int) -> dict[str, int]:
        """A faulty example counts once, under its first fault."""
        kinds = Counter(_kind(row[column]) for row in self.rows)
        checked = {kind: kinds[kind] for kind in ("right", *_FAULTS, "undecided")}
        return {
            "checked": sum(checked.values()),
            **checked,
            "unmodelled": kinds["unmodelled"],
            "unstated": self.unstated,
        }


def _kind(result: Result) -> str:
    if result.verdict == "refuted":
        return str(result.details["faults"][0])
    return {"proved": "right", "unsupported": "unmodelled"}.get(result.verdict, "undecided")


def _missing(covered: Covered) -> list[str]:
    return [name for name in covered.entry.names if name not in covered.definitions]


def langref_fields(report: LangRefReport) -> dict[str, Any]:
    """The top-level JSON fields that the command adds."""
    fields: dict[str, Any] = {
        "examples": [{"wording": wording, **report.counts(at)} for at, wording in enumerate(report.wordings)],
        "flags": [{"file": file, **asdict(difference)} for file, difference in report.flags],
        "unmodelled": [
            {"file": part.document, "line": part.section.line, "names": _missing(each), "reason": each.reason}
            for part, each in report.unmodelled
        ],
    }
    if report.bearing:
        fields["touched"] = [
            {"file": part.document, "line": part.line, "section": _title(part), "definitions": part.definitions}
            for part in report.touched
        ]
        fields |= {**asdict(report.bearing), "stub": report.stub}
    return fields


def langref_blocks(report: LangRefReport, *, everything: bool = False, stub_file: str = "") -> Iterator[Block]:
    if report.bearing:
        yield from _touched(report.touched, report.bearing, everything=everything)
    faults = [listing for row in report.rows for listing in _findings(row, report.file)]
    if faults:
        yield Heading("Faulty examples")
        yield from faults
    doubts = [item for row in report.rows for item in _doubts(row)]
    if doubts:
        yield Heading("Examples that were not decided")
        yield Bullets(doubts)
    flags = [item for file, difference in report.flags for item in _flags(file, difference)]
    if flags:
        yield Heading("Syntax lines and flags")
        yield Bullets(flags)
    if report.unmodelled:
        yield Heading(f"{count(len(report.unmodelled), 'section')} that we do not model")
        yield _unmodelled([each for _, each in report.unmodelled], everything=everything)
    if stub_file:
        yield Paragraph(("The wording stub is in ", Span(stub_file, "code"), "."))
    elif report.stub:
        yield Listing(Span("A wording to start from (--stub FILE writes it)", "strong"), report.stub.splitlines())
    yield from _summary(report)


def _title(part: Touched) -> str:
    return part.section.title.replace("`", "").replace("'", "")


def _some(names: Sequence[str], *, everything: bool) -> list[str | Span]:
    shown = names if everything or len(names) <= _NAMED else names[: _NAMED // 2]
    pieces = [piece for name in shown for piece in (", ", Span(name, "code"))][1:]
    return (
        [*pieces, f" and {len(names) - len(shown)} more (--all)" if len(shown) < len(names) else ""]
        if names
        else ["none"]
    )


def _touched(parts: Sequence[Touched], bearing: Bearing, *, everything: bool) -> Iterator[Block]:
    yield Heading("What the patch touches")
    items: list[Text] = []
    for part in parts:
        about = [", probably about ", *_some(part.definitions, everything=everything)] * bool(part.definitions)
        what = [_title(part)] if part.section.title else ["a section whose heading is out of sight", *about]
        items.append((Span(f"{part.document}:{part.line}", "code"), ": ", *what))
    yield Bullets(items) if items else Paragraph("Nothing but blank lines.")
    if not all(part.section.title for part in parts):
        yield Paragraph("With --source LangRef.rst, sections are found by their headings and examples are seen whole.")
    yield Bullets([(f"{kind}: ", *_some(names, everything=everything)) for kind, names in asdict(bearing).items()])


def _alike(row: Row, results: Sequence[Result]) -> Iterator[tuple[Result, list[str | Span]]]:
    """Each distinct message once, with the words that name the columns which gave it."""
    for message in dict.fromkeys(result.message for result in results):
        same = [result for result in results if result.message == message]
        yield same[0], [" under ", *listed([result.wording for result in same])] if len(same) < len(row) else []


def _findings(row: Row, file: str) -> Iterator[Listing]:
    for result, under in _alike(row, [result for result in row if result.verdict == "refuted"]):
        faults = Span(" and ".join(result.details["faults"]), "bad")
        yield Listing(
            (Span(str(result.place or file), "code"), ": ", faults, *under, f": {result.message}"), [result.name]
        )


def _doubts(row: Row) -> Iterator[Text]:
    undecided = [each for each in row if _kind(each) in ("undecided", "unmodelled") and not is_interrupted(each)]
    for result, under in _alike(row, undecided):
        where = Span(str(result.place or result.name), "code")
        yield where, ": ", Span(result.verdict, "doubt"), *under, f": {result.message}"


def _flags(file: str, difference: FlagDifference) -> Iterator[Text]:
    start = (Span(f"{file}:{difference.line}", "code"), ": the syntax of ", Span(difference.definition, "code"))
    if difference.unlisted:
        yield *start, " lacks ", *listed(difference.unlisted), ", which we declare"
    if difference.undeclared:
        yield *start, " has ", *listed(difference.undeclared), ", which we do not declare"


def _unmodelled(sections: Sequence[Covered], *, everything: bool) -> Bullets:
    items: list[Text] = []
    for reason, number in Counter(each.reason for each in sections).most_common():
        names = [name for each in sections if each.reason == reason for name in _missing(each)]
        items.append((f"{reason} ({number}): ", *_some(names, everything=everything)))
    return Bullets(items)


def _summary(report: LangRefReport) -> Iterator[Block]:
    columns = [report.counts(at) for at in range(len(report.wordings))]
    counts, kinds = columns[0], ("right", *_FAULTS, "undecided")
    unstated = f"{count(report.unstated, 'example')} with no checkable result"
    if len(columns) > 1:
        rows = [[kind, *(str(each[kind]) for each in columns)] for kind in (*kinds, "unmodelled")]
        yield Table(
            ["examples", *(Span(wording, "code") for wording in report.wordings)], rows, f"Skipped: {unstated}."
        )
        return
    found = ", ".join(f"{counts[kind]} {kind}" for kind in kinds if counts[kind])
    checked = f"{count(counts['checked'], 'example')} checked{': ' * bool(found)}{found}."
    yield Paragraph(f"{checked} Skipped: {unstated}, and {counts['unmodelled']} beyond the model.")
