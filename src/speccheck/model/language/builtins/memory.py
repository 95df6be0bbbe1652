"""Built-in functions on pointers and memory. The engine's `Memory` does their work; here their arguments are checked.

Those that change memory do nothing when they are evaluated. They give an `Action`, for a clause under `effects`.
"""

from __future__ import annotations

from collections.abc import Callable

from speccheck.errors import Unsupported
from speccheck.ir.types import IntType, RecordType, Type, VectorType
from speccheck.model.language import numbers
from speccheck.model.language.builtins.table import builtin, define_builtin, scalar_of, string_of, type_of
from speccheck.model.language.scope import Scope
from speccheck.model.language.values import (
    Action,
    Guarded,
    Lanes,
    Mismatch,
    Scalar,
    Value,
    boolean,
    condition,
    describe,
    flatten,
    integers,
    items,
    presences,
    static,
    whole,
)
from speccheck.term import linear
from speccheck.term.arithmetic import eq
from speccheck.term.logic import and_
from speccheck.term.node import const


class NeedsMemory(Unsupported):
    """The expression was evaluated where no function is running."""


def _pointer(value: Value) -> Scalar:
    if not isinstance(value, Scalar) or value.type.space is None:
        raise Mismatch(f"expected a pointer, not {describe(value)}")
    return value


def _record(kind: str) -> Callable[[Value], Scalar]:
    def check(value: Value) -> Scalar:
        if not isinstance(value, Scalar) or value.type.kind != kind:
            raise Mismatch(f"expected a value of the type `{kind}`, not {describe(value)}")
        return value

    return check


def _whole_type(value: Value) -> Type:
    type_ = value.type if isinstance(value, Scalar | Lanes) else value
    return type_ if isinstance(type_, Type) else type_of(value)


def _pointer_type(value: Value) -> RecordType:
    if not isinstance(type_ := type_of(value), RecordType) or type_.space is None:
        raise Mismatch(f"expected a pointer type, not {type_}")
    return type_


_CHECKS: dict[str, Callable[[Value], object]] = {
    **dict.fromkeys(("p", "other", "to", "source"), _pointer),
    "q": scalar_of,
    **dict.fromkeys(("name", "part", "kind"), string_of),
    "pointers": lambda value: [(there, _pointer(item)) for there, item in presences(tuple(flatten(value)))],
    "bytes": lambda value: list(map(_record("byte"), items(value))),
    **dict.fromkeys(("x", "y"), lambda value: scalar_of(value).field("provenance") and value),
    "b": _record("byte"),
    "o": _record("object"),
    "size": lambda value: numbers.unsigned(integers(value)[0].bits) if isinstance(value, Scalar) else whole(value),
    "count": static,
    "may_stop": condition,
    "T": _whole_type,
    "P": _pointer_type,
    "v": lambda value: (_whole_type(value), list(map(scalar_of, flatten(value)))),
    "list": lambda value: list(map(scalar_of, flatten(value))),
    "lists": lambda value: list(map(items, items(value))),
}
"""By the name of a parameter."""


def _define(group: str, signature: str) -> None:
    name, _, parameters = signature.rstrip(")").partition("(")
    checks = [_CHECKS[parameter] for parameter in parameters.split(", ") if parameter]

    def run(scope: Scope, *values: Value) -> Value:
        if scope.context.memory is None:
            raise NeedsMemory(f"`{name}` where no function with pointers is running")
        arguments = tuple(check(value) for check, value in zip(checks, values, strict=True))
        return Action(name, arguments) if group == "effects" else scope.context.memory.ask(name, arguments)

    define_builtin(group, signature, run, wants_scope=True)


_PRIMITIVES = {
    "layout": (
        "store_size(T)",
        "allocation_size(T)",
        "alignment_of(T)",
        "pieces(T)",
        "split(v)",
        "laid_out(T, lists)",
    ),
    "memory": (
        "object_of(p)",
        "first_size(p)",
        "same_object(p, other)",
        "new_pointer(P, count)",
        "read(p, count)",
        "device_bytes(count)",
        "undefined(T)",
        "writers(p)",
        "storers(p)",
        "is_made_by_callee(p)",
        "is_used_by(name)",
        "is_passed_on()",
    ),
    "provenance": (
        "with_provenance_of(p, pointers)",
        "is_loose(p)",
        "may_reach(x, y)",
        "known(x)",
        "contributors()",
        "exposed()",
        "escaped()",
        "callers_objects(P)",
        "all_objects(P)",
        "strays(p)",
    ),
    "promises": (
        "parameters()",
        "has(q, name)",
        "argument_has(count, name)",
        "numbers_of(q, name)",
        "words_of(q, name, part)",
    ),
    "effects": (
        "write(p, bytes)",
        "fill(p, size, b)",
        "clear(p)",
        "copy(to, source, size)",
        "update(p, o)",
        "access(p, size, kind)",
        "escape(p)",
        "expose(p)",
        "contribute(p)",
        "observe(name, list, may_stop)",
    ),
}
PRIMITIVES = [signature.partition("(")[0] for table in _PRIMITIVES.values() for signature in table]
for _group, _table in _PRIMITIVES.items():
    for _signature in _table:
        _define(_group, _signature)


@builtin("effects", "when(condition, list)")
def _when(test: Value, listed: Value) -> Value:
    return tuple(Guarded(and_(condition(test), there), each) for there, each in presences(tuple(flatten(listed))))


@builtin("layout", "is_big_endian()", wants_scope=True)
def _is_big_endian(scope: Scope) -> bool:
    return scope.context.host.big_endian


@builtin("types", "is_pointer(x)")
def _is_pointer(x: Value) -> bool:
    return type_of(x).space is not None


@builtin("types", "address_space(p)")
def _address_space(p: Value) -> int | None:
    return _pointer_type(p).space


@builtin("types", "is_constant(x)")
def _is_constant(x: Value) -> bool:
    return scalar_of(x).bits.op == "const"


@builtin("types", "is_a(x, name)")
def _is_a(x: Value, name: Value) -> bool:
    return type_of(x).kind == string_of(name)


@builtin("types", "vector_of(T, count)")
def _vector_of(type_: Value, count: Value) -> VectorType:
    return VectorType(static(count), type_of(type_))


@builtin("types", "zero(T)")
def _zero(type_: Value) -> Scalar:
    return Scalar(type_of(type_), const(type_of(type_).width, 0))


@builtin("integers", "difference(a, b)")
def _difference(a: Value, b: Value) -> Scalar:
    """What the two sums have in common cancels, so that an offset in an object does not mention its address."""
    x, y = integers(a, b)
    return Scalar(x.type, linear.difference(x.bits, y.bits))


@builtin("integers", "is_aligned(a, n)")
def _is_aligned(a: Value, n: Value) -> Value:
    (x,) = integers(a)
    if static(n).bit_count() != 1:
        raise Mismatch(f"an alignment is a power of two, not {static(n)}")
    count = min(static(n).bit_length() - 1, x.type.width)
    assert isinstance(x.type, IntType)
    return not count or boolean(eq(linear.low_bits(x.bits, count), const(count, 0)))
