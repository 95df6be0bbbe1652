"""Find which flags a rewrite's target may carry."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from speccheck.api.inputs import PathName, find_inputs, load_columns
from speccheck.api.rewrites import is_name, rewrites_in, without_its_wording
from speccheck.api.verify import several
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.flags.job import PairFlagsJob, PropertyFlagsJob
from speccheck.checks.job import Job
from speccheck.ir.pair import Found
from speccheck.model.catalogue.column import YAML_SUFFIXES, Column
from speccheck.refine.result import error_result
from speccheck.report.flags import FlagsReport
from speccheck.report.report import Row, into_rows


def flags(
    path: PathName, wordings: PathName | Iterable[PathName] = (), *, options: Options | None = None
) -> FlagsReport:
    """Find every largest set of flags that each target may carry, under each wording.

    `path` holds pairs, or is a YAML file of properties, or is the name of a shipped property. Each result's `details`
    has `maximal`, and `needs` where the source has symbolic flags.

    A bad file of pairs gets the verdict `error`. A bad wording, property or option raises `InputError`.
    """
    options, file = options or Options(), os.fspath(path)
    columns = load_columns(several(wordings))
    labels = tuple(column.label for column in columns)
    if is_name(file) or file.lower().endswith(YAML_SUFFIXES):
        source, rewrites = rewrites_in(file)
        by_row = [
            PropertyFlagsJob(source, prop.name, column, row)
            for prop in rewrites
            for row in range(len(prop.rows))
            for column in columns
        ]
        return FlagsReport(labels, without_its_wording(_rows(by_row, columns, options), source, columns))
    inputs = find_inputs([file], options)
    found = [each.found for each in inputs if isinstance(each.found, Found)]
    jobs = [PairFlagsJob(pair, column) for each in found for pair in each.pairs for column in columns]
    refused = [
        tuple(error_result(each.found, each.file, "", label) for label in labels)
        for each in inputs
        if not isinstance(each.found, Found)
    ]
    skipped = tuple(function for each in found for function in each.skipped)
    return FlagsReport(labels, (*_rows(jobs, columns, options), *refused), skipped)


def _rows(jobs: Sequence[Job], columns: Sequence[Column], options: Options) -> tuple[Row, ...]:
    results = [replace(result, details={"maximal": []} | result.details) for result in run_jobs(jobs, options)]
    return tuple(into_rows(results, len(columns)))
