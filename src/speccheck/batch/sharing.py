"""Run a job only where no finished one has its result: the same input, and the same answers to all that it read."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from speccheck.checks.job import SAME_AS, Job
from speccheck.model.catalogue.column import Column, load_model
from speccheck.model.semantics.answers import agree
from speccheck.model.semantics.reads import Read, Reads
from speccheck.refine.result import Result

if TYPE_CHECKING:
    from speccheck.batch.cache import Cache


@dataclass(slots=True)
class _Group:
    """The jobs that have one key, and so differ in their column alone. Each is known by its position in the batch."""

    key: str
    waiting: list[int] = field(default_factory=list)
    running: list[int] = field(default_factory=list)
    finished: list[tuple[int, Result, Reads]] = field(default_factory=list)
    reads: set[Read] = field(default_factory=set)
    """Of all the finished ones."""


class Sharing:
    """It puts in `queue` the jobs that must run, and yields each result with its job's position once it is known."""

    def __init__(self, jobs: Sequence[Job], cache: Cache | None, timeout: float) -> None:
        self.queue: deque[int] = deque()
        self._jobs, self._cache, self._timeout = jobs, cache, timeout
        # A job with no column, such as a run of the optimiser, has no use for a model.
        columns: list[Column | None] = [getattr(job, "column", None) for job in jobs]
        loaded = {column: load_model(column) for column in dict.fromkeys(columns) if column}
        self.models = [loaded[column] if column else None for column in columns]
        groups: dict[str, _Group] = {}
        self._groups = [groups.setdefault(key := job.key(), _Group(key)) for job in jobs]
        for index, group in enumerate(self._groups):
            group.waiting.append(index)

    def start(self) -> Iterator[tuple[int, Result]]:
        for group in {group.key: group for group in self._groups}.values():
            yield from self._advance(group)

    def finish(self, index: int, result: Result, reads: Reads) -> Iterator[tuple[int, Result]]:
        group = self._groups[index]
        group.running.remove(index)
        group.finished.append((index, result, reads))
        group.reads |= reads
        yield index, result
        yield from self._advance(group)

    def _advance(self, group: _Group) -> Iterator[tuple[int, Result]]:
        waiting, group.waiting = group.waiting, []
        for index in waiting:
            job = self._jobs[index]
            if twin := next((each for each in group.finished if self._agree(each[2], each[0], index)), None):
                yield index, self._copy(twin[1], self._jobs[twin[0]], job)
            elif any(self._agree(group.reads, other, index) for other in group.running):
                # Nothing that is known tells it from a job under way, so that one's result may serve.
                group.waiting.append(index)
            elif self._cache and (stored := self._cache.get(group.key, self.models[index])):
                result = replace(stored[0], file=job.file, name=job.name, wording=job.wording)
                group.finished.append((index, result, stored[1]))
                group.reads |= stored[1]
                yield index, result
            else:
                group.running.append(index)
                # It goes next if a twin has just run: the workers still remember the answers to that one's queries.
                (self.queue.appendleft if group.finished else self.queue.append)(index)

    def _agree(self, reads: Reads | set[Read], first: int, second: int) -> bool:
        a, b = self.models[first], self.models[second]
        return a is b if a is None or b is None else agree(reads, a, b)

    def _copy(self, result: Result, origin: Job, job: Job) -> Result:
        # A run that used up its time may have stopped short of a clause in which the columns differ.
        is_complete = result.verdict != "unknown" or result.seconds < self._timeout / 4
        details = result.details | ({SAME_AS: origin.wording} if is_complete else {})
        return replace(result, file=job.file, name=job.name, wording=job.wording, details=details)
