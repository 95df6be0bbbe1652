"""Built-in functions on lists and vectors."""

from __future__ import annotations

from speccheck import limits
from speccheck.model.language import numbers
from speccheck.model.language.builtins.table import (
    builtin,
    define_builtin,
)
from speccheck.model.language.values import (
    Lanes,
    Mismatch,
    Scalar,
    Value,
    boolean,
    condition,
    flatten,
    items,
    presences,
    select,
    static,
    whole,
)
from speccheck.term.logic import all_of, and_, any_of, implies


@builtin("lists", "any(list)")
def _any(list_: Value) -> Value:
    return boolean(any_of([and_(there, condition(item)) for there, item in presences(list_)]))


@builtin("lists", "all(list)")
def _all(list_: Value) -> Value:
    return boolean(all_of([implies(there, condition(item)) for there, item in presences(list_)]))


def _total(terms: list[numbers.Whole]) -> numbers.Whole:
    if len(terms) < 2:
        return terms[0] if terms else 0
    return numbers.ring("+", _total(terms[: len(terms) // 2]), _total(terms[len(terms) // 2 :]))


@builtin("lists", "sum(list)")
def _sum(list_: Value) -> Value:
    return _total([select(there, whole(item), 0) for there, item in presences(list_)])


@builtin("lists", "count(list)")
def _count(list_: Value) -> Value:
    return _total([numbers.unsigned(and_(there, condition(item))) for there, item in presences(list_)])


@builtin("types", "lanes(v)")
def _length(v: Value) -> Value:
    if isinstance(v, Lanes | Scalar):
        return v.count if isinstance(v, Lanes) else 1
    return _total([numbers.unsigned(there) for there, _ in presences(v)])


@builtin("lists", "first(list, otherwise)")
def _first(list_: Value, otherwise: Value) -> Value:
    for there, item in reversed(presences(list_)):
        otherwise = select(there, item, otherwise)
    return otherwise


@builtin("lists", "range(start, stop)")
def _range(*ends: Value) -> Value:
    start, stop = [0, *map(static, ends)][-2:]
    if stop - start > limits.EXPRESSION_STEPS:
        raise Mismatch(f"a range of more than {limits.EXPRESSION_STEPS} numbers is past the limit")
    return tuple(range(start, stop))


@builtin("lists", "among(x, list)")
def _among(x: Value, list_: Value) -> Value:
    """The very operand or lane, not an equal value."""
    found = [there for there, other in presences(tuple(flatten(list_))) if x is other]
    return boolean(any_of(found))


define_builtin("lists", "reversed(list)", lambda list_: tuple(reversed(items(list_))))
define_builtin("lists", "flatten(list)", lambda list_: tuple(flatten(list_)))
