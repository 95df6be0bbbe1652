"""Keep what is made from a shipped file beside the bytecode, so that a cold start need not make it again."""

from __future__ import annotations

import contextlib
import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

from speccheck import shipped

_T = TypeVar("_T")
FOLDER = Path(__file__).with_name("__pycache__") / f"parsed-{sys.implementation.cache_tag}"


def compiled(name: str, text: str, parse: Callable[[], _T], *parser: Path) -> _T:
    """`parse()`, or what it gave before for this text. `parser` has the files of the code that decides its result."""
    path = FOLDER / f"{name.replace('/', '.')}.pickle"
    key = hashlib.sha256(b"".join(map(_code, parser)) + text.encode()).digest()
    # A file that is missing, or was cut short, only costs the time to parse.
    with contextlib.suppress(OSError, pickle.UnpicklingError, EOFError):
        if (stored := path.read_bytes()).startswith(key):
            return cast(_T, pickle.loads(stored[len(key) :]))
    value = parse()
    with contextlib.suppress(OSError):
        FOLDER.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(key + pickle.dumps(value))
        partial.replace(path)
    return value


@cache
def code_version() -> str:
    """A hash of the package's sources and the shipped semantics. It is the same in a wheel and in its checkout."""
    digest = hashlib.sha256()
    for root, pattern in ((Path(shipped.__file__).parent, "*.py"), (shipped.SEMANTICS, "*.y*ml")):
        for name in sorted(path.relative_to(root).as_posix() for path in root.rglob(pattern)):
            if not name.startswith("data/"):
                digest.update(name.encode() + b"\0" + (root / name).read_bytes() + b"\0")
    return digest.hexdigest()[:16]


@cache
def _code(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes()).digest()
