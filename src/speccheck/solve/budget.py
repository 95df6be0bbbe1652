"""The time that one check may take, and the record of where it went."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from speccheck.solve.settings import Settings

_Item = TypeVar("_Item")
_ITEMS_UNCHECKED = 32


class Undecided(Exception):
    """No answer was reached. The message says why."""


class OutOfTime(Undecided):
    def __init__(self) -> None:
        super().__init__("out of time")


class Budget:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.started = time.perf_counter()
        self.deadline = self.started + settings.timeout
        self.timings: dict[str, float] = {}
        self.settled_by = "simplifier"
        self.queries: list[str] = []
        self.paused: dict[object, Any] = {}
        """Solvers that ran out of a slice, by their scripts. With the next they go on from what they have learnt."""
        self.current_stage = "other"
        self.is_sliced = False
        """Whether the deadline is that of a `slice`, and not of the whole check."""
        self._since = self.started

    def elapsed(self) -> float:
        return time.perf_counter() - self.started

    def left(self) -> float:
        return self.deadline - time.perf_counter()

    def check(self) -> None:
        if self.left() <= 0:
            raise OutOfTime

    def paced(self, items: Iterable[_Item]) -> Iterator[_Item]:
        """Yield the items, raising `OutOfTime` at the deadline.

        Long loops need this: a worker that overruns is killed, and what it had found is lost.
        """
        for number, item in enumerate(items, 1):
            if not number % _ITEMS_UNCHECKED:
                self.check()
            yield item

    @contextmanager
    def slice(self, seconds: float) -> Iterator[None]:
        """Give the work inside the block at most `seconds`, and never more than is left."""
        deadline, is_sliced = self.deadline, self.is_sliced
        self.deadline, self.is_sliced = min(deadline, time.perf_counter() + seconds), True
        try:
            yield
        finally:
            self.deadline, self.is_sliced = deadline, is_sliced

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        """Count the block's time towards a stage. Time in a nested stage counts towards that one alone."""
        outer = self._enter(name)
        try:
            yield
        finally:
            self._enter(outer)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For work that only explains a verdict, such as shrinking. It leaves no mark on `settled_by` or `queries`."""
        settled_by, queries = self.settled_by, len(self.queries)
        try:
            yield
        finally:
            self.settled_by = settled_by
            del self.queries[queries:]

    def _enter(self, name: str) -> str:
        now, before = time.perf_counter(), self.current_stage
        self.timings[before] = self.timings.get(before, 0.0) + now - self._since
        self.current_stage, self._since = name, now
        return before
