"""Find the real folds that a wording breaks or repairs."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from speccheck.api.folds import Fold, Folds, find_folds, find_opt
from speccheck.api.inputs import PathName, load_columns
from speccheck.api.verify import several
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.impact.blame import blame
from speccheck.checks.impact.reach import SameQueryJob, SurveyJob, changed_clauses, changed_parts, read_alike
from speccheck.checks.verify import VerifyJob
from speccheck.execute.validate import instructions_of
from speccheck.ir.pair import Pair
from speccheck.ir.reader import read_pair
from speccheck.model.catalogue.column import BASELINE, Column, load_model
from speccheck.refine.result import Result
from speccheck.report.impact import Group, Impact, outcome
from speccheck.report.report import Row, into_rows, is_interrupted


def impact(
    wording: PathName,
    paths: PathName | Iterable[PathName] = (),
    *,
    baseline: PathName = BASELINE,
    opt: PathName | None = None,
    passes: str | None = None,
    options: Options | None = None,
) -> Impact:
    """Check, under `baseline` and under `wording`, each fold whose query the two make differently.

    `paths` hold pairs, tests with CHECK lines, or lone functions; with none, the starter set is used. llvmlite makes
    the targets of lone functions. With `opt`, that program makes every target, by the pipeline `passes`.

    A bad file gets the verdict `error`. A bad wording or option raises `InputError`.
    """
    return impacts([wording], paths, baseline=baseline, opt=opt, passes=passes, options=options)[0]


def impacts(
    wordings: Iterable[PathName],
    paths: PathName | Iterable[PathName] = (),
    *,
    baseline: PathName = BASELINE,
    opt: PathName | None = None,
    passes: str | None = None,
    options: Options | None = None,
    sample: Callable[[list[Pair]], list[Pair]] = list,
) -> list[Impact]:
    """As `impact` for each wording, with the folds found once, and checked once under the baseline.

    `sample` picks the folds to try, of those that use something which a wording edits.
    """
    options = options or Options()
    base, *columns = (load_columns([os.fspath(each)])[0] for each in (baseline, *wordings))
    folds = find_folds(list(several(paths)), find_opt(opt, passes, options), options)
    judge = _Judge(folds, base, options)
    return [judge.impact(column, sample) for column in columns]


class _Judge:
    def __init__(self, folds: Folds, baseline: Column, options: Options) -> None:
        self.found = folds
        self.baseline = baseline
        self.options = options
        self.stopped: Result | None = next(
            (f.trouble for f in folds.folds if f.trouble and is_interrupted(f.trouble)), None
        )
        surveys = self._run([SurveyJob(fold.pair, baseline) for fold in folds.folds])
        self.folds = [
            (fold, survey)
            for fold, survey in zip(folds.folds, surveys, strict=True)
            if not (fold.made and survey.details.get("identical"))
        ]
        self.before: dict[Pair, Result] = {}

    def _run(self, jobs: Sequence[SurveyJob | SameQueryJob | VerifyJob]) -> list[Result]:
        """Ctrl-C ends the later stages too."""
        if self.stopped:
            return [replace(self.stopped, file=job.file, name=job.name, wording=job.wording) for job in jobs]
        results = run_jobs(jobs, self.options)
        self.stopped = next(filter(is_interrupted, results), None)
        return results

    def impact(self, column: Column, sample: Callable[[list[Pair]], list[Pair]]) -> Impact:
        candidates = self._candidates(column)
        tried = sample(candidates)
        pairs, untried = self._reached(tried, column), len(candidates) - len(tried)
        new = [pair for pair in pairs if pair not in self.before]
        results = self._run(
            [VerifyJob(pair, self.baseline) for pair in new] + [VerifyJob(pair, column) for pair in pairs]
        )
        self.before |= dict(zip(new, results, strict=False))
        both = [
            each for pair, after in zip(pairs, results[len(new) :], strict=True) for each in (self.before[pair], after)
        ]
        checked = dict(zip(pairs, into_rows(both, 2), strict=True))
        labels = (self.baseline.label, column.label)
        rows = [*checked.values(), *self._without_target(column)]
        rows += [tuple(replace(result, wording=label) for label in labels) for result in self.found.refused]
        return Impact(
            labels,
            tuple(rows),
            self.found.skipped,
            groups=self._groups({pair: row for pair, row in checked.items() if outcome(row) == "broken"}, column),
            unaffected=sum(not fold.trouble for fold, _ in self.folds) - len(pairs) - untried,
            untried=untried,
            unoptimised=len(self.found.folds) - len(self.folds),
        )

    def _candidates(self, column: Column) -> list[Pair]:
        models = load_model(self.baseline), load_model(column)
        changed, alike = changed_parts(*models), read_alike(*models)
        return [
            fold.pair
            for fold, survey in self.folds
            if not fold.trouble
            and not (alike and survey.verdict == "proved" and changed.isdisjoint(survey.details["uses"]))
        ]

    def _reached(self, pairs: list[Pair], column: Column) -> list[Pair]:
        same = self._run([SameQueryJob(pair, column, self.baseline) for pair in pairs])
        return [pair for pair, result in zip(pairs, same, strict=True) if result.verdict != "proved"]

    def _without_target(self, column: Column) -> list[Row]:
        """Where our own reader refuses the source too, it has the better message: it knows the line, and new syntax."""
        failed: list[tuple[Fold, Result]] = [(fold, survey) for fold, survey in self.folds if fold.trouble]
        again = self._run([SurveyJob(fold.pair, column) for fold, _ in failed])
        rows = into_rows(
            [each for (_, first), second in zip(failed, again, strict=True) for each in (first, second)], 2
        )
        return [
            tuple(
                replace(fold.trouble, wording=result.wording) if fold.trouble and result.verdict == "proved" else result
                for result in row
            )
            for (fold, _), row in zip(failed, rows, strict=True)
        ]

    def _groups(self, broken: dict[Pair, Row], column: Column) -> tuple[Group, ...]:
        models = load_model(self.baseline), load_model(column)
        changed = changed_clauses(*models) if broken else {}
        sized = []
        for pair, (_, after) in broken.items():
            assert after.counterexample
            functions = read_pair(pair, models[1].syntax)
            lines = [instruction.text for function in functions for instruction in instructions_of(function)]
            clauses = blame(after.counterexample, functions, changed, models)
            sized.append(((len(lines), sum(map(len, lines))), clauses, pair))
        groups: dict[tuple[str, ...], list[Pair]] = {}
        for _, clauses, pair in sorted(sized, key=lambda each: each[0]):
            groups.setdefault(clauses, []).append(pair)
        return tuple(
            Group(clauses, tuple(broken[pair][1] for pair in pairs), tuple(pairs)) for clauses, pairs in groups.items()
        )
