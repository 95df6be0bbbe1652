"""Undo what a mail, a terminal or a web page did to a text. What stands in double quotes is never changed."""

from __future__ import annotations

import quopri
import re
from collections.abc import Callable, Sequence

from speccheck.ir.extract.extent import INSTRUCTION

_QUOTED_PRINTABLE = r"(?im)^Content-Transfer-Encoding: *quoted-printable *$"
_SOFT_LINES = r"(?:.*=\n)*+.*"
_COLOUR = r"\x1b\[[0-9;]*[A-Za-z]"
_HTML = r"</?(?:pre|code|span|div|p|br|tt)\b[^<>\n]*>|<!-- -->|&#?\w+;"
_HTML_BREAK = r"<br\b|</(?:div|p|pre)\b"
_PUNCTUATION_OF_IR = r"[%@{}=:!#;\[\]]"
_BREAK = "\r"
"""Stands for a line end that markup spelled out. The text has none of its own by now."""
_INVISIBLE = {
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " "),
    **dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF], ""),
}
_LOOKALIKES = {
    **_INVISIBLE,
    **dict.fromkeys([0x2010, 0x2011, 0x2013, 0x2212], "-"),
    **dict.fromkeys([0x2192, 0x21D2, 0x27F6, 0x27F9], "=>"),
    0xD7: "x",
}
_CURLY_STRING = r'[\u201c\u201d]([^"\u201c\u201d\n]*)[\u201c\u201d]'
_NOT_ASCII = r"[%@][-\w$.\xd7\u2010-\u2013\u2212]+|[^\0-\x7f]+"
# Compiler Explorer shows `@_Z1fi(i32 %x)` as `@f(int)(i32 %x)`.
_DEMANGLED = r'@([^"@%()\n]{1,400}+\((?:[^()%\n]|\([^()%\n]{0,400}+\)){0,400}+\)(?: const)?)(?=\()'
_LEAD = r"(\s*+[^-+;\s][^;@]{0,60}?)\s*+define\s[^@]*+@.*\{\s*$"
_CAPTION = r"[A-Za-z].*[:\]]$"


def undo_markup(text: str) -> str:
    """Line numbers stay, as far as comments allow. A pattern is compiled only for a text that may need it."""
    if "uoted-" in text or "UOTED-" in text:
        text = _unwrap_mail(text)
    if "\x1b" in text:
        text = _outside_strings(_COLOUR, lambda _: "", text)
    if any(mark in text for mark in ("</", "<br", "<!--", "&")):
        text = _outside_strings(_HTML, _from_html, text)
    if _BREAK in text:
        text = "\n".join(map(_with_comments_ended, text.split("\n")))
    if not text.isascii():
        text = _outside_strings(_CURLY_STRING, lambda match: f'"{match[1]}"', text)
        text = _outside_strings(_NOT_ASCII, _from_lookalikes, text)
    if ")(" in text or " const(" in text:
        text = _outside_strings(_DEMANGLED, lambda match: f'@"{match[1]}"', text)
    return text


def _outside_strings(pattern: str, change: Callable[[re.Match[str]], str], text: str) -> str:
    return re.sub(rf'"[^"\n]*"|{pattern}', lambda match: match[0] if match[0][0] == '"' else change(match), text)


def _from_html(match: re.Match[str]) -> str:
    import html

    if match[0][0] == "<":
        return _BREAK if re.match(_HTML_BREAK, match[0]) else ""
    return html.unescape(match[0]).replace("\n", _BREAK)


def _with_comments_ended(row: str) -> str:
    """Only code after a comment must start a new line. Elsewhere a space does, and keeps the lines' numbers."""
    first, *others = row.split(_BREAK)
    pieces, in_comment = [first], ";" in first
    for piece in others:
        starts_line = in_comment and bool(re.search(_PUNCTUATION_OF_IR, piece) or INSTRUCTION.match(piece))
        pieces += ("\n" if starts_line else " ", piece)
        in_comment = ";" in piece or (in_comment and not starts_line)
    return "".join(pieces)


def _from_lookalikes(match: re.Match[str]) -> str:
    """Not in a name, which could become another value's."""
    return match[0] if match[0][0] in "%@" else match[0].translate(_LOOKALIKES)


def _unwrap_mail(text: str) -> str:
    """A line that quoted-printable encoding broke stands whole where it began."""

    def decoded(match: re.Match[str]) -> str:
        line = quopri.decodestring(match[0].encode()).decode(errors="replace")
        return _BREAK.join(re.split(r"\r?\n", line)) + "\n" * match[0].count("\n")

    header = re.search(_QUOTED_PRINTABLE, text)
    return text[: header.end()] + re.sub(_SOFT_LINES, decoded, text[header.end() :]) if header else text


def strip_leads(rows: Sequence[str]) -> list[str]:
    """Blank what stands before a `define`: a margin that the next lines share, or a caption such as `Before:`."""
    stripped = []
    margin = ""
    for row, following in zip(rows, [*rows[1:], ""], strict=True):
        lead = margin = margin if row.startswith(margin) else ""
        if not lead and "define " in row and not row.startswith("define") and (match := re.match(_LEAD, row)):
            margin = match[1] if following.startswith(match[1]) else ""
            lead = match[1] if margin or re.search(_CAPTION, match[1]) else ""
        stripped.append(" " * len(lead) + row[len(lead) :] if lead else row)
    return stripped
