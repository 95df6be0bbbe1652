"""The expression language's operators, on values that are already evaluated."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping

from speccheck import limits
from speccheck.ir.types import FloatType, IntType, RecordType, ScalarType, lane_types
from speccheck.model.language import numbers
from speccheck.model.language.numbers import Number
from speccheck.model.language.records import with_fields
from speccheck.model.language.values import (
    Guarded,
    Lanes,
    Mismatch,
    Scalar,
    Value,
    boolean,
    coerce,
    describe,
    flatten,
    integers,
    items,
    presences,
    select,
    static,
    whole,
)
from speccheck.term import arithmetic, bits, logic
from speccheck.term.node import FALSE, TRUE, Term, const

_MODULAR: dict[type, Callable[[Term, Term], Term]] = {
    ast.Add: arithmetic.add,
    ast.Sub: arithmetic.sub,
    ast.Mult: arithmetic.mul,
    ast.BitAnd: logic.and_,
    ast.BitOr: logic.or_,
    ast.BitXor: logic.xor,
}
_RING: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
_STATIC: dict[type, Callable[[int, int], int]] = {
    ast.BitAnd: int.__and__,
    ast.BitOr: int.__or__,
    ast.BitXor: int.__xor__,
}
_SIGNED: dict[type, str] = {ast.RShift: "lshr or ashr", ast.FloorDiv: "udiv or sdiv"}
_SPELL_OUT = "signedness must be spelled out: write {}, or use signed(...) or unsigned(...)"


def binary(op: type, a: Value, b: Value) -> Value:
    if isinstance(a, Scalar | bool) or isinstance(b, Scalar | bool):
        if op in _MODULAR:
            x, y = integers(_wrapped(a, b), _wrapped(b, a))
            return Scalar(x.type, _MODULAR[op](x.bits, y.bits))
        if op is not ast.LShift:
            instead = _SIGNED.get(op, "urem or srem")
            raise Mismatch(_SPELL_OUT.format(instead))
        x, y = integers(a, b)
        return Scalar(x.type, bits.shl(x.bits, y.bits))
    if op is ast.Add and isinstance(a, str) and isinstance(b, str):
        if len(a) + len(b) > limits.EXPRESSION_LENGTH:
            raise Mismatch(f"this string is longer than {limits.EXPRESSION_LENGTH} characters, which is the limit")
        return a + b
    if op is ast.Add and isinstance(a, Lanes) and isinstance(b, Lanes) and isinstance(a.count, Number):
        return _joined(a, b)
    if op is ast.Add and isinstance(a, tuple | Lanes):
        return (*a, *items(b))
    return _on_numbers(op, whole(a), whole(b))


def _joined(a: Lanes, b: Lanes) -> Lanes:
    """`a + b`, where the lanes cannot be listed."""

    def lane(at: numbers.Whole) -> Scalar:
        found: Scalar = select(numbers.less(at, a.count), index(a, at), index(b, numbers.ring("-", at, a.count)))
        return found

    return Lanes(a.type, numbers.ring("+", a.count, b.count), lane, lambda _: TRUE)


def _wrapped(value: Value, other: Value) -> Value:
    """A literal beside a modular operator may be too wide: `r & 2` means something at `i1` too."""
    if type(value) is int and isinstance(other, Scalar) and isinstance(other.type, IntType):
        return Scalar(other.type, const(other.type.width, value))
    return value


def _on_numbers(op: type, a: numbers.Whole, b: numbers.Whole) -> Value:
    if max(map(abs, (*numbers.bounds(a), *numbers.bounds(b)))).bit_length() > limits.WHOLE_NUMBER_BITS:
        raise Mismatch(f"a number of more than {limits.WHOLE_NUMBER_BITS} bits is past the limit")
    if op in _RING:
        return numbers.ring(_RING[op], a, b)
    if op in _STATIC:
        return _STATIC[op](static(a), static(b))
    if op in (ast.FloorDiv, ast.Mod):
        return numbers.divide(a, b)[op is ast.Mod]
    low, high = numbers.bounds(b)
    if low < 0 or (op is ast.LShift and high > limits.WHOLE_NUMBER_BITS):
        raise Mismatch("this shift amount may be negative or huge: bound it with max(...) or min(...)")
    return (numbers.shift_left if op is ast.LShift else numbers.shift_right)(a, b)


def unary(op: type, a: Value) -> Value:
    if isinstance(a, float) and op is ast.USub:
        return -a
    if isinstance(a, Scalar | bool):
        (x,) = integers(a)
        return Scalar(x.type, arithmetic.neg(x.bits) if op is ast.USub else logic.not_(x.bits))
    return numbers.ring("-", 0 if op is ast.USub else -1, whole(a))


def compare(op: type, a: Value, b: Value) -> Term:
    if op in (ast.NotEq, ast.NotIn):
        return logic.not_(compare(ast.Eq if op is ast.NotEq else ast.In, a, b))
    if op is ast.In:
        return logic.any_of([_is_item(a, item) for item in flatten(tuple(items(b)))])
    if op is ast.Eq:
        return _equal(a, b)
    if isinstance(a, Scalar) or isinstance(b, Scalar):
        is_float = any(isinstance(getattr(side, "type", None), FloatType) for side in (a, b))
        raise Mismatch(
            "floats are compared with flt, fle and feq" if is_float else _SPELL_OUT.format("ult, slt and so on")
        )
    x, y = (whole(a), whole(b)) if op in (ast.Lt, ast.GtE) else (whole(b), whole(a))
    return numbers.less(x, y) if op in (ast.Lt, ast.Gt) else logic.not_(numbers.less(x, y))


def _is_item(a: Value, item: Value) -> Term:
    if isinstance(item, Guarded):
        return logic.and_(item.condition, _is_item(a, item.value))
    return _equal(a, item)


def _equal(a: Value, b: Value) -> Term:
    if isinstance(a, Scalar) and isinstance(a.type, RecordType) and a.type.space is None:
        return arithmetic.eq(a.bits, coerce(b, a.type).bits)
    if isinstance(a, Scalar | bool) or isinstance(b, Scalar | bool):
        x, y = integers(a, b)
        return arithmetic.eq(x.bits, y.bits)
    if isinstance(a, int | Number):
        return numbers.equal(a, whole(b))
    if isinstance(a, str | ScalarType) and isinstance(b, str if isinstance(a, str) else ScalarType):
        return logic.truth(a == b)
    raise Mismatch(f"{describe(a)} cannot be compared with {describe(b)}")


def index(sequence: Value, position: Value) -> Value:
    """An item of a list or a lane of a vector. Outside a vector there are zeros, which are not poison."""
    at = numbers.unsigned(integers(position)[0].bits) if isinstance(position, Scalar) else whole(position)
    if isinstance(sequence, Scalar):
        raise Mismatch(f"{describe(sequence)} has no lanes: write bit(x, n) for a bit, or declare it as `<N x T>`")
    if isinstance(sequence, tuple) and Guarded in map(type, sequence):
        return _nth_present(sequence, at)
    if isinstance(sequence, Lanes) and isinstance(sequence.count, Number) and sequence.has:
        outside, inside = Scalar(lane := lane_types(sequence.type)[0], const(lane.width, 0), FALSE), sequence.has(at)
        return outside if inside is FALSE else select(inside, sequence.lane(at), outside)
    if isinstance(sequence, tuple) and isinstance(at, int) and 0 <= at < len(sequence):
        return sequence[at]
    count, fetch = (static(sequence.count), sequence.lane) if isinstance(sequence, Lanes) else _listed(sequence)
    if isinstance(at, int) and 0 <= at < count:
        return fetch(at)
    first = fetch(0) if count and not isinstance(sequence, Lanes) else None
    type_ = lane_types(sequence.type)[0] if isinstance(sequence, Lanes) and count else getattr(first, "type", None)
    if isinstance(type_, ScalarType):
        result: Value = Scalar(type_, const(type_.width, 0), FALSE)
    elif isinstance(at, Number) and isinstance(first, int | Number):
        result = False if isinstance(first, bool) else 0
    elif isinstance(at, Number) and isinstance(first, Lanes) and at.low >= 0 and at.high < count:
        result = first
    else:
        raise Mismatch(f"a list of {count} has no such item")
    for number in reversed(range(count)):
        if (here := numbers.equal(at, number)) is not FALSE:
            result = select(here, fetch(number), result)
    return result


def _nth_present(listed: tuple[Value, ...], at: numbers.Whole) -> Value:
    """Of a list that a comprehension has filtered."""
    before: numbers.Whole = 0
    candidates = []
    for there, item in presences(listed):
        candidates.append((logic.and_(there, numbers.equal(at, before)), item))
        before = numbers.ring("+", before, numbers.unsigned(there))
    first = candidates[0][1]
    if not isinstance(first, Scalar | int | Number):
        raise Mismatch("the length of this list is not known, so its items must be integers, floats or numbers")
    result: Value = False if isinstance(first, bool) else 0
    if isinstance(first, Scalar):
        result = Scalar(first.type, const(first.type.width, 0), FALSE)
    for here, item in reversed(candidates):
        result = select(here, item, result)
    return result


def _listed(sequence: Value) -> tuple[int, Callable[[int], Value]]:
    listed = items(sequence)
    if Guarded in map(type, listed):
        raise Mismatch("the length of this list is not known, so it cannot be sliced")
    return len(listed), listed.__getitem__


def sliced(sequence: Value, *ends: Value) -> Value:
    count, fetch = _listed(sequence)
    start, stop, step = (None if end is None else static(end) for end in ends)
    if step == 0:
        raise Mismatch("a step cannot be 0")
    return tuple(map(fetch, range(count)[start:stop:step]))


def field(value: Value, name: str) -> Scalar:
    if not isinstance(value, Scalar):
        raise Mismatch(f"{describe(value)} has no field `{name}`")
    return value.field(name)


def changed(value: Value, changes: Mapping[str, Value]) -> Value:
    """A record with other values in some of its fields."""
    fields = {name: coerce(new, field(value, name).type).bits for name, new in changes.items()}
    return Scalar(value.type, with_fields(value.type, value.bits, fields), value.poison) if fields else value


def guarded(test: Term, value: Value) -> Value:
    return value if test is TRUE else Guarded(test, value)


def negation(test: Term) -> Value:
    return boolean(logic.not_(test))
