"""Find the real folds that a wording breaks or repairs."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from speccheck.api.folds import Fold, Folds, find_folds, find_opt, optimised
from speccheck.api.inputs import PathName, load_columns
from speccheck.api.verify import several
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.bearing import edited_between
from speccheck.checks.impact.blame import blame
from speccheck.checks.impact.exercise import READ, FoldJob, edits_to_exercise, exercises
from speccheck.checks.impact.generated import FILE, generated_functions
from speccheck.checks.impact.survey import SurveyJob
from speccheck.checks.job import SAME_AS
from speccheck.execute.flow import instructions_of
from speccheck.ir.pair import Pair, Snippet
from speccheck.ir.reader import read_pair
from speccheck.model.catalogue.column import Column, base_of, load_model
from speccheck.model.semantics.comparison import changed_clauses
from speccheck.refine.result import DECIDED, Result
from speccheck.report.impact import Group, Impact, outcome
from speccheck.report.report import Row, is_interrupted, reconcile

_Surveys = Sequence[tuple[Fold, Row]]
"""Each fold, as the baseline reads it and as a wording does."""
_Rows = dict[Column, dict[Pair, Row]]
"""For each wording and pair, the baseline's result and then the wording's."""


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

    `paths` hold pairs, tests with CHECK lines, or lone functions; with none, the starter set is used, and functions
    generated round each edited instruction. llvmlite makes the targets of lone functions. With `opt`, that program
    makes every target, by the pipeline `passes`.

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
) -> list[Impact]:
    """As `impact` for each wording, with the folds found once, and checked once under the baseline."""
    options = options or Options()
    columns = [load_columns([os.fspath(each)])[0] for each in wordings]
    by_base: dict[Column, list[Column]] = {}
    for column in columns:
        base = base_of(column) if baseline is None else load_columns([os.fspath(baseline)])[0]
        by_base.setdefault(base, []).append(column)
    given, program = list(several(paths)), find_opt(opt, passes, options)
    folds = find_folds(given, program, options)
    found: dict[Column, Impact] = {}
    for base, own in by_base.items():
        judge = _Judge(folds, base, options)
        sources = {column: [] if given or judge.stopped else _generated(base, column) for column in own}
        distinct = list(dict.fromkeys(chain(*sources.values())))
        made = dict(zip(distinct, optimised(distinct, program, options), strict=True))
        found |= judge.impacts({column: [made[each] for each in sources[column]] for column in own})
    return [replace(found[column], given=bool(given)) for column in columns]


def _generated(baseline: Column, column: Column) -> list[Snippet]:
    models = load_model(baseline), load_model(column)
    return generated_functions(edits_to_exercise(*models), *models)


class _Judge:
    def __init__(self, folds: Folds, baseline: Column, options: Options) -> None:
        self.found = folds
        self.baseline = baseline
        self.options = options
        self.stopped = _interruption(folds.folds)

    def _run(self, job: type[SurveyJob | FoldJob], pairs: Mapping[Column, Sequence[Pair]]) -> _Rows:
        """One batch for all, so that each wording can take over the baseline's results, and the other wordings'.

        After Ctrl-C in one batch, the jobs of the later ones are reported as interrupted and are not run.
        """
        keys = [(pair, column) for column, own in pairs.items() for pair in own]
        jobs = [job(*key) for key in dict.fromkeys([*((pair, self.baseline) for pair, _ in keys), *keys])]
        if self.stopped:
            results = [replace(self.stopped, file=each.file, name=each.name, wording=each.wording) for each in jobs]
        else:
            results = run_jobs(jobs, self.options)
            self.stopped = next(filter(is_interrupted, results), None)
        found = {(each.pair, each.column): result for each, result in zip(jobs, results, strict=True)}
        return {
            column: {pair: (found[pair, self.baseline], found[pair, column]) for pair in own}
            for column, own in pairs.items()
        }

    def impacts(self, generated: Mapping[Column, Sequence[Fold]]) -> dict[Column, Impact]:
        self.stopped = self.stopped or _interruption(chain(*generated.values()))
        # A generated function that LLVM refuses, such as one with an intrinsic that is newer than LLVM, is no fold.
        folds = {
            column: [*self.found.folds, *(fold for fold in own if not fold.trouble or is_interrupted(fold.trouble))]
            for column, own in generated.items()
        }
        read = self._run(SurveyJob, {column: [fold.pair for fold in own] for column, own in folds.items()})
        surveys = {
            column: [
                (fold, row)
                for fold in own
                if not ((row := read[column][fold.pair])[0].details.get("identical") and fold.made)
            ]
            for column, own in folds.items()
        }
        tried = self._run(FoldJob, {column: self._candidates(column, own) for column, own in surveys.items()})
        return {
            column: replace(
                self._impact(column, surveys[column], rows),
                unoptimised=len(self.found.folds) + len(generated[column]) - len(surveys[column]),
            )
            for column, rows in tried.items()
        }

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

    def _impact(self, column: Column, surveys: _Surveys, tried: Mapping[Pair, Row]) -> Impact:
        labels = (self.baseline.label, column.label)
        affected = {pair: reconcile(row) for pair, row in tried.items() if not self._is_unaffected(row)}
        unusable = {pair for pair, row in affected.items() if _is_unusable(pair, row)}
        checked = {pair: _without_reads(row) for pair, row in affected.items() if pair not in unusable}
        # A pair whose two sides are the same holds under any wording, so it tests none.
        idle = {fold.pair for fold, row in surveys if row[0].details.get("identical")}
        runs = [
            {name for result in row for name in result.details[READ]}
            for pair, row in affected.items()
            if pair not in idle and all(result.verdict in DECIDED for result in row)
        ]
        rows = list(checked.values())
        # Where the optimiser and our reader both refuse a source, ours has the better message: it knows the line.
        for fold, row in surveys:
            if fold.trouble:
                both = reconcile(row)
                rows.append(tuple(replace(fold.trouble, wording=x.wording) if "uses" in x.details else x for x in both))
        rows += [tuple(replace(result, wording=label) for label in labels) for result in self.found.refused]
        return Impact(
            labels,
            tuple(rows),
            self.found.skipped,
            groups=self._groups({pair: row for pair, row in checked.items() if outcome(row) == "broken"}, column),
            unaffected=sum(not fold.trouble for fold, _ in surveys) - len(affected),
            checked=checked,
            unusable=len(unusable),
            exercised=exercises(edits_to_exercise(load_model(self.baseline), load_model(column)), runs),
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


def _interruption(folds: Iterable[Fold]) -> Result | None:
    return next((fold.trouble for fold in folds if fold.trouble and is_interrupted(fold.trouble)), None)


def _is_unusable(pair: Pair, row: Row) -> bool:
    """Whether it is a generated fold that says nothing of the wording, since the baseline cannot decide it either."""
    return pair.source.file == FILE and not any(each.verdict in DECIDED or is_interrupted(each) for each in row)


def _without_reads(row: Row) -> Row:
    return tuple(replace(each, details={k: v for k, v in each.details.items() if k != READ}) for each in row)
