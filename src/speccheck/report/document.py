"""The blocks that a report is made of. A command lists them once; `text` and `markdown` each lay them out.

Every string in a block is plain text: the layouts escape it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from speccheck.record import record

Style = Literal["", "good", "bad", "doubt", "strong", "faint", "code"]


@record
class Span:
    text: str
    style: Style = ""


Text = str | Span | tuple[str | Span, ...]


@record
class Heading:
    text: Text


@record
class Paragraph:
    text: Text


@record
class Bullets:
    items: Sequence[Text]


@record
class Table:
    """The first column names the rows. In a narrow terminal the other headers move into a numbered key."""

    header: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    footer: Text = ""


@record
class Listing:
    """Lines whose spacing matters, under a caption."""

    caption: Text
    lines: Sequence[Text]


@record
class Folded:
    """Blocks that stay hidden under their title until a reader opens them. A terminal shows them open."""

    title: str
    blocks: Sequence[Block]


Block = Heading | Paragraph | Bullets | Table | Listing | Folded


def spans(text: Text) -> list[Span]:
    """The pieces of a text, with whatever would not show as itself spelled out."""
    pieces = (Span(part) if isinstance(part, str) else part for part in (text if isinstance(text, tuple) else (text,)))
    return [Span(visible(piece.text), piece.style) for piece in pieces if piece.text]


def plain(text: Text) -> str:
    return "".join(span.text for span in spans(text))


def visible(text: str) -> str:
    """Control, invisible and direction-changing characters become escapes, so that input cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else " " if char in "\t\xa0" else ascii(char)[1:-1] for char in text)


def cells(text: str) -> int:
    """The terminal columns that visible text takes."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
