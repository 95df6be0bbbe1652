"""What every job offers to the code that runs it."""

from __future__ import annotations

from typing import Protocol

from speccheck.refine.result import Result
from speccheck.solve.settings import Settings

SAME_AS = "same_as"
"""Among a result's details: the column whose run gave it, when that was another one."""


class Job(Protocol):
    """A picklable value that holds all of its input, so that a worker needs no shared disk."""

    @property
    def file(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def wording(self) -> str: ...

    def key(self) -> str:
        """All of its input as text, apart from its `column`: what a run reads of that column's model is recorded."""

    def run(self, settings: Settings) -> Result:
        """Never raises for bad or unsupported input: those are verdicts. Not thread-safe."""
