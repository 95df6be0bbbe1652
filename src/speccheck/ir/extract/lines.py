"""Cut a text into numbered lines, and take off what mail, terminals, web pages and diffs put on them."""

from __future__ import annotations

import re

from speccheck.ir.pair import Line
from speccheck.record import record

_LOOKALIKES = str.maketrans(
    {
        **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " "),
        **dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF], ""),
        **dict.fromkeys([0x2010, 0x2011, 0x2013, 0x2212], "-"),
        **dict.fromkeys([0x201C, 0x201D], '"'),
        **dict.fromkeys([0x2192, 0x21D2, 0x27F6, 0x27F9], "=>"),
        0xD7: "x",
    }
)
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_TAG = re.compile(r"</?(?:pre|code|span|div|p|br|tt)\b[^<>\n]*>")
_QUOTE = re.compile(r"(?:[ \t]*>)++ ?")
_GUTTER = re.compile(r"[ \t]*+(?:\d{4}-\d\d-\d\dT[\d:.]+Z|\d++(?:[ \t]*+\||:(?=[ \t])|))(?:[ \t]|$)")
_GUTTERED_DEFINE = re.compile(rf"^{_GUTTER.pattern}[ \t]*+define\s[^@\n]*@", re.MULTILINE)
_INLINE_FENCE = re.compile(r"\s*+`++(?:llvm\s+|ll\s+)?(?=define\s)")
_JOINT = re.compile(r"(?<=\})\s*+(?:(=>|->)\s*+)?(?=de(?:fine|clare)\s)")
_DIFF = re.compile(
    r"^(?:[ \t]*+@@ -\d|[-+](?:[ \t]*+;\s*[\w-]+:|[ \t]*+%\S+ = |[ \t]++ret [a-z<{\[]\S* [-%\d]|define\s))",
    re.MULTILINE,
)
_MARKER = re.compile(r"([ \t]*+)([-+])(?!>|--|\+\+|\d++(?!:))")


@record
class Text:
    lines: list[Line]
    """Of a diff, the new side."""
    old_lines: list[Line] | None
    """The old side of a diff."""
    quoting: dict[int, int]
    """How deeply each quoted line was quoted."""


def clean(text: str) -> Text:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\x1b" in text:
        text = _COLOUR.sub("", text)
    if "</" in text or "<br" in text or "&lt;" in text or "&gt;" in text or "&nbsp;" in text:
        import html

        # An entity can stand for a line end, which must not shift the numbers.
        text = "\n".join(html.unescape(line).replace("\n", " ") for line in _TAG.sub("", text).split("\n"))
    if not text.isascii():
        text = text.translate(_LOOKALIKES)
    rows = text.split("\n")
    quoting = {}
    if ">" in text:
        for index, row in enumerate(rows):
            if match := _QUOTE.match(row):
                quoting[index + 1] = match[0].count(">")
                rows[index] = row[match.end() :]
        text = "\n".join(rows)
    if _GUTTERED_DEFINE.search(text):
        rows = [row[match.end() :] if (match := _GUTTER.match(row)) else row for row in rows]
        text = "\n".join(rows)
    lines = list(enumerate(rows, 1))
    if _DIFF.search(text):
        return Text(_separate(_side(lines, "+")), _separate(_side(lines, "-")), quoting)
    return Text(_separate(lines), None, quoting)


def _side(lines: list[Line], marker: str) -> list[Line]:
    """A marker becomes a space, so that columns stay right."""
    side = []
    for number, text in lines:
        match = _MARKER.match(text)
        if match is None:
            side.append((number, text))
        elif match[2] == marker:
            side.append((number, f"{match[1]} {text[match.end() :]}"))
    return side


def _separate(lines: list[Line]) -> list[Line]:
    """Let each function start a line, even where the line ends were lost."""
    separated: list[Line] = []
    for number, text in lines:
        if "define" not in text or text.lstrip().startswith(";"):
            separated.append((number, text))
            continue
        if match := _INLINE_FENCE.match(text):
            text = " " * match.end() + text[match.end() :]
        separated.extend((number, part) for part in _JOINT.split(text) if part)
    return separated
