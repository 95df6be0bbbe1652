"""Check concrete source and target pairs."""

from __future__ import annotations

import os
from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING

from speccheck.api.inputs import PathName, find_inputs, load_columns
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.ir.pair import Found
from speccheck.refine.result import error_result
from speccheck.report.report import Report, Row, into_rows

if TYPE_CHECKING:
    from speccheck.model.catalogue.column import Column


def verify(
    paths: PathName | Iterable[PathName],
    wordings: PathName | Iterable[PathName] = (),
    *,
    against: PathName | None = None,
    options: Options | None = None,
) -> Report:
    """Check that each target refines its source, under each wording.

    `paths` are files, folders, or `-` for standard input. A wording is a shipped name, a path, or several joined by
    `+`; with none, the baseline is used. With `against`, `paths` is one module of sources, and `against` holds the
    targets under the same names.

    A bad file gets the verdict `error`. A bad wording or option raises `InputError`.
    """
    options = options or Options()
    columns: list[Column] = []

    def load() -> None:
        columns.extend(load_columns(several(wordings)))
        import_module("speccheck.checks.verify")

    inputs = find_inputs(several(paths), options, against=against, meanwhile=load)
    from speccheck.checks.verify import VerifyJob

    found = [each.found for each in inputs if isinstance(each.found, Found)]
    jobs = [VerifyJob(pair, column) for each in found for pair in each.pairs for column in columns]
    checked = iter(into_rows(run_jobs(jobs, options), len(columns)))
    rows: list[Row] = []
    for each in inputs:
        if isinstance(each.found, Found):
            rows += [next(checked) for _ in each.found.pairs]
        else:
            rows.append(tuple(error_result(each.found, each.file, "", column.label) for column in columns))
    skipped = tuple(function for each in found for function in each.skipped)
    return Report(tuple(column.label for column in columns), tuple(rows), skipped)


def several(given: PathName | Iterable[PathName]) -> Iterable[PathName]:
    return [given] if isinstance(given, str | os.PathLike) else given
