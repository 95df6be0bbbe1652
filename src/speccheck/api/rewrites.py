"""The rewrites that `flags`, `infer` and `export` are asked about."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace

from speccheck.api.inputs import STANDARD_INPUT
from speccheck.errors import InputError, Place, nearest
from speccheck.model.catalogue.collection import properties_in, shipped_catalogue
from speccheck.model.catalogue.column import Column, Source, read_source, wordings_in
from speccheck.model.catalogue.property import Property
from speccheck.refine.result import Result
from speccheck.report.report import Row


def is_name(file: str) -> bool:
    """Whether it is meant as the name of a shipped property."""
    return file != STANDARD_INPUT and not os.path.exists(file) and not {".", os.sep}.intersection(file)


def rewrites_in(file: str) -> tuple[Source, list[Property]]:
    """From a YAML file, or from the name of a shipped property."""
    if is_name(file):
        homes = shipped_catalogue().property_sources
        if file not in homes:
            raise InputError(f"there is no file or property `{file}`{nearest(file, homes)}")
        source = homes[file]
    elif file.lower().endswith((".ll", ".bc")):
        raise InputError("this takes a property, in YAML, with `$C` for each symbolic constant", Place(file))
    else:
        source = read_source(file)
    named = [prop for prop in properties_in(source).values() if not is_name(file) or prop.name == file]
    rewrites = [prop for prop in named if prop.kind == "rewrite"]
    if not rewrites:
        raise InputError("there is no property with a `target` here", named[0].place if named else Place(file))
    return source, rewrites


def without_its_wording(rows: Sequence[Row], source: Source, columns: Sequence[Column]) -> tuple[Row, ...]:
    """Unlike `check`, these commands take their columns from `-w` alone. An error says so, where that may be why."""
    if any(column.parts for column in columns) or not wordings_in(source):
        return tuple(rows)

    def noted(result: Result) -> Result:
        note = f" (the wording in this file applies only with `-w {source.file}`)"
        return replace(result, message=result.message + note * (result.verdict in ("error", "unsupported")))

    return tuple(tuple(map(noted, row)) for row in rows)
