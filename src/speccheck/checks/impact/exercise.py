"""Which of a wording's edits a fold put to the test, from what its runs read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace

from speccheck.checks.verify import VerifyJob
from speccheck.model.semantics.comparison import changed_clauses
from speccheck.model.semantics.derivation import origins
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import Read, recording
from speccheck.record import record
from speccheck.refine.result import Result
from speccheck.solve.settings import Settings

READ = "read"
"""The key of a result's details that lists the clauses which its run evaluated, and the entries which it ran."""


@record
class FoldJob(VerifyJob):
    """As `VerifyJob`, with `READ` among the details."""

    def key(self) -> str:
        return repr(("fold", self.pair))

    def run(self, settings: Settings) -> Result:
        with recording() as reads:
            result = VerifyJob.run(self, settings)
        return replace(result, details=result.details | {READ: sorted(set(_names(reads)))})


def _names(reads: Iterable[Read]) -> Iterator[str]:
    for read in reads:
        match read:
            case ("clause" | "outline", name) | ("tree", "rewriting" as name):
                yield name
            case (name,) if name.startswith("options."):
                yield name


@record
class Exercise:
    """How far the folds tried one edited definition, rule, function or option."""

    name: str
    folds: int
    """Those that were decided under both wordings, and whose runs read an edit to it."""
    unread: tuple[str, ...]
    """Its edited clauses that none of them evaluated."""


def edits_to_exercise(baseline: Model, model: Model) -> dict[str, dict[str, set[str]]]:
    """For each edited entry or option, its edited paths, each with the reads that count as trying it.

    An entry that only one of the two has is left out: no fold can be read under both, so none can break.
    """
    models = (baseline, model)
    edited = {change.path[0] for each in models for change in each.changes}
    found: dict[str, dict[str, set[str]]] = {}
    for path, entry in changed_clauses(*models).items():
        within = path.removeprefix(entry)
        if within == ".laws" or not all(entry in each.tree for each in models):
            continue
        if entry == "options":
            found[path] = {path: {path}}
            continue
        # What is no expression, such as `strict` or `flags`, is read whenever the entry runs.
        read = path if any(clause.path == path for each in models for clause in each.expressions(entry)) else entry
        # A derivation never runs itself: its clauses are copied into each definition that it derives.
        derivations = [name for name in origins(model.tree[entry])[1:] if name in edited]
        for name in derivations + [entry] * (entry in edited and model.kinds[entry] != "derivation"):
            found.setdefault(name, {}).setdefault(name + within, set()).add(read)
    return found


def exercises(edits: Mapping[str, Mapping[str, Set[str]]], runs: Sequence[Set[str]]) -> tuple[Exercise, ...]:
    """`runs` has, for each fold, what it read under either wording."""
    everything = set[str]().union(*runs)
    found = []
    for name, paths in edits.items():
        telling = set[str]().union(*paths.values())
        unread = tuple(path for path, reads in paths.items() if reads.isdisjoint(everything))
        found.append(Exercise(name, sum(not telling.isdisjoint(run) for run in runs), unread))
    return tuple(found)
