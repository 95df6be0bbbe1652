"""A rewrite as it was found in a text: plain lines that any worker can read."""

from __future__ import annotations

from dataclasses import dataclass

from speccheck.errors import InputError, Place

Line = tuple[int, str]
"""Its number in the user's file, and its text once quoting and markup are gone."""
Names = tuple[str, str]
"""Those of a source and its target, without the `@`."""


class NoCode(InputError):
    """A text with neither functions nor instructions."""


class NoPair(InputError):
    """A text with functions, none of which has a partner."""


@dataclass(frozen=True, slots=True)
class Snippet:
    """One function's text, with the top-level lines of its module that it reaches.

    Each entity of the context starts a line. A callee that the module defines is there as its `define` header.
    """

    file: str
    name: str
    lines: tuple[Line, ...]
    context: tuple[Line, ...] = ()
    header_shown: bool = True
    """False for an excerpt, such as a diff's hunk: its module may have `target` lines that the context lacks."""

    @property
    def text(self) -> str:
        return "\n".join(text for _, text in self.lines)


@dataclass(frozen=True, slots=True)
class Pair:
    name: str
    source: Snippet
    target: Snippet
    fault: tuple[str, Place] | None = None
    """Why it cannot be read, as when one side is cut off. Its verdict is then `error`."""
    proof_doubt: str = ""
    """What the text leaves out that could make a proof wrong."""
    refutation_doubt: str = ""
    """What the text leaves out that could make a refutation wrong."""
    precondition: tuple[Line, ...] | None = None
    """None for IR. A rewrite in Alive's language has its `Pre:` lines here, if any, and a `fault` for readers of IR."""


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
