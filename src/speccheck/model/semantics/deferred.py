"""Mappings that do their work when they are first read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import TypeVar

_T = TypeVar("_T")


class Deferred(Mapping[str, _T]):
    """Made as a whole, by a function that remembers its result."""

    def __init__(self, made: Callable[[], Mapping[str, _T]]) -> None:
        self._made = made

    def __getitem__(self, key: str) -> _T:
        return self._made()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._made())

    def __len__(self) -> int:
        return len(self._made())


class OnDemand(Mapping[str, _T]):
    """Its keys are known, and each value is made on its own."""

    def __init__(self, keys: Iterable[str], make: Callable[[str], _T]) -> None:
        self._keys, self._make = dict.fromkeys(keys), cache(make)

    def __getitem__(self, key: str) -> _T:
        if key not in self._keys:
            raise KeyError(key)
        return self._make(key)

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)
