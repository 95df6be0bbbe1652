"""Undo what few texts have: a mail's transfer encoding, block comments and demangled names. Line numbers stay."""

from __future__ import annotations

import quopri
import re

_QUOTED_PRINTABLE = re.compile(r"^Content-Transfer-Encoding: *quoted-printable *$", re.IGNORECASE | re.MULTILINE)
_SOFT_LINES = re.compile(r"(?:.*=\n)*+.*")
_COMMENT = re.compile(r'"[^"\n]*"|;.*|(?<![\w/.*])(/\*(?:(?!```|~~~|/\*)[\s\S])*?\*/)')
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
