"""Interpret a function on given arguments."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence

from speccheck.api.inputs import PathName, find_inputs, load_columns
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.interpret import RunJob
from speccheck.errors import InputError, Place, nearest
from speccheck.ir.pair import Line, Pair, Snippet
from speccheck.report.report import Row, into_rows

Code = tuple[Line, ...] | Snippet | tuple[Pair, int]
TYPED = "<command line>"


def run(
    code: str,
    arguments: Sequence[str],
    wordings: Iterable[PathName],
    *,
    function: str | None,
    bound: int,
    vscale: int | None,
    options: Options,
) -> list[Row]:
    """`code` is a path, or instructions. A file that holds one pair gives a row for each side."""
    columns = load_columns(wordings)
    chosen: dict[str, Code]
    if os.path.exists(code) or (len(code.split()) == 1 and (code == "-" or "." in code or os.sep in code)):
        file, chosen = code, _functions(code, function, options)
    else:
        file, chosen = TYPED, {"instructions": tuple(enumerate(code.split("\n"), 1))}
    jobs = [
        RunJob(file, name, each, tuple(arguments), column, bound, vscale)
        for name, each in chosen.items()
        for column in columns
    ]
    return into_rows(run_jobs(jobs, options), len(columns))


def _functions(file: str, wanted: str | None, options: Options) -> dict[str, Code]:
    if os.path.isdir(file):
        raise InputError("this is a folder: name one file", Place(file))
    (given,) = find_inputs([file], options, lone_functions=True)
    if isinstance(given.found, InputError):
        raise given.found
    functions: dict[str, Code] = {snippet.name: snippet for snippet in given.found.unpaired}
    for pair in given.found.pairs:
        same = pair.source.name == pair.target.name
        functions.setdefault(pair.source.name or "source", (pair, 0))
        functions.setdefault(f"{pair.target.name}.after".removeprefix(".") if same else pair.target.name, (pair, 1))
    if wanted is not None:
        name = wanted.removeprefix("@")
        if name not in functions:
            raise InputError(f"it has no function `{name}`{nearest(name, functions)}", Place(file))
        return {name: functions[name]}
    if len(given.found.pairs) + len(given.found.unpaired) > 1:
        names = ", ".join(list(functions)[:8]) + ", ..." * (len(functions) > 8)
        raise InputError(f"it holds several functions ({names}): pick one with --function", Place(file))
    return functions
