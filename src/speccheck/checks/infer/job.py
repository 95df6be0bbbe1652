"""The job that infers one rewrite's precondition under one wording."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from speccheck.checks.infer.oracle import Oracle, View
from speccheck.checks.infer.runs import runs_to_learn_from
from speccheck.checks.infer.search import Learned, Search
from speccheck.checks.properties.job import RowJob, check_property, instances_of, rewrite_of
from speccheck.errors import InputError
from speccheck.ir.types import IntType, lane_types
from speccheck.model.catalogue.column import load_model
from speccheck.model.catalogue.instances import Instance, every_width_variables
from speccheck.model.catalogue.property import Property, expression_of
from speccheck.model.semantics.model import Model
from speccheck.model.yamlfile import Items, Text
from speccheck.record import record
from speccheck.refine.result import Result
from speccheck.refine.rewrite import Runs
from speccheck.solve.budget import Budget, Undecided
from speccheck.term.logic import all_of, and_, not_
from speccheck.term.node import FALSE

_NARROW = ("i4", "i5", "i7")
"""Examples are cheap at these. A second width tells `4` from `width(T)`, and an odd one shows what holds by luck."""
_LITERAL = re.compile(r"(?<![\w%@$.#!<])-?\d+(?![\w.:]| x )")
_MOST_LITERALS = 6
_GUARD = re.compile(r"not (poison|undef)\((\w+)\)")


@record
class _Answer:
    learned: Learned
    view: View
    oracles: Sequence[Oracle]


def _given(prop: Property, text: str) -> Property:
    return replace(prop, given={"given": expression_of(text)} if text else {})


def _literals(prop: Property) -> list[int]:
    texts = [text for _, text in (*prop.source, *prop.target)] + [each.text for each in prop.computed.values()]
    words = [word for row in prop.rows for word in row.values()]
    return list(dict.fromkeys(int(found) for text in (*texts, *words) for found in _LITERAL.findall(text)))


def _size(instance: Instance) -> int:
    return sum(lane.width for type_ in instance.types.values() for lane in lane_types(type_))


class _Inference:
    def __init__(self, prop: Property, model: Model, blank: Result, budget: Budget) -> None:
        self.stated, self.prop = prop, _given(prop, "")
        self.model, self.blank, self.budget = model, blank, budget
        self.own = instances_of(self.prop, model)
        self.literals = _literals(prop)

    def check(self, text: str) -> Result:
        return check_property(_given(self.prop, text), self.model, self.blank, self.budget)

    def _narrow(self) -> Iterator[tuple[Instance, Runs]]:
        """Further instances to learn from, where the rewrite means the same at a few bits."""
        if any(abs(n) > 2 for n in self.literals) or not self.prop.types:
            return
        name, node = next(iter(self.prop.types.items()))
        if all(isinstance(lane, IntType) for each in self.own for lane in lane_types(each.types[name])):
            narrow = Items(tuple(Text(spelling, node.span) for spelling in _NARROW), node.span)
            for instance in instances_of(replace(self.prop, types={**self.prop.types, name: narrow}), self.model):
                with suppress(InputError):
                    is_new = all(instance.types != each.types for each in self.own)
                    # A run that is cut would pass for a good example.
                    if is_new and not (runs := self._runs(instance)).can_be_cut:
                        yield instance, runs

    @cached_property
    def cases(self) -> list[tuple[Instance, Runs]]:
        """Narrowest first."""
        return sorted([*((each, self._runs(each)) for each in self.own), *self._narrow()], key=lambda x: _size(x[0]))

    def _runs(self, instance: Instance) -> Runs:
        return runs_to_learn_from(rewrite_of(self.prop, instance, self.model, self.budget), self.budget)

    def _oracles(self, view: View) -> list[Oracle]:
        return [Oracle(self.prop, instance, runs, view) for instance, runs in self.cases]

    def _learned(self, view: View, oracles: Sequence[Oracle] = ()) -> _Answer | None:
        oracles = oracles or self._oracles(view)
        with suppress(Undecided), self.budget.slice(self.budget.left() * 0.8):
            search = Search(self.stated, oracles, self.literals[:_MOST_LITERALS], self.budget)
            if learned := search.run(core_only=view.trusts_target or bool(view.assumed)):
                return _Answer(learned, view, oracles)
        return None

    def _in_two_parts(self) -> _Answer | None:
        """The usual shape of a fold: the constants make the values agree, and an analysis rules out overflow."""
        first = self._learned(View(trusts_target=True)) if self.prop.constants else None
        if not first or first.learned.fewest_values == 1 or first.learned.core == "true":
            return None
        second = self._learned(View(tuple(self.prop.inputs), assumed=first.learned.core))
        if not second or not second.learned.is_plain:
            return None
        text = _all_of([first.learned.core, second.learned.core])
        view = replace(second.view, assumed="")
        return _Answer(replace(first.learned, text=text, core=text, is_plain=True), view, self._oracles(view))

    def _answers(self) -> Iterator[_Answer | None]:
        """From the kind of condition that reviewers like best to the one that they like least."""
        inputs = tuple(self.prop.inputs)
        oracles = self._oracles(view := View(plain_inputs=False))
        yield self._learned(view, oracles)
        if any(each.needed_odd_inputs for each in oracles):
            yield self._learned(View())
        yield self._in_two_parts()
        for name in inputs if len(inputs) > 1 else ():
            answer = self._learned(View((name,)))
            yield answer if answer and answer.learned.fewest_values > 2 else None
        yield self._learned(View(inputs))

    def _guarded(self, text: str) -> tuple[list[str], Result]:
        """Those conditions against undef and poison inputs that the rewrite needs beside the text, and its result."""

        def check(guards: Sequence[str]) -> Result:
            return self.check(_all_of([*guards, text]))

        if (result := check([])).verdict != "refuted":
            return [], result
        guards = [f"not {kind}({name})" for kind in ("poison", "undef") for name in self.prop.inputs]
        result = check(guards)
        for guard in list(guards) if result.verdict != "refuted" else ():
            fewer = [each for each in guards if each != guard]
            if fewer and (attempt := check(fewer)).verdict == result.verdict:
                guards, result = fewer, attempt
        return guards, result

    def result(self) -> Result:
        with self.budget.slice(self.budget.left() / 3):
            always = self.check("")
        if always.verdict in ("proved", "bounded", "vacuous"):
            found = {"precondition": "true", "weakest": always.verdict == "proved"}
            return replace(always, details=found if always.verdict != "vacuous" else {})
        best: tuple[_Answer, list[str], Result] | None = None
        for answer in filter(None, self._answers()):
            # A condition on the constants is kept unless the inputs allow one that is plainly more general.
            if best and answer.view.inputs and not answer.learned.is_plain:
                continue
            with self.budget.slice(self.budget.left() * 0.8):
                guards, result = self._guarded(answer.learned.text)
            if result.verdict in ("refuted", "vacuous") or (best and result.verdict != best[2].verdict):
                continue
            is_special = answer.learned.fewest_values == 1
            best = best if best and is_special else (answer, guards, result)
            if not is_special:
                break
        if best is None:
            message = f"no precondition was found{' in time' * self._is_late()}"
            return replace(self.blank, message=message, failure=always.failure, counterexample=always.counterexample)
        answer, guards, result = best
        cut_short = {"cut_short": True} if answer.learned.fewest_values == 1 and self._is_late() else {}
        return replace(result, details=self._details(answer, guards, is_proved=result.verdict == "proved") | cut_short)

    def _is_late(self) -> bool:
        return self.budget.left() < self.budget.elapsed() / 3

    def _details(self, answer: _Answer, guards: Sequence[str], *, is_proved: bool) -> dict[str, Any]:
        learned, prop = answer.learned, self.prop
        oracles = [each for each in answer.oracles if each.instance in self.own]
        details: dict[str, Any] = {
            "precondition": _all_of([*guards, learned.text]),
            "weakest": False,
            "about": [*prop.constants, *prop.flags, *answer.view.inputs],
            "weakest_at": [],
        }
        if learned.core != learned.text:
            details["core"] = _all_of([*guards, learned.core])
        details |= self._beside_the_given(oracles[0], learned.text) if not guards else {}
        odd = _GUARD.findall(" ".join(guards))
        for oracle in oracles:
            condition = oracle.condition(learned.text) or FALSE
            with suppress(Undecided), self.budget.slice(self.budget.left() / 2):
                point = oracle.needlessly_excluded(condition, self.budget, idle_too=True)
                if point is not None:
                    point = oracle.needlessly_excluded(condition, self.budget, idle_too=False) or point
                    details["weakest_at"] = []
                    if oracle.holds_at(point, [name for _, name in odd], self.budget):
                        details["excludes"] = {"instance": oracle.instance.label, "inputs": oracle.shown(point)}
                    break
                if oracle.is_exact and not guards:
                    details["weakest_at"].append(oracle.instance.label)
        with suppress(Undecided), self.budget.slice(self.budget.left() / 2):
            for kind, name in odd:
                if "excludes" not in details and (
                    inputs := oracles[0].harmless_oddity(name, poison=kind == "poison", budget=self.budget)
                ):
                    details["excludes"] = {"instance": oracles[0].instance.label, "inputs": inputs}
        everywhere = len(details["weakest_at"]) == len(oracles) and not every_width_variables(self.prop)
        return details | {"weakest": is_proved and everywhere}

    def _beside_the_given(self, oracle: Oracle, text: str) -> dict[str, Any]:
        """A point that the property's own `given` leaves out, and that the new condition admits."""
        parts = [oracle.condition(each.text) for each in self.stated.given.values()]
        if not parts or None in parts:
            return {}
        gained = and_(oracle.condition(text) or FALSE, not_(all_of(part for part in parts if part)))
        with suppress(Undecided), self.budget.slice(self.budget.left() / 4):
            point = oracle.needlessly_excluded(not_(gained), self.budget, idle_too=False)
            if point is not None and oracle.holds_at(point, (), self.budget):
                return {"gains": {"instance": oracle.instance.label, "inputs": oracle.shown(point)}}
        return {}


def _all_of(conditions: Sequence[str]) -> str:
    parts = [each for each in conditions if each != "true"] or ["true"]
    return " and ".join(f"({each})" if " or " in each and len(parts) > 1 else each for each in parts)


@record
class InferJob(RowJob):
    timeout: float = 0
    """Only for the cache: more time may find a better condition, though the first was proved too."""

    def key(self) -> str:
        return repr(("infer", RowJob.key(self), float(self.timeout)))

    def _work(self, result: Result, budget: Budget) -> Result:
        return _Inference(self.one_row, load_model(self.column), result, budget).result()
