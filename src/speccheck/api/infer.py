"""Find the precondition under which a rewrite holds."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace

from speccheck.api.inputs import PathName, load_columns
from speccheck.api.rewrites import rewrites_in, without_its_wording
from speccheck.api.verify import several
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.infer.job import InferJob
from speccheck.report.infer import InferReport
from speccheck.report.report import into_rows


def infer(
    path: PathName, wordings: PathName | Iterable[PathName] = (), *, options: Options | None = None
) -> InferReport:
    """Find the weakest readable `given` under which each rewrite holds, under each wording.

    `path` is a YAML file of properties, or the name of a shipped property. A `given` that a property has is set aside.
    Each result's `details` has `precondition` and `weakest`, and its verdict is the rewrite's under that precondition.

    A bad wording, property or option raises `InputError`.
    """
    options = options or Options()
    columns = load_columns(several(wordings))
    source, rewrites = rewrites_in(os.fspath(path))
    jobs = [
        InferJob(source, prop.name, column, row, options.timeout)
        for prop in rewrites
        for row in range(len(prop.rows))
        for column in columns
    ]
    results = [
        replace(result, details={"precondition": None, "weakest": False} | result.details)
        for result in run_jobs(jobs, options)
    ]
    rows = without_its_wording(into_rows(results, len(columns)), source, columns)
    return InferReport(tuple(column.label for column in columns), rows)
