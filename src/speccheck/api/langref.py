"""Check a LangRef source, or a patch to one."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PurePath

from speccheck.api.inputs import PathName, load_columns, read_bytes
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.langref import patch
from speccheck.checks.langref.bearing import bearing, wording_stub
from speccheck.checks.langref.check import ExampleJob
from speccheck.checks.langref.coverage import Covered, cover, entries_of, shipped_entries
from speccheck.checks.langref.document import markup_of, read_sections, split_lines
from speccheck.checks.langref.examples import Example
from speccheck.checks.langref.syntax import flag_differences
from speccheck.checks.langref.touched import Touched, touched_sections, whole_section
from speccheck.checks.newer_syntax import wording_that_defines
from speccheck.errors import InputError, Place
from speccheck.ir.text import decode
from speccheck.model.catalogue.collection import shipped_catalogue
from speccheck.model.catalogue.column import load_model, shipped_wordings
from speccheck.model.semantics.model import Model
from speccheck.report.langref import LangRefReport
from speccheck.report.report import into_rows


def check_langref(
    path: PathName,
    wordings: Iterable[PathName] = (),
    *,
    source: PathName | None = None,
    options: Options | None = None,
) -> LangRefReport:
    """Examples run under each wording; all else uses the first. `source` is the file that a patch changes."""
    file, columns = os.fspath(path), load_columns(wordings)
    model, lines = load_model(columns[0]), patch.unwrapped(file, _read(file))
    is_patch = patch.is_patch(lines)
    if source is not None and not is_patch:
        raise InputError("--source goes with a patch, and this file has no hunk", Place(file))
    parts = _patch(file, lines, source, model) if is_patch else _document(file, lines, model)
    entries = (*shipped_entries(), *entries_of(part.section for part in parts))
    undefined = {name for entry in entries for name in entry.names if name not in model.tree}
    jobs = [
        ExampleJob(
            file,
            example,
            column,
            part.document,
            _may_be_new(example, part, undefined),
            # The LangRef became Markdown after LLVM began to round decimals.
            exact_decimals=markup_of(part.document, lines) == "rst",
        )
        for part in parts
        for example in part.examples
        if example.stated
        for column in columns
    ]
    rows = into_rows(run_jobs(jobs, options or Options()), len(columns))
    covered = [(part, _advised(cover(entry, model))) for part in parts for entry in entries_of([part.section])]
    report = LangRefReport(
        tuple(column.label for column in columns),
        # What turns out to be syntax of another column is no fault.
        tuple(tuple(each if each.verdict == "refuted" else replace(each, details={}) for each in row) for row in rows),
        file=file,
        unstated=sum(not each.stated and not each.statement.is_template for part in parts for each in part.examples),
        flags=tuple(
            (part.document, each) for part in parts for each in flag_differences(part.section, model, whole=part.whole)
        ),
        unmodelled=tuple((part, each) for part, each in covered if len(each.definitions) < len(each.entry.names)),
    )
    if not is_patch:
        return report
    found = bearing(
        list(dict.fromkeys(name for part in parts for name in part.definitions)), model, shipped_catalogue()
    )
    # A path would be read from the stub's folder, so only a shipped name can stand as its base.
    base = columns[0].label if columns[0].label in shipped_wordings() else None
    stub = wording_stub(_stub_name(file), [text for part in parts for text in part.prose], found, model, base)
    return replace(report, touched=tuple(parts), bearing=found, stub=stub)


def _advised(covered: Covered) -> Covered:
    """A section that is newer than the baseline may have its definition in a shipped wording."""
    missing = [name for name in covered.entry.names if name not in covered.definitions]
    is_newer = missing and all(each.names != covered.entry.names for each in shipped_entries())
    wording = wording_that_defines(missing[0]) if is_newer else None
    return replace(covered, reason=f"defined with `-w {wording}`") if wording else covered


def _may_be_new(example: Example, part: Touched, undefined: set[str]) -> bool:
    """`undefined` holds the names that have a section and no definition."""
    words = [word.split(".") for word in re.findall(r"[\w.]+", example.statement.code)]
    prefixes = (".".join(word[: length + 1]) for word in words for length in range(len(word)))
    return not part.definitions or not undefined.isdisjoint(prefixes)


def _read(file: str) -> list[str]:
    return split_lines(decode(file, read_bytes(file)))


def _document(file: str, lines: Sequence[str], model: Model) -> list[Touched]:
    if any(re.match(r"(?i)<!doctype html|<html", line) for line in lines[:10]):
        raise InputError("this is a web page; give its source, LangRef.rst or LangRef.md", Place(file))
    sections = read_sections(list(enumerate(lines, 1)), markup_of(file, lines))
    parts = [whole_section(file, section, model) for section in sections]
    if not any(part.section.names or part.examples for part in parts):
        raise InputError(
            "this is no unified diff, and has neither a section on an instruction nor a code block with one",
            Place(file),
        )
    return parts


def _patch(file: str, lines: Sequence[str], source: PathName | None, model: Model) -> list[Touched]:
    hunks = patch.read_hunks(file, lines)
    if source is None:
        pieces = patch.excerpts(hunks)
    else:
        pieces = [patch.applied(hunks, os.fspath(source), _read(os.fspath(source)))]
    return [
        part
        for piece in pieces
        for part in touched_sections(
            replace(piece, document=piece.document or "the patched file"),
            markup_of(piece.document, [text for _, text in piece.lines]),
            model,
            excerpt=source is None,
        )
    ]


def _stub_name(file: str) -> str:
    return "-".join(re.findall(r"[a-z][a-z0-9]*", PurePath(file).stem.lower())) or "my-wording"
