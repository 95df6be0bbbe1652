"""Write to standard output and standard error as each of them allows."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

from speccheck.report.document import Block, Listing, Span, Text
from speccheck.report.text import to_text

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 0.5
_UNWRAPPED = 10**6


def occupy_closed_streams() -> None:
    """Otherwise a worker's pipe would get a closed stream's number, and lose it when the worker resets its streams."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)


def write(text: str) -> None:
    _write(text, sys.stdout)


def _write(text: str, stream: TextIO | None) -> None:
    """Write the text. If the reader has closed the pipe, as `head` does, go on and keep the same exit status."""
    if stream is None:
        # Python's stand-in for a stream that was closed before it started.
        return
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Python flushes the stream again at exit, which would fail in the same way, so point it at the null device.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if stream is sys.stdout and not isinstance(error, BrokenPipeError):
            _write(f"error: cannot write the report: {error.strerror}\n", sys.stderr)
            raise SystemExit(2) from None


def show(blocks: Iterable[Block]) -> None:
    """Lay blocks out on standard output."""
    write(to_text(blocks, width=_width(), colour=_has_colour(sys.stdout)))


def complain(listings: Iterable[Listing]) -> None:
    """Unwrapped, so that an editor or `grep` finds the place and the cause on one line."""
    for listing in listings:
        _write(to_text([listing], width=_UNWRAPPED, colour=_has_colour(sys.stderr)), sys.stderr)


def warn(message: str) -> None:
    caption: Text = (Span("warning", "doubt"), f": {message}")
    complain([Listing(caption, [])])


def _width() -> int:
    """A pipe gets whole lines, for `grep` and FileCheck, unless COLUMNS is set."""
    import shutil

    return max(shutil.get_terminal_size((_UNWRAPPED, 24)).columns, 40)


def _has_colour(stream: TextIO | None) -> bool:
    if stream is None or os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (stream.isatty() and os.environ.get("TERM") != "dumb")


class ProgressBar:
    """A progress bar on standard error. It appears only on a terminal, after a delay, and is erased at the end."""

    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._next = 0.0

    def update(self, done: int, total: int) -> None:
        now = time.monotonic()
        if done == total:
            self.close()
        elif not self._next:
            self._next = now + _QUIET_SECONDS
        elif now >= self._next and sys.stderr and sys.stderr.isatty():
            self._next = now + 0.1
            self._bar = self._bar or _start_bar()
            self._bar.update(self._bar.task_ids[0], completed=done, total=total, refresh=True)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar, self._next = None, 0.0


def _start_bar() -> Progress:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    # No refresh thread: workers are forked while the bar shows, and forking a process that has threads is unsafe.
    bar = Progress(
        "checking",
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    bar.add_task("", total=None)
    bar.start()
    return bar
