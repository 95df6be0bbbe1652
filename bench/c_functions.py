"""Compile bench/c/functions.c with clang, and verify each function before `opt -O1` against itself after.

python bench/c_functions.py [--llvm FOLDER] [--timeout SECONDS] [--jobs N] [--keep FOLDER] [FUNCTION]...

The exit status is 1 if a function is unsupported or unreadable. docs/memory.md explains the one that is refuted.
"""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import speccheck

SOURCE = Path(__file__).parent / "c" / "functions.c"


def compiled(llvm, folder):
    """The front end's output for -O1, which has `!tbaa` and lifetimes, and what the optimiser makes of it."""
    before, after = folder / "before.ll", folder / "after.ll"
    unoptimised = ["-O1", "-Xclang", "-disable-llvm-passes", "-fno-discard-value-names"]
    subprocess.run([llvm / "clang", *unoptimised, "-S", "-emit-llvm", SOURCE, "-o", before], check=True)
    subprocess.run([llvm / "opt", "-O1", "-S", before, "-o", after], check=True)
    return before, after


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("functions", nargs="*")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"), help="where clang and opt are")
    parser.add_argument("--timeout", type=float, default=10)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the two modules")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        before, after = compiled(given.llvm, given.keep or Path(scratch))
        options = speccheck.Options(timeout=given.timeout, jobs=given.jobs, cache=False)
        results = speccheck.verify(before, against=after, functions=given.functions, options=options).results
    for each in results:
        print(f"{each.name:12} {each.verdict:12} {each.seconds:5.1f} s  {each.message or ''}")
    verdicts = Counter(each.verdict for each in results)
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    return int(any(verdicts[each] for each in ("unsupported", "error")))


if __name__ == "__main__":
    sys.exit(main())
