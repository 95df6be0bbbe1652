"""The top-level entities of a module, by the name that a function refers to each with."""

from __future__ import annotations

import re

from speccheck.ir.parse.cursor import plain_name

NAME = r'(?:[-\w$.]+|"[^"\n]*")'
DATALAYOUT, TRIPLE, SOURCE_FILENAME = "datalayout", "triple", "source_filename"

_GAP = r"(?:\s|;.*+)"
# The words that are left out keep a sentence that starts with `declare` from reaching the next function's name.
_BEFORE_NAME = r"""(?:"[^"\n]*"|;.*+|(?!\b(?:define|declare|call)\b|\{[ \t]*\n)[^@;"`=]){0,1000}+"""
HEAD = re.compile(
    rf"""\s*+(?: (?:declare|define)\b{_BEFORE_NAME}(@{NAME}){_GAP}*+\(
    | attributes{_GAP}*+(\#\d+){_GAP}*+=
    | (![-\w$.\\]+|\^\d+|@{NAME}){_GAP}*+=(?!>)
    | (%{NAME}){_GAP}*+={_GAP}*+type\b
    | (\${NAME}){_GAP}*+={_GAP}*+comdat\b
    | target{_GAP}++({DATALAYOUT}|{TRIPLE}){_GAP}*+(?:=|(?="))
    | ({SOURCE_FILENAME}){_GAP}*+=
    | module{_GAP}++(asm){_GAP}*+(?=") )""",
    re.VERBOSE,
)
"""The start of an entity, through its name."""


def name_in(head: re.Match[str]) -> str:
    return plain_name(head[head.lastindex or 0])


def entity_name(text: str) -> str | None:
    """What a line starts to declare: `@f`, `@global`, `#0`, `!0`, `%struct`, `$comdat`, `datalayout` or `triple`."""
    head = HEAD.match(text)
    return name_in(head) if head else None
