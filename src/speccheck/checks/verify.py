"""The job that checks one concrete pair under one wording."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator

from speccheck.checks.answering import answer, with_finding
from speccheck.checks.newer_syntax import read_or_advise
from speccheck.execute.doubts import Doubt
from speccheck.execute.validate import validate
from speccheck.ir.pair import Pair
from speccheck.ir.reader import read_pair
from speccheck.model.catalogue.column import Column, load_model
from speccheck.model.semantics.model import Model
from speccheck.record import record
from speccheck.refine.refinement import Rewrite, check_refinement
from speccheck.refine.result import Result
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings


def read_rewrite(pair: Pair, model: Model, budget: Budget) -> Rewrite:
    def read(model: Model) -> Rewrite:
        source, target = read_pair(pair, model.syntax)
        validate(source, model, budget)
        validate(target, model, budget)
        return Rewrite(source, target, model, doubts=tuple(_doubts(pair)))

    with budget.stage("reading"):
        return read_or_advise(read, model)


def _doubts(pair: Pair) -> Iterator[Doubt]:
    """What the text leaves out."""
    if pair.proof_doubt:
        yield Doubt(pair.proof_doubt, "refuting")
    if pair.refutation_doubt:
        yield Doubt(pair.refutation_doubt, "proving")


@record
class PairJob:
    """What the jobs about one pair under one wording share."""

    pair: Pair
    column: Column

    @property
    def file(self) -> str:
        return self.pair.source.file

    @property
    def name(self) -> str:
        return self.pair.name

    @property
    def wording(self) -> str:
        return self.column.label

    @abstractmethod
    def key(self) -> str: ...

    @abstractmethod
    def run(self, settings: Settings) -> Result: ...

    def checked(self, settings: Settings, check: Callable[[Rewrite, Result, Budget], Result]) -> Result:
        def work(blank: Result, budget: Budget) -> Result:
            return check(read_rewrite(self.pair, load_model(self.column), budget), blank, budget)

        return answer(self, settings, work)


@record
class VerifyJob(PairJob):
    def key(self) -> str:
        return repr(("verify", self.pair))

    def run(self, settings: Settings) -> Result:
        return self.checked(
            settings, lambda rewrite, blank, budget: with_finding(blank, check_refinement(rewrite, budget))
        )
