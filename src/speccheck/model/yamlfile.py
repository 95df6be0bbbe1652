"""YAML as a tree of strings with their positions. No scalar is converted: `no`, `true` and `010` stay as written."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from speccheck.errors import InputError, Place, nearest
from speccheck.record import record


class Span(NamedTuple):
    """Where a node starts. Rows and columns count from 0."""

    file: str
    lines: tuple[str, ...]
    row: int
    column: int

    def place(self, length: int = 1) -> Place:
        text = self.lines[self.row] if self.row < len(self.lines) else ""
        return Place(self.file, self.row + 1, self.column + 1, max(1, min(length, len(text) - self.column)), text)


@record
class Text:
    value: str
    span: Span
    last_row: int = 0

    @property
    def place(self) -> Place:
        return self.span.place(len(self.value))

    @property
    def is_block(self) -> bool:
        return self._opening() in ("|", ">")

    def _opening(self) -> str:
        span = self.span
        return span.lines[span.row][span.column : span.column + 1] if span.row < len(span.lines) else ""

    def check_comments(self, marker: str) -> None:
        """Refuse a value in which YAML joined two lines, so that the second became part of the first one's comment."""
        if marker not in self.value or self._opening() == "|":
            return
        first = self.span.row + self.is_block
        rows = [(row, self.span.lines[row]) for row in range(first, min(self.last_row + 1, len(self.span.lines)))]
        for (row, line), (_, following) in pairwise(rows):
            start = len(before_comment(line, marker, quoted=self._opening() in "\"'"))
            comment, words = line[start:].rstrip("\\").split(), following.rstrip("\"' ").split()
            if comment and words and not words[0].startswith(marker):
                joined = rf"{re.escape(marker)}.*{re.escape(comment[-1].lstrip(marker))}[ \t]*{re.escape(words[0])}"
                if re.search(joined, self.value):
                    message = (
                        "YAML joins the next line to this comment: start the value with `|`, which keeps line ends"
                    )
                    raise InputError(message, Span(self.span.file, self.span.lines, row, start).place(len(line)))

    def without_comments(self, marker: str) -> Text:
        """Each comment ends at the end of its line."""
        if marker not in self.value:
            return self
        self.check_comments(marker)
        rows = range(self.span.row + self.is_block, self.last_row + 1)
        # `place_of` counts characters in the file's lines, so they lose their comments too.
        lines = tuple(before_comment(line, marker) if row in rows else line for row, line in enumerate(self.span.lines))
        value = "\n".join(before_comment(line, marker) for line in self.value.split("\n"))
        return Text(value, self.span._replace(lines=lines), self.last_row)

    def place_of(self, offset: int, length: int) -> Place:
        """Of a part of the value. Folding changes only white space, so the other characters are counted."""
        span, wanted = self.span, sum(not char.isspace() for char in self.value[:offset])
        row, column = (span.row + 1, 0) if self.is_block else (span.row, span.column + (self._opening() in "'\""))
        for number in range(row, len(span.lines)):
            line = span.lines[number]
            for index in range(column if number == row else 0, len(line)):
                if not line[index].isspace():
                    if wanted == 0:
                        return Span(span.file, span.lines, number, index).place(length)
                    wanted -= 1
        return self.place


def before_comment(line: str, marker: str, *, quoted: bool = False) -> str:
    """A marker in a string starts no comment. In a `quoted` value, the quotes of a line may be YAML's own."""
    strings = "" if quoted else r""""[^"]*"|'[^']*'|"""
    return next(re.finditer(rf"(?:{strings}[^{marker}])*", line))[0]


@record
class Items:
    items: tuple[Node, ...]
    span: Span

    @property
    def place(self) -> Place:
        return self.span.place()


@record
class Fields:
    values: Mapping[str, Node]
    keys: Mapping[str, Text]
    span: Span

    @property
    def place(self) -> Place:
        return next(iter(self.keys.values())).place if self.keys else self.span.place()

    def get(self, key: str) -> Node | None:
        return self.values.get(key)

    def need(self, key: str, owner: str) -> Node:
        if key not in self.values:
            raise InputError(f"{owner} needs `{key}`", self.place)
        return self.values[key]

    def allow(self, valid: Collection[str], owner: str) -> None:
        for key, text in self.keys.items():
            if key not in valid:
                hint = nearest(key, valid) or f"; it takes {', '.join(valid)}"
                raise InputError(f"{owner} has no key `{key}`{hint}", text.place)

    def changed(self, key: str, written: Text, value: Node | None) -> Fields:
        """With one key set, or removed if the value is `None`."""
        values, keys = dict(self.values), dict(self.keys)
        if value is None:
            del values[key], keys[key]
        else:
            values[key] = value
            keys.setdefault(key, written)
        return Fields(values, keys, self.span)


Node = Text | Items | Fields


def text_of(node: Node, what: str) -> Text:
    if not isinstance(node, Text):
        raise InputError(
            f"{what} must be one value, not a {'list' if isinstance(node, Items) else 'mapping'}", node.place
        )
    return node


def string_of(node: Node | None, what: str) -> str:
    return "" if node is None else text_of(node, what).value.strip()


def choice_of(node: Node, what: str, valid: Collection[str]) -> Any:
    value = string_of(node, what)
    if value not in valid:
        hint = nearest(value.lower(), valid) or f"; it is one of {', '.join(valid)}"
        raise InputError(f"{what} cannot be `{value}`{hint}", node.place)
    return value


def texts_of(node: Node | None, what: str) -> tuple[Text, ...]:
    """A list of values. One value alone is a list of one."""
    if node is None or isinstance(node, Text):
        return (node,) if node and node.value else ()
    if isinstance(node, Fields):
        raise InputError(f"{what} must be a list, not a mapping", node.place)
    return tuple(text_of(item, f"each item of {what}") for item in node.items)


def texts_in(node: Node) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    else:
        for child in node.items if isinstance(node, Items) else node.values.values():
            yield from texts_in(child)


def fields_of(node: Node | None, what: str) -> Fields:
    """A mapping. Nothing at all is an empty one."""
    if isinstance(node, Fields):
        return node
    if node is None or (isinstance(node, Text) and not node.value):
        return Fields({}, {}, node.span if node else Span("", (), 0, 0))
    raise InputError(f"{what} must be a mapping of names to values", node.place)


def plain(node: Node) -> Any:
    """Without positions, and with white space evened out: for comparing and showing."""
    match node:
        case Text(value):
            # The end of a comment is no mere white space.
            lines = (
                " ".join(line.split()) + ("\n" if "#" in line else " ") for line in value.split("\n") if line.strip()
            )
            return "".join(lines).rstrip()
        case Items(items):
            return [plain(item) for item in items]
        case Fields(values):
            return {key: plain(value) for key, value in values.items()}
