"""The job that only reads a pair, to learn which definitions it uses."""

from __future__ import annotations

from dataclasses import replace

from speccheck.checks.answering import answer
from speccheck.checks.bearing import attributes_read, entries_used
from speccheck.checks.verify import PairJob, read_rewrite
from speccheck.execute.flow import instructions_of
from speccheck.model.catalogue.column import load_model
from speccheck.model.semantics.reads import recording
from speccheck.record import record
from speccheck.refine.identical import are_identical
from speccheck.refine.result import Result
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings


@record
class SurveyJob(PairJob):
    """If the pair can be read, its result's details have `uses`, the entries, and `identical`, for its two sides."""

    def key(self) -> str:
        return repr(("survey", self.pair))

    def run(self, settings: Settings) -> Result:
        def work(result: Result, budget: Budget) -> Result:
            model = load_model(self.column)
            with recording() as reads:
                rewrite = read_rewrite(self.pair, model, budget)
            used = entries_used(rewrite.source, model) | entries_used(rewrite.target, model) | attributes_read(reads)
            opcodes = [[each.opcode for each in instructions_of(side)] for side in (rewrite.source, rewrite.target)]
            identical = opcodes[0] == opcodes[1] and are_identical(rewrite.source, rewrite.target)
            return replace(result, details={"uses": sorted(used), "identical": identical})

        return answer(self, settings, work)
