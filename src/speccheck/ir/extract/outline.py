"""Find the functions and the other top-level entities of a text, without reading instructions."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from speccheck.ir.entities import HEAD, NAME, name_in
from speccheck.ir.extract.extent import BREAK, DUMP, TYPE, entity_end, function_extent, limit_after
from speccheck.ir.pair import Line

UNNAMED = "(unnamed)"
ARROW = re.compile(r"\s*(?:;\s*)?(?:=+|-+)>\s*")
FENCE = re.compile(r"\s*(?:```|~~~)")
ATTRIBUTES_COMMENT = "; Function Attrs:"

_INDENT = re.compile(r"[^\S\n]*+(?:`++(?:llvm\s+|ll\s+)?(?=define\s))?")
_BLOCK_COMMENT = re.compile(r"/\*(?!\.)(?:(?!```|~~~|/\*)[\s\S])*?\*/")
_COMMENT = re.compile(r'("[^"\n]*")|(;.*)|/\*[\s\S]*?\*/')
_PIECE = re.compile(r"[=-]>(?=[^\S\n]*+de(?:fine|clare)\s)|.*")
_AFTER_BODY = re.compile(r"[^\S\n]*+(?:$|[;`]|/\*|//|[=-]>|~~~)", re.MULTILINE)
_NAMELESS = re.compile(r"define[\s<{\[](?=.*\{[^\S\n]*$)", re.MULTILINE)
_TYPE_AND_NAME = re.compile(rf"(?:{TYPE}|[>}}\]*]|%{NAME})\s*@")
_HUNK_FUNCTION = re.compile(rf"\s*@@.*define[^@]*@({NAME})\s*\(")
_FIRST_HUNK = re.compile(r"\s*@@ -\S+ \+1\b")
_NEW_MODULE = re.compile(r"\s*(?:diff --git |; ModuleID |Index: )")
_ELISION = re.compile(r"^[^\S\n]*+[\[(<]?(?:\.\.\.|…|snip)[\])>]?[^\S\n]*+$", re.MULTILINE)
_LAST_INSTRUCTION = re.compile(r"\s*(?:ret\s+\S|br\s+(?:label|i1)\s|unreachable\s*$)")
_WIDEST_INDENT = 200


class Position(NamedTuple):
    """Modules share nothing. Sections are the fences, hunks and log entries of one module."""

    module: int
    section: int
    line: int


@dataclass(frozen=True, slots=True, eq=False)
class Definition:
    name: str
    """Without the `@`."""
    lines: tuple[Line, ...]
    header: tuple[Line, ...]
    """Up to the brace that opens the body."""
    position: Position
    whole: bool = True
    after_arrow: bool = False
    """Whether an arrow, and nothing else, leads to it from the function before."""


@dataclass(slots=True)
class Outline:
    definitions: list[Definition] = field(default_factory=list)
    entities: dict[str, list[tuple[Position, tuple[Line, ...]]]] = field(default_factory=dict)
    outside: list[Line] = field(default_factory=list)
    """The lines that are part of neither."""
    remarks: dict[Definition | None, list[Line]] = field(default_factory=dict)
    """Those of them that hold text, by the function above them."""
    previous: dict[Definition, Definition] = field(default_factory=dict)
    attribute_comments: dict[Position, str] = field(default_factory=dict)
    """What LLVM printed as `Function Attrs` above the function at a position."""
    module_ids: dict[int, str] = field(default_factory=dict)
    banners: dict[int, str] = field(default_factory=dict)
    """The line with which `opt` starts a dump, by section."""
    dumps: set[int] = field(default_factory=set)
    """The sections in which `opt` printed a function without its module."""
    new_runs: set[int] = field(default_factory=set)
    """The sections with which another run of `opt` starts."""
    first_hunks: set[int] = field(default_factory=set)
    """The sections in which a diff shows its file from the first line."""


def outline(lines: Sequence[Line]) -> Outline:
    return _Scanner(lines).scan()


class _Scanner:
    """An entity may start at the start of a line, or where another ends."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.text = "\n".join([text for _, text in lines])
        self.starts = [0, *accumulate([len(text) + 1 for _, text in lines])]
        self.found = Outline()
        self.module = self.section = 0
        self.limit = -1
        self.hunk_name = UNNAMED
        self.comment = ""
        self.is_output = False

    def scan(self) -> Outline:
        text, at = self.text, 0
        while at < len(text):
            start = next(_INDENT.finditer(text, at)).end()
            if comment := _BLOCK_COMMENT.match(text, start):
                at = comment.end()
            elif end := self._entity(start):
                at = end
            else:
                end = next(_PIECE.finditer(text, start)).end()
                self._other(self._row(at), text[at:end])
                at = end + text.startswith("\n", end)
        return self.found

    def _row(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def _entity(self, start: int) -> int | None:
        """Take the entity that starts here, if one does, and say where it ends."""
        text = self.text
        head = HEAD.match(text, start) if text[start : start + 1] != "\n" else None
        if head and "\n" in head[0] and BREAK.search(text, start + 1, head.end()):
            head = None
        opening = head or _NAMELESS.match(text, start)
        if opening is None:
            return None
        if self.limit < opening.end():
            self.limit = limit_after(text, opening.end())
        position = Position(self.module, self.section, self.lines[self._row(start)][0])
        name = name_in(head) if head else "@" + UNNAMED
        if head and not head[0].startswith("define"):
            end: int | None = entity_end(text, head, name, self.limit)
            self._add(name, position, self._cut(start, end or 0, head[0]))
        else:
            end = self._function(opening, name, position)
        if self.comment and end:
            self.found.attribute_comments[position], self.comment = self.comment, ""
        return end

    def _function(self, head: re.Match[str], name: str, position: Position) -> int | None:
        start = head.start()
        opening, closing = function_extent(self.text, head.end(), self.limit)
        if opening is None and closing is None and not _TYPE_AND_NAME.search(head[0]):
            # A sentence that starts with the word.
            return None
        end = closing or self.limit
        if closing and not _AFTER_BODY.match(self.text, end) and not HEAD.match(self.text, end):
            # The reader gets the rest of the last line, to refuse it.
            end = next(_PIECE.finditer(self.text, end)).end()
        lines = self._cut(start, end, head[0])
        header = self._cut(start, opening, head[0]) if opening else lines[:1]
        whole = closing is not None and not _ELISION.search(self.text, start, end)
        self._define(Definition(name[1:].strip('"'), lines, header, position, whole, self._follows_arrow()))
        if whole:
            self._add(name, position, header)
        return end

    def _define(self, definition: Definition) -> None:
        if self.found.definitions:
            self.found.previous[definition] = self.found.definitions[-1]
        self.found.definitions.append(definition)
        self.hunk_name = UNNAMED

    def _add(self, name: str, position: Position, lines: tuple[Line, ...]) -> None:
        same = self.found.entities.setdefault(name, [])
        since = self.found.definitions[-1].position if self.found.definitions else (0, 0, 0)
        if name[0] == "#" and same and same[-1][0][:2] == position[:2] and same[-1][0] >= since:
            # For LLVM, the last definition of a group counts.
            same.pop()
        same.append((position, lines))

    def _cut(self, start: int, end: int, head: str) -> tuple[Line, ...]:
        """The lines of an entity, with its head on the first, where `entity_name` looks for it."""
        row, piece = self._row(start), self.text[start:end]
        if "/*" in piece:
            piece = _COMMENT.sub(lambda match: match[1] or match[2] or re.sub(r".", " ", match[0]), piece)
        rows = (" " * min(start - self.starts[row], _WIDEST_INDENT) + piece).split("\n")
        numbers = [number for number, _ in self.lines[row : row + len(rows)]]
        if wraps := head.count("\n"):
            rows[: wraps + 1] = [" ".join(_COMMENT.sub(r"\1", each) for each in rows[: wraps + 1])]
            del numbers[1 : wraps + 1]
        return tuple(zip(numbers, rows, strict=True))

    def _remarks(self) -> list[Line]:
        return self.found.remarks.setdefault(self.found.definitions[-1] if self.found.definitions else None, [])

    def _follows_arrow(self) -> bool:
        """An arrow among other comments is part of what they say."""
        between = [text for _, text in self._remarks()]
        code = [text for text in between if not text.lstrip().startswith(";")] or between
        return len(code) == 1 and ARROW.fullmatch(code[0]) is not None

    def _other(self, row: int, text: str) -> None:
        found, number, stripped = self.found, self.lines[row][0], text.strip()
        found.outside.append((number, text))
        if stripped.startswith(ATTRIBUTES_COMMENT):
            self.comment = stripped.removeprefix(ATTRIBUTES_COMMENT).strip()
        elif _NEW_MODULE.match(text):
            self._start_module(stripped if stripped[0] == ";" else "")
        elif stripped:
            self.comment = ""
            if not FENCE.match(text):
                self._remarks().append((number, text))
            if BREAK.match(text):
                self._start_section(text)
            elif stripped == "}" and row and _LAST_INSTRUCTION.match(self.lines[row - 1][1]):
                position = Position(self.module, self.section, number)
                self._define(Definition(self.hunk_name, ((number, text),), (), position, whole=False))

    def _start_module(self, identifier: str) -> None:
        found = self.found
        last = found.definitions[-1].position.section if found.definitions else None
        # A module that follows a dump with no banner of its own is `opt`'s output, and shows the dumps' header.
        self.is_output = last == self.section and last in found.banners
        self.module += not self.is_output or self.module in found.module_ids
        if last == self.section:
            self.section += 1
        found.dumps.discard(self.section)
        found.module_ids[self.module] = identifier

    def _start_section(self, text: str) -> None:
        self.section += 1
        if DUMP in text:
            self.module += self.is_output
            self.found.new_runs |= {self.section} if self.is_output or "At Start" in text else set()
            self.is_output = False
            self.found.banners[self.section] = text
            self.found.dumps.add(self.section)
        elif _FIRST_HUNK.match(text):
            self.found.first_hunks.add(self.section)
        elif match := _HUNK_FUNCTION.match(text):
            self.hunk_name = match[1].strip('"')
