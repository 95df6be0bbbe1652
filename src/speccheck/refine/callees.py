"""Calls on which two sides must agree before refinement can judge them."""

from __future__ import annotations

from dataclasses import replace

from speccheck.errors import Unsupported
from speccheck.execute.calls import Promises, is_opaque, promises
from speccheck.execute.doubts import Doubt
from speccheck.execute.history import access_of
from speccheck.execute.instructions import Stepper
from speccheck.execute.outcome import Outcome
from speccheck.execute.validate import instructions_of
from speccheck.ir.function import Function, find_attribute
from speccheck.model.semantics.model import Model
from speccheck.solve.budget import Budget


def bound_alike(source: Function, target: Function, model: Model) -> tuple[Function, tuple[Doubt, ...]]:
    """The source with the target's `memory`, if its own would leave unobserved a call that the target observes.

    That only takes UB away from the source.
    """
    ours, theirs = access_of(source.attributes), access_of(target.attributes)
    if ours == theirs or ours & theirs != ours:
        return source, ()
    calls = [each.call for each in instructions_of(target) if each.call and is_opaque(model, each)]
    if all(access & ours == access & theirs for access in (access_of(call.function_attributes) for call in calls)):
        return source, ()
    attributes = [each for each in source.attributes if each.name != "memory"]
    attributes += [each for each in target.attributes if each.name == "memory"]
    return replace(source, attributes=tuple(attributes)), (Doubt("the source's own `memory`", "proving"),)


def refuse_mismatched_calls(source: Outcome, target: Outcome, budget: Budget) -> None:
    """Looks at every call as it is written, since a run within the loop bound need not reach them all."""
    ours, theirs = source.function, target.function
    promised, called = _promises(source, budget), _promises(target, budget)
    for callee in sorted(promised.keys() & called.keys()):
        both = promised[callee] + called[callee]
        if len({each.access for each in both}) > 1:
            raise Unsupported(f"calls that differ in the `memory` of {callee}", theirs.place)
        if len({each.harmless for each in both}) > 1:
            raise Unsupported(f"calls that differ in whether {callee} is harmless", theirs.place)
    for name in source.side.world.model.options.unsupported_gains if called else ():
        if _gains(ours, theirs, name):
            raise Unsupported(f"a target with calls that gains `{name}`", theirs.place)


def _gains(source: Function, target: Function, name: str) -> bool:
    if name == "memory":
        return access_of(source.attributes) & access_of(target.attributes) != access_of(source.attributes)
    return find_attribute(target.attributes, name) not in (None, find_attribute(source.attributes, name))


def _promises(run: Outcome, budget: Budget) -> dict[str, list[Promises]]:
    stepper, found = Stepper(run.function, run.side, budget), dict[str, list[Promises]]()
    for each in instructions_of(run.function):
        if each.call and is_opaque(stepper.model, each):
            found.setdefault(each.call.callee, []).append(promises(stepper, each))
    return found
