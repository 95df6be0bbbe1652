"""Differences between two sides that refinement cannot judge."""

from __future__ import annotations

from collections.abc import Sequence

from speccheck.errors import Unsupported
from speccheck.execute.validate import instructions_of
from speccheck.ir.function import Attribute, Function
from speccheck.model.semantics.model import Model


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
    if source.layout.big_endian != target.layout.big_endian:
        raise Unsupported("sides that differ in byte order", target.place)
