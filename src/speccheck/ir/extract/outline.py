"""Find where the functions and the other top-level lines of a text are, without reading instructions."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from speccheck.ir import words
from speccheck.ir.entities import NAME, entity_name
from speccheck.ir.pair import Line
from speccheck.ir.parse.cursor import plain_name

UNNAMED = "(unnamed)"
DUMP = "*** IR Dump "
ARROW = re.compile(r"\s*(?:;\s*)?(?:=+|-+)>\s*")
FENCE = re.compile(r"\s*(?:```|~~~)")
CALLED_NAME = re.compile(rf"(@{NAME})\s*\(")

_DEFINE = re.compile(r"\s*define(?:[\s<{\[]|$)")
_BRACKET = re.compile(r'"[^"]*"|;.*|[(){}]')
_NEW_MODULE = re.compile(r"\s*(?:diff --git |; ModuleID |Index: )")
BREAK = re.compile(
    r"\s*(?:```|~~~|@@ |Expand (?:All|Up|Down)\b|[▲▼]|Show (?:All|First|Last|\d+) |-----|;? ?\*\*\* IR Dump "
    r"|=+>\s*$|->\s*$|diff --git |de(?:fine|clare)[\s<{\[])"
)
_ELISION = re.compile(r"\s*[\[(<]?(?:\.\.\.|…|snip)[\])>]?\s*$")
_LAST_INSTRUCTION = re.compile(r"\s*(?:ret\s+\S|br\s+(?:label|i1)\s|unreachable\s*$)")
_ENTITY_LINES = 64
_ATTRIBUTE_WORDS = {"memory", *words.FUNCTION_ATTRIBUTES, *words.OLD_MEMORY_ACCESS, *words.PLACEMENT, "strictfp"}
_PRINTED_COMMENTS = ("; Function Attrs:", "; ModuleID ")
_OF_A_MODULE = ("source_filename", "target triple", "module asm", "@", "!", "$")


class Position(NamedTuple):
    """Modules share nothing. Sections are the fences and log entries of one module."""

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
    dumps: set[int] = field(default_factory=set)
    """The sections in which `opt` printed a function without its module."""


def outline(lines: Sequence[Line], quoting: Mapping[int, int]) -> Outline:
    found = Outline()
    module = section = index = 0
    between: list[str] = []
    hunk_name = UNNAMED
    while index < len(lines):
        number, text = lines[index]
        if not text:
            found.outside.append(lines[index])
            index += 1
            continue
        position = Position(module, section, number)
        if _DEFINE.match(text) and (name := _defined_name(lines, index)):
            own, header, whole, index = _take_function(lines, index, quoting)
            arrow = _is_arrow(between)
            found.definitions.append(Definition(name[1:].strip('"'), own, header, position, whole, arrow))
            if whole:
                found.entities.setdefault(name, []).append((position, header))
            between, hunk_name = [], UNNAMED
            continue
        if name := entity_name(text):
            own = _take_entity(lines, index)
            found.entities.setdefault(name, []).append((position, own))
            index += len(own)
            continue
        stripped = text.strip()
        if _NEW_MODULE.match(text):
            module += 1
            found.dumps.discard(section)
        elif BREAK.match(text):
            section += 1
            if DUMP in text:
                found.dumps.add(section)
            if stripped.startswith("@@") and "define" in text and (match := CALLED_NAME.search(text)):
                hunk_name = match[1][1:].strip('"')
        elif stripped == "}" and index and _LAST_INSTRUCTION.match(lines[index - 1][1]):
            found.definitions.append(Definition(hunk_name, (lines[index],), (), position, whole=False))
        if stripped and not FENCE.match(text) and not _is_aside(stripped):
            between.append(text)
        found.outside.append(lines[index])
        index += 1
    return found


def _is_aside(text: str) -> bool:
    """Whether a line is one that LLVM prints between functions."""
    return text.startswith(_PRINTED_COMMENTS) or (text.startswith(_OF_A_MODULE) and ("=" in text or '"' in text))


def _is_arrow(between: Sequence[str]) -> bool:
    """An arrow among other comments is part of what they say."""
    code = [text for text in between if not text.lstrip().startswith(";")] or between
    return len(code) == 1 and ARROW.fullmatch(code[0]) is not None


def _defined_name(lines: Sequence[Line], index: int) -> str | None:
    """None for a sentence that only starts with the word."""
    text = lines[index][1]
    if "@" not in text and index + 1 < len(lines) and not text.rstrip().endswith("{"):
        text += " " + lines[index + 1][1]
        if not text.rstrip().endswith(("{", ",", "(")) or _DEFINE.match(lines[index + 1][1]):
            return None
    if match := CALLED_NAME.search(text):
        return plain_name(match[1])
    return "@" + UNNAMED if text.rstrip().endswith("{") else None


def _take_function(
    lines: Sequence[Line], start: int, quoting: Mapping[int, int]
) -> tuple[tuple[Line, ...], tuple[Line, ...], bool, int]:
    """Its lines, those of its header, whether it is whole, and the index after it."""
    own: list[Line] = []
    header: tuple[Line, ...] = ()
    quoted = quoting.get(lines[start][0], 0)
    braces = parentheses = 0
    named, whole = False, True
    for index in range(start, len(lines)):
        number, text = lines[index]
        if own and BREAK.match(text):
            return tuple(own), header, False, index
        if quoted and quoting.get(number, 0) < quoted:
            # A reply, written between the quoted lines.
            continue
        if text.strip() == "}":
            return (*own, lines[index]), header or tuple(own[:1]), whole, index + 1
        if not header or "{" in text or "}" in text:
            # Braces before the name are those of the result's type.
            skipped = 0 if named else text.find("@")
            named = skipped >= 0
            for match in _BRACKET.finditer(text, skipped) if named else ():
                bracket = match[0]
                if not header:
                    parentheses += (bracket == "(") - (bracket == ")")
                    if bracket == "{" and not parentheses and text[match.start() - 1 : match.start()] != "!":
                        header, braces = (*own, (number, text[: match.end()])), 1
                    continue
                braces += (bracket == "{") - (bracket == "}")
                if not braces:
                    return (*own, (number, text[: match.end()])), header, whole, index + 1
        if ".." in text or "snip" in text or not text.isascii():
            whole = whole and not _ELISION.match(text)
        own.append(lines[index])
    return tuple(own), header, False, len(lines)


def _take_entity(lines: Sequence[Line], start: int) -> tuple[Line, ...]:
    """It goes on while a bracket is open or a value is due, and over a declaration's wrapped attributes."""
    depth = 0
    for index in range(start, min(start + _ENTITY_LINES, len(lines))):
        text = lines[index][1]
        if index > start and (BREAK.match(text) or entity_name(text)):
            break
        depth += sum((bracket in "({") - (bracket in ")}") for bracket in _BRACKET.findall(text))
        if depth <= 0 and not text.rstrip().endswith(("=", "= type")):
            end = index + 1
            while "declare" in lines[start][1] and end < len(lines) and _is_attributes(lines[end][1]):
                end += 1
            return tuple(lines[start:end])
    return (lines[start],)


def _is_attributes(text: str) -> bool:
    first, *_ = text.replace("(", " (").split() or [""]
    if first not in _ATTRIBUTE_WORDS and not (first[:1] == "#" and first[1:].isdigit()):
        return False
    # A sentence may start with such a word too.
    return all(word in _ATTRIBUTE_WORDS for word in re.sub(r"\([^()]*\)|#\d+|;.*", " ", text).split())
