"""A real Dask scheduler and workers, each a process, listening on loopback alone."""

import contextlib
import json
import logging
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextlib.contextmanager
def cluster(workers, environment=None):
    """The scheduler's address, and the processes: the scheduler, then the workers."""
    import distributed

    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        card = Path(folder, "scheduler.json")

        def start(program, *arguments):
            command = [sys.executable, "-m", f"distributed.cli.dask_{program}", "--scheduler-file", card, *LOOPBACK]
            env = os.environ | (environment or {}) | {"DASK_TEMPORARY_DIRECTORY": folder}
            process = subprocess.Popen([*command, *arguments], env=env, cwd=folder, stderr=subprocess.DEVNULL)
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        processes = [start("scheduler", "--port", "0")]
        processes += [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(workers)]
        while not (card.exists() and card.read_text().rstrip().endswith("}")):
            assert processes[0].poll() is None, "the scheduler did not start"
            time.sleep(0.05)
        address = json.loads(card.read_text())["address"]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(workers, timeout=120)
        yield address, processes
