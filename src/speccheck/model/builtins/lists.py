"""Built-in functions on lists and vectors."""

from __future__ import annotations

from speccheck import limits
from speccheck.model import numbers
from speccheck.model.builtins.table import (
    builtin,
    define_builtin,
)
from speccheck.model.values import (
    Guarded,
    Mismatch,
    Value,
    boolean,
    condition,
    flatten,
    items,
    select,
    static,
    whole,
)
from speccheck.term.logic import all_of, and_, any_of, implies
from speccheck.term.node import TRUE, Term


def _guarded(list_: Value) -> list[tuple[Term, Value]]:
    return [(item.condition, item.value) if isinstance(item, Guarded) else (TRUE, item) for item in items(list_)]


@builtin("lists", "any(list)", "any of {list} holds")
def _any(list_: Value) -> Value:
    return boolean(any_of([and_(there, condition(item)) for there, item in _guarded(list_)]))


@builtin("lists", "all(list)", "all of {list} hold")
def _all(list_: Value) -> Value:
    return boolean(all_of([implies(there, condition(item)) for there, item in _guarded(list_)]))


def _total(terms: list[numbers.Whole]) -> numbers.Whole:
    if len(terms) < 2:
        return terms[0] if terms else 0
    return numbers.ring("+", _total(terms[: len(terms) // 2]), _total(terms[len(terms) // 2 :]))


@builtin("lists", "sum(list)", "the sum of {list}")
def _sum(list_: Value) -> Value:
    return _total([select(there, whole(item), 0) for there, item in _guarded(list_)])


@builtin("lists", "count(list)", "how many of {list} hold")
def _count(list_: Value) -> Value:
    return _total([numbers.unsigned(and_(there, condition(item))) for there, item in _guarded(list_)])


@builtin("lists", "first(list, otherwise)", "the first of {list}, or else {otherwise}")
def _first(list_: Value, otherwise: Value) -> Value:
    for there, item in reversed(_guarded(list_)):
        otherwise = select(there, item, otherwise)
    return otherwise


@builtin("lists", "range(start, stop)", "the numbers from {start} up to but not including {stop}")
def _range(*ends: Value) -> Value:
    start, stop = [0, *map(static, ends)][-2:]
    if stop - start > limits.EXPRESSION_STEPS:
        raise Mismatch(f"a range of more than {limits.EXPRESSION_STEPS} numbers is past the limit")
    return tuple(range(start, stop))


@builtin("lists", "among(x, list)", "{x} is one of {list}")
def _among(x: Value, list_: Value) -> bool:
    """The very operand or lane, not an equal value."""
    return any(x is other for other in flatten(list_))


define_builtin("lists", "reversed(list)", "{list} in reverse", lambda list_: tuple(reversed(items(list_))))
define_builtin("lists", "flatten(list)", "the lanes of {list}", lambda list_: tuple(flatten(list_)))
