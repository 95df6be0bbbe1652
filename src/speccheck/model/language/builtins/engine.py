"""Built-in functions that ask the engine: poison, undef, free values and attributes."""

from __future__ import annotations

from dataclasses import replace

from speccheck.ir.function import Attribute, find_attribute
from speccheck.ir.types import FloatType
from speccheck.model.language.builtins.rounding import in_mode
from speccheck.model.language.builtins.table import (
    builtin,
    scalar_of,
    string_of,
    type_of,
)
from speccheck.model.language.scope import FreeKind, Scope
from speccheck.model.language.values import (
    Lanes,
    Mismatch,
    Scalar,
    Value,
    boolean,
    condition,
    flatten,
    presences,
    same_type,
    select,
)
from speccheck.term import floats
from speccheck.term.logic import and_, any_of
from speccheck.term.node import Term, const


@builtin("poison and undef", "poison(x)")
def _poison(x: Value) -> Value:
    if isinstance(x, Lanes | tuple):
        return boolean(any_of([and_(there, condition(_poison(lane))) for there, lane in presences(x)]))
    # A selection between an operand and a constant is just the constant once its condition is known.
    if not isinstance(x, Scalar) or (x.poison is None and x.bits.op != "const"):
        raise Mismatch("only an operand, one of its lanes, a selection among those, or `value` can be poison")
    return boolean(x.is_poison)


@builtin("poison and undef", "undef(x)", wants_scope=True)
def _undef(scope: Scope, x: Value) -> Value:
    return boolean(any_of([scope.context.host.differs(scalar_of(lane)) for lane in flatten(x)]))


@builtin("poison and undef", "may_be(argument, x)", wants_scope=True)
def _may_be(scope: Scope, argument: Value, x: Value) -> Value:
    argument, x = same_type(argument, x)
    return boolean(scope.context.host.may_be(argument, x.bits))


def free_value(scope: Scope, kind: FreeKind, type_: Value, name: str) -> Scalar:
    return Scalar(type_of(type_), scope.context.host.free(kind, type_of(type_), name, scope.family))


@builtin("free values", "filled(x)", wants_scope=True)
def _filled(scope: Scope, x: Value) -> Value:
    is_poison, fillers = condition(_poison(x)), scope.context.fillers
    filler = next((made for operand, made in reversed(fillers) if operand is x), None)
    if filler is None:
        filler = free_value(scope, "frozen", x, "filler")
        fillers.append((scalar_of(x), filler))
    return select(is_poison, filler, Scalar(filler.type, scalar_of(x).bits))


@builtin("free values", "unknown(name, T, list)", wants_scope=True)
def _unknown(scope: Scope, name: Value, type_: Value, args: Value) -> Scalar:
    # NaN bits are left out: which NaN comes back is the NaN rule's business.
    terms = [
        floats.with_nan(arg.type.format, arg.bits, const(arg.bits.width, 0))
        if isinstance(arg.type, FloatType) and not arg.type.stores_leading_bit
        else arg.bits
        for arg in map(scalar_of, flatten(args))
    ]
    types = ",".join(str(type_of(part)) for part in (type_, *flatten(args)))

    def in_one_mode(mode: floats.Mode) -> Term:
        # A library function may round in its own way in each mode.
        suffix = "" if mode == floats.NEAREST else f":{floats.MODES.index(mode)}"
        return scope.context.host.unknown(f"{string_of(name)}:{types}{suffix}", type_of(type_), terms)

    return Scalar(type_of(type_), in_mode(scope, in_one_mode))


@builtin("free values", "approximated(x, name, flag)", wants_scope=True)
def _approximated(scope: Scope, x: Value, name: Value, flag: Value) -> Value:
    if flag is False:
        return x
    x = scalar_of(x)
    return Scalar(x.type, scope.context.host.approximate(x, string_of(name), condition(flag), scope), x.poison)


@builtin("attributes", "has_attribute(name)", wants_scope=True)
def _has_attribute(scope: Scope, name: Value) -> bool:
    return find_attribute(tuple(scope.context.attributes), string_of(name)) is not None


@builtin("attributes", "attribute(name)", wants_scope=True)
def _attribute(scope: Scope, name: Value) -> str:
    found = find_attribute(tuple(scope.context.attributes), string_of(name))
    return "" if found is None else found.text or ",".join(map(str, found.numbers))


@builtin("attributes", "part_of_attribute(name, part)", wants_scope=True)
def _part_of_attribute(scope: Scope, name: Value, part: Value) -> str:
    found = find_attribute(tuple(scope.context.attributes), string_of(name))
    return "" if found is None else dict(found.parts).get(string_of(part), "")


def on_call(attribute: Attribute) -> Attribute:
    """A call's attribute, marked so that it can stand in one list with those of the function around the call."""
    return replace(attribute, name=f"call-site {attribute.name}")


@builtin("attributes", "call_has_attribute(name)", wants_scope=True)
def _call_has_attribute(scope: Scope, name: Value) -> bool:
    return _has_attribute(scope, on_call(Attribute(string_of(name))).name)


@builtin("attributes", "call_attribute(name)", wants_scope=True)
def _call_attribute(scope: Scope, name: Value) -> str:
    return _attribute(scope, on_call(Attribute(string_of(name))).name)


@builtin("free values", "choose(T)", wants_scope=True)
def _choose(scope: Scope, type_: Value) -> Scalar:
    return free_value(scope, "choose", type_, "choose")


@builtin("free values", "frozen(T)", wants_scope=True)
def _frozen(scope: Scope, type_: Value) -> Scalar:
    return free_value(scope, "frozen", type_, "frozen")


@builtin("free values", "shared(name, T)", wants_scope=True)
def _shared(scope: Scope, name: Value, type_: Value) -> Scalar:
    return free_value(scope, "shared", type_, string_of(name))


@builtin("free values", "environment(name, T)", wants_scope=True)
def _environment(scope: Scope, name: Value, type_: Value) -> Value:
    value = None
    for calls, when in scope.context.epochs.items():
        label = string_of(name) + (f" after writing call {calls}" if calls else "")
        here = free_value(scope, "shared", type_, label)
        value = here if value is None else select(when, here, value)
    return value
