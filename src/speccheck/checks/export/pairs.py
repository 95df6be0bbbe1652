"""A rewrite as `@src`/`@tgt` pairs for Alive2: one for each instance and each choice of flags."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from speccheck import limits
from speccheck.checks.export.functions import Case, written
from speccheck.checks.export.module import Module, comment, described
from speccheck.checks.properties.premises import declare_flags
from speccheck.errors import InputError, Unsupported
from speccheck.execute.inputs import World
from speccheck.model.catalogue.instances import Instance
from speccheck.model.catalogue.property import Property
from speccheck.model.semantics.model import Model
from speccheck.term.evaluate import Assignment
from speccheck.term.node import variables


def flags_under(world: World, assignment: Assignment) -> dict[str, list[str]]:
    return {
        name: [flag for flag, term in flags.items() if assignment.holds(term)]
        for name, flags in world.flag_sets.items()
    }


def _cases(prop: Property, instances: Sequence[Instance], model: Model) -> Iterator[Case]:
    declare_flags(prop, world := World(model))
    switches = variables(term for flags in world.flag_sets.values() for term in flags.values())
    if len(instances) << len(switches) > limits.PROPERTY_INSTANCES:
        raise InputError(
            f"more than {limits.PROPERTY_INSTANCES} pairs, which is the limit: pick one type with --at", prop.place
        )
    for instance, values in product(instances, product((0, 1), repeat=len(switches))):
        yield Case(instance, flags_under(world, Assignment(dict(zip(switches, values, strict=True)))))


def add_pairs(module: Module, prop: Property, instances: Sequence[Instance], model: Model) -> None:
    is_empty = True
    for case in _cases(prop, instances, model):
        source, target = (written(prop, case, model, is_source=side) for side in (True, False))
        if not source.is_ruled_out:
            name = module.new_name(prop.name, case.instance.label, *(x for each in case.flags.values() for x in each))
            notes = [": ".join(filter(None, (prop.name, described(case))))]
            if source.assumed_of:
                names = ", ".join(source.assumed_of)
                notes.append(f"Unlike the property, this pair has UB for poison, and maybe for undef, in {names}.")
            lines = [*map(comment, notes), *source.named(f"src_{name}"), "", *target.named(f"tgt_{name}")]
            module.add(lines, [source, target])
            is_empty = False
    if is_empty:
        raise Unsupported("a `given` that cannot hold")
