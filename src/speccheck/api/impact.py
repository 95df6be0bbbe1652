"""Find the real folds that a wording breaks or repairs."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain

from speccheck.api.folds import Fold, Folds, find_folds, find_opt
from speccheck.api.inputs import PathName, load_columns
from speccheck.api.verify import several
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.bearing import edited_between
from speccheck.checks.impact.blame import blame
from speccheck.checks.impact.survey import SurveyJob
from speccheck.checks.job import SAME_AS
from speccheck.checks.verify import VerifyJob
from speccheck.execute.validate import instructions_of
from speccheck.ir.pair import Pair
from speccheck.ir.reader import read_pair
from speccheck.model.catalogue.column import Column, base_of, load_model
from speccheck.model.semantics.comparison import changed_clauses
from speccheck.refine.result import Result
from speccheck.report.impact import Group, Impact, outcome
from speccheck.report.report import Row, into_rows, is_interrupted

_Surveys = Sequence[tuple[Fold, Row]]
"""Each fold, as the baseline reads it and as a wording does."""


def impact(
    wording: PathName,
    paths: PathName | Iterable[PathName] = (),
    *,
    baseline: PathName | None = None,
    opt: PathName | None = None,
    passes: str | None = None,
    options: Options | None = None,
) -> Impact:
    """Check, under `baseline` and under `wording`, each fold that uses something in which they differ.

    `baseline` is by default the wording's `base`, or else `llvm-22`.

    `paths` hold pairs, tests with CHECK lines, or lone functions; with none, the starter set is used. llvmlite makes
    the targets of lone functions. With `opt`, that program makes every target, by the pipeline `passes`.

    A bad file gets the verdict `error`. A bad wording or option raises `InputError`.
    """
    return impacts([wording], paths, baseline=baseline, opt=opt, passes=passes, options=options)[0]


def impacts(
    wordings: Iterable[PathName],
    paths: PathName | Iterable[PathName] = (),
    *,
    baseline: PathName | None = None,
    opt: PathName | None = None,
    passes: str | None = None,
    options: Options | None = None,
    sample: Callable[[list[Pair]], list[Pair]] = list,
) -> list[Impact]:
    """As `impact` for each wording, with the folds found once, and checked once under the baseline.

    `sample` picks the folds to try, of those that use something which a wording edits.
    """
    options = options or Options()
    columns = [load_columns([os.fspath(each)])[0] for each in wordings]
    by_base: dict[Column, list[Column]] = {}
    for column in columns:
        base = base_of(column) if baseline is None else load_columns([os.fspath(baseline)])[0]
        by_base.setdefault(base, []).append(column)
    folds = find_folds(list(several(paths)), find_opt(opt, passes, options), options)
    found: dict[Column, Impact] = {}
    for base, own in by_base.items():
        found |= zip(own, _Judge(folds, base, options).impacts(own, sample), strict=True)
    return [found[column] for column in columns]


class _Judge:
    def __init__(self, folds: Folds, baseline: Column, options: Options) -> None:
        self.found = folds
        self.baseline = baseline
        self.options = options
        self.stopped: Result | None = next(
            (f.trouble for f in folds.folds if f.trouble and is_interrupted(f.trouble)), None
        )

    def _run(self, jobs: Sequence[SurveyJob | VerifyJob]) -> list[Result]:
        """After Ctrl-C in one batch, the jobs of the later ones are reported as interrupted and are not run."""
        if self.stopped:
            return [replace(self.stopped, file=job.file, name=job.name, wording=job.wording) for job in jobs]
        results = run_jobs(jobs, self.options)
        self.stopped = next(filter(is_interrupted, results), None)
        return results

    def impacts(self, columns: Sequence[Column], sample: Callable[[list[Pair]], list[Pair]]) -> list[Impact]:
        every = (self.baseline, *columns)
        flat = self._run([SurveyJob(fold.pair, column) for fold in self.found.folds for column in every])
        read = [flat[at : at + len(every)] for at in range(0, len(flat), len(every))]
        surveyed = [
            (fold, row)
            for fold, row in zip(self.found.folds, read, strict=True)
            if not (fold.made and row[0].details.get("identical"))
        ]
        surveys = [[(fold, (row[0], row[1 + at])) for fold, row in surveyed] for at in range(len(columns))]
        candidates = list(map(self._candidates, columns, surveys))
        tried = list(map(sample, candidates))
        # One batch for all, so that each wording can take over the baseline's results, and the other wordings'.
        jobs = [VerifyJob(pair, self.baseline) for pair in dict.fromkeys(chain(*tried))]
        before = len(jobs)
        jobs += [VerifyJob(pair, column) for column, pairs in zip(columns, tried, strict=True) for pair in pairs]
        results = self._run(jobs)
        first, later = dict(zip((job.pair for job in jobs), results[:before], strict=False)), iter(results[before:])
        impacts = []
        for column, read_by_both, considered, pairs in zip(columns, surveys, candidates, tried, strict=True):
            rows = into_rows([each for pair in pairs for each in (first[pair], next(later))], 2)
            checked = {pair: row for pair, row in zip(pairs, rows, strict=True) if not self._is_unaffected(row)}
            impacts.append(self._impact(column, read_by_both, checked, untried=len(considered) - len(pairs)))
        return impacts

    def _is_unaffected(self, row: Row) -> bool:
        """Bad or unsupported input is reported, whatever the wording edits."""
        return row[1].details.get(SAME_AS) == self.baseline.label and row[1].verdict not in ("error", "unsupported")

    def _candidates(self, column: Column, surveys: _Surveys) -> list[Pair]:
        edited = edited_between(load_model(self.baseline), load_model(column))
        return [
            fold.pair
            for fold, row in surveys
            if not fold.trouble
            and not (
                self._is_unaffected(row) and "uses" in row[0].details and not edited.bears_on(row[0].details["uses"])
            )
        ]

    def _impact(self, column: Column, surveys: _Surveys, checked: dict[Pair, Row], *, untried: int) -> Impact:
        labels = (self.baseline.label, column.label)
        rows = list(checked.values())
        # Where the optimiser and our reader both refuse a source, ours has the better message: it knows the line.
        for fold, row in surveys:
            if fold.trouble:
                both = into_rows(row, 2)[0]
                rows.append(tuple(replace(fold.trouble, wording=x.wording) if "uses" in x.details else x for x in both))
        rows += [tuple(replace(result, wording=label) for label in labels) for result in self.found.refused]
        return Impact(
            labels,
            tuple(rows),
            self.found.skipped,
            groups=self._groups({pair: row for pair, row in checked.items() if outcome(row) == "broken"}, column),
            unaffected=sum(not fold.trouble for fold, _ in surveys) - len(checked) - untried,
            untried=untried,
            unoptimised=len(self.found.folds) - len(surveys),
        )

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
