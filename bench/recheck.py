"""Check again, by other routes, each pair that we prove and that `expected.tsv` labels `open`.

  python bench/recheck.py FOLDER... [--seconds 1] [--runs 200]

The routes are tried in turn, each on the pairs that none before it has confirmed:

- the reference hands Z3 the plain quantified formula;
- the narrow route does so at types of a few bits, or with addresses of 16 bits for a pair with pointers;
- the other solver has the usual stages, with Z3 in place of Bitwuzla.

Each pair without pointers also gets random inputs. For each, some run of the source must match the target's.
"""

import argparse
import csv
import random
import sys
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from narrow import narrowed, with_short_addresses

from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.answering import answer, with_finding
from speccheck.checks.verify import VerifyJob, read_rewrite
from speccheck.execute.memory.uses import uses_records
from speccheck.ir.find import find_pairs
from speccheck.model.catalogue.column import load_model, resolve_column
from speccheck.refine.refinement import check_refinement
from speccheck.refine.result import Result
from speccheck.refine.rewrite import run_both
from speccheck.solve.budget import Budget
from speccheck.solve.forall import escape, in_domains
from speccheck.solve.matching import Guesses
from speccheck.solve.samples import corners
from speccheck.solve.settings import Settings
from speccheck.term.evaluate import Assignment, evaluate_columns
from speccheck.term.node import EARLY, LATE, MIDDLE, OUTER, RARE, Term, variables, walk
from speccheck.term.rewrite import substitute


def draw(var: Term, generator: random.Random) -> int:
    if var.data.hint == RARE and generator.random() < 0.85:
        return 0
    if generator.random() < 0.5:
        return generator.choice(corners(var.width, var.data.hint))
    return generator.getrandbits(var.width)


@dataclass
class RandomRuns(VerifyJob):
    runs: int = 0

    def run(self, settings: Settings) -> Result:
        return answer(self, settings, self.work)

    def work(self, result: Result, budget: Budget) -> Result:
        runs = run_both(read_rewrite(self.pair, load_model(self.column), budget), budget)
        if runs.source.heap:
            return result
        claim, generator = runs.claim(), random.Random(0)
        failure = claim.failure()
        free = [*runs.world.variables(), *variables([failure], OUTER | MIDDLE)]
        drawn = [in_domains(Assignment({var: draw(var, generator) for var in free}), free) for _ in range(self.runs)]
        # One run of the source matches most of them. For the others, every run is searched.
        pairs = [pair for goal in claim.goals for pair in goal.pairs]
        (one,) = substitute([failure], Guesses(failure, variables([failure], EARLY | LATE), pairs).first)
        failed = evaluate_columns(walk([one]), lambda var: [each.value(var) for each in drawn], self.runs, {})[one]
        unmatched = (each for each, fails in zip(drawn, failed, strict=True) if fails)
        refuted = any(escape(failure, each, budget) is None for each in unmatched)
        return replace(result, verdict="refuted" if refuted else "proved")


class Narrow(VerifyJob):
    def run(self, settings: Settings) -> Result:
        return answer(self, settings, self.work)

    def work(self, result: Result, budget: Budget) -> Result:
        rewrite = read_rewrite(self.pair, load_model(self.column), budget)
        if uses_records(rewrite.source) or uses_records(rewrite.target):
            rewrite = read_rewrite(with_short_addresses(self.pair, rewrite.source.layout), rewrite.model, budget)
        else:
            source, target = narrowed((rewrite.source, rewrite.target))
            rewrite = replace(rewrite, source=source, target=target)
        return with_finding(result, check_refinement(rewrite, budget))


def narrow_route(jobs: list[VerifyJob], options: Options, reference: Options) -> list[Result]:
    """Narrowing can make a right fold wrong, so a refutation counts only where the usual stages prove the same pair."""
    narrow = [Narrow(job.pair, job.column) for job in jobs]
    results = []
    for usual, plain in zip(run_jobs(narrow, options), run_jobs(narrow, reference), strict=True):
        clash = {usual.verdict, plain.verdict} == {"proved", "refuted"}
        results.append(replace(plain, verdict="refuted" if clash else plain.verdict.replace("refuted", "unknown")))
    return results


def open_pairs(folder: Path) -> list[VerifyJob]:
    with (folder / "expected.tsv").open(newline="") as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if row["verdict"] == "open"]
    paths = [(folder / row["file"], resolve_column(row["wording"])) for row in rows]
    return [
        VerifyJob(pair, column) for path, column in paths for pair in find_pairs(str(path), path.read_bytes()).pairs
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--seconds", type=float, default=1, help="for Z3, on each pair and route")
    parser.add_argument("--runs", type=int, default=200, help="for the random route, on each pair")
    given = parser.parse_args()
    jobs = [job for folder in given.folders for job in open_pairs(folder)]
    options = Options(timeout=5, cache=False)
    results = run_jobs(jobs, options)
    print(f"{len(jobs)} open pairs:", dict(Counter(result.verdict for result in results)))
    proved = [job for job, result in zip(jobs, results, strict=True) if result.verdict == "proved"]
    reference = replace(options, timeout=given.seconds, reference=True)
    routes = {
        "the reference": lambda jobs: run_jobs(jobs, reference),
        "the reference, at narrow types": lambda jobs: narrow_route(jobs, options, reference),
        "the other solver": lambda jobs: run_jobs(jobs, replace(options, solver="z3")),
    }
    against, waiting = 0, proved

    def unconfirmed(route: str, jobs: list[VerifyJob], answers: list[Result]) -> list[VerifyJob]:
        nonlocal against
        print(f"{route}: {sum(each.verdict == 'proved' for each in answers)} of {len(jobs)} agree", flush=True)
        for result in (each for each in answers if each.verdict == "refuted"):
            against += 1
            print(f"DISAGREES by {route}: {result.file}")
        return [job for job, each in zip(jobs, answers, strict=True) if each.verdict != "proved"]

    for route, check in routes.items():
        waiting = unconfirmed(route, waiting, check(waiting))
    drawn = run_jobs([RandomRuns(job.pair, job.column, given.runs) for job in proved], options)
    untested = unconfirmed("random runs", proved, drawn)
    for job in waiting:
        print(f"{'not confirmed' if job in untested else 'only tested'}: {job.file}")
    print(f"{len(proved) - len(waiting)} of {len(proved)} are proved again; {against} disagree")
    return int(bool(against))


if __name__ == "__main__":
    sys.exit(main())
