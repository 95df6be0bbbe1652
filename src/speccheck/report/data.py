"""Results as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from speccheck.ir.pair import Skipped
from speccheck.refine.result import Result
from speccheck.report.report import is_interrupted

SCHEMA = 1


def to_json(results: Iterable[Result], skipped: Iterable[Skipped] = (), extra: Mapping[str, Any] | None = None) -> str:
    """The whole document, in ASCII. `extra` holds a command's own top-level fields."""
    results = list(results)
    top: dict[str, Any] = {"schema": SCHEMA, "results": [result_fields(result) for result in results]}
    top["skipped"] = [asdict(function) for function in skipped]
    if any(map(is_interrupted, results)):
        top["interrupted"] = True
    # One list item on each line is easy to grep. `indent` would also switch to Python's slow JSON encoder.
    fields = (f"{json.dumps(name)}: {_item_a_line(value)}" for name, value in {**top, **(extra or {})}.items())
    return "{" + ",\n ".join(fields) + "}\n"


def _item_a_line(value: object) -> str:
    if isinstance(value, list) and value:
        return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "]"
    return json.dumps(value)


def result_fields(result: Result) -> dict[str, Any]:
    always = {
        "file": result.file,
        "name": result.name,
        "wording": result.wording,
        "verdict": result.verdict,
        "seconds": round(result.seconds, 6),
    }
    place = result.place
    where_present = {
        "failure": result.failure,
        "message": result.message,
        # The file that holds the error, if that is not `file`: a wording, or the second of two modules.
        "in_file": place and place.file != result.file and place.file,
        "line": place and place.line,
        "column": place and place.column,
        "expected": result.expected,
        "instances": result.instances,
        "counterexample": result.counterexample and asdict(result.counterexample),
        "stage": result.stage,
        "timings": {stage: round(seconds, 6) for stage, seconds in result.timings.items()},
    }
    return always | {name: value for name, value in where_present.items() if value} | result.details
