"""The job that checks one concrete pair under one wording."""

from __future__ import annotations

from speccheck.checks.answering import answer, with_finding
from speccheck.checks.refinement import Rewrite, check_refinement
from speccheck.checks.result import Result
from speccheck.execute.validate import validate
from speccheck.ir.pair import Pair
from speccheck.ir.reader import read_pair
from speccheck.model.column import Column, load_model
from speccheck.model.model import Model
from speccheck.record import record
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings


def read_rewrite(pair: Pair, model: Model, budget: Budget) -> Rewrite:
    with budget.stage("reading"):
        source, target = read_pair(pair, model.syntax)
        validate(source, model, budget)
        validate(target, model, budget)
    return Rewrite(source, target, model)


@record
class PairJob:
    """What names a job about one pair under one wording."""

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


@record
class VerifyJob(PairJob):
    def key(self) -> str:
        return repr(("verify", self.column.digest, self.pair))

    def run(self, settings: Settings) -> Result:
        def work(result: Result, budget: Budget) -> Result:
            rewrite = read_rewrite(self.pair, load_model(self.column), budget)
            return with_finding(result, check_refinement(rewrite, budget))

        return answer(self, settings, work)
