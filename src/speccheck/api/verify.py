"""Check concrete source and target pairs."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from speccheck.api.inputs import Input, PathName, find_inputs, load_columns
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.errors import InputError, nearest
from speccheck.ir.pair import Found, Pair
from speccheck.refine.result import Result, error_result
from speccheck.report.report import Report, Row, into_rows

if TYPE_CHECKING:
    from speccheck.checks.job import Job
    from speccheck.model.catalogue.column import Column


def verify(
    paths: PathName | Iterable[PathName],
    wordings: PathName | Iterable[PathName] = (),
    *,
    against: PathName | None = None,
    source_name: str | None = None,
    target_name: str | None = None,
    functions: Iterable[str] = (),
    passes: str | None = None,
    opt: PathName | None = None,
    bidirectional: bool = False,
    undef_inputs: bool = True,
    poison_inputs: bool = True,
    options: Options | None = None,
) -> Report:
    """Check that each target refines its source, under each wording.

    `paths` are files, folders, or `-` for standard input. A wording is a shipped name, a path, or several joined by
    `+`; with none, the baseline is used. With `against`, `paths` is one module of sources, and `against` holds the
    targets under the same names. Two files of which neither holds a pair are read in that way too.

    `source_name` and `target_name` pick the two functions of each file. `functions` keeps only the pairs of those
    names. With `passes` or `opt`, LLVM's `opt` makes each function's target. `bidirectional` adds each pair reversed.
    Without `undef_inputs` or `poison_inputs`, no argument is undef or poison, whatever the wording says.

    A bad file gets the verdict `error`. A bad wording or option raises `InputError`.
    """
    options = options or Options()
    optimises = passes is not None or opt is not None
    names = None
    if source_name or target_name:
        names = (source_name or "src").removeprefix("@"), (target_name or "tgt").removeprefix("@")
    if optimises and (names or against is not None):
        raise InputError("with --passes, `opt` makes the targets: leave out --against, --src-fn and --tgt-fn")
    switches = {"undef_inputs": undef_inputs, "poison_inputs": poison_inputs}
    columns: list[Column] = []

    def load() -> None:
        columns.extend(_switched_off(each, switches) for each in load_columns(several(wordings)))
        import_module("speccheck.checks.verify")

    inputs = find_inputs(
        several(paths),
        options,
        against=against,
        names=names,
        two_modules=True,
        lone_functions=optimises,
        meanwhile=load,
    )
    inputs = _only(inputs, [name.removeprefix("@") for name in functions], lone=optimises)
    troubles: Mapping[Pair, Result] = {}
    if optimises:
        from speccheck.api.passes import with_optimised_targets

        inputs, troubles = with_optimised_targets(inputs, opt, passes, options)
    rows = _rows(inputs, columns, troubles, (False, True) if bidirectional else (False,), options)
    skipped = tuple(function for each in inputs if isinstance(each.found, Found) for function in each.found.skipped)
    return Report(tuple(column.label for column in columns), tuple(rows), skipped)


def _rows(
    inputs: Sequence[Input],
    columns: Sequence[Column],
    troubles: Mapping[Pair, Result],
    directions: Sequence[bool],
    options: Options,
) -> list[Row]:
    """In the order of the input. `troubles` says why a pair has no target."""
    jobs: list[Job] = []
    files: list[str] = []
    known: list[Result | None] = []
    for each in inputs:
        if not isinstance(each.found, Found):
            known.append(error_result(each.found, each.file, "", ""))
            continue
        for pair in each.found.pairs:
            if troubles and pair in troubles:
                known.append(troubles[pair])
                continue
            jobs += [_job(pair, column, reverse=reverse) for reverse in directions for column in columns]
            files += [pair.source.file] * (len(directions) * len(columns))
            known += [None] * len(directions)
    # A reversed pair is listed beside its pair, though its source may be in another file.
    results = [
        result if result.verdict == "error" or result.file == file else replace(result, file=file)
        for result, file in zip(run_jobs(jobs, options), files, strict=True)
    ]
    checked = iter(into_rows(results, len(columns)))
    return [tuple(replace(row, wording=each.label) for each in columns) if row else next(checked) for row in known]


def _job(pair: Pair, column: Column, *, reverse: bool) -> Job:
    from speccheck.checks.verify import VerifyJob

    if reverse:
        pair = replace(pair, name=f"{pair.name} (reversed)")
    if pair.precondition is not None:
        from speccheck.checks.alive.job import AliveJob

        return AliveJob(pair, column, reverse)
    if reverse:
        # What is missing from the text could now tell either way.
        doubt = pair.proof_doubt or pair.refutation_doubt
        pair = replace(pair, source=pair.target, target=pair.source, proof_doubt=doubt, refutation_doubt=doubt)
    return VerifyJob(pair, column)


def _switched_off(column: Column, switches: Mapping[str, bool]) -> Column:
    """As if one more wording, after all of its own, turned those options of the model off."""
    from speccheck.model.catalogue.column import Part, Source

    edits = "".join(f"  options.{name}: false\n" for name, is_on in switches.items() if not is_on)
    source = Source("(command line)", f"wording: command-line\nreplace:\n{edits}")
    last = Part(source, "command-line", frozenset(part.name for part in column.parts))
    return replace(column, parts=(*column.parts, last)) if edits else column


def _only(inputs: list[Input], wanted: Sequence[str], *, lone: bool) -> list[Input]:
    """With `lone`, a function that has no partner will get one."""
    if not wanted:
        return inputs
    kept, seen = [], set()
    for each in inputs:
        if isinstance(found := each.found, Found):
            named = [(pair, {pair.name, pair.source.name, pair.target.name}) for pair in found.pairs]
            seen |= {name for _, names in named for name in names} | {function.name for function in found.skipped}
            found = Found(
                tuple(pair for pair, names in named if not names.isdisjoint(wanted)),
                tuple(function for function in found.unpaired if function.name in wanted),
                tuple(function for function in found.skipped if function.name in wanted),
            )
        kept.append(Input(each.file, found))
    if seen and (missing := next((name for name in wanted if name not in seen), None)):
        raise InputError(f"there is no function @{missing}{nearest(missing, seen)}")
    usable = [each.found for each in kept if isinstance(each.found, Found)]
    if len(usable) == len(kept) and not any(found.pairs or (lone and found.unpaired) for found in usable):
        reasons = [f"@{function.name}: {function.reason}" for found in usable for function in found.skipped]
        raise InputError("; ".join(["--func leaves no pair to check", *reasons]))
    return kept


def several(given: PathName | Iterable[PathName]) -> Iterable[PathName]:
    return [given] if isinstance(given, str | os.PathLike) else given
