"""One child process that calls a function on request, and can be measured and killed at any moment."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_Value = TypeVar("_Value")

HAS_PROCESSES = sys.platform != "emscripten"
# Windows cannot fork, and the system libraries of macOS may crash after one.
CAN_FORK = sys.platform == "linux"

_PR_SET_PDEATHSIG = 1
_LEAK = 300 * 2**20
"""A worker that has grown by this many bytes is replaced, so that earlier jobs do not use up a later one's limit."""


@dataclass(frozen=True, slots=True)
class Lost:
    """Why a call gave no answer."""

    kind: Literal["timeout", "memory", "crash", "exception"]
    reason: str
    seconds: float = 0.0


@dataclass(frozen=True, slots=True)
class Limits:
    """The time and memory that one call may take."""

    seconds: float
    memory: int
    """In MiB."""


class Worker:
    """Use `send`, then `receive` once `connection` is readable; call `overrun` while waiting."""

    def __init__(self, function: Callable[[Any], object], limits: Limits, *, fork: bool = CAN_FORK) -> None:
        self.connection, theirs = multiprocessing.Pipe()
        context = multiprocessing.get_context("fork") if fork else multiprocessing.get_context("spawn")
        self._process = context.Process(target=_serve, args=(theirs, function, os.getpid()), daemon=True)
        self._process.start()
        theirs.close()
        self._limits = limits
        self._sent = 0.0
        self._inherited: int | None = None if fork else 0
        self.spent = False
        """Whether it must be stopped rather than called again."""
        if not fork:
            # Wait for the new interpreter to start, so that this does not count against the first call's time.
            self.send(_Ping())
            self.receive()

    def send(self, request: object) -> None:
        self._sent = time.monotonic()
        # If the process has died, `receive` says so.
        with contextlib.suppress(OSError):
            self.connection.send(request)

    def receive(self) -> Any:
        """The function's value, or `Lost`."""
        try:
            answer = self.connection.recv()
        except (EOFError, OSError):
            self._process.join(1)
            answer = Lost("crash", f"the worker crashed ({_ending(self._process.exitcode)})")
        return self._lose(answer) if isinstance(answer, Lost) else answer

    def overrun(self) -> Lost | None:
        """The limit that the running call has passed, if any."""
        import psutil

        if time.monotonic() - self._sent > self._limits.seconds and not self.connection.poll():
            return self._lose(Lost("timeout", f"out of time: stopped after {self._limits.seconds:.3g} s"))
        try:
            held = psutil.Process(self._process.pid).memory_info().rss
        except psutil.Error:
            return None
        if held > self._limits.memory * 2**20:
            return self._lose(Lost("memory", f"out of memory: the worker passed {self._limits.memory} MiB"))
        if self._inherited is None:
            self._inherited = psutil.Process().memory_info().rss
        self.spent |= held - self._inherited > _LEAK
        return None

    def stop(self) -> None:
        if sys.platform != "win32" and self._process.pid:
            # Killing its process group also ends what it has started, such as `opt`.
            with contextlib.suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.join()
        self.connection.close()

    def _lose(self, lost: Lost) -> Lost:
        # The worker is not reused even after a mere exception, which may have left a solver half updated.
        self.spent = True
        return Lost(lost.kind, lost.reason, time.monotonic() - self._sent)


class _Ping:
    pass


def _ending(status: int | None) -> str:
    names = {-number: number.name for number in signal.Signals}
    return names.get(status or 0, f"exit status {status}")


def _serve(connection: Connection, function: Callable[[Any], object], parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        # Z3 installs its own handler while it solves, so the terminal's Ctrl-C must not arrive at all.
        os.setpgid(0, 0)
    _die_with(parent)
    # Standard output is for the report alone.
    os.dup2(2, 1)
    # The garbage collector writes to each object that it visits, which would copy every page shared with the parent.
    gc.freeze()
    with contextlib.suppress(EOFError, OSError):
        while True:
            request = connection.recv()
            answer = None if isinstance(request, _Ping) else guarded(function, request)
            # An answer that cannot be pickled is lost too.
            if lost := guarded(connection.send, answer):
                connection.send(lost)


def guarded(function: Callable[[Any], _Value], request: object) -> _Value | Lost:
    try:
        return function(request)
    except MemoryError:
        return Lost("memory", "out of memory")
    except Exception as error:
        return Lost("exception", internal_error(error))


def _die_with(parent: int) -> None:
    if sys.platform == "linux":
        # Unlike a thread, this works while a solver holds the interpreter's lock.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
        if os.getppid() != parent:
            os._exit(1)
    else:
        threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def internal_error(error: BaseException) -> str:
    """One line on a fault of our own, with enough in it for a bug report."""
    import traceback

    if os.environ.get("SPECCHECK_DEBUG"):
        traceback.print_exception(error)
    frames = traceback.extract_tb(error.__traceback__)
    where = f" ({os.path.basename(frames[-1].filename)}:{frames[-1].lineno})" if frames else ""
    return f"internal error: {type(error).__name__}: {str(error)[:300]}{where}"
