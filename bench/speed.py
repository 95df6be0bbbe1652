"""Time speccheck over folders of pairs.

A folder holds one pair a file. Its `expected.tsv`, if it has one, lists them in the columns `file`, `wording`,
`verdict` (proved, refuted or open) and `alive2_seconds`.

  python bench/speed.py pairs FOLDER... [--alive-tv PATH] [--plot FILE.svg]
  python bench/speed.py solvers FOLDER...
  python bench/speed.py goals [--alive-tv PATH] [--questions NAME...] [--reviews WORDING...]
"""

import argparse
import csv
import math
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from cactus import cactus
from harness import DECIDED, print_table, small_pair, speccheck


@dataclass(frozen=True)
class Case:
    file: str
    wording: str
    label: str
    recorded_seconds: float | None


@dataclass(frozen=True)
class Answer:
    verdict: str
    seconds: float


def read_cases(args):
    cases = []
    for folder in args.folders:
        if (folder / "expected.tsv").exists():
            with open(folder / "expected.tsv", newline="") as table:
                rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
        else:
            rows = [{"file": path.name} for path in sorted(folder.glob("*.ll"))]
        if not rows:
            sys.exit(f"no pairs in {folder}")
        for row in rows:
            wording = args.wording or row.get("wording", "llvm-22")
            # A label holds under its own wording alone.
            label = row.get("verdict", "open") if wording == row.get("wording") else "open"
            recorded = float(row["alive2_seconds"]) if row.get("alive2_seconds") else None
            cases.append(Case(os.path.normpath(folder / row["file"]), wording, label, recorded))
    cases = list(dict.fromkeys(cases))
    return random.Random(0).sample(cases, args.sample) if args.sample and args.sample < len(cases) else cases


def verify(cases, args, *options, jobs=None):
    """One run for each wording."""
    files = defaultdict(list)
    for case in cases:
        files[case.wording].append(case.file)
    common = ["--format", "json", "--timeout", args.timeout, "--jobs", jobs or args.jobs, *options]
    return [speccheck("verify", *names, "-w", wording, *common) for wording, names in files.items()]


def answers_of(cases, runs):
    """A file of several pairs has their worst verdict and their total time."""
    results = defaultdict(list)
    for run in runs:
        for result in run.results:
            if not result["wording"]:
                sys.exit(run.errors)
            results[result["file"], result["wording"]].append(result)
    rank = {"error": 0, "refuted": 1, "proved": 3}
    return [
        Answer(min((r["verdict"] for r in found), key=lambda v: rank.get(v, 2)), sum(r["seconds"] for r in found))
        for found in (results[case.file, case.wording] for case in cases)
    ]


def alive_tv(file, args):
    command = [args.alive_tv, f"--smt-to={round(args.timeout * 1000)}", *shlex.split(args.alive_options), file]
    start = time.perf_counter()
    try:
        said = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=args.timeout).stdout
    except subprocess.TimeoutExpired:
        said = ""
    proved = "seems to be correct" in said and "ERROR:" not in said
    verdict = "refuted" if "doesn't verify" in said else "proved" if proved else "unknown"
    return Answer(verdict, time.perf_counter() - start)


def peer(cases, args, tiny):
    """Alive2's name, answers without start-up, and elapsed time; or None."""
    if args.alive_tv:
        if alive_tv(tiny, args).verdict != "proved":
            sys.exit(f"{args.alive_tv} does not prove a trivial pair")
        start_up = min(alive_tv(tiny, args).seconds for _ in range(5))
        start = time.perf_counter()
        with ThreadPoolExecutor(args.jobs) as pool:
            answers = list(pool.map(lambda case: alive_tv(case.file, args), cases))
        elapsed = time.perf_counter() - start
        return "alive-tv", [Answer(each.verdict, max(each.seconds - start_up, 0)) for each in answers], elapsed
    if any(case.recorded_seconds is None for case in cases):
        return None
    # A recorded time at the cap is that of a pair which took longer than it.
    answers = [Answer(c.label if c.recorded_seconds < args.timeout else "open", c.recorded_seconds) for c in cases]
    return "Alive2, recorded", answers, sum(answer.seconds for answer in answers) / args.jobs


def contradicts(one, other):
    return one in DECIDED and other in DECIDED and one != other


def figures(cases, answers, elapsed):
    times = sorted(answer.seconds for answer in answers)
    decided = sum(answer.verdict in DECIDED for answer in answers)
    return {
        "pairs decided": f"{decided:,} of {len(cases):,} ({decided / len(cases):.1%})",
        "against the label": sum(contradicts(c.label, a.verdict) for c, a in zip(cases, answers, strict=True)),
        "elapsed": f"{elapsed:.1f} s",
        "total of the pairs' times": f"{sum(times):.1f} s",
        "median": f"{statistics.median(times) * 1000:.1f} ms",
        "99th percentile": f"{times[math.ceil(len(times) * 0.99) - 1] * 1000:.0f} ms",
    }


def print_comparison(cases, tools):
    columns = [figures(cases, answers, elapsed) for _, answers, elapsed in tools]
    print_table(["", *(name for name, _, _ in tools)], [[row, *(each[row] for each in columns)] for row in columns[0]])
    verdicts = [[case.label, *(answers[n].verdict for _, answers, _ in tools)] for n, case in enumerate(cases)]
    clashes = [
        [case.file, *row]
        for case, row in zip(cases, verdicts, strict=True)
        if set(DECIDED) <= set(row) or "error" in row
    ]
    print(f"{len(clashes)} disagreements or errors\n")
    if clashes:
        print_table(["pair", "label", *(name for name, _, _ in tools)], clashes)
    return bool(clashes)


def print_profile(runs, start_up, slowest):
    results = [result for run in runs for result in run.results]
    spent = Counter()
    for result in results:
        spent.update(result.get("timings", {}))
    in_pairs = sum(result["seconds"] for result in results)
    cpu = sum(run.cpu_seconds for run in runs)
    spent["pairs, outside any stage"] = max(in_pairs - spent.total(), 0)
    spent["start-up"] = start_up * len(runs)
    spent["finding pairs, dispatch, report"] = max(cpu - in_pairs - spent["start-up"], 0)
    rows = [[part, f"{seconds:.2f}", f"{seconds / spent.total():.1%}"] for part, seconds in spent.most_common()]
    print_table(["where the time goes", "seconds", "share"], rows)

    settled = defaultdict(list)
    for result in results:
        settled[result.get("stage", "none") if result["verdict"] in DECIDED else result["verdict"]].append(result)
    rows = [
        [stage, len(found), *(sum(r["verdict"] == v for r in found) for v in DECIDED), f"{total_seconds(found):.2f}"]
        for stage, found in sorted(settled.items(), key=lambda item: -len(item[1]))
    ]
    print_table(["settled by", "pairs", *DECIDED, "seconds"], rows)

    rows = [
        ["/".join(Path(r["file"]).parts[-2:]), r["verdict"], r.get("stage", ""), f"{r['seconds']:.2f}"]
        for r in sorted(results, key=lambda result: -result["seconds"])[:slowest]
    ]
    print_table(["slowest pairs", "verdict", "stage", "seconds"], rows)
    print(f"Processor time {cpu:.1f} s. Peak memory of one process {max(run.peak_mib for run in runs):.0f} MiB.")


def total_seconds(results):
    return sum(result["seconds"] for result in results)


def elapsed_of(runs):
    return sum(run.seconds for run in runs)


def bench_pairs(args, scratch):
    cases = read_cases(args)
    tiny = scratch / "tiny.ll"
    tiny.write_text("".join(f"define i8 @{name}(i8 %x) {{\n  ret i8 %x\n}}\n" for name in ("src", "tgt")))
    start_up = min(speccheck("verify", tiny, "--no-cache", "-w", cases[0].wording).seconds for _ in range(3))
    runs = verify(cases, args, "--no-cache", "--solver", args.solver)
    tools = [("speccheck", answers_of(cases, runs), elapsed_of(runs))]
    tools += filter(None, [peer(cases, args, tiny)])
    clashes = print_comparison(cases, tools)
    print_profile(runs, start_up, args.slowest)
    if len(tools) > 1:
        name, answers, _ = tools[1]
        ratio = sum(answer.seconds for answer in answers) / args.jobs / elapsed_of(runs)
        print(f"{name}, without its start-up, takes {ratio:.1f} times as long as speccheck, with its start-up.")
    if args.plot:
        series = {name: [a.seconds for a in answers if a.verdict in DECIDED] for name, answers, _ in tools}
        args.plot.write_text(cactus(series, len(cases), args.timeout))
    return clashes


def bench_solvers(args, scratch):
    cases = read_cases(args)
    tools = []
    for solver in ("z3", "bitwuzla"):
        runs = verify(cases, args, "--no-cache", "--solver", solver)
        tools.append((solver, answers_of(cases, runs), elapsed_of(runs)))
    return print_comparison(cases, tools)


def bench_goals(args, scratch):
    rows = []

    def timed(what, goal, *arguments, statuses=(0,)):
        run = speccheck(*arguments)
        failed = run.status not in statuses
        measured = f"{run.seconds:.1f} s, {run.peak_mib:.0f} MiB" + f", exit status {run.status}" * failed
        record(what, f"under {goal:g} s", measured, run.seconds < goal and not failed)

    def record(what, goal, measured, met):
        rows.append([what, goal, measured, "met" if met else "MISSED"])

    pair = scratch / "pair.ll"
    pair.write_text(small_pair())
    jobs = ["--jobs", args.jobs]
    cold = ["--no-cache", "--timeout", args.timeout, *jobs]
    small = statistics.median(speccheck("verify", pair, *cold).seconds for _ in range(9))
    if args.alive_tv:
        ratio = small / statistics.median(alive_tv(pair, args).seconds for _ in range(9))
        measured = f"{small:.2f} s, {ratio:.1f} times alive-tv's"
        record("one small pair, from a cold process", "1.5 times", measured, ratio <= 1.5)
    for question in args.questions:
        timed(f"`check {question}`", 10, "check", question, *cold)
    timed("`check fmf-violation-undef`", 5, "check", "fmf-violation-undef", *cold)
    for wording in args.reviews:
        timed(f"`review {wording}`", 15, "review", wording, *cold, statuses=(0, 1, 3))
    if not args.quick:
        timed("`check`, the whole catalogue", 60, "check", "--timeout", args.timeout, *jobs)
        timed("the same, cached", 5, "check", "--timeout", args.timeout, *jobs)
    print_table(["", "goal", "measured", ""], rows)
    return any(row[-1] != "met" for row in rows)


def main():
    modes = {"pairs": bench_pairs, "solvers": bench_solvers, "goals": bench_goals}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("mode", choices=modes)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("-w", "--wording", help="default: each row's own, or else llvm-22")
    parser.add_argument("--timeout", type=float, default=5, help="seconds for one pair, for either tool")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--solver", default="auto")
    parser.add_argument("--sample", type=int, help="only this many pairs, always the same ones")
    parser.add_argument("--alive-tv", metavar="PATH", help="time this too, instead of using recorded times")
    parser.add_argument("--alive-options", default="", help="as in --alive-options=--disable-undef-input")
    parser.add_argument("--plot", type=Path, metavar="FILE.svg", help="write the cactus plot")
    parser.add_argument("--slowest", type=int, default=10, help="how many of the slowest pairs to list")
    parser.add_argument("--quick", action="store_true", help="goals: leave out the whole catalogue")
    parser.add_argument("--questions", nargs="*", default=["inttoptr-provenance"], help="goals: those to check")
    parser.add_argument("--reviews", nargs="*", default=["select-flags-on-arms"], help="goals: the wordings to review")
    args = parser.parse_intermixed_args()
    if not args.folders and args.mode != "goals":
        parser.error("name a folder of pairs")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SPECCHECK_CACHE"] = scratch
        return int(modes[args.mode](args, Path(scratch)))


if __name__ == "__main__":
    sys.exit(main())
