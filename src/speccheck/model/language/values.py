"""What an expression can evaluate to, and the conversions between those things."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from speccheck.ir.types import I1, FloatType, IntType, RecordType, ScalarType, Type
from speccheck.model.language import numbers
from speccheck.model.language.numbers import Number
from speccheck.model.language.records import choose_bits
from speccheck.term import softfloat
from speccheck.term.bits import extract
from speccheck.term.logic import ite, truth
from speccheck.term.node import FALSE, TRUE, Term, const

Value = Any
"""A `Scalar`, `Lanes`, whole number, truth value, float literal, type, string, or a tuple of such."""


class Mismatch(Exception):
    """A type error, not yet placed in its expression."""


class Scalar:
    """One lane. `poison` is `None` on a computed value: only operands, and selections among them, carry it."""

    __slots__ = ("bits", "poison", "type")

    def __init__(self, type_: ScalarType, bits: Term, poison: Term | None = None) -> None:
        self.type = type_
        self.bits = bits
        self.poison = poison

    @property
    def is_poison(self) -> Term:
        return self.poison or FALSE

    @property
    def marks(self) -> int:
        return self.bits.marks | self.is_poison.marks

    @property
    def stored(self) -> Term:
        """The bits that a program can see. A pointer's provenance is not among them."""
        return extract(self.bits, self.type.stored_bits - 1, 0)

    def field(self, name: str) -> Scalar:
        if type(self.type) is not RecordType or not (found := self.type.places.get(name)):
            raise Mismatch(f"{self.type} has no field `{name}`")
        type_, high, low = found
        return Scalar(type_, extract(self.bits, high, low))


@dataclass(frozen=True, slots=True, eq=False)
class Lanes:
    """A whole operand. Its lanes are fetched when asked for, since each may need a fresh reading."""

    type: Type
    count: numbers.Whole
    """It is symbolic only in the proof for every `vscale`. A lane's number may then be so too."""
    lane: Callable[[Any], Scalar]
    has: Callable[[numbers.Whole], Term] | None = None
    """Whether there is a lane of this number. Needed where the count is symbolic."""

    def __iter__(self) -> Iterator[Scalar]:
        return map(self.lane, range(static(self.count)))


@dataclass(frozen=True, slots=True, eq=False)
class Guarded:
    """A list item that is there only when a condition holds."""

    condition: Term
    value: Value


@dataclass(frozen=True, slots=True, eq=False)
class Action:
    """A change to memory, as data: the name of the built-in function that made it, and its arguments."""

    name: str
    arguments: tuple[Any, ...]


def describe(value: Value) -> str:
    match value:
        case Scalar() | Lanes():
            return str(value.type)
        case bool():
            return "a truth value"
        case int():
            return f"the number {value}" if value.bit_length() < 200 else "a huge number"
        case Number():
            return "a whole number"
        case float():
            return f"the literal {value}"
        case str():
            return "a string"
        case tuple():
            return "a list"
        case Action():
            return "an effect"
        case Guarded():
            return "an item that may be absent"
    return f"the type {value}"


def boolean(term: Term) -> Value:
    return True if term is TRUE else False if term is FALSE else Scalar(I1, term)


def condition(value: Value) -> Term:
    if value is True or value is False:
        return truth(value)
    if type(value) is Scalar and value.bits.width == 1:
        return value.bits
    raise Mismatch(f"expected a truth value, not {describe(value)}")


def coerce(value: Value, type_: ScalarType) -> Scalar:
    """A value of the type. A whole number must fit, as signed or as unsigned."""
    if type(value) is Scalar and (value.type is type_ or value.type == type_):
        return value
    if isinstance(value, bool):
        if type_ == I1:
            return Scalar(I1, truth(value))
    elif isinstance(type_, FloatType) and isinstance(value, int | float):
        fmt = type_.format
        if isinstance(value, float) and (value == 0 or math.isinf(value)):
            bits = (fmt.infinity if value else 0) | (fmt.sign if math.copysign(1, value) < 0 else 0)
        else:
            bits = softfloat.from_fraction(fmt, Fraction(value if isinstance(value, int) else repr(value)))
        return Scalar(type_, const(type_.width, type_.encoded(bits)))
    elif isinstance(type_, IntType) and isinstance(value, int | Number):
        low, high = numbers.bounds(value)
        if low < -(1 << (type_.width - 1)) or high >> type_.width > 0:
            raise Mismatch(f"{describe(value)} may not fit in {type_}: write wrap(...), or compare signed or unsigned")
        return Scalar(type_, numbers.to_bits(value, type_.width))
    raise Mismatch(f"expected {type_}, not {describe(value)}")


def same_type(*values: Value) -> list[Scalar]:
    """The values at the type of the first that has one."""
    for value in values:
        if type(value) is Scalar:
            return [coerce(other, value.type) for other in values]
    if all(isinstance(value, bool) for value in values):
        return [coerce(value, I1) for value in values]
    hint = ": give it a type with wrap(..., T)" if type(values[0]) in (int, Number) else ""
    raise Mismatch(f"expected an integer or float value, not {describe(values[0])}{hint}")


def integers(*values: Value) -> list[Scalar]:
    """A pointer stands for its address."""
    if len(values) == 2 and type(a := values[0]) is Scalar and type(a.type) is IntType:
        # By far the commonest case.
        b = values[1]
        if type(b) is int or (type(b) is Scalar and type(b.type) is IntType):
            return [a, coerce(b, a.type)]
    scalars = same_type(*[x.field("address") if type(x) is Scalar and x.type.space is not None else x for x in values])
    if not isinstance(type_ := scalars[0].type, IntType):
        hint = "floats have fadd, flt, feq and bits" if isinstance(type_, FloatType) else "take one of its fields"
        raise Mismatch(f"expected an integer, not {type_}: {hint}")
    return scalars


def whole(value: Value) -> int | Number:
    if type(value) is int or type(value) is Number:
        return value
    hint = ": write signed(...) or unsigned(...)" if isinstance(value, Scalar) else ""
    raise Mismatch(f"expected a whole number, not {describe(value)}{hint}")


def static(value: Value) -> int:
    number = whole(value)
    if isinstance(number, Number):
        raise Mismatch("this number must be known from the types and immediate operands alone")
    return number


def items(value: Value) -> Sequence[Value]:
    if isinstance(value, tuple):
        return value
    if isinstance(value, Lanes):
        return tuple(value)
    raise Mismatch(f"expected a list or a vector, not {describe(value)}")


def presences(value: Value) -> list[tuple[Term, Value]]:
    """The items, each with the condition under which it is there."""
    return [(item.condition, item.value) if isinstance(item, Guarded) else (TRUE, item) for item in items(value)]


def flatten(value: Value) -> list[Value]:
    if type(value) is Scalar:
        return [value]
    if isinstance(value, tuple | Lanes):
        return [leaf for item in value for leaf in flatten(item)]
    if isinstance(value, Guarded):
        return [Guarded(value.condition, leaf) for leaf in flatten(value.value)]
    return [value]


_watching: list[list[Term]] = []


@contextmanager
def mixed_selections() -> Iterator[list[Term]]:
    """Collect the tests of the selections that give a whole number the type of their other arm.

    With such a test known, the number would have stayed whole, and arithmetic on it would not wrap.
    """
    _watching.append([])
    try:
        yield _watching[-1]
    finally:
        _watching.pop()


def select(test: Term, a: Value, b: Value) -> Value:
    """`a if test else b`, for a test that is not yet known."""
    if test is TRUE or test is FALSE:
        return a if test is TRUE else b
    if isinstance(a, tuple) and isinstance(b, tuple) and len(a) == len(b):
        return tuple(select(test, x, y) for x, y in zip(a, b, strict=True))
    if isinstance(a, Lanes) and isinstance(b, Lanes) and a.type == b.type:
        return Lanes(a.type, a.count, lambda index: select(test, a.lane(index), b.lane(index)), a.has)
    if all(isinstance(arm, int | Number) and not isinstance(arm, bool) for arm in (a, b)):
        return numbers.choose(test, a, b)
    x, y = same_type(a, b)
    for seen in _watching if type(a) in (int, Number) or type(b) in (int, Number) else ():
        seen.append(test)
    poison = ite(test, x.is_poison, y.is_poison) if x.poison or y.poison else None
    return Scalar(x.type, choose_bits(x.type, test, x.bits, y.bits), poison)
