"""Find which flags a rewrite's target may carry."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from speccheck.api.inputs import STANDARD_INPUT, PathName, find_inputs, load_columns
from speccheck.api.verify import several
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.flags.job import PairFlagsJob, PropertyFlagsJob
from speccheck.checks.job import Job
from speccheck.errors import InputError, Place, nearest
from speccheck.ir.pair import Found
from speccheck.model.catalogue.collection import properties_in, shipped_catalogue
from speccheck.model.catalogue.column import YAML_SUFFIXES, Column, read_source, wordings_in
from speccheck.refine.result import Result, error_result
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
    is_name = file != STANDARD_INPUT and not os.path.exists(file) and not {".", os.sep}.intersection(file)
    if is_name or file.lower().endswith(YAML_SUFFIXES):
        jobs_of_properties = _property_jobs(file, columns, is_name=is_name)
        rows = _rows(jobs_of_properties, columns, options)
        if not any(column.parts for column in columns) and wordings_in(jobs_of_properties[0].source):
            rows = tuple(tuple(_without_its_wording(result, file) for result in row) for row in rows)
        return FlagsReport(labels, rows)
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


def _without_its_wording(result: Result, file: str) -> Result:
    """Unlike `check`, this command takes its columns from `-w` alone."""
    if result.verdict not in ("error", "unsupported"):
        return result
    return replace(result, message=f"{result.message} (the wording in this file applies only with `-w {file}`)")


def _rows(jobs: Sequence[Job], columns: Sequence[Column], options: Options) -> tuple[Row, ...]:
    results = [replace(result, details={"maximal": []} | result.details) for result in run_jobs(jobs, options)]
    return tuple(into_rows(results, len(columns)))


def _property_jobs(file: str, columns: Sequence[Column], *, is_name: bool) -> list[PropertyFlagsJob]:
    if is_name:
        homes = shipped_catalogue().property_sources
        if file not in homes:
            raise InputError(f"there is no file or property `{file}`{nearest(file, homes)}")
        source = homes[file]
    else:
        source = read_source(file)
    named = [prop for prop in properties_in(source).values() if not is_name or prop.name == file]
    rewrites = [prop for prop in named if prop.kind == "rewrite"]
    if not rewrites:
        raise InputError("there is no property with a `target` here", named[0].place if named else Place(file))
    return [
        PropertyFlagsJob(source, prop.name, column, row)
        for prop in rewrites
        for row in range(len(prop.rows))
        for column in columns
    ]
