"""Find how two wordings differ, instruction by instruction."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import replace

from speccheck.api.inputs import PathName, load_columns
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.diff.job import OPTION, RUN_OPTIONS, DiffJob, subjects
from speccheck.checks.laws.probes import unmodelled_flags
from speccheck.model.catalogue.column import load_model
from speccheck.model.semantics import schema
from speccheck.model.semantics.model import Model
from speccheck.refine.result import Result
from speccheck.report.diff import Diff, Difference, Relation

_RELATIONS: dict[tuple[str, ...], Relation] = {
    ("proved", "proved"): "equal",
    ("refuted", "proved"): "a_stricter",
    ("proved", "refuted"): "b_stricter",
    ("refuted", "refuted"): "incomparable",
    ("unknown", "proved"): "a_stricter_or_equal",
    ("proved", "unknown"): "b_stricter_or_equal",
}
_WITNESSES = {
    "undef_inputs": "an argument that is undef",
    "undef_by_bit": "an argument that is undef in some bits and not in others",
    "undef_call_results": "an opaque call that returns undef",
    "calls_unwind": "an opaque call that unwinds",
}
"""What exists only where each of these switches is on."""


def diff(a: PathName, b: PathName, *, options: Options | None = None) -> Diff:
    """Compare each instruction, attribute and option that the two wordings write differently.

    A bad wording or option raises `InputError`.
    """
    columns = [load_columns([os.fspath(each)])[0] for each in (a, b)]
    models = [load_model(column) for column in columns]
    found = subjects(*models)
    jobs = [DiffJob(name, *pair) for name in found if _can_run(name, models) for pair in (columns, columns[::-1])]
    results = run_jobs(jobs, options or Options())
    rows = {results[start].name: tuple(results[start : start + 2]) for start in range(0, len(results), 2)}
    differences = [_difference(name, paths, rows.get(name, ()), models) for name, paths in found.items()]
    return Diff(tuple(column.label for column in columns), tuple(rows.values()), differences=tuple(differences))


def _can_run(name: str, models: Sequence[Model]) -> bool:
    if name.startswith(OPTION):
        return name.removeprefix(OPTION) in (*RUN_OPTIONS, *schema.COMPARISONS)
    return len({model.kinds.get(name) for model in models}) == 1


def _difference(name: str, paths: Sequence[str], row: tuple[Result, ...], models: Sequence[Model]) -> Difference:
    entry = "options" if name.startswith(OPTION) else name
    written = [model.clauses(entry, *model.uses(entry)) if entry in model.tree else {} for model in models]
    clauses = {path: (_shown(written[0].get(path)), _shown(written[1].get(path))) for path in paths}
    difference = Difference(name, "differs", clauses, row)
    if not row:
        has = [entry in model.tree for model in models]
        if not all(has):
            return Difference(name, "only_a" if has[0] else "only_b", {}, ())
        key = name.removeprefix(OPTION)
        if key not in _WITNESSES:
            return difference
        side = "A" if getattr(models[0].options, key) else "B"
        return replace(difference, note=f"only {side} has {_WITNESSES[key]}")
    verdicts = tuple(result.verdict for result in row)
    if verdicts == ("vacuous", "vacuous"):
        return replace(difference, note=row[0].message)
    relation = _RELATIONS.get(verdicts, "undecided")
    if name not in models[0].syntax.signatures:
        # Its trials do not cover every way in which it can matter.
        unseen = "no sample tells the two apart, but other functions may"
        relation = "undecided" if relation.endswith("_or_equal") else relation
        return replace(difference, note=unseen) if relation == "equal" else replace(difference, relation=relation)
    flags = sorted({flag for model in models for flag in unmodelled_flags(model, name)})
    words = set(re.findall(r"\w+", repr(clauses)))
    if relation.endswith("equal") and (touched := [flag for flag in flags if flag in words]):
        return replace(
            difference, relation="undecided", note=f"it hangs on {', '.join(touched)}, which is not modelled"
        )
    return replace(difference, relation=relation, left_out=tuple(flags))


def _shown(value: object) -> str | None:
    if isinstance(value, list):
        return f"[{', '.join(map(str, value))}]"
    return None if value is None else " ".join(str(value).split())
