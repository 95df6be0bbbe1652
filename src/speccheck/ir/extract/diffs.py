"""The two sides of a diff, and the files that it is made of."""

from __future__ import annotations

import re
from collections.abc import Sequence

from speccheck.ir.pair import Line

_MARKER = re.compile(r"([ \t]*+)([-+])(?!>|--|\+\+|\d++(?!:))")
_LISTED_REWRITE = re.compile(r"\s*+- [^\s;][^;]* [-=]+> ")
# A review page has no header but the path.
_HEADER = re.compile(r'\s*+(?:diff --git \S++ |Index: |\+\+\+ |(?=[\w.-]++/))"?[-\w+./]+\.(\w++)"?(?:\t.*)?\s*+')
_END = re.compile(r"\s*+(?:```|~~~)|-- $|From \w{40} ")


def side(lines: Sequence[Line], marker: str) -> list[Line]:
    """A marker becomes a space, so that columns stay right."""
    kept = []
    for number, text in lines:
        match = _MARKER.match(text)
        if text.startswith("\\ "):
            # Git's note on a file that lacks its last line end.
            continue
        if match is None or _LISTED_REWRITE.match(text):
            kept.append((number, text))
        elif match[2] == marker:
            kept.append((number, f"{match[1]} {text[match.end() :]}"))
    return kept


def files_of(lines: Sequence[Line]) -> dict[int, int]:
    """For each line that is in an IR file, the line of that file's header."""
    files = {}
    current = 0
    for number, text in lines:
        if header := _HEADER.fullmatch(text):
            current = number if header[1] == "ll" else 0
        elif _END.match(text):
            current = 0
        if current:
            files[number] = current
    return files
