"""A rewrite as it was found in a text: plain lines that any worker can read."""

from __future__ import annotations

from dataclasses import dataclass

from speccheck.errors import InputError

Line = tuple[int, str]
"""Its number in the user's file, and its text once quoting and markup are gone."""


class NoCode(InputError):
    """A text with neither functions nor instructions."""


@dataclass(frozen=True, slots=True)
class Snippet:
    """One function's text, with the lines of its module that it needs: declarations, types, attributes, metadata."""

    file: str
    name: str
    lines: tuple[Line, ...]
    context: tuple[Line, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(text for _, text in self.lines)


@dataclass(frozen=True, slots=True)
class Pair:
    name: str
    source: Snippet
    target: Snippet


@dataclass(frozen=True, slots=True)
class Skipped:
    """A function that is in no pair."""

    file: str
    name: str
    line: int
    reason: str


@dataclass(frozen=True, slots=True)
class Found:
    pairs: tuple[Pair, ...]
    unpaired: tuple[Snippet, ...] = ()
    """Whole functions with neither a partner nor CHECK lines. Each is also in `skipped`."""
    skipped: tuple[Skipped, ...] = ()
    handwritten: frozenset[str] = frozenset()
    """The pairs whose CHECK lines no script wrote, so that a line may match only the start of an instruction."""
