"""The ways in which input can fail to get a verdict."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache


@dataclass(frozen=True, slots=True)
class Place:
    """A position in a user's file. Lines and columns count from 1."""

    file: str | None = None
    line: int | None = None
    column: int | None = None
    length: int = 1
    text: str | None = None
    """The whole line, so that a report can underline it without the file."""

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)


NOWHERE = Place()


class InputError(Exception):
    """Bad input: the user can mend it."""

    def __init__(self, message: str, place: Place = NOWHERE) -> None:
        super().__init__(message, place)
        self.message = message
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if str(self.place) else self.message


class UnknownSyntax(InputError):
    """An opcode, flag, intrinsic or attribute that this wording lacks, though another may declare it."""


class Unsupported(Exception):
    """Valid input that uses something which is not modelled."""

    def __init__(self, construct: str, place: Place = NOWHERE) -> None:
        super().__init__(construct, place)
        self.construct = construct
        self.place = place

    def __str__(self) -> str:
        return self.construct


class UnknownIntrinsic(Unsupported):
    """A declared `llvm.*` callee that this wording lacks, though another may declare it."""


def nearest(name: str, valid: Iterable[str]) -> str:
    """The end of a message that offers the closest valid name, or nothing if none is close."""
    return _nearest(name, tuple(valid))


@lru_cache(maxsize=256)
def _nearest(name: str, valid: tuple[str, ...]) -> str:
    import difflib

    close = difflib.get_close_matches(name, valid, n=1, cutoff=0.5)
    return f"; did you mean `{close[0]}`?" if close else ""
