"""What `check` found, table by table, and the exit status that follows from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from speccheck.checks.job import SAME_AS
from speccheck.checks.plan import Cell, Header, Plan, Subject, Table
from speccheck.model.catalogue.column import BASELINE
from speccheck.model.semantics.wording import Question
from speccheck.refine.result import DECIDED, NOT_IN_THIS_WORDING, Result, Verdict, error_result
from speccheck.report.report import (
    BAD_INPUT,
    FAILED,
    OK,
    STOPPED,
    UNDECIDED,
    Row,
    is_interrupted,
    is_undecided,
    reconcile,
)


@dataclass(frozen=True, slots=True)
class CheckedRow:
    """One property or law under each column of a section."""

    subject: Subject
    results: Row
    decides: tuple[bool, ...]
    """For each result, whether it bears on the exit status."""
    is_central: bool
    """Whether it belongs to the section's question, or was asked for."""
    is_given: bool
    """Whether it was asked for, by name or by file."""

    @property
    def failures(self) -> list[Result]:
        """The results that cause exit status 1: a decided verdict that was not expected, or a broken law."""
        unstated = "proved" if self.subject.kind == "law" else None
        return [
            result
            for result in self._deciding
            if result.verdict in DECIDED and (result.expected or unstated) not in (None, result.verdict)
        ]

    @property
    def doubts(self) -> list[Result]:
        """The results that cause exit status 3: undecided, and not expected to be so."""
        return [
            result
            for result in self._deciding
            if result.verdict not in (*DECIDED, "error", result.expected) and (result.expected or is_undecided(result))
        ]

    @property
    def _deciding(self) -> list[Result]:
        return [result for result, decides in zip(self.results, self.decides, strict=True) if decides]


@dataclass(frozen=True, slots=True)
class Section:
    """The wordings of one question side by side, or the baseline alone."""

    name: str
    question: Question | None
    headers: tuple[Header, ...]
    """The baseline comes first."""
    rows: tuple[CheckedRow, ...]


@dataclass(frozen=True, slots=True)
class CheckReport:
    sections: tuple[Section, ...]
    errors: tuple[Result, ...] = ()
    """For the files and names that were refused."""

    @property
    def rows(self) -> list[CheckedRow]:
        return [row for section in self.sections for row in section.rows]

    @property
    def results(self) -> tuple[Result, ...]:
        """One for each name and wording, then the errors."""
        found = {(result.name, result.wording): result for row in self.rows for result in row.results}
        return (*found.values(), *self.errors)

    def result(self, name: str, wording: str = BASELINE) -> Result | None:
        """`None` if it was not run, as when the wording cannot affect it."""
        rows = (row for section in self.sections for row in section.rows if row.subject.name == name)
        return next((result for row in rows for result in row.results if result.wording == wording), None)

    @property
    def status(self) -> int:
        """The exit status of `speccheck check`."""
        results, rows = self.results, self.rows
        if any(map(is_interrupted, results)):
            return STOPPED
        if any(result.verdict == "error" for result in results):
            return BAD_INPUT
        if any(row.failures for row in rows):
            return FAILED
        return UNDECIDED if any(row.doubts for row in rows) else OK


def assemble(plan: Plan, results: Sequence[Result]) -> CheckReport:
    """From the results of a plan's jobs, in their order."""
    sections = tuple(_section(table, results) for table in plan.tables)
    errors = tuple(error_result(fault, fault.place.file or "", "", "") for fault in plan.faults)
    return CheckReport(sections, errors)


def _is_unaffected(cells: Sequence[Cell], results: Sequence[Result]) -> bool:
    """Whether every column that has the row took its result from the baseline's run."""
    first, *others = (cell.job for cell in cells)
    return first is not None and all(
        job in (None, first) or results[job].details.get(SAME_AS) == results[first].wording for job in others
    )


def _section(table: Table, results: Sequence[Result]) -> Section:
    request, rows = table.request, []
    given, central = set(request.given), {*request.given, *request.central}
    for subject, cells in zip(table.subjects, table.cells, strict=True):
        if subject.name in table.tentative and _is_unaffected(cells, results):
            continue
        file = next(results[cell.job].file for cell in cells if cell.job is not None)
        absent = Result(file, subject.name, "", "unsupported", message=NOT_IN_THIS_WORDING, cause="absent")
        row = [
            replace(
                absent if cell.job is None else results[cell.job],
                wording=header.column.label,
                expected=cast("Verdict | None", cell.expected),
            )
            for header, cell in zip(request.headers, cells, strict=True)
        ]
        # Another question's property may be written in syntax that only that question's wordings have.
        if subject.name in central or not subject.question or not all(result.foreign_syntax for result in row):
            decides = tuple(cell.decides for cell in cells)
            rows.append(CheckedRow(subject, reconcile(row), decides, subject.name in central, subject.name in given))
    return Section(request.name, table.question, request.headers, tuple(rows))
