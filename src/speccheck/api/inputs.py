"""From the paths and wordings that a user names to pairs and columns."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from speccheck.batch.options import Options
from speccheck.batch.pool import map_in_workers
from speccheck.batch.worker import Limits, Lost
from speccheck.errors import InputError, Place, UnknownSyntax, Unsupported
from speccheck.ir.pair import Found, Names, NoPair, Pair
from speccheck.limits import FILE_BYTES

if TYPE_CHECKING:
    from speccheck.model.catalogue.column import Column

PathName = str | os.PathLike[str]
_Source = tuple[str, bytes | None]
"""A file, with its bytes if a worker could not read them itself."""

STANDARD_INPUT = "-"
SUFFIXES = (".ll", ".bc", ".txt", ".md", ".log", ".diff", ".patch", ".eml", ".opt")
"""Of the files that are read from a folder."""
_READING_SECONDS = 120
_FILES_A_CALL = 16


@dataclass(frozen=True, slots=True)
class Input:
    """One file, and its pairs or why it is refused."""

    file: str
    found: Found | InputError


def load_columns(wordings: Iterable[PathName]) -> list[Column]:
    """The distinct columns, or else the baseline. Their models are loaded here, for workers to inherit."""
    from speccheck.model.catalogue.column import BASELINE, load_model, resolve_column

    columns = [resolve_column(text) for text in dict.fromkeys(os.fspath(each) for each in wordings) or [BASELINE]]
    for column in columns:
        load_model(column)
    return columns


def read_bytes(file: str) -> bytes:
    """A file or standard input, refused unread past the size limit."""
    if file == STANDARD_INPUT and sys.stdin is None:
        raise InputError("cannot read it: standard input is closed", Place(file))
    try:
        with contextlib.nullcontext(sys.stdin.buffer) if file == STANDARD_INPUT else open(file, "rb") as stream:
            # In pieces: one `read` would reserve the whole limit for each small file.
            data = bytearray()
            while len(data) <= FILE_BYTES and (piece := stream.read(2**16)):
                data += piece
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}", Place(file)) from None
    if len(data) > FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {FILE_BYTES // 2**20} MiB", Place(file))
    return bytes(data)


def _nothing() -> None:
    pass


def find_inputs(
    paths: Iterable[PathName],
    options: Options,
    *,
    against: PathName | None = None,
    names: Names | None = None,
    two_modules: bool = False,
    lone_functions: bool = False,
    meanwhile: Callable[[], object] = _nothing,
) -> list[Input]:
    """Every file under `paths`, once and in order. Workers do the reading, so that no file can end the run.

    With `names`, those two functions are the only pair of each file. With `two_modules`, two files are read as with
    `against` if there are `names`, or if neither holds a pair.

    `meanwhile` is called once they have begun. Loading the model there hides a good part of a small run's start-up.
    """
    given = [os.fspath(path) for path in paths]
    files = dict(entry for path in given for entry in _expand(path))
    other = None
    if against is not None:
        if len(files) != 1:
            raise InputError(f"--against compares one file with one other, but {len(files)} were given")
        other = (os.fspath(against), read_bytes(os.fspath(against)))
    found: dict[str, Found | InputError] = {file: refusal for file, refusal in files.items() if refusal}
    sources = []
    for file in files:
        try:
            # A pipe can be read only once, and only by this process, so its bytes are sent to the worker.
            if file not in found:
                sources.append((file, None if file != STANDARD_INPUT and os.path.isfile(file) else read_bytes(file)))
        except InputError as error:
            found[file] = error
    find = partial(_find, other=other, names=names, lone_functions=lone_functions)
    found |= _in_workers(find, sources, options, meanwhile)
    are_two = two_modules and len(given) == 2 and given == [file for file, _ in sources]
    if are_two and (names or all(isinstance(each, NoPair) for each in found.values())):
        first, (file, data) = sources
        both = _in_workers(partial(find, other=(file, data or read_bytes(file))), [first], options, _nothing)
        if names or isinstance(both[first[0]], Found):
            return [Input(first[0], both[first[0]])]
    return [Input(file, found[file]) for file in files]


def _in_workers(
    find: Callable[[Sequence[_Source]], dict[str, Found | InputError]],
    sources: Sequence[_Source],
    options: Options,
    meanwhile: Callable[[], object],
) -> dict[str, Found | InputError]:
    found: dict[str, Found | InputError] = {}
    limits = Limits(_READING_SECONDS, options.memory)
    # Sending a file to a worker costs more than reading it, so files go in groups. A lost group is retried singly.
    for size in (min(_FILES_A_CALL, 1 + len(sources) // 64), 1):
        sources = [source for source in sources if source[0] not in found]
        groups = [sources[start : start + size] for start in range(0, len(sources), size)]
        with contextlib.closing(
            map_in_workers(find, groups, limits, workers=options.jobs, meanwhile=meanwhile)
        ) as answers:
            for index, answer in answers:
                if not isinstance(answer, Lost):
                    found.update(answer)
                elif size == 1:
                    file = groups[index][0][0]
                    found[file] = InputError(f"cannot read it: {answer.reason}", Place(file))
        meanwhile = _nothing
    return found


def _expand(path: str) -> Iterator[tuple[str, InputError | None]]:
    if path == STANDARD_INPUT or not os.path.isdir(path):
        yield path, None
        return
    faults: list[OSError] = []
    files = []
    seen = set()
    for folder, folders, names in os.walk(path, onerror=faults.append, followlinks=True):
        # Links may lead to one folder twice, or round in a circle.
        if (real := os.path.realpath(folder)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files += [
            os.path.join(folder, name)
            for name in sorted(names)
            if not name.startswith(".") and Path(name).suffix.lower() in SUFFIXES
        ]
    yield from ((file, None) for file in files)
    for fault in faults:
        yield fault.filename, InputError(f"cannot read it: {fault.strerror}", Place(fault.filename))
    if not files and not faults:
        yield path, InputError(f"the folder holds no file that ends in {', '.join(SUFFIXES)}", Place(path))


def _find(
    sources: Sequence[_Source], *, other: tuple[str, bytes] | None, names: Names | None, lone_functions: bool
) -> dict[str, Found | InputError]:
    from speccheck.ir.find import find_pairs, pair_modules, without_partial_targets

    found: dict[str, Found | InputError] = {}
    for file, given in sources:
        try:
            data = read_bytes(file) if given is None else given
            if other or names:
                own = pair_modules(file, data, *(other or (file, data)), names)
            else:
                own = find_pairs(file, data, lone_functions=lone_functions)
            if own.handwritten:
                own = without_partial_targets(own, _target_fault, lone_functions=lone_functions)
            found[file] = own
        except InputError as error:
            found[file] = error
    return found


def _target_fault(pair: Pair) -> str | None:
    """Why a target does not fit its source, or does not parse. A word that a wording may declare is no fault."""
    from speccheck.ir.reader import read_function, read_pair
    from speccheck.model.catalogue.column import baseline_model

    syntax = baseline_model().syntax
    with contextlib.suppress(Unsupported, InputError):
        read_function(pair.source, syntax)
        try:
            read_pair(pair, syntax)
        except InputError as error:
            return None if isinstance(error, UnknownSyntax) else f"line {error.place.line}: {error.message}"
    return None
