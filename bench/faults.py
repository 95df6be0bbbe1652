"""Inject faults into real runs of `speccheck verify` and say what happened.

python bench/faults.py
"""

import argparse
import contextlib
import os
import resource
import signal
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import psutil
from harness import print_table, small_pair, speccheck

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
from batch import loopback
from batch.fake_jobs import survivors

from speccheck.batch.cache import cache_file

EASY = 40
# A counterexample would factor the product of two 36-digit primes, so no solver settles this soon.
HARD = f"""define i1 @src(i128 noundef %x, i128 noundef %y) {{
  %a = zext i128 %x to i256
  %b = zext i128 %y to i256
  %p = mul i256 %a, %b
  %r = icmp eq i256 %p, {700000000123456789123456789123456871 * 608266787713357709119683992618861323}
  ret i1 %r
}}
define i1 @tgt(i128 noundef %x, i128 noundef %y) {{
  ret i1 false
}}
"""


def write_pairs(folder, count):
    folder.mkdir()
    for number in range(count):
        (folder / f"{number:05}.ll").write_text(small_pair(number))
    return folder


def verify(*arguments, **how):
    return speccheck("verify", *arguments, "--format", "json", "--jobs", 2, **how)


def tally(run):
    def kind(result):
        note = "cached" if result.get("cached") else result.get("message") if result["verdict"] != "proved" else ""
        return result["verdict"] + (f" ({note})" if note else "")

    return Counter(map(kind, run.results))


def told(run):
    warnings = [line.replace(str(cache_file()), "FILE") for line in run.errors.splitlines()[:2]]
    counts = ", ".join(f"{count} {kind}" for kind, count in tally(run).items())
    return "; ".join([counts, f"exit {run.status}", *warnings])


def proved(run):
    return sum(result["verdict"] == "proved" for result in run.results)


def stored():
    with contextlib.suppress(sqlite3.Error), contextlib.closing(sqlite3.connect(cache_file())) as database:
        return database.execute("SELECT count(*) FROM results").fetchone()[0]
    return 0


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        if time.monotonic() > deadline:
            sys.exit("the run never reached the point for its fault")
        time.sleep(0.02)
    return value


def last_worker(process):
    """The worker that has the hard pair, once the easy ones are done."""
    wait_for(lambda: stored() >= EASY)
    return wait_for(lambda: len(workers := psutil.Process(process.pid).children()) == 1 and workers[0])


def signal_worker(number, reason, easy, hard):
    run = verify(hard, easy, "--timeout", 5, meanwhile=lambda process: last_worker(process).send_signal(number))
    return f"{told(run)}; {run.seconds:.1f} s", proved(run) == EASY and reason in run.results[0]["message"]


def pass_memory_limit(easy, hard):
    limit = round(verify(easy, "--no-cache").peak_mib) + 40
    run = verify(hard, easy, "--memory", limit, "--timeout", 30)
    return told(run), proved(run) == EASY and "out of memory" in run.results[0]["message"]


def end_run(number, easy, hard):
    workers = []

    def end(process):
        workers.append(last_worker(process))
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)

    run = verify(hard, easy, "--timeout", 60, meanwhile=end, start_new_session=True)
    left = survivors(workers)
    again = verify(easy)
    first = told(run) if number == signal.SIGINT else "no report"
    held = not left and tally(again) == {"proved (cached)": EASY} and (number != signal.SIGINT or proved(run) == EASY)
    return f"{first}; {len(left)} processes left; next run: {told(again)}", held


def fill_disk(easy, hard):
    run = verify(easy, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2**16, 2**16)))
    again = verify(easy)
    return f"{told(run)}; next run: {told(again)}", proved(run) == proved(again) == EASY and "warning" in run.errors


def damage_cache(damage, easy, hard):
    verify(easy)
    cache_file().write_bytes(damage(cache_file().read_bytes()))
    run, again = verify(easy), verify(easy)
    return f"{told(run)}; next run: {told(again)}", proved(run) == EASY and tally(again) == {"proved (cached)": EASY}


def run_twice_at_once(easy, hard):
    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(verify, [easy, easy]))
    again = verify(easy)
    held = all(proved(run) == EASY for run in runs) and tally(again) == {"proved (cached)": EASY}
    return f"{told(runs[0])} and {told(runs[1])}; next run: {told(again)}", held


def kill_on_cluster(victim, easy, hard):
    """`victim` is 0 for the scheduler and 1 for a worker."""
    with loopback.cluster(2) as (address, processes):

        def kill(process):
            wait_for(stored)
            processes[victim].kill()

        run = verify(easy, hard, "--scheduler", address, "--timeout", 5, meanwhile=kill)
    whole = len(run.results) == EASY + 1 and run.status == 3 and "Traceback" not in run.errors
    return told(run).replace(address, "ADDRESS"), whole and proved(run) >= (EASY if victim else 1)


FAULTS = {
    "a solver ignores `--timeout 5` (SIGSTOP)": partial(signal_worker, signal.SIGSTOP, "out of time"),
    "a worker crashes (SIGSEGV)": partial(signal_worker, signal.SIGSEGV, "SIGSEGV"),
    "a worker is killed (SIGKILL)": partial(signal_worker, signal.SIGKILL, "SIGKILL"),
    "a worker passes `--memory`": pass_memory_limit,
    "Ctrl-C": partial(end_run, signal.SIGINT),
    "speccheck is killed (SIGKILL)": partial(end_run, signal.SIGKILL),
    "writes fail past 64 KiB, as on a full disk": fill_disk,
    "the cache is overwritten with garbage": partial(damage_cache, lambda data: b"garbage" * 999),
    "the cache is cut in half": partial(damage_cache, lambda data: data[: len(data) // 2]),
    "verdicts in the cache are altered": partial(damage_cache, lambda data: data.replace(b'"proved"', b'"error" ')),
    "two runs share the cache": run_twice_at_once,
    "one of two Dask workers is killed": partial(kill_on_cluster, 1),
    "the Dask scheduler is killed": partial(kill_on_cluster, 0),
}


def faults(scratch):
    # A shell that runs this in the background has it, and so speccheck, ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    easy, hard = write_pairs(scratch / "easy", EASY), scratch / "hard.ll"
    hard.write_text(HARD)
    rows = []
    for number, (fault, inject) in enumerate(FAULTS.items()):
        os.environ["SPECCHECK_CACHE"] = str(scratch / f"cache{number}")
        happened, held = inject(easy, hard)
        rows.append([fault, happened, "held" if held else "FAILED"])
    print(f"Each run has {EASY} easy pairs; where it must last, also one that no solver settles in time.\n")
    print_table(["fault", "what happened", ""], rows)
    return any(row[-1] != "held" for row in rows)


def main():
    argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter).parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        return int(faults(Path(scratch)))


if __name__ == "__main__":
    sys.exit(main())
