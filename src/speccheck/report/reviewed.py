"""What `review` found, and the exit status that follows from it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from speccheck.checks.plan import Subject
from speccheck.ir.pair import Skipped
from speccheck.model.catalogue.column import Column
from speccheck.refine.result import DECIDED, Result
from speccheck.report.checked import CheckReport
from speccheck.report.diff import Diff
from speccheck.report.impact import Impact
from speccheck.report.langref import LangRefReport
from speccheck.report.report import BAD_INPUT, FAILED, OK, STOPPED, UNDECIDED

Effect = Literal["loss", "gain", "new", "gone", "undecided", "none"]


@dataclass(frozen=True, slots=True)
class Compared:
    """One property or law, under the baseline and under the wording."""

    subject: Subject
    before: Result
    after: Result

    @property
    def effect(self) -> Effect:
        """`new` and `gone` are for a row whose syntax only one of the two has."""
        before, after = self.before, self.after
        if after.cause == "absent":
            return "none" if before.cause == "absent" else "gone"
        if before.cause == "absent":
            return "new" if after.verdict in DECIDED else "undecided"
        if before.verdict not in DECIDED or after.verdict not in DECIDED:
            return "undecided"
        return "none" if before.verdict == after.verdict else "gain" if after.verdict == "proved" else "loss"

    @property
    def is_unexpected(self) -> bool:
        """Whether it is decided against what an `expect` says."""
        return self.after.verdict in DECIDED and self.after.expected not in (None, self.after.verdict)


@dataclass(frozen=True, slots=True)
class Review:
    """A wording beside its baseline. A part that is `None` was not run, and the conclusion says so."""

    wording: Column
    baseline: Column
    check: CheckReport
    """It may have other columns too."""
    diff: Diff | None = None
    impact: Impact | None = None
    patches: tuple[LangRefReport, ...] = ()
    errors: tuple[Result, ...] = ()
    """For the patches that were refused."""

    @property
    def rows(self) -> list[Compared]:
        """Each property and law that was run under the wording, those of its own question first."""
        found: dict[str, tuple[bool, Compared]] = {}
        for section in self.check.sections:
            digests = [header.column.digest for header in section.headers]
            if self.wording.digest in digests and self.baseline.digest in digests:
                before, after = digests.index(self.baseline.digest), digests.index(self.wording.digest)
                for row in section.rows:
                    compared = Compared(row.subject, row.results[before], row.results[after])
                    found.setdefault(row.subject.name, (not row.is_central, compared))
        return [row for _, row in sorted(found.values(), key=lambda each: each[0])]

    @property
    def parts(self) -> list[CheckReport | Diff | Impact | LangRefReport]:
        return [part for part in (self.check, self.diff, self.impact, *self.patches) if part is not None]

    @property
    def results(self) -> tuple[Result, ...]:
        return (*(result for part in self.parts for result in part.results), *self.errors)

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        return self.impact.skipped if self.impact else ()

    @property
    def status(self) -> int:
        """The exit status of `speccheck review`."""
        statuses = {part.status for part in self.parts} | {BAD_INPUT for _ in self.errors}
        return next((each for each in (STOPPED, BAD_INPUT, FAILED, UNDECIDED) if each in statuses), OK)
