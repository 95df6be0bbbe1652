"""Write rewrites out as IR."""

from __future__ import annotations

import os
from dataclasses import replace

from speccheck.api.inputs import PathName, load_columns
from speccheck.api.rewrites import rewrites_in
from speccheck.checks.export.lit import HEADER, add_tests
from speccheck.checks.export.module import Module
from speccheck.checks.export.pairs import add_pairs
from speccheck.checks.properties.job import PropertyJob, instances_of, rewrite_of
from speccheck.errors import InputError, Unsupported
from speccheck.model.catalogue.column import load_model
from speccheck.model.catalogue.instances import Instance, every_width_variables
from speccheck.model.catalogue.property import Property
from speccheck.model.semantics.model import Model
from speccheck.model.yamlfile import Text
from speccheck.refine.rewrite import open_world
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.settings import Settings


def export(
    path: PathName,
    wording: PathName | None = None,
    *,
    lit: bool = False,
    at: str | None = None,
    timeout: float = Settings().timeout,
) -> str:
    """The rewrites of a YAML file, or a shipped one by name, as one module of IR.

    It holds a pair of `@src` and `@tgt` for each instance, with the `given` as `assume`s. With `lit`, it is a test for
    InstCombine with negative cases, whose constants are sought for `timeout` seconds a property. `at` is a type, and
    picks the instances that have it.

    Bad input, and a property that IR cannot state, raise `InputError`.
    """
    (column,) = load_columns([wording] if wording else [])
    source, rewrites = rewrites_in(os.fspath(path))
    model, module = load_model(column), Module()
    module.add(HEADER if lit else ())
    for prop in (PropertyJob(source, each.name, column).prop for each in rewrites):
        budget = Budget(Settings(timeout=timeout))
        try:
            instances = _instances(prop, model, at)
            if not instances:
                raise InputError(f"`{prop.name}` has no instance{f' at {at}' * bool(at)}", prop.place)
            for instance in instances:
                rewrite = rewrite_of(prop, instance, model, budget)
                # Faults in its expressions are reported as `check` reports them.
                open_world(rewrite, budget)
            if lit:
                add_tests(module, prop, instances, model, budget)
            else:
                add_pairs(module, prop, instances, model)
        except Unsupported as error:
            raise InputError(f"`{prop.name}` cannot be exported: it has {error.construct}", prop.place) from None
        except Undecided as doubt:
            raise InputError(f"no constants were found for `{prop.name}`: {doubt}", prop.place) from None
    return module.text()


def _instances(prop: Property, model: Model, at: str | None) -> list[Instance]:
    if at is None:
        return instances_of(prop, model)
    chosen = {name: Text(at, prop.types[name].span) for name in every_width_variables(prop)[:1]}
    found = instances_of(replace(prop, types={**prop.types, **chosen}), model)
    return [each for each in found if at in map(str, each.types.values())]
