"""Map a function over items on a Dask cluster, under the same hard limits as on this machine."""

from __future__ import annotations

import logging
import multiprocessing
import pickle
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from typing import Any

from speccheck.batch.pool import TICK, Item, Value
from speccheck.batch.worker import Limits, Lost, Worker
from speccheck.compiled import code_version
from speccheck.errors import InputError

_CONNECT_SECONDS = 10
_DESERTED_SECONDS = 60.0
"""How long a cluster may have no worker before the rest of a batch is given up."""
_CHUNK = 8
"""The most items in one task. Dask spends as long on a task as we do on a small pair."""

# Dask runs tasks on threads. A thread cannot be killed at a time limit, so each hands its jobs to a process of its own.
_thread = threading.local()


def map_on_cluster(
    function: Callable[[Item], Value],
    items: Sequence[Item],
    limits: Limits,
    address: str,
    warn: Callable[[str], None],
    queue: deque[int],
) -> Generator[tuple[int, Value | Lost], None, None]:
    """As `map_in_workers`. What joins the `queue` meanwhile is sent once the items before it are done."""
    with _connect(address) as client:
        threads = _check_workers(client, address, warn)
        while batch := list(queue):
            queue.clear()
            size = max(1, min(_CHUNK, len(batch) // (4 * max(threads, 1))))
            chunks = [batch[start : start + size] for start in range(0, len(batch), size)]
            # As bytes, so that a worker compares versions before it meets any of our classes.
            calls = [[pickle.dumps((function, items[index])) for index in chunk] for chunk in chunks]
            futures = client.map(_run_chunk, calls, limits=limits, version=code_version(), pure=False)
            for position, answers in _as_finished(client, futures, address):
                for offset, index in enumerate(chunks[position]):
                    yield index, answers if isinstance(answers, Lost) else answers[offset]


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise InputError(
            "--scheduler needs Dask: install speccheck's extra `cluster`, or `pip install distributed`"
        ) from None
    # Dask logs tracebacks for trouble that we report in a line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL + 1)
    try:
        return distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from None


def _check_workers(client: Any, address: str, warn: Callable[[str], None]) -> int:
    """The cluster's threads, if all of them would give our answers."""

    # Dask pickles a nested function with its code, so this runs even on a worker that lacks speccheck.
    def installed() -> str:
        try:
            from speccheck.compiled import code_version
        except ImportError:
            return "no speccheck"
        return code_version()

    versions = client.run(installed, on_error="ignore")
    for worker, version in versions.items():
        if version != code_version():
            raise InputError(_other_version(worker, version, code_version()))
    if not versions:
        warn(f"the scheduler at {address} has no workers yet; waiting up to {_DESERTED_SECONDS:g} s for one")
    return sum(client.nthreads().values())


def _other_version(worker: str, theirs: str, ours: str) -> str:
    return f"the Dask worker {worker} has other code ({theirs}) than the client ({ours}); install the same speccheck"


def _as_finished(client: Any, futures: list[Any], address: str) -> Generator[tuple[int, Any], None, None]:
    import queue

    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    pending = {future.key: position for position, future in enumerate(futures)}
    for future in futures:
        future.add_done_callback(finished.put)
    deserted = 0.0
    while pending and deserted < _DESERTED_SECONDS and client.status == "running":
        try:
            future = finished.get(timeout=1)
        except queue.Empty:
            deserted = 0 if _has_workers(client) else deserted + 1
            continue
        try:
            answers = future.result(timeout=1)
        except TimeoutError:
            # Its worker died before the answer was fetched, and another is to compute it again.
            deserted = 0 if _has_workers(client) else deserted + 1
            finished.put(future)
            continue
        except Exception as error:
            answers = Lost("crash", f"the cluster lost the job: {type(error).__name__}")
        yield pending.pop(future.key), answers
        future.release()
    for position in pending.values():
        yield position, Lost("crash", f"the cluster at {address} has no workers, or has gone")


def _has_workers(client: Any) -> bool:
    try:
        return bool(client.nthreads())
    except Exception:
        return False


def _run_chunk(calls: list[bytes], limits: Limits, version: str) -> list[Any]:
    # A worker may have joined since the client looked.
    if version != code_version():
        return [Lost("crash", _other_version("that took this job", code_version(), version))] * len(calls)
    return [_run_one(call, limits) for call in calls]


def _run_one(call: bytes, limits: Limits) -> Any:
    worker: Worker | None = getattr(_thread, "worker", None)
    if worker and (worker.spent or _thread.limits != limits):
        worker.stop()
        worker = None
    if worker is None:
        # Dask's workers are daemons, which Python forbids to start processes that might outlive them. Ours cannot.
        multiprocessing.current_process().daemon = False
        worker = _thread.worker = Worker(_unpickle_and_call, limits, fork=False)
        _thread.limits = limits
    worker.send(call)
    while not worker.connection.poll(TICK):
        if lost := worker.overrun():
            _thread.worker = None
            worker.stop()
            return lost
    return worker.receive()


def _unpickle_and_call(call: bytes) -> object:
    function, item = pickle.loads(call)
    return function(item)
