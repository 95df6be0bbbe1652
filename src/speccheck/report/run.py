"""The report of `run`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from speccheck.refine.result import Result
from speccheck.report.counterexample import counterexample_lines, listed
from speccheck.report.document import Block, Listing, Span
from speccheck.report.report import Row
from speccheck.report.verdicts import remarks


def run_blocks(rows: Sequence[Row]) -> Iterator[Block]:
    for row in rows:
        alike: dict[str, list[Result]] = {}
        for result in row:
            if result.counterexample:
                alike.setdefault(repr((result.counterexample, result.details.get("others"))), []).append(result)
        for results in alike.values():
            yield _listing(results[0], [result.wording for result in results])
    yield remarks(rows)


def _listing(result: Result, wordings: Sequence[str]) -> Listing:
    example = result.counterexample
    assert example and example.source
    outcome = example.source.outcome
    caption: list[str | Span] = [Span(result.name, "code"), " under ", *listed(wordings), ": "]
    caption.append(Span(outcome, "bad" if outcome in ("poison", "UB") else "strong"))
    if others := result.details.get("others"):
        more = "" if result.details["complete"] else ", and more"
        caption.append(f". This is one run; others give {', '.join(others)}{more}.")
    elif result.verdict == "ran" and not result.details["complete"]:
        caption.append(". Whether other runs give something else is unknown.")
    return Listing(tuple(caption), counterexample_lines(example, ("run", "")))


def run_fields(result: Result) -> dict[str, Any]:
    example = result.counterexample
    assert example and example.source
    return {
        "file": result.file,
        "name": result.name,
        "wording": result.wording,
        "inputs": example.inputs,
        **asdict(example.source),
        "others": list(result.details.get("others", ())),
        "complete": result.details.get("complete", False),
    }
