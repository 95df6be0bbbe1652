"""Check a property whose types include `every_int`: narrow widths one by one, and the rest at once if it can."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from speccheck import limits
from speccheck.checks.properties.instance import check_instance, check_parts, rewrite_of
from speccheck.checks.properties.premises import applies
from speccheck.checks.properties.widths.proof import attempt
from speccheck.errors import InputError
from speccheck.execute.inputs import World
from speccheck.ir.types import IntType
from speccheck.model.catalogue.instances import every_width_variables, instances
from speccheck.model.catalogue.property import Property
from speccheck.model.semantics.model import Model
from speccheck.refine.result import Result
from speccheck.solve.budget import Budget, OutOfTime

_FIRST = 4
"""Most wrong rewrites fail at so few bits, and are found sooner there than by an automaton."""


def _ranges(widths: Iterable[int]) -> str:
    """`i1 to i3, i8`."""
    runs: list[list[int]] = []
    for width in sorted(widths):
        if runs and runs[-1][-1] == width - 1:
            runs[-1].append(width)
        else:
            runs.append([width])
    return ", ".join(f"i{run[0]}" + f" to i{run[-1]}" * (len(run) > 1) for run in runs)


class _Sweep:
    """With several variables, an instance belongs to the greatest of their widths."""

    def __init__(self, prop: Property, model: Model, blank: Result, budget: Budget) -> None:
        self.prop, self.model, self.blank, self.budget = prop, model, blank, budget
        self.variables = every_width_variables(prop)
        self.results: dict[int, Result] = {}
        self.errors: dict[int, InputError] = {}
        """At the widths where it is not valid IR, as `zext i8 %x to $T` is not up to `i8`."""

    def _at(self, width: int) -> None:
        prop, model, budget = self.prop, self.model, self.budget
        parts = []
        for instance in instances(prop, model.syntax, range(1 if len(self.variables) > 1 else width, width + 1)):
            if any(instance.types[name] == IntType(width) for name in self.variables):
                try:
                    if applies(prop, instance, World(model)):
                        rewrite_of(prop, instance, model, budget)
                        parts.append((instance.label, partial(check_instance, prop, instance, model, budget)))
                except InputError as error:
                    self.errors[width] = error
        try:
            if parts:
                self.results[width] = check_parts(parts, self.blank, budget, otherwise="")
        except InputError as error:
            self.errors[width] = error

    def stop_among(self, widths: Iterable[int]) -> Result | None:
        """The first result that is refuted or unknown."""
        for width in widths:
            if width not in self.results and width not in self.errors:
                try:
                    # Each width is harder than the last, so one that takes long is a good place to stop.
                    with self.budget.slice(self.budget.settings.timeout / 4):
                        self._at(width)
                except OutOfTime as doubt:
                    self.results[width] = replace(self.blank, message=f"at i{width}: {doubt}")
            if (result := self.results.get(width)) and result.verdict in ("refuted", "unknown"):
                return result
        return None

    def with_verdict(self, *verdicts: str) -> list[int]:
        return sorted(width for width, result in self.results.items() if result.verdict in verdicts)


def check_every_width(prop: Property, model: Model, blank: Result, budget: Budget) -> Result:
    sweep = _Sweep(prop, model, blank, budget)
    if (stop := sweep.stop_among(range(1, _FIRST + 1))) and stop.verdict == "refuted":
        return stop
    with budget.slice(budget.left() / 2):
        proof = attempt(prop, model, budget)
    narrow = range(1, proof.floor + 1)
    limit = limits.WIDTHS_CHECKED if len(sweep.variables) == 1 else limits.WIDTHS_CHECKED_TOGETHER
    is_complete = not sweep.stop_among(narrow) and not proof.obstacle
    # A proof with no instance to show may rest on a `given` that never holds.
    for width in range(proof.floor + 1, limit + 1) if is_complete else ():
        if sweep.with_verdict("proved") or sweep.stop_among([width]):
            break
    is_complete &= not sweep.with_verdict("bounded", "refuted")
    if is_complete and (held := sweep.with_verdict("proved")):
        label = "every width" + " that `where` allows" * bool(prop.where)
        label += f" (it is not well formed at {_ranges(sweep.errors)})" * bool(sweep.errors)
        return replace(sweep.results[held[-1]], message=f"at {label}", instances=(label,))
    suspects = [proof.suspect] if proof.suspect else []
    stop = sweep.stop_among(narrow) or sweep.stop_among(suspects) or sweep.stop_among(range(1, limit + 1))
    if stop and stop.verdict == "refuted":
        return stop
    if held := sweep.with_verdict("proved", "bounded"):
        reasons = [
            proof.obstacle,
            stop.message if stop else "",
            *(sweep.results[n].message for n in sweep.with_verdict("bounded")[:1]),
        ]
        message = "; ".join([f"no counterexample at {_ranges(held)}", *filter(None, reasons)])
        return replace(blank, verdict="bounded", message=message, instances=(_ranges(held),))
    if stop:
        return stop
    if not sweep.results and sweep.errors:
        raise sweep.errors[max(sweep.errors)]
    why = "its `given` cannot hold" if sweep.results else "its `where` lets no instance through"
    return replace(blank, verdict="vacuous", message=f"{why} at any width up to {max(limit, proof.floor)}")
