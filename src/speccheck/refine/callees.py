"""Calls on which two sides must agree before refinement can judge them."""

from __future__ import annotations

from speccheck.errors import Unsupported
from speccheck.execute.calls import Promises, is_opaque, promises
from speccheck.execute.instructions import Stepper
from speccheck.execute.outcome import Outcome
from speccheck.execute.validate import instructions_of
from speccheck.ir.function import find_attribute
from speccheck.solve.budget import Budget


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
        if find_attribute(theirs.attributes, name) not in (None, find_attribute(ours.attributes, name)):
            raise Unsupported(f"a target with calls that gains `{name}`", theirs.place)


def _promises(run: Outcome, budget: Budget) -> dict[str, list[Promises]]:
    stepper, found = Stepper(run.function, run.side, budget), dict[str, list[Promises]]()
    for each in instructions_of(run.function):
        if each.call and is_opaque(stepper.model, each):
            found.setdefault(each.call.callee, []).append(promises(stepper, each))
    return found
