"""Map a function over items in worker processes, under hard limits on time and memory.

Each worker is a `multiprocessing` process with a pipe of its own, so that its death costs one item. Ready-made pools
share one locked queue, so a worker that dies fails every call or leaves the others waiting for the lock.
"""

from __future__ import annotations

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import TypeVar

from speccheck.batch.worker import CAN_FORK, HAS_PROCESSES, Limits, Lost, Worker, guarded

Item = TypeVar("Item")
Value = TypeVar("Value")

TICK = 0.1
"""Seconds between checks of the limits. An answer is handled as soon as it arrives."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_workers(
    function: Callable[[Item], Value],
    items: Sequence[Item],
    limits: Limits,
    *,
    workers: int | None = None,
    fork: bool = CAN_FORK,
    meanwhile: Callable[[], object] = lambda: None,
    queue: deque[int] | None = None,
) -> Generator[tuple[int, Value | Lost], None, None]:
    """Each item's index and value, as they finish. Closing the generator ends every worker.

    `meanwhile` is called once the workers have their first items. With a `queue` of indexes, only those items are run,
    and the caller may add to it whenever it is handed a value.
    """
    waiting = deque(range(len(items))) if queue is None else queue
    if not HAS_PROCESSES:
        # In a browser the calls run here, and the only hard limit is the page's Stop button.
        meanwhile()
        while waiting:
            index = waiting.popleft()
            yield index, guarded(function, items[index])
        return
    from multiprocessing.connection import wait

    # A forked worker has the items already, so an index is all that it need be sent.
    serve = partial(_call_at, function, items) if fork else function
    most = workers or usable_cores()
    busy: dict[Worker, int] = {}
    idle: list[Worker] = []

    def hand_out() -> None:
        while waiting and len(busy) < most:
            worker = idle.pop() if idle else Worker(serve, limits, fork=fork)
            index = busy[worker] = waiting.popleft()
            worker.send(index if fork else items[index])

    try:
        hand_out()
        meanwhile()
        looked = time.monotonic()
        while busy:
            ready = wait([worker.connection for worker in busy], TICK)
            if look := time.monotonic() - looked >= TICK:
                looked = time.monotonic()
            for worker, index in list(busy.items()):
                if worker.connection in ready:
                    answer = worker.receive()
                elif not look or (answer := worker.overrun()) is None:
                    continue
                if worker.spent:
                    worker.stop()
                else:
                    idle.append(worker)
                del busy[worker]
                hand_out()
                yield index, answer
                hand_out()
    finally:
        for worker in (*busy, *idle):
            worker.stop()


def _call_at(function: Callable[[Item], Value], items: Sequence[Item], index: int) -> Value:
    return function(items[index])
