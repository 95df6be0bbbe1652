"""Cut a text into numbered lines, and take off what mail, terminals, web pages and diffs put on them."""

from __future__ import annotations

import re

from speccheck.ir.extract import repairs
from speccheck.ir.extract.diffs import files_of, side
from speccheck.ir.pair import Line
from speccheck.record import record

_QUOTE = re.compile(r"^(?:[ \t]*>)++ ?", re.MULTILINE)
_GUTTER = re.compile(
    r"^[ \t]*+(?:\d{4}-\d\d-\d\dT[\d:.]+Z|\d++(?:[ \t]*+\||:(?=[ \t])|))(?:[ \t]|$)",
    re.MULTILINE,
)
_GUTTERED_DEFINE = re.compile(rf"{_GUTTER.pattern}[ \t]*+define\s[^@\n]*@", re.MULTILINE)
_DIFF = re.compile(
    r"^(?:[ \t]*+@@ -\d|[-+](?:[ \t]*+;\s*[\w-]+:|[ \t]*+%\S+ = |[ \t]++ret [a-z<{\[]\S* [-%\d]|define\s"
    r"|[ \t]++(?:(?:tail )?call void @|store [a-z<{\[].*, ptr )))",
    re.MULTILINE,
)
_COMMENT = re.compile(r'("[^"]*")|;.*')


@record
class Text:
    lines: list[Line]
    """Of a diff, the new side."""
    old_lines: list[Line] | None
    """The old side of a diff."""
    files: dict[int, int]
    """For each line of a diff that is in an IR file, a number for that file."""

    def parts(self) -> list[Text]:
        """One for each IR file of a diff, and one for all the rest."""
        sides: dict[int, tuple[list[Line], list[Line]]] = {}
        for index, lines in enumerate((self.lines, self.old_lines or ())):
            for line in lines:
                sides.setdefault(self.files.get(line[0], 0), ([], []))[index].append(line)
        return [Text(new, old, {}) for new, old in sides.values()]


def clean(text: str) -> Text:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = _QUOTE.sub("", repairs.undo_markup(text))
    if _GUTTERED_DEFINE.search(text):
        text = _GUTTER.sub("", text)
    rows = repairs.strip_leads(text.split("\n"))
    lines = list(enumerate(rows, 1))
    if _DIFF.search("\n".join(rows)):
        return Text(side(lines, "+"), side(lines, "-"), files_of(lines))
    return Text(lines, None, {})


def without_comment(text: str) -> str:
    return _COMMENT.sub(r"\1", text) if ";" in text else text
