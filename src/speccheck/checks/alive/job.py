"""The job that checks one rewrite in Alive's language, at each choice of the types that it leaves open."""

from __future__ import annotations

import re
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
        parts, faults, tried = [], [], list[str]()
        lines = (*self.pair.source.lines, *self.pair.target.lines)
        for instance in instances_of(prop, model):
            # An instruction may refuse some of the choices, as a cast that must widen does.
            try:
                rewrite_of(prop, instance, model, budget)
            except InputError as error:
                faults.append(error)
            else:
                tried += map(str, instance.types.values())
                parts.append((instance.label, partial(check_instance, prop, instance, model, budget)))
        if faults and not parts:
            raise faults[0]
        result = check_parts(parts, blank, budget, otherwise="none of the types that are tried fits it")
        if result.verdict != "proved" or result.message:
            return result
        if len(parts) > 1:
            return replace(result, message=f"at {'; '.join(result.instances)}")
        # A large literal may leave one choice, which the text does not show.
        written = {"i1", *re.findall(r"<[^<>]*>|\w+", " ".join(text for _, text in lines))}
        return result if written.issuperset(tried) else replace(result, message=f"at {', '.join(dict.fromkeys(tried))}")
