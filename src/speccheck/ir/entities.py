"""The top-level lines of a module, by the name that a function refers to each with."""

from __future__ import annotations

import re

from speccheck.ir.parse.cursor import plain_name

NAME = r'(?:[-\w$.]+|"[^"\n]*")'
DATALAYOUT = "datalayout"

_ENTITY = re.compile(
    rf"""\s*(?: (?:declare|define)\b[^@;]*(@{NAME})\s*\(
    | attributes\s+(\#\d+)\s*=
    | (!\d+)\s*=
    | (%{NAME})\s*=\s*type\b
    | target\s+({DATALAYOUT})\s*= )""",
    re.VERBOSE,
)


def entity_name(text: str) -> str | None:
    """What a line starts to declare: `@f`, `#0`, `!0`, `%struct` or `datalayout`."""
    match = _ENTITY.match(text)
    return plain_name(match[match.lastindex or 0]) if match else None
