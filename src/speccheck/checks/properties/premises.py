"""A property's own expressions: its flags, its constants, and what its `given` rules out."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from speccheck.checks.properties.named_values import (
    intermediates,
    known_values,
    refuse_ambiguous,
    values_named,
    word_for,
)
from speccheck.errors import InputError
from speccheck.execute.inputs import Input, World
from speccheck.execute.side import SOURCE, Side
from speccheck.ir.function import Function
from speccheck.ir.types import I1, VectorType
from speccheck.model.catalogue.instances import Instance
from speccheck.model.catalogue.property import Property
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.language.evaluator import evaluator, test
from speccheck.model.language.expression import Expression, callee, check_names, check_undef_tests
from speccheck.model.language.scope import Context, Memory, Scope
from speccheck.model.language.values import Guarded, Scalar, Value, coerce
from speccheck.model.yamlfile import texts_of
from speccheck.solve.budget import Budget
from speccheck.term.logic import all_of, not_
from speccheck.term.node import FALSE, OUTER, RARE, TRUE, Term, Variable, variable

Named = Mapping[str, Callable[[], Sequence[Scalar]]]
"""Values that an expression may mention, each read only if it does."""
_FREE = ("choose", "frozen", "filled", "unknown", "approximated")


def lane_scopes(
    expression: Expression, instance: Instance, side: Side, named: Named, memory: Memory | None = None
) -> list[Scope]:
    """A property's expressions speak of one lane. A scalar stands in every lane."""
    world = side.world
    fixed: dict[str, Value] = {
        name: each.element if isinstance(each, VectorType) else each for name, each in instance.types.items()
    }
    fixed |= dict(instance.words)
    fixed |= {
        name[1:]: tuple(Guarded(term, flag) for flag, term in flags.items()) for name, flags in world.flag_sets.items()
    }
    symbols = {name[1:]: lanes for name, lanes in world.symbols.items()}
    # The list of all functions is only for suggesting one. Reading it would tie the result to every wording's own.
    called = {callee(call) for call in expression.calls()} - {*BUILTINS, "fold"}
    are_known = all(world.model.kinds.get(name) == "function" for name in called)
    defined = called if are_known else world.model.named("function")
    functions = [name for name in (*BUILTINS, *defined) if name not in _FREE]
    check_names(expression, [*fixed, *symbols, *named, "lane"], functions)
    mentioned = sorted(values_named(expression))
    values = {
        name: named[name]() if name in named else symbols[name]
        for name in mentioned
        if name in named or name in symbols
    }
    world.tells_lanes_apart |= "lane" in mentioned
    counts = {len(lanes) for lanes in values.values()} - {1}
    if len(counts) > 1:
        raise expression.error("this mixes values with different numbers of lanes")
    context = Context(side, world.model.function, memory=memory)
    return [
        Scope(context, fixed | {name: lanes[lane % len(lanes)] for name, lanes in values.items()} | {"lane": lane}, {})
        for lane in range(min(counts, default=1))
    ]


def declared(prop: Property, instance: Instance) -> list[tuple[str, str]]:
    """Each word that the property's own keys give a meaning, with that meaning."""
    symbols = (*instance.types, *instance.words, *prop.flags, *prop.constants, *prop.computed)
    return [*((name, f"%{name}") for name in prop.inputs), *((name, f"${name}") for name in symbols)]


def intermediates_in_given(prop: Property, instance: Instance, source: Function) -> list[str]:
    """The locals of the source that a `given` speaks of. A name that the property declares comes before a local's."""
    taken = {"lane", *(word for word, _ in declared(prop, instance))}
    others = [(word_for(local), local) for local in intermediates(source) if word_for(local) not in taken]
    for expression in prop.given.values():
        refuse_ambiguous(expression, [*declared(prop, instance), *others])
    return [local for word, local in others if any(word in values_named(each) for each in prop.given.values())]


def where_holds(prop: Property, instance: Instance, world: World) -> Term:
    return test(prop.where)(lane_scopes(prop.where, instance, Side(world, SOURCE), {})[0]) if prop.where else TRUE


def applies(prop: Property, instance: Instance, world: World) -> bool:
    """Whether its `where` lets this instance through."""
    return where_holds(prop, instance, world) is TRUE


def declare_flags(prop: Property, world: World) -> None:
    """Each flag of a set is a solver boolean. `H: F & G` is what two sets share."""
    sets: dict[str, Mapping[str, Term]] = {}
    for name, node in prop.flags.items():
        words = [text.value for text in texts_of(node, f"`flags.{name}`")]
        parts = [f"${part.strip()}" for part in words[0].split("&")] if len(words) == 1 and "&" in words[0] else []
        if not all(part in sets for part in parts):
            raise InputError("`&` joins sets of flags that are declared above", node.place)
        shared = [flag for flag in sets[parts[0]] if all(flag in sets[part] for part in parts)] if parts else []
        sets[f"${name}"] = {flag: all_of(sets[part][flag] for part in parts) for flag in shared} | {
            flag: variable(1, OUTER, Variable(f"${name} {flag}", None, RARE)) for flag in words if not parts
        }
    world.flag_sets = sets


def set_up(prop: Property, instance: Instance, source: Function, budget: Budget, world: World) -> Term:
    """Declare everything in a new world. The result holds for the inputs that a `given` rules out."""
    declare_flags(prop, world)
    side = Side(world, SOURCE)
    given = [world.input(position, each.name, each.type) for position, each in enumerate(source.parameters)]
    for name, text in prop.constants.items():
        constant = world.input(f"${name}", f"${name}", instance.type_of(text), undef=False, poison=False)
        world.symbols[f"${name}"] = side.input(constant).lanes
    for name, expression in prop.computed.items():
        check_undef_tests(expression, allowed_when=None)
        world.symbols[f"${name}"] = [
            _constant(expression, scope) for scope in lane_scopes(expression, instance, side, {})
        ]
    memory, side_reading = None, partial(_reading, side)
    if world.table.is_in_use and prop.given:
        from speccheck.execute.memory.heap import on_entry

        memory, known = on_entry(source, side)
        side_reading = partial(_reading, side, known=known)
        world.premises.append(side.notes)
    # A `given` must hold for every reading of an input, so one reading that breaks it rules the input out.
    named: Named = {each.name[1:]: partial(side_reading, each) for each in given}
    if wanted := intermediates_in_given(prop, instance, source):
        named = {**named, **known_values(source, wanted, world, budget)}
    parts = [
        test(each)(scope) for each in prop.given.values() for scope in lane_scopes(each, instance, side, named, memory)
    ]
    return not_(all_of(parts))


def _reading(side: Side, given: Input, known: Callable[[Scalar], Scalar] = lambda lane: lane) -> Sequence[Scalar]:
    return list(map(known, side.input(given).lanes))


def _constant(expression: Expression, scope: Scope) -> Scalar:
    value = evaluator(expression)(scope)
    value = coerce(value, I1) if isinstance(value, bool) else value
    if not isinstance(value, Scalar):
        raise expression.error("a computed constant needs a type: write wrap(..., T)")
    return Scalar(value.type, value.bits, FALSE)
