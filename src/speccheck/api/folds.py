"""From paths, or from the starter set, to folds: pairs as they are written, and pairs whose target LLVM makes."""

from __future__ import annotations

import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace

from speccheck.api.inputs import Input, PathName, find_inputs
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.impact.optimise import DEFAULT_PASSES, Opt, OptimiseJob, pair_from, run_opt
from speccheck.checks.impact.starter import starter_functions
from speccheck.errors import InputError
from speccheck.ir.pair import Found, NoCode, Pair, Skipped, Snippet
from speccheck.refine.result import Result, error_result
from speccheck.solve.budget import Undecided


@dataclass(frozen=True, slots=True)
class Fold:
    pair: Pair
    made: bool = False
    """Whether the optimiser made its target."""
    trouble: Result | None = None
    """Why the optimiser made none. The source then stands on both sides."""


@dataclass(frozen=True, slots=True)
class Folds:
    folds: tuple[Fold, ...]
    refused: tuple[Result, ...]
    """One for each file that could not be read."""
    skipped: tuple[Skipped, ...]


def find_opt(path: PathName | None, passes: str | None, options: Options) -> Opt | None:
    """It is run once on an empty module, so that a wrong path or pipeline gives one message, not one a function."""
    if path is None:
        if passes is not None:
            raise InputError("--passes needs --opt: llvmlite cannot read a pipeline")
        return None
    opt = Opt(shutil.which(path) or os.fspath(path), DEFAULT_PASSES if passes is None else passes)
    try:
        run_opt(opt, "", options.settings.timeout)
    except Undecided as trouble:
        raise InputError(str(trouble)) from None
    return opt


def find_folds(paths: Sequence[PathName], opt: Opt | None, options: Options) -> Folds:
    """With no paths, those of the starter set."""
    given = {os.fspath(path) for path in paths}
    inputs = find_inputs(paths, options, lone_functions=True) if paths else []
    # A folder of tests also holds a README, and tests that have only globals.
    inputs = [
        Input(each.file, Found((), skipped=(Skipped(each.file, "(file)", 1, "it holds no function"),)))
        if isinstance(each.found, NoCode) and each.file not in given
        else each
        for each in inputs
    ]
    found = [each.found for each in inputs if isinstance(each.found, Found)]
    refused = [error_result(each.found, each.file, "", "") for each in inputs if not isinstance(each.found, Found)]
    pairs = [pair for each in found for pair in each.pairs]
    sources = [source for each in found for source in each.unpaired] if paths else list(starter_functions())
    taken = {(source.file, source.name) for source in sources}
    skipped = [function for each in found for function in each.skipped if (function.file, function.name) not in taken]
    if opt:
        sources, pairs = list(dict.fromkeys([*(pair.source for pair in pairs), *sources])), []
    return Folds((*map(Fold, pairs), *optimised(sources, opt, options)), tuple(refused), tuple(skipped))


def optimised(sources: Sequence[Snippet], opt: Opt | None, options: Options) -> list[Fold]:
    # A user's `opt` is not on the cluster. Nor can it be cached: rebuilding a library changes it unseen.
    options = replace(options, cache=False, scheduler=None) if opt else options
    results = run_jobs([OptimiseJob(source, opt) for source in sources], replace(options, dump_smt=None))
    return [
        Fold(pair_from(source, result), made=True)
        if result.verdict == "ran"
        else Fold(Pair(source.name, source, source), trouble=result)
        for source, result in zip(sources, results, strict=True)
    ]
