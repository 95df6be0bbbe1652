"""Write the queries behind each result as SMT-LIB files."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path

from speccheck.errors import InputError, Place
from speccheck.refine.result import Result


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder for queries: {error.strerror}", Place(str(folder))) from None


def write_queries(folder: Path, index: int, result: Result, warn: Callable[[str], None]) -> None:
    # Two names may be the same once odd characters are gone, so the job's index comes first.
    parts = (Path(result.file).stem, result.name, Path(result.wording).stem)
    stem = "-".join(re.sub(r"[^A-Za-z0-9_.+-]+", "_", part)[:60] for part in parts if part)
    for number, query in enumerate(result.queries, 1):
        path = folder / f"{index + 1:04}-{stem}-{number}.smt2"
        about = f"; {result.file!a}, {result.name!a}, under {result.wording!a}: {result.verdict}\n"
        try:
            path.write_text(about + query, encoding="utf-8")
        except OSError as error:
            warn(f"cannot write {path}: {error.strerror}")
            return
