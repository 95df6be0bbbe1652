"""Lay blocks out for a terminal."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from speccheck.report.document import (
    Block,
    Bullets,
    Folded,
    Heading,
    Listing,
    Paragraph,
    Span,
    Style,
    Table,
    Text,
    cells,
    plain,
    spans,
)

Line = list[Span]

_COLOURS: dict[Style, str] = {"good": "32", "bad": "1;31", "doubt": "33", "strong": "1", "faint": "2"}
_GAP = 2
_NARROWEST_NAMES = 24


def to_text(blocks: Iterable[Block], *, width: int = 80, colour: bool = False) -> str:
    laid_out = ("".join(_paint(line, colour=colour) for line in _lines(block, width)) for block in blocks)
    return "\n".join(filter(None, laid_out))


def _paint(line: Line, *, colour: bool) -> str:
    pieces = (
        f"\x1b[{_COLOURS[span.style]}m{span.text}\x1b[0m" if colour and span.style in _COLOURS else span.text
        for span in line
    )
    return "".join(pieces).rstrip() + "\n"


def _lines(block: Block, width: int) -> Iterator[Line]:
    match block:
        case Heading(text):
            yield from _wrap(_styled(text, "strong"), width)
        case Paragraph(text):
            yield from _wrap(spans(text), width)
        case Bullets(items):
            for item in items:
                yield from _wrap([Span("- "), *spans(item)], width, hang=2)
        case Listing(caption, lines):
            yield from _wrap(spans(caption), width)
            for line in lines:
                yield [Span("  "), *spans(line)]
        case Table():
            yield from _table(block, width)
        case Folded(title, blocks):
            yield from _lines(Heading(f"== {title}"), width)
            for inner in filter(None, (list(_lines(each, width)) for each in blocks)):
                yield from ([], *inner)


def _styled(text: Text, style: Style) -> Line:
    return [Span(span.text, style) if span.style in ("", "code") else span for span in spans(text)]


def _width(line: Line) -> int:
    return sum(cells(span.text) for span in line)


def _wrap(line: Line, width: int, *, hang: int = 0) -> Iterator[Line]:
    """Breaks at spaces alone, so that a path or a name can still be copied."""
    if _width(line) <= width:
        yield from [line] if line else []
        return
    words: list[Line] = [[]]
    for span in line:
        for piece in re.findall(r"[^ ]+ *| +", span.text):
            words[-1].append(Span(piece, span.style))
            if piece.endswith(" "):
                words.append([])
    current: Line = []
    used = 0
    for word in filter(None, words):
        if used > hang and used + cells("".join(span.text for span in word).rstrip()) > width:
            yield current
            current, used = [Span(" " * hang)], hang
        current += word
        used += _width(word)
    yield current


def _table(table: Table, width: int) -> Iterator[Line]:
    header = [_styled(cell, "strong") for cell in table.header]
    rows = [[spans(cell) for cell in row] for row in table.rows]
    widths = _widths([header, *rows])
    if _total(widths) > width and len(header) > 2:
        numbered = [header[0], *([Span(f"[{number}]", "strong")] for number in range(1, len(header)))]
        if _total(_widths([numbered, *rows])) < _total(widths):
            for number, name in zip(numbered[1:], header[1:], strict=True):
                yield from _wrap([*number, Span(" "), *name], width, hang=4)
            header, widths = numbered, _widths([numbered, *rows])
    room = width - _total(widths[1:]) - _GAP
    if room < widths[0]:
        # A name that does not fit gets a line to itself.
        fitting = [_width(row[0]) for row in (header, *rows) if _width(row[0]) <= room]
        widths[0] = max([*fitting, min(max(room, 0), _NARROWEST_NAMES)])
    for row in [header, *rows] if any(map(plain, table.header)) else rows:
        yield from _row(row, widths, width)
    yield from _wrap(_styled(table.footer, "faint"), width)


def _widths(rows: Sequence[Sequence[Line]]) -> list[int]:
    return [max(map(_width, column)) for column in zip(*rows, strict=True)]


def _total(widths: Sequence[int]) -> int:
    return sum(widths) + _GAP * (len(widths) - 1)


def _row(row: Sequence[Line], widths: Sequence[int], width: int) -> Iterator[Line]:
    if _width(row[0]) > widths[0]:
        yield from _wrap(row[0], width, hang=2)
        row = [[], *row[1:]]
    line: Line = []
    for cell, size in zip(row, widths, strict=True):
        if _width(line) > widths[0] + _GAP and _width(line) + size > width:
            yield line
            line = [Span(" " * (widths[0] + _GAP))]
        line += [*cell, Span(" " * (size - _width(cell) + _GAP))]
    yield from _wrap(line[:-1], width, hang=widths[0] + _GAP)
