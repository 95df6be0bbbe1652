"""What every job does around its own work: a fresh term table, a budget, and faults turned into verdicts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from speccheck.checks.job import Job
from speccheck.errors import InputError, UnknownIntrinsic, UnknownSyntax, Unsupported
from speccheck.refine.refinement import Finding
from speccheck.refine.result import Result
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.settings import Settings
from speccheck.term import node


def answer(job: Job, settings: Settings, work: Callable[[Result, Budget], Result]) -> Result:
    """`work` is handed a result that names the job, and gives it back filled in."""
    node.forget()
    budget, blank = Budget(settings), Result(job.file, job.name, job.wording, "unknown")
    try:
        with budget.stage("other"):
            result = work(blank, budget)
        result = replace(result, stage=budget.settled_by if result.verdict in ("proved", "refuted") else "")
    except InputError as error:
        place = error.place if error.place.file else replace(error.place, file=job.file)
        result = replace(
            blank, verdict="error", message=error.message, place=place, foreign_syntax=isinstance(error, UnknownSyntax)
        )
    except Unsupported as error:
        foreign = isinstance(error, UnknownIntrinsic)
        result = replace(
            blank, verdict="unsupported", message=error.construct, place=error.place, foreign_syntax=foreign
        )
    except Undecided as doubt:
        result = replace(blank, message=str(doubt))
    return replace(
        result, seconds=budget.elapsed(), timings=budget.timings, queries=tuple(dict.fromkeys(budget.queries))
    )


def with_finding(result: Result, finding: Finding) -> Result:
    return replace(
        result,
        verdict=finding.verdict,
        failure=finding.failure,
        counterexample=finding.counterexample,
        message=finding.message,
        cause="doubt" if finding.doubts and finding.verdict == "unknown" else None,
    )
