"""Undo what few texts have: a mail's transfer encoding, margins, block comments and demangled names."""

from __future__ import annotations

import quopri
import re
from collections.abc import Sequence

_QUOTED_PRINTABLE = re.compile(r"^Content-Transfer-Encoding: *quoted-printable *$", re.IGNORECASE | re.MULTILINE)
_SOFT_LINES = re.compile(r"(?:.*=\n)*+.*")
_COMMENT = re.compile(r'"[^"\n]*"|;.*|(?<![\w/.*])(/\*(?:(?!```|~~~|/\*)[\s\S])*?\*/)')
_LEAD = re.compile(r"(\s*+[^-+;\s][^;@]{0,60}?)\s*+define\s[^@]*+@.*\{\s*$")
_CAPTION = re.compile(r"[A-Za-z].*[:\]]$")
_DEMANGLED = re.compile(r'@([^"@%()\n]{1,400}+\((?:[^()%\n]|\([^()%\n]{0,400}+\)){0,400}+\)(?: const)?)(?=\()')


def unwrap_mail(text: str) -> str:
    """A line that the encoding broke stands whole where it began."""

    def decoded(match: re.Match[str]) -> str:
        line = quopri.decodestring(match[0].encode()).decode(errors="replace")
        return " ".join(line.splitlines()) + "\n" * match[0].count("\n")

    header = _QUOTED_PRINTABLE.search(text)
    return text[: header.end()] + _SOFT_LINES.sub(decoded, text[header.end() :]) if header else text


def blank_comments(text: str) -> str:
    return _COMMENT.sub(lambda match: re.sub(r".", " ", match[0]) if match[1] else match[0], text)


def quote_names(text: str) -> str:
    """Compiler Explorer shows `@_Z1fi(i32 %x)` as `@f(int)(i32 %x)`."""
    return _DEMANGLED.sub(r'@"\1"', text)


def strip_leads(rows: Sequence[str]) -> list[str]:
    """Blank what stands before a `define`: a margin that the next lines share, or a caption such as `Before:`."""
    stripped = []
    margin = ""
    for row, following in zip(rows, [*rows[1:], ""], strict=True):
        lead = margin if margin and row.startswith(margin) else ""
        margin = lead
        if not lead and (match := _LEAD.match(row)):
            margin = match[1] if following.startswith(match[1]) else ""
            lead = match[1] if margin or _CAPTION.search(match[1]) else ""
        stripped.append(" " * len(lead) + row[len(lead) :])
    return stripped
