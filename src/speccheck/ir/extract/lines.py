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
_TAG = re.compile(r"</?(?:pre|code|span|div|p|br|tt)\b[^<>\n]*>|<!-- -->")
_QUOTE = re.compile(r"(?:[ \t]*>)++ ?")
_GUTTER = re.compile(r"[ \t]*+(?:\d{4}-\d\d-\d\dT[\d:.]+Z|\d++(?:[ \t]*+\||:(?=[ \t])|))(?:[ \t]|$)")
_GUTTERED_DEFINE = re.compile(rf"^{_GUTTER.pattern}[ \t]*+define\s[^@\n]*@", re.MULTILINE)
_INLINE_FENCE = re.compile(r"\s*+`++(?:llvm\s+|ll\s+)?(?=define\s)")
_JOINT = re.compile(r"(?<=\})\s*+(?:(=>|->)\s*+)?(?=de(?:fine|clare)\s)")
_DIFF = re.compile(
    r"^(?:[ \t]*+@@ -\d|[-+](?:[ \t]*+;\s*[\w-]+:|[ \t]*+%\S+ = |[ \t]++ret [a-z<{\[]\S* [-%\d]|define\s"
    r"|[ \t]++(?:tail )?call void @))",
    re.MULTILINE,
)


@record
class Text:
    lines: list[Line]
    """Of a diff, the new side."""
    old_lines: list[Line] | None
    """The old side of a diff."""
    quoting: dict[int, int]
    """How deeply each quoted line was quoted."""
    files: dict[int, int]
    """For each line of a diff that is in an IR file, a number for that file."""

    def parts(self) -> list[Text]:
        """One for each IR file of a diff, and one for all the rest."""
        sides: dict[int, tuple[list[Line], list[Line]]] = {}
        for index, lines in enumerate((self.lines, self.old_lines or ())):
            for line in lines:
                sides.setdefault(self.files.get(line[0], 0), ([], []))[index].append(line)
        return [Text(new, old, self.quoting, {}) for new, old in sides.values()]


def clean(text: str) -> Text:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "uoted-" in text or "UOTED-" in text:
        from speccheck.ir.extract.repairs import unwrap_mail

        text = unwrap_mail(text)
    if "\x1b" in text:
        text = _COLOUR.sub("", text)
    if any(mark in text for mark in ("</", "<br", "<!--", "&lt;", "&gt;", "&nbsp;", "&quot;")):
        import html

        # An entity can stand for a line end, which must not shift the numbers.
        text = "\n".join(html.unescape(line).replace("\n", " ") for line in _TAG.sub("", text).split("\n"))
    if not text.isascii():
        text = text.translate(_LOOKALIKES)
    if ")(" in text or " const(" in text:
        from speccheck.ir.extract.repairs import quote_names

        text = quote_names(text)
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
    if any("define " in row and not row.lstrip(" \t+-").startswith(("define", ";")) for row in rows):
        from speccheck.ir.extract.repairs import strip_leads

        rows = strip_leads(rows)
        text = "\n".join(rows)
    lines = list(enumerate(rows, 1))
    if _DIFF.search(text):
        from speccheck.ir.extract.diffs import files_of, side

        return Text(_separate(side(lines, "+")), _separate(side(lines, "-")), quoting, files_of(lines))
    return Text(_separate(lines), None, quoting, {})


def _uncommented(lines: list[Line]) -> list[Line]:
    if not any("/*" in text for _, text in lines):
        return lines
    from speccheck.ir.extract.repairs import blank_comments

    rows = blank_comments("\n".join(text for _, text in lines)).split("\n")
    return [(number, row) for (number, _), row in zip(lines, rows, strict=True)]


def _separate(lines: list[Line]) -> list[Line]:
    """Let each function start a line, even where the line ends were lost."""
    separated: list[Line] = []
    for number, text in _uncommented(lines):
        if "define" not in text or text.lstrip().startswith(";"):
            separated.append((number, text))
            continue
        if match := _INLINE_FENCE.match(text):
            text = " " * match.end() + text[match.end() :]
        separated.extend((number, part) for part in _JOINT.split(text) if part)
    return separated
