"""What the benchmarks share: running the real program, measuring it, and printing a table."""

import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

SPECCHECK = str(Path(sys.executable).with_name("speccheck"))
DECIDED = ("proved", "refuted")

# As pip does for a wheel; an editable install under PYTHONDONTWRITEBYTECODE would time Python's compiler.
compileall.compile_dir(Path(find_spec("speccheck").origin).parent, quiet=1)


@dataclass(frozen=True)
class Run:
    status: int
    output: str
    errors: str
    seconds: float
    cpu_seconds: float
    peak_mib: float
    """Of the largest process, be it a worker or their parent."""

    @property
    def results(self):
        try:
            return json.loads(self.output)["results"]
        except ValueError:
            sys.exit(f"speccheck exited {self.status} with no JSON:\n{self.errors}")


def speccheck(*arguments, meanwhile=None, **popen):
    """One run, from a cold process. `meanwhile` is called with the process once it has started."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen([SPECCHECK, *map(str, arguments)], stdout=output, stderr=errors, **popen)
        try:
            if meanwhile:
                meanwhile(process)
            _, status, usage = os.wait4(process.pid, 0)
        except BaseException:
            process.kill()
            raise
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return Run(process.returncode, output.read(), errors.read(), seconds, usage.ru_utime + usage.ru_stime, peak)


def small_pair(number=1):
    """A pair that takes a little solving, and differs for each number."""
    return (
        f"define i32 @src(i32 %x) {{\n  %a = xor i32 %x, -1\n  %r = add i32 %a, {number + 1}\n  ret i32 %r\n}}\n"
        f"define i32 @tgt(i32 %x) {{\n  %r = sub i32 {number}, %x\n  ret i32 %r\n}}\n"
    )


def print_table(header, rows):
    """As Markdown, ready for the docs."""
    lines = [[str(cell) for cell in row] for row in (header, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)) + " |")
    print(flush=True)
