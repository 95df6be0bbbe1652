"""All that a command found, and the exit status that follows from it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from speccheck.ir.pair import Skipped
from speccheck.refine.result import DECIDED, NOT_IN_THIS_WORDING, Result

OK, FAILED, BAD_INPUT, UNDECIDED, STOPPED = 0, 1, 2, 3, 130

Row = tuple[Result, ...]
"""The results of one pair, property or law, one for each column."""


@dataclass(frozen=True, slots=True)
class Report:
    wordings: tuple[str, ...]
    """The columns, as they were given."""
    rows: tuple[Row, ...]
    skipped: tuple[Skipped, ...] = ()

    @property
    def results(self) -> tuple[Result, ...]:
        return tuple(result for row in self.rows for result in row)

    @property
    def status(self) -> int:
        """The exit status of `speccheck verify`."""
        return exit_status(self.results, failed=any(result.verdict == "refuted" for result in self.results))


def exit_status(results: Sequence[Result], *, failed: bool) -> int:
    """`failed` is whether the command's own condition for status 1 holds."""
    if any(map(is_interrupted, results)):
        return STOPPED
    if any(result.verdict == "error" for result in results):
        return BAD_INPUT
    if failed:
        return FAILED
    return UNDECIDED if any(map(is_undecided, results)) else OK


def is_interrupted(result: Result) -> bool:
    return result.cause == "interrupted"


def is_undecided(result: Result) -> bool:
    """Whether it causes exit status 3."""
    return result.verdict not in (*DECIDED, "ran", "error") and result.cause != "absent"


def into_rows(results: Sequence[Result], columns: int) -> list[Row]:
    """Cut a flat list into rows, and `reconcile` each. All the columns of one row come before the next row."""
    return [reconcile(results[start : start + columns]) for start in range(0, len(results), columns)]


def reconcile(row: Sequence[Result]) -> Row:
    """Turn a syntax error into "not in this wording" where another column of the row knows that syntax."""
    return tuple(
        replace(result, verdict="unsupported", message=NOT_IN_THIS_WORDING, cause="absent")
        if result.foreign_syntax and any(_read_past(other, result) for other in row)
        else result
        for result in row
    )


def _read_past(other: Result, result: Result) -> bool:
    """Whether `other`'s column knows the syntax at which `result`'s stopped."""
    if not other.foreign_syntax:
        return True
    ours, theirs = result.place, other.place
    if not ours or not theirs or ours.file != theirs.file:
        return False
    return (theirs.line or 0, theirs.column or 0) > (ours.line or 0, ours.column or 0)


def differs(row: Iterable[Result]) -> bool:
    return len({result.verdict for result in row if not is_interrupted(result)}) > 1
