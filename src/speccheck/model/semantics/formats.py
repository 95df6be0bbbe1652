"""The formats of stored wordings. A format stands for the names that one release of speccheck had."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

from speccheck import shipped

CURRENT = 2
"""A wording that states no `format` has format 1."""

_T = TypeVar("_T")


@cache
def released(format_: int) -> frozenset[str]:
    """Lines such as `path add.poison.nsw`, `function sdiv` and `law law.monotone.add`."""
    return frozenset((shipped.SPEC / "formats" / f"{format_}.txt").read_text(encoding="utf-8").splitlines())


def is_newer(kind: str, name: str, format_: int) -> bool:
    """Whether one of today's names came after this format, so that a file's author cannot have meant it."""
    return format_ < CURRENT and f"{kind} {name}" not in released(format_)


def without_newer(matches: Sequence[_T], is_new: Callable[[_T], bool]) -> list[_T]:
    """What a glob matched in its own day. If that is nothing, it was an error then, so it was written since."""
    return [each for each in matches if not is_new(each)] or list(matches)
