"""Jobs that misbehave on request. As a program, runs those named on its command line and prints the results."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.refine.result import Result

ENVIRONMENT = {"PYTHONPATH": str(Path(__file__).parent.parent)}


@dataclass(frozen=True)
class FakeJob:
    action: str = "prove"
    name: str = "job"
    file: str = "a.ll"
    wording: str = "w"
    identity: str = ""
    result: Result | None = None

    def key(self):
        return f"{self.action} {self.identity or self.name}"

    def run(self, settings):
        match self.action:
            case "hang":
                # In C and holding the interpreter's lock, as a solver may be.
                ctypes.PyDLL(None).sleep(600)
            case "crash":
                os.kill(os.getpid(), signal.SIGKILL)
            case "exit":
                os._exit(7)
            case "raise":
                raise KeyError("lost")
            case "swell":
                held = b"x" * (400 * 2**20)
                time.sleep(600 + len(held))
            case "print":
                os.write(1, b"noise\n")
            case "nap":
                time.sleep(0.1)
        verdict = "unknown" if self.action == "give up" else "proved"
        queries = ("(check-sat)\n",) if settings.dump_smt else ()
        details = {"pid": os.getpid()}
        return self.result or Result(self.file, self.name, self.wording, verdict, queries=queries, details=details)


def jobs(*actions):
    return [FakeJob(action, f"job{number}") for number, action in enumerate(actions)]


def start(*actions, **popen):
    """A batch in a process of its own, which says `done N` on standard error as it goes."""
    command = [sys.executable, "-m", "batch.fake_jobs", *actions]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, env=os.environ | ENVIRONMENT, start_new_session=True, **pipes, **popen)


def wait_until_done(process, count):
    for line in process.stderr:
        if line == f"done {count}\n":
            return
    raise AssertionError("the batch ended early")


def survivors(processes):
    """Those that do not end within a few seconds."""
    for _ in range(200):
        processes = [process for process in processes if _is_alive(process)]
        if not processes:
            break
        time.sleep(0.05)
    return processes


def _is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


if __name__ == "__main__":
    # A shell that puts the tests in the background has them ignore it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    options = Options(
        jobs=2,
        timeout=100,
        partial=True,
        progress=lambda done, total: print("done", done, file=sys.stderr, flush=True),
        warn=lambda message: print("warning:", message, file=sys.stderr),
    )
    for result in run_jobs(jobs(*sys.argv[1:]), options):
        print(result.message or result.verdict)
