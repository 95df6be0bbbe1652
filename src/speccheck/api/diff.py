"""Find how two wordings differ, instruction by instruction."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from speccheck.api.inputs import PathName, load_columns
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.diff.job import OPTION, RUN_OPTIONS, DiffJob, subjects
from speccheck.checks.diff.memory import MEMORY
from speccheck.checks.laws.probes import unmodelled_flags
from speccheck.model.catalogue.column import Column, base_of, load_model
from speccheck.model.prose.edited import contrasts
from speccheck.model.semantics import schema
from speccheck.model.semantics.about_memory import asks_about_memory, is_about_memory
from speccheck.model.semantics.comparison import changed_clauses, stand_ins
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.wording import Wording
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
    "any_vscale": "a `vscale` that is no power of two",
    "poison_inputs": "an argument that is poison",
    "undef_inputs": "an argument that is undef",
    "undef_by_bit": "an argument that is undef in some bits and not in others",
    "undef_call_results": "an opaque call that returns undef",
    "calls_unwind": "an opaque call that unwinds",
    "calls_choose": "a callee that cannot write, yet answers equal calls differently",
}
"""What exists only where each of these switches is on."""


def diff(a: PathName, b: PathName | None = None, *, options: Options | None = None) -> Diff:
    """Compare each instruction, attribute and option that the two wordings write differently.

    With one wording, its `base` or else `llvm-22` is A, and the wording is B.

    A bad wording or option raises `InputError`.
    """
    columns = [load_columns([os.fspath(each)])[0] for each in (a, b) if each is not None]
    columns = columns if columns[1:] else [base_of(columns[0]), *columns]
    models = [load_model(column) for column in columns]
    found = subjects(*models)
    others = stand_ins(found, *models)
    differences = _compared({name: found[name] for name in found if name not in others}, columns, options)
    differing = {each.name for each in differences if any(result.counterexample for result in each.row)}
    inherited = {name: other for name, other in others.items() if other in differing}
    # A derived definition can differ where its plain one does not, as at another rounding mode.
    rest = _compared({name: found[name] for name in others if name not in inherited}, columns, options)
    differences += [each for each in rest if each.relation not in ("equal", "differs")]
    differences = [
        replace(
            each,
            derived=tuple(name for name, other in inherited.items() if other == each.name),
            causes=_causes(each, models),
        )
        for each in differences
    ]
    return Diff(
        tuple(column.label for column in columns),
        tuple(each.row for each in differences if each.row),
        differences=tuple(differences),
        made_of=(_made_of(*columns), _made_of(*columns[::-1])),
    )


def _compared(found: Mapping[str, list[str]], columns: list[Column], options: Options | None) -> list[Difference]:
    models = [load_model(column) for column in columns]
    jobs = [DiffJob(name, *pair) for name in found if _can_run(name, models) for pair in (columns, columns[::-1])]
    results = run_jobs(jobs, options or Options())
    rows = {results[start].name: tuple(results[start : start + 2]) for start in range(0, len(results), 2)}
    return [_difference(name, paths, rows.get(name, ()), models) for name, paths in found.items()]


def _causes(difference: Difference, models: Sequence[Model]) -> tuple[str, ...]:
    """The wordings that edit the definition itself, or a clause in which it differs."""
    return tuple(
        dict.fromkeys(
            change.wording
            for model in models
            for change in model.changes
            if change.path[0] == difference.name
            or any(f"{path}.".startswith(f"{change.name}.") for path in difference.clauses)
        )
    )


def _made_of(column: Column, other: Column) -> tuple[Wording, ...]:
    """The wordings that this one is built from, and that the other lacks. One alone needs no list."""
    own = [part.wording for part in column.parts if part not in other.parts and part.wording.edits]
    return tuple(own) if own[1:] else ()


def _can_run(name: str, models: Sequence[Model]) -> bool:
    if name.startswith(OPTION):
        return name.removeprefix(OPTION) in (*RUN_OPTIONS, *schema.COMPARISONS)
    return name == MEMORY or len({model.kinds.get(name) for model in models}) == 1


def _difference(name: str, paths: Sequence[str], row: tuple[Result, ...], models: Sequence[Model]) -> Difference:
    entry = "options" if name.startswith(OPTION) else name
    written = [model.clauses(entry, *model.uses(entry)) if entry in model.tree else {} for model in models]
    if name == MEMORY:
        entries = {each for path, each in changed_clauses(*models).items() if path in paths}
        written = [model.clauses(*entries) for model in models]
    clauses = {path: (_shown(written[0].get(path)), _shown(written[1].get(path))) for path in paths}
    said = tuple(contrasts(models[0], models[1], entry, paths)) if all(written) else ()
    difference = Difference(name, "differs", clauses, row, contrasts=said)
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
    if name == MEMORY and relation.endswith("_stricter"):
        return replace(difference, relation=relation, note="on the sample functions; others may go the other way")
    if name not in models[0].syntax.signatures or _asks_about_memory(name, paths, models):
        # An option, `ending` or memory is tried on a few sample functions only, which cannot show that two are equal.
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


def _asks_about_memory(name: str, paths: Sequence[str], models: Sequence[Model]) -> bool:
    own = [(model, each) for model in models for each in model.expressions(name) if each.path in paths]
    return is_about_memory(models[0], name) or any(asks_about_memory(model, name, each) for model, each in own)


def _shown(value: object) -> str | None:
    if isinstance(value, list):
        return f"[{', '.join(map(str, value))}]"
    return None if value is None else " ".join(str(value).split())
