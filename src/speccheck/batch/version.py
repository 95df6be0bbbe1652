"""Which solvers would answer a job. With `code_version`, it says when a stored result may be out of date."""

from __future__ import annotations

import os
from importlib.util import find_spec

SOLVERS = ("z3", "bitwuzla")


def solver_builds() -> str:
    """Which solvers are installed, and when they were: far cheaper than importing them to ask their versions."""
    specs = [find_spec(name) for name in SOLVERS]
    return " ".join(str(os.stat(spec.origin).st_mtime_ns) if spec and spec.origin else "-" for spec in specs)
