"""Lay blocks out as GitHub's Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from speccheck.report.document import Block, Bullets, Heading, Listing, Paragraph, Span, Table, Text, plain, spans

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$#!]|^[-+=]|(?<=\d)[.)](?= |$)")
# GitHub acts on these words even after a backslash: `@src` notifies a user, and `#1` links an issue.
_LIVE_WORD = re.compile(r"(\S*(?:@\w|#\d|://|www\.|:\w+:)\S*)")


def to_markdown(blocks: Iterable[Block]) -> str:
    return "\n".join(f"{text}\n" for block in blocks if (text := _block(block)))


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
