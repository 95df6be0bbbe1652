"""Seeded mutations of valid IR and YAML, from text to verdict: none may raise or hang.

Usage: python bench/fuzz.py [COUNT [FIRST]]. Case N is the same on every run, so `fuzz.py 1 N` repeats it.
"""

import signal
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from model.fuzzing import case

HANG_SECONDS = 20


def hang(*_):
    raise TimeoutError(f"still running after {HANG_SECONDS} s")


def main(count=10_000, first=0):
    signal.signal(signal.SIGALRM, hang)
    tally, faults, slowest = Counter(), Counter(), 0.0
    for number in range(first, first + count):
        survive, text = case(Random(number))
        start = time.perf_counter()
        signal.alarm(HANG_SECONDS)
        try:
            tally.update(set(survive(text)))
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
            if not faults[fault]:
                print(f"case {number}: {fault}: {error}", flush=True)
            if count == 1:
                print(text, traceback.format_exc(), sep="\n")
            faults[fault] += 1
        signal.alarm(0)
        slowest = max(slowest, time.perf_counter() - start)
    print(f"{count} cases, {faults.total()} tracebacks or hangs; the slowest took {slowest:.1f} s")
    print(", ".join(f"{number} {what}" for what, number in tally.most_common()))
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
