"""Check, compare and try a wording, for one comment on its review."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from speccheck.api.check import plan_check, run_plan
from speccheck.api.diff import diff
from speccheck.api.impact import impact
from speccheck.api.inputs import STANDARD_INPUT, PathName, load_columns, read_bytes
from speccheck.api.langref import check_langref
from speccheck.api.verify import several
from speccheck.batch.options import Options
from speccheck.checks.langref import patch
from speccheck.checks.langref.document import split_lines
from speccheck.errors import InputError, Place
from speccheck.ir.text import decode
from speccheck.model.catalogue.column import YAML_SUFFIXES, Column, base_of, wordings_in
from speccheck.refine.result import error_result
from speccheck.report.report import STOPPED
from speccheck.report.reviewed import Review


def review(
    wording: PathName,
    paths: PathName | Iterable[PathName] = (),
    *,
    source: PathName | None = None,
    options: Options | None = None,
) -> Review:
    """Run `check`, `diff` and `impact` on a wording, against its `base` or else `llvm-22`.

    `paths` hold folds, as for `impact`; YAML files of properties; and patches to the LangRef, whose examples are
    checked under the wording. `source` is the LangRef that those patches change.

    A bad file gets the verdict `error`. A bad wording or option raises `InputError`.
    """
    (column,) = load_columns([wording])
    files = _sorted([os.fspath(path) for path in several(paths)])
    if source is not None and not files.patches:
        raise InputError("--source goes with a patch to the LangRef, and no PATH is one")
    found = review_without_folds(column, files.properties, options)
    if found.status != STOPPED:
        found = replace(found, impact=impact(wording, files.folds, options=options))
    for file in files.patches if found.status != STOPPED else ():
        try:
            report = check_langref(file, [wording], source=source, options=options)
            found = replace(found, patches=(*found.patches, report))
        except InputError as error:
            found = replace(found, errors=(*found.errors, error_result(error, file, "", "")))
    return found


def review_without_folds(column: Column, properties: Sequence[str], options: Options | None) -> Review:
    """The parts that `check` and `diff` give. `properties` are files."""
    checked = run_plan(plan_check([_argument(column), *properties], rivals=False), options)
    found = Review(column, base_of(column), checked)
    return found if found.status == STOPPED else replace(found, diff=diff(column.label, options=options))


def _argument(column: Column) -> str:
    """`check` would take a bare path for all the wordings in that file."""
    if os.path.isfile(column.label) and column.parts and len(wordings_in(column.parts[-1].source)) > 1:
        raise InputError("this file has several wordings: name one, as FILE:NAME", Place(column.label))
    return column.label


@dataclass(frozen=True, slots=True)
class _Files:
    properties: list[str] = field(default_factory=list)
    patches: list[str] = field(default_factory=list)
    folds: list[str] = field(default_factory=list)


def _sorted(paths: Sequence[str]) -> _Files:
    """A pull request's diff may change both the LangRef and tests, and is then of both kinds."""
    files = _Files()
    for path in dict.fromkeys(paths):
        if path.lower().endswith(YAML_SUFFIXES):
            files.properties.append(path)
        elif path == STANDARD_INPUT or (os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)):
            # A stream can be read only once, so it cannot first be looked at.
            raise InputError("`review` reads each PATH twice: save this one to a file", Place(path))
        else:
            changed = _changed_files(path)
            is_patch = any(name.endswith(".rst") or "langref" in name.lower().rpartition("/")[2] for name in changed)
            files.patches.extend([path] * is_patch)
            files.folds.extend([path] * (not is_patch or any(name.endswith(".ll") for name in changed)))
    return files


def _changed_files(path: str) -> list[str]:
    """None unless it is a patch. A file that cannot be read is left for `impact` to refuse."""
    try:
        lines = patch.unwrapped(path, split_lines(decode(path, read_bytes(path))))
    except InputError:
        return []
    names = [line[4:].partition("\t")[0].strip('" ') for line in lines if line.startswith("+++ ")]
    # A bare hunk names no file. One from a test has a function or a CHECK line.
    is_test = any(line[1:].lstrip().startswith("; CHECK") or line.endswith("{") for line in lines)
    return (names or [".ll" if is_test else ".rst"]) if patch.is_patch(lines) else []
