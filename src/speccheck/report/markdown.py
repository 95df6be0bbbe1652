"""Lay blocks out as GitHub's Markdown."""

from __future__ import annotations

import html
import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import replace

from speccheck.report.document import (
    Block,
    Bullets,
    Folded,
    Heading,
    Listing,
    Paragraph,
    Span,
    Table,
    Text,
    count,
    plain,
    spans,
)

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$#!]|^[-+=]|(?<=\d)[.)](?= |$)")
# GitHub acts on these words even after a backslash: `@src` notifies a user, and `#1` links an issue.
_LIVE_WORD = re.compile(r"(\S*(?:@\w|#\d|://|www\.|:\w+:)\S*)")


LONGEST = 65_536
"""GitHub refuses a comment with more characters than this."""
_ROOM_FOR_NOTE = 200


def to_markdown(blocks: Iterable[Block]) -> str:
    """What does not fit is cut at a row, and the last line says how much that is."""
    laid_out = [(block, f"{text}\n") for block in blocks if (text := _block(block))]
    if len(whole := "\n".join(text for _, text in laid_out)) <= LONGEST:
        return whole
    room, rows, parts = LONGEST - _ROOM_FOR_NOTE, 0, 0
    kept: dict[int, str] = {}
    # Sentences get their room first, and a table at most half, so that it cannot push out the conclusion.
    for index, (block, text) in sorted(enumerate(laid_out), key=lambda each: not isinstance(each[1][0], Paragraph)):
        if len(text) >= (share := min(room, LONGEST // 2)):
            text, lost = _first_rows(block, share)
            rows, parts = rows + lost, parts + (not lost)
        if text:
            kept[index], room = text, room - len(text) - 1
    lost_counts = " and ".join(count(number, noun) for number, noun in ((rows, "row"), (parts, "other part")) if number)
    note = f"*Cut to GitHub's {LONGEST:,} characters: {lost_counts} left out. `--format text` shows all.*\n"
    return "\n".join([*(kept[index] for index in sorted(kept)), note])


def _first_rows(block: Block, room: int) -> tuple[str, int]:
    """As much of a table or a list as fits, and how many rows that leaves out."""
    if not isinstance(block, Table | Bullets):
        return "", 0
    rows = len(block.rows if isinstance(block, Table) else block.items)

    def first(number: int) -> str:
        part = replace(block, rows=block.rows[:number]) if isinstance(block, Table) else Bullets(block.items[:number])
        return f"{_block(part)}\n"

    fitting = bisect_left(range(1, rows + 1), room, key=lambda number: len(first(number)))
    return first(fitting) if fitting else "", rows - fitting


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"### {inline(text)}"
        case Paragraph(text):
            return inline(text)
        case Bullets(items):
            return "\n".join(f"- {inline(item)}" for item in items)
        case Listing(caption, lines):
            body = "\n".join(plain(line).rstrip() for line in lines)
            fence = _backticks(body, 3)
            return "\n\n".join(filter(None, [inline(caption), body and f"{fence}text\n{body}\n{fence}"]))
        case Table(header, rows, footer):
            table = "\n".join([_row(header), "|" + " --- |" * len(header), *map(_row, rows)])
            return "\n\n".join(filter(None, [table, inline(footer)]))
        case Folded(title, blocks):
            summary = f"<details>\n<summary>{html.escape(plain(title), quote=False)}</summary>"
            return "\n\n".join(filter(None, [summary, *map(_block, blocks), "</details>"]))


def _row(row: Sequence[Text]) -> str:
    return "| " + " | ".join(inline(cell, in_table=True) for cell in row) + " |"


def inline(text: Text, *, in_table: bool = False) -> str:
    return "".join(_span(span, in_table=in_table) for span in spans(text)).strip()


def _span(span: Span, *, in_table: bool) -> str:
    if span.style == "code":
        return _code(span.text, in_table=in_table)
    # Messages quote names in backticks, as Markdown does.
    pieces = []
    for position, part in enumerate(re.split(r"(?<![^\s(])`([^`]+)`(?!`)", span.text)):
        for index, piece in enumerate([part] if position % 2 else _LIVE_WORD.split(part)):
            quoted = position % 2 or index % 2
            pieces.append(_code(piece, in_table=in_table) if quoted else _MARKUP.sub(r"\\\g<0>", piece))
    text = "".join(pieces)
    return (
        text.replace(text.strip(), f"**{text.strip()}**") if span.style in ("bad", "strong") and text.strip() else text
    )


def _code(text: str, *, in_table: bool) -> str:
    ticks = _backticks(text, 1)
    pad = " " if "`" in text else ""
    return f"{ticks}{pad}{text.replace('|', chr(92) + '|') if in_table else text}{pad}{ticks}"


def _backticks(text: str, fewest: int) -> str:
    return "`" * max([fewest, *(len(run) + 1 for run in re.findall("`+", text))])
