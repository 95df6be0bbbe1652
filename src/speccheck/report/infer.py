"""The report of `infer`."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from speccheck.refine.result import HEADLINES, Result
from speccheck.report.counterexample import counterexample_lines, listed
from speccheck.report.document import Block, Heading, Listing, Paragraph, Span
from speccheck.report.report import Report, exit_status, is_interrupted
from speccheck.report.verdicts import verdict_span

_SAID = ("precondition", "weakest", "weakest_at", "excludes", "gains", "cut_short")


@dataclass(frozen=True, slots=True)
class InferReport(Report):
    @property
    def status(self) -> int:
        """The exit status of `speccheck infer`."""
        return exit_status(self.results, failed=False)


def infer_blocks(report: Report) -> Iterator[Block]:
    for row in report.rows:
        alike: dict[str, list[Result]] = {}
        for result in row:
            if result.verdict != "error" and not is_interrupted(result):
                said = (
                    result.verdict,
                    result.message,
                    result.counterexample,
                    [result.details.get(key) for key in _SAID],
                )
                alike.setdefault(repr(said), []).append(result)
        for results in alike.values():
            yield Heading((Span(row[0].name, "code"), " under ", *listed([result.wording for result in results])))
            yield from _answer(results[0])


def _point(point: Mapping[str, Any]) -> tuple[str | Span, ...]:
    values = ", ".join(f"{name} = {value}" for name, value in point["inputs"].items())
    return Span(values, "code"), f" at {point['instance']}" * bool(point["instance"])


def _answer(result: Result) -> Iterator[Block]:
    details, condition = result.details, result.details.get("precondition")
    if condition is None:
        yield Paragraph((verdict_span(result), f": {result.message}."))
        if result.counterexample:
            caption = f"With no precondition, {HEADLINES[result.failure or 'value']}:"
            yield Listing(caption, counterexample_lines(result.counterexample))
        return
    if condition == "true":
        yield Paragraph("The rewrite needs no precondition.")
    else:
        # YAML would take a leading quote for the start of a string.
        pasted = json.dumps(condition) if condition[0] in "\"'[" else condition
        yield Listing("The rewrite needs:", [Span(f"given: {pasted}", "strong")])
    at = f" at {'; '.join(result.instances)}" * bool(result.instances and result.verdict == "proved")
    why = f": {result.message}" * bool(result.message and result.verdict != "proved")
    yield Paragraph(
        ("It is ", verdict_span(result), at, why, ". ", *(_strength(details) if condition != "true" else ()))
    )
    if "core" in details:
        core = Span(details["core"], "code")
        yield Paragraph((core, " is enough. The rest is there for cases where the source is always poison or UB."))
    if "cut_short" in details:
        advice = " may find a more general condition, on the inputs too."
        yield Paragraph(
            ("This is only a special case, and time ran short: a longer ", Span("--timeout", "code"), advice)
        )
    if "gains" in details:
        yield Paragraph(
            ("The property's own ", Span("given", "code"), " needlessly excludes ", *_point(details["gains"]), ".")
        )


def _strength(details: Mapping[str, Any]) -> tuple[str | Span, ...]:
    weakest = f"No condition on {', '.join(details['about'])} is weaker"
    if details["weakest"]:
        return (f"{weakest}.",)
    if "excludes" in details:
        return ("It is not the weakest: the rewrite also holds for ", *_point(details["excludes"]), ".")
    if any(details["weakest_at"]):
        return (f"{weakest} at {'; '.join(details['weakest_at'])}.",)
    return ("Whether it is the weakest is not known.",)
