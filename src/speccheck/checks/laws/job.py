"""The job that checks one law under one wording."""

from __future__ import annotations

from speccheck.checks.answering import answer
from speccheck.checks.laws.law import Law, has_undef
from speccheck.checks.laws.statements import parts_of
from speccheck.checks.properties.job import check_parts
from speccheck.model.catalogue.column import Column, load_model
from speccheck.record import record
from speccheck.refine.result import Result
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings


@record
class LawJob:
    law: Law
    column: Column

    @property
    def file(self) -> str:
        return load_model(self.column).tree[self.law.definition].span.file

    @property
    def name(self) -> str:
        return self.law.name

    @property
    def wording(self) -> str:
        return self.column.label

    def key(self) -> str:
        return repr(("law", self.law.name))

    def run(self, settings: Settings) -> Result:
        return answer(self, settings, self._work)

    def _work(self, blank: Result, budget: Budget) -> Result:
        model = load_model(self.column)

        def check(*, undef: bool) -> Result:
            parts = parts_of(self.law, model, budget, undef=undef)
            return check_parts(parts, blank, budget, otherwise="none of the sample types suits its definition")

        if model.is_edited(self.law.definition):
            return check(undef=has_undef(model))
        # A law that holds with undef operands holds without them. Proving that first leaves the options about undef
        # unread, so that wordings which only do away with undef share the baseline's proofs.
        result = check(undef=True)
        return result if result.verdict == "proved" or has_undef(model) else check(undef=False)
