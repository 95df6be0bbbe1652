"""Differences between two sides that refinement cannot judge."""

from __future__ import annotations

from collections.abc import Sequence

from speccheck.errors import Unsupported
from speccheck.execute.calls import Promises, is_opaque, promises
from speccheck.execute.instructions import Stepper
from speccheck.execute.outcome import Outcome
from speccheck.execute.validate import instructions_of
from speccheck.ir.function import Attribute, Function, find_attribute
from speccheck.model.semantics.model import Model
from speccheck.solve.budget import Budget


def refuse_mismatched_attributes(source: Function, target: Function, model: Model) -> None:
    def passing(attributes: Sequence[Attribute]) -> set[str]:
        return {attribute.name for attribute in attributes}.intersection(model.options.abi_attributes)

    pairs = [(source.result_attributes, target.result_attributes)]
    pairs += [(a.attributes, b.attributes) for a, b in zip(source.parameters, target.parameters, strict=True)]
    ways: list[dict[str, set[tuple[frozenset[str], ...]]]] = [{}, {}]
    for function, found in zip((source, target), ways, strict=True):
        for each in instructions_of(function):
            if each.call and not each.call.callee.startswith("@llvm."):
                way = tuple(frozenset(passing(part)) for part in (each.attributes, *each.call.argument_attributes))
                found.setdefault(each.call.callee, set()).add(way)
    for a, b in pairs:
        if differing := passing(a) ^ passing(b):
            raise Unsupported(f"sides that differ in `{min(differing)}`", target.place)
    for callee in ways[0].keys() & ways[1].keys():
        if len(ways[0][callee] | ways[1][callee]) > 1:
            raise Unsupported(
                f"calls of {callee} that differ in {' or '.join(model.options.abi_attributes)}", target.place
            )
    if source.big_endian != target.big_endian:
        raise Unsupported("sides that differ in byte order", target.place)


def refuse_mismatched_calls(source: Outcome, target: Outcome, budget: Budget) -> None:
    """Looks at every call as it is written, since a run within the loop bound need not reach them all."""
    ours, theirs = source.function, target.function
    promised, called = _promises(source, budget), _promises(target, budget)
    for callee in sorted(promised.keys() & called.keys()):
        both = promised[callee] + called[callee]
        if len({each.memory for each in both}) > 1:
            raise Unsupported(f"calls that differ in the `memory` of {callee}", theirs.place)
        if len({each.harmless for each in both}) > 1:
            raise Unsupported(f"calls that differ in whether {callee} is harmless", theirs.place)
    for name in source.side.world.model.options.unsupported_gains if called else ():
        if find_attribute(theirs.attributes, name) not in (None, find_attribute(ours.attributes, name)):
            raise Unsupported(f"a target with calls that gains `{name}`", theirs.place)


def _promises(run: Outcome, budget: Budget) -> dict[str, list[Promises]]:
    stepper, found = Stepper(run, budget), dict[str, list[Promises]]()
    for each in instructions_of(run.function):
        if each.call and is_opaque(stepper.model, each):
            found.setdefault(each.call.callee, []).append(promises(stepper, each))
    return found
