"""The job that checks one rewrite in Alive's language, at each choice of the types that it leaves open."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from speccheck.checks.alive.translation import to_property
from speccheck.checks.answering import answer
from speccheck.checks.properties.job import check_instance, check_parts, instances_of, rewrite_of
from speccheck.checks.verify import PairJob
from speccheck.errors import InputError
from speccheck.model.catalogue.column import load_model
from speccheck.record import record
from speccheck.refine.result import Result
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings


@record
class AliveJob(PairJob):
    reverse: bool = False
    """Whether to ask if the source refines the target."""

    def key(self) -> str:
        return repr(("alive", self.pair, self.reverse))

    def run(self, settings: Settings) -> Result:
        return answer(self, settings, self._work)

    def _work(self, blank: Result, budget: Budget) -> Result:
        model = load_model(self.column)
        prop = to_property(self.pair, model.syntax, reverse=self.reverse)
        parts, faults = [], []
        for instance in instances_of(prop, model):
            # An instruction may refuse some of the choices, as a cast that must widen does.
            try:
                rewrite_of(prop, instance, model, budget)
            except InputError as error:
                faults.append(error)
            else:
                parts.append((instance.label, partial(check_instance, prop, instance, model, budget)))
        if faults and not parts:
            raise faults[0]
        result = check_parts(parts, blank, budget, otherwise="none of the types that are tried fits it")
        is_generic = result.verdict == "proved" and len(parts) > 1 and not result.message
        return replace(result, message=f"at {'; '.join(result.instances)}") if is_generic else result
