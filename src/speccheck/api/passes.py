"""Have LLVM's `opt` make the target of each function."""

from __future__ import annotations

import glob
import os
import shutil
from collections.abc import Sequence
from dataclasses import replace

from speccheck.api.folds import find_opt, optimised
from speccheck.api.inputs import Input, PathName
from speccheck.batch.options import Options
from speccheck.errors import InputError
from speccheck.ir.pair import Found, Pair, Snippet
from speccheck.refine.result import Result

_NO_OPT = (
    "--passes needs LLVM's `opt`, and none is on the PATH: name yours with `--opt build/bin/opt`, or install one "
    "(`apt install llvm`, `brew install llvm` or `conda install llvm-tools`)"
)


def with_optimised_targets(
    inputs: Sequence[Input], path: PathName | None, passes: str | None, options: Options
) -> tuple[list[Input], dict[Pair, Result]]:
    """The inputs with one pair for each function, and for each pair that got no target, why."""
    opt = find_opt(path or _opt_on_path(), passes, options)
    sources = {each.file: _functions(each.found) for each in inputs if isinstance(each.found, Found)}
    folds = iter(optimised([function for functions in sources.values() for function in functions], opt, options))
    made = []
    troubles: dict[Pair, Result] = {}
    for each in inputs:
        if isinstance(found := each.found, Found):
            own = [next(folds) for _ in sources[each.file]]
            troubles |= {fold.pair: fold.trouble for fold in own if fold.trouble}
            taken = {fold.pair.name for fold in own}
            skipped = tuple(function for function in found.skipped if function.name not in taken)
            found = Found(tuple(fold.pair for fold in own), skipped=skipped)
        made.append(Input(each.file, found))
    return made, troubles


def _functions(found: Found) -> list[Snippet]:
    """`opt` sees only what the text shows, so here that is the whole module."""
    functions = {*(pair.source for pair in found.pairs), *found.unpaired}
    ordered = sorted(functions, key=lambda function: (function.lines[0][0], function.context))
    return [replace(function, header_shown=True) for function in ordered]


def _opt_on_path() -> str:
    """Debian and its kin install only `opt-22` and the like, of which the newest is taken."""
    numbered = [path for folder in os.get_exec_path() for path in glob.glob(f"{glob.escape(folder)}/opt-[0-9][0-9]")]
    if path := shutil.which("opt") or max(numbered, key=os.path.basename, default=None):
        return path
    raise InputError(_NO_OPT)
