"""Digests that change whenever the same job could get another result."""

from __future__ import annotations

import hashlib
import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from speccheck import shipped

SOLVERS = ("z3", "bitwuzla")


@cache
def code_version() -> str:
    """A hash of the package's sources and the shipped semantics. It is the same in a wheel and in its checkout."""
    digest = hashlib.sha256()
    for root, pattern in ((Path(shipped.__file__).parent, "*.py"), (shipped.SEMANTICS, "*.y*ml")):
        for name in sorted(path.relative_to(root).as_posix() for path in root.rglob(pattern)):
            if not name.startswith("data/"):
                digest.update(name.encode() + b"\0" + (root / name).read_bytes() + b"\0")
    return digest.hexdigest()[:16]


def solver_builds() -> str:
    """Which solvers are installed, and when they were: far cheaper than importing them to ask their versions."""
    specs = [find_spec(name) for name in SOLVERS]
    return " ".join(str(os.stat(spec.origin).st_mtime_ns) if spec and spec.origin else "-" for spec in specs)
