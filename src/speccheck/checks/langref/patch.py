"""What a patch does to a LangRef source: the text around each change, or the whole text once it is applied."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from speccheck.errors import InputError, Place
from speccheck.ir.pair import Line
from speccheck.record import record

_HUNK = re.compile(r"@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@.*")
_QUOTED_HUNK = re.compile(r"((?:> ?)+)@@ -\d")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_DOCUMENT = re.compile(r".*\.(?:rst|md|markdown)(?:\.\w+)?", re.IGNORECASE)


@dataclass(slots=True)
class Hunk:
    document: str
    commit: int
    """Counts the file headers before it."""
    place: Place
    start: int
    """Its first line's number in the new text."""
    lines: list[tuple[str, str]] = field(default_factory=list)
    """Each with its marker: a space, `+` or `-`."""

    def side(self, marker: str) -> list[str]:
        return [text for mark, text in self.lines if mark in (" ", marker)]


@record
class Patched:
    """New text, and where it differs from the old."""

    document: str
    lines: tuple[Line, ...]
    added: frozenset[int]
    removed: tuple[Line, ...]
    """Each under the number of the line that now stands before it."""


def unwrapped(file: str, lines: Sequence[str]) -> Sequence[str]:
    """A patch without a terminal's colours or a mail's quoting. Other kinds of diff would pass for a document."""
    lines = [_COLOUR.sub("", line) if "\x1b" in line else line for line in lines]
    for number, (line, after) in enumerate(pairwise(lines), 1):
        if line == "*" * 15 and re.fullmatch(r"\*\*\* [\d,]+ \*\*\*\*", after):
            raise InputError("this is a context diff; make it with `diff -u` or `git diff`", Place(file, number))
    quoted = next(filter(None, map(_QUOTED_HUNK.match, lines)), None)
    if not quoted or is_patch(lines):
        return lines
    # A reply's own lines become what a diff ignores, so that the numbers stay.
    mark = quoted[1]
    return [line[len(mark) :] if line.startswith(mark.rstrip()) else "\\" for line in lines]


def is_patch(lines: Sequence[str]) -> bool:
    return any(_HUNK.fullmatch(line) for line in lines)


def read_hunks(file: str, lines: Sequence[str]) -> list[Hunk]:
    """Those for a file called LangRef, or else for any document."""
    hunks: list[Hunk] = []
    document, commit, hunk, old, new = "", 0, None, 0, 0
    for number, line in enumerate(lines, 1):
        after = lines[number] if number < len(lines) else ""
        if line.startswith("--- ") and after.startswith("+++ "):
            document, commit, hunk = re.sub(r"^b/", "", after[4:].partition("\t")[0].strip('" ')), commit + 1, None
        elif header := _HUNK.fullmatch(line):
            hunk = Hunk(document, commit, Place(file, number, text=line), max(int(header[2]), 1))
            old, new = int(header[1] or 1), int(header[3] or 1)
            # With no new lines, the header gives the line before.
            hunk.start += header[3] == "0" and header[2] != "0"
            hunks.append(hunk)
        elif line.startswith("\\"):
            continue
        # Editors strip the space from a blank line of context, and people add lines without mending the counts.
        elif hunk and (line[:1] in " +-" if old > 0 or new > 0 else re.match(r"\+|-(?!- ?$)| ", line)):
            hunk.lines.append((line[:1] or " ", line[1:].rstrip()))
            old, new = old - (line[:1] != "+"), new - (line[:1] != "-")
        else:
            hunk = None
    named = [each for each in hunks if "langref" in each.document.rpartition("/")[2].lower()]
    found = named or [each for each in hunks if not each.document or _DOCUMENT.fullmatch(each.document)]
    if not found:
        raise InputError("this patch changes no LangRef, nor any other .rst or .md file", Place(file))
    for each in found:
        if all(mark == " " for mark, _ in each.lines):
            raise InputError("no line of this hunk starts with + or -: it is cut off, or a word diff", each.place)
    return found


def excerpts(hunks: Sequence[Hunk]) -> list[Patched]:
    """One for each hunk. A line that a later commit of the series takes out again does not count as added."""
    patched = []
    for hunk in hunks:
        later = (each for each in hunks if each.commit > hunk.commit and each.document == hunk.document)
        undone = {text for each in later for mark, text in each.lines if mark == "-"}
        marked = [(" " if mark == "+" and text in undone else mark, text) for mark, text in hunk.lines]
        patched.append(_numbered(hunk.document, marked, hunk.start))
    return patched


def _numbered(document: str, marked: Sequence[tuple[str, str]], start: int) -> Patched:
    lines: list[Line] = []
    added, removed = set(), []
    for mark, text in marked:
        if mark == "-":
            removed.append((max(start + len(lines) - 1, start), text))
            continue
        lines.append((start + len(lines), text))
        if mark == "+":
            added.add(lines[-1][0])
    return Patched(document, tuple(lines), frozenset(added), tuple(removed))


def applied(hunks: Sequence[Hunk], file: str, source: Sequence[str]) -> Patched:
    """The source may be from before the patch or after it, and its lines may have moved."""
    before: Sequence[str] = [line.rstrip() for line in source]
    # The LangRef repeats itself, so both ways may fit. The one that fits nearer to the stated lines is meant.
    _, forward = _rewritten(before, hunks, "-", "+")
    undone, backward = _rewritten(before, hunks[::-1], "+", "-")
    if backward < forward or (backward == forward and len(undone) < len(before)):
        before = undone
    marked = [(" ", line) for line in before]
    for hunk in hunks:
        marked = _apply(marked, hunk, file)
    return _numbered(hunks[-1].document or file, marked, 1)


def _rewritten(source: Sequence[str], hunks: Sequence[Hunk], old: str, new: str) -> tuple[Sequence[str], float]:
    """And how far, in all, the hunks were from their stated lines."""
    lines, distance = list(source), 0
    for hunk in hunks:
        at = _find(lines, hunk.side(old), hunk.start - 1)
        if at is None:
            return source, math.inf
        lines[at : at + len(hunk.side(old))] = hunk.side(new)
        distance += abs(at - hunk.start + 1)
    return lines, distance


def _find(lines: Sequence[str], wanted: list[str], near: int) -> int | None:
    starts = (at for at, line in enumerate(lines) if line == wanted[0]) if wanted else [min(near, len(lines))]
    places = (at for at in starts if lines[at : at + len(wanted)] == wanted)
    return min(places, key=lambda at: abs(at - near), default=None)


def _apply(marked: list[tuple[str, str]], hunk: Hunk, file: str) -> list[tuple[str, str]]:
    present = [index for index, (mark, _) in enumerate(marked) if mark != "-"]
    at = _find([marked[index][1] for index in present], hunk.side("-"), hunk.start - 1)
    if at is None:
        raise InputError(f"this hunk does not fit {file}, either before the change or after it", hunk.place)
    index = present[at] if at < len(present) else len(marked)
    result = marked[:index]
    for mark, text in hunk.lines:
        if mark == "+":
            result.append((mark, text))
            continue
        while marked[index][0] == "-":
            result.append(marked[index])
            index += 1
        if mark == " " or marked[index][0] == " ":
            result.append(marked[index] if mark == " " else (mark, text))
        index += 1
    return result + marked[index:]
