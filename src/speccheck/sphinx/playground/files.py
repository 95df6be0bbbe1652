"""The files that the playground's page loads: its scripts, the editor, Pyodide, and one archive with the checker."""

from __future__ import annotations

import hashlib
import io
import json
import re
import tarfile
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from speccheck import shipped
from speccheck.sphinx.playground.packages import Package, fetch, pinned

FOLDER = "playground"

# Headers, a second copy of Z3's library, and PyYAML's extension for another platform.
_UNUSED = re.compile(r"/include/|\.so\.|-linux-gnu\.so$|/$")


@dataclass(frozen=True, slots=True)
class Served:
    files: dict[str, bytes]
    """By their paths in the site."""
    imports: dict[str, str]
    """The page's import map: where each of the editor's modules is."""


def served() -> Served:
    (runtime,), wheels, editor = pinned("runtime"), pinned("wheels"), pinned("editor")
    packages = [runtime, *wheels, *editor]
    with ThreadPoolExecutor(4) as pool:
        archives = dict(zip(packages, pool.map(fetch, packages), strict=True))
    python = dict(_unpacked(runtime, archives[runtime]))
    checker = _zipped([*_own_files(), *(each for wheel in wheels for each in _installed(archives[wheel]))])
    # A name that changes with the contents keeps a browser from using an older site's copy.
    name = f"checker-{hashlib.sha256(checker).hexdigest()[:12]}.zip"
    size = len(checker) + sum(len(data) for path, data in python.items() if not path.endswith(".mjs"))
    manifest = {"runtime": _home(runtime), "checker": name, "bytes": size}
    files = python | {name: checker, "manifest.json": json.dumps(manifest).encode()}
    files |= {path.name: path.read_bytes() for path in Path(__file__).with_name("static").iterdir()}
    files |= dict(each for package in editor for each in _unpacked(package, archives[package]))
    return Served(
        {f"{FOLDER}/{path}": data for path, data in files.items()},
        {package.name: f"./{FOLDER}/{_home(package)}{package.files[0]}" for package in editor},
    )


def _home(package: Package) -> str:
    return f"{package.name.lstrip('@').replace('/', '-')}-{package.version}/"


def _unpacked(package: Package, archive: bytes) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(fileobj=io.BytesIO(archive)) as opened:
        for name in package.files:
            member = opened.extractfile(f"package/{name}")
            assert member
            yield _home(package) + name, member.read()


def _installed(wheel: bytes) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(io.BytesIO(wheel)) as opened:
        yield from ((name, opened.read(name)) for name in opened.namelist() if not _UNUSED.search(name))


def _own_files() -> Iterator[tuple[str, bytes]]:
    """This very installation, laid out as its wheel is."""
    package = Path(shipped.__file__).parent
    for path in sorted(package.rglob("*.py")):
        yield f"speccheck/{path.relative_to(package).as_posix()}", path.read_bytes()
    for path in sorted([*shipped.SEMANTICS.rglob("*"), *shipped.SPEC.rglob("*")]):
        if path.is_file():
            yield f"speccheck/data/{path.relative_to(shipped.ROOT).as_posix()}", path.read_bytes()


def _zipped(files: list[tuple[str, bytes]]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in files:
            # A `ZipInfo` has a fixed date, so the same files give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()
