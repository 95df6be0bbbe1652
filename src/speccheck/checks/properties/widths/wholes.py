"""Whole numbers that depend on a symbolic width: `width(T) - 1`, `signed(x) + 1`, `signed_min(T)`."""

from __future__ import annotations

from dataclasses import dataclass

from speccheck.checks.properties.widths.symbolic import (
    STAND_IN,
    NotGeneric,
    Width,
    linear,
    operation,
    sign_mask,
    width_as_value,
)
from speccheck.model.language import numbers
from speccheck.model.language.numbers import Number
from speccheck.term.arithmetic import eq
from speccheck.term.logic import and_, ite, not_, or_, truth
from speccheck.term.node import Term

_STEEPEST = 16


@dataclass(frozen=True, slots=True)
class Linear:
    """`slope * width + offset`, with a slope that is not 0."""

    slope: int
    offset: int


@dataclass(frozen=True, slots=True, eq=False)
class Wide:
    """`high * 2**width + unsigned(low)`. The high part is small, so it is an ordinary number."""

    high: numbers.Whole
    low: Term
    signed: bool | None = None
    """Where it is just a reading of `low`: which one."""


@dataclass(frozen=True, slots=True, eq=False)
class Product:
    """Of two variables. Only its low bits, and whether it overflows, are modelled."""

    a: Wide
    b: Wide


Whole = int | Number | Linear | Wide | Product


def _line(slope: int, offset: int) -> Linear | int:
    return Linear(slope, offset) if slope else offset


def _as_line(n: Whole) -> tuple[int, int] | None:
    return (n.slope, n.offset) if isinstance(n, Linear) else (0, n) if isinstance(n, int) else None


def _minus_one_if(test: Term) -> numbers.Whole:
    return numbers.choose(test, -1, 0)


class Wholes:
    def __init__(self, width: Width) -> None:
        self.width = width

    def sign_of(self, slope: int, offset: int) -> int:
        """Of `slope * width + offset`: -1, 0 or 1."""
        if slope * offset < 0:
            self.width.exceeds(abs(offset) // abs(slope))
        decisive = slope or offset
        return (decisive > 0) - (decisive < 0)

    def _fits(self, slope: int, offset: int) -> None:
        """Raise the floor until `slope * width + offset` fits in the width, as signed."""
        if abs(slope) > _STEEPEST:
            raise NotGeneric("a large multiple of the width")
        self.width.holds(offset)
        # Once it fits, it fits at every greater width: one more bit doubles the room, and at most doubles the number.
        while abs(slope) * self.width.floor + abs(offset) >= 1 << (self.width.floor - 1):
            self.width.exceeds(self.width.floor)

    def reading(self, term: Term, *, signed: bool) -> Whole:
        if (form := linear(term)) and abs(form[0]) <= _STEEPEST:
            self._fits(*form)
            if signed or self.sign_of(*form) >= 0:
                return _line(*form)
        return Wide(_minus_one_if(self.width.sign(term)) if signed else 0, term, signed)

    def limit(self, *, signed: bool, greatest: bool) -> Whole:
        if not signed:
            return Wide(0, self.width.literal(-1)) if greatest else 0
        return Wide(0, not_(sign_mask())) if greatest else Wide(-1, sign_mask())

    def wide(self, n: Whole) -> Wide:
        if isinstance(n, Product):
            raise NotGeneric("the full product of two variables")
        if isinstance(n, Wide):
            return n
        if isinstance(n, Linear):
            self._fits(n.slope, n.offset)
            low = width_as_value()
            for _ in range(abs(n.slope) - 1):
                low = self.width.add(low, width_as_value())
            low = self.width.add(low if n.slope > 0 else self.width.neg(low), self.width.literal(n.offset))
            return Wide(-(self.sign_of(n.slope, n.offset) < 0), low)
        for bound in numbers.bounds(n):
            self.width.holds(bound)
        return Wide(_minus_one_if(numbers.less(n, 0)), numbers.to_bits(n, STAND_IN))

    def wrapped(self, n: Whole) -> Term:
        return self.width.mul(n.a.low, n.b.low) if isinstance(n, Product) else self.wide(n).low

    def add(self, a: Whole, b: Whole) -> Whole:
        if (p := _as_line(a)) and (q := _as_line(b)):
            return _line(p[0] + q[0], p[1] + q[1])
        x, y = self.wide(a), self.wide(b)
        low = self.width.add(x.low, y.low)
        carry = numbers.unsigned(self.width.ult(low, x.low))
        return Wide(numbers.ring("+", numbers.ring("+", x.high, y.high), carry), low)

    def sub(self, a: Whole, b: Whole) -> Whole:
        if (p := _as_line(a)) and (q := _as_line(b)):
            return _line(p[0] - q[0], p[1] - q[1])
        x, y = self.wide(a), self.wide(b)
        borrow = numbers.unsigned(self.width.ult(x.low, y.low))
        return Wide(numbers.ring("-", numbers.ring("-", x.high, y.high), borrow), self.width.sub(x.low, y.low))

    def mul(self, a: Whole, b: Whole) -> Whole:
        a, b = (b, a) if isinstance(a, int) else (a, b)
        if not isinstance(b, int):
            return Product(self.wide(a), self.wide(b))
        if line := _as_line(a):
            return _line(line[0] * b, line[1] * b)
        if b < 0:
            return self.sub(0, self.mul(a, -b))
        if b < 2:
            return a if b else 0
        half = self.mul(a, b // 2)
        double = self.add(half, half)
        return self.add(double, a) if b % 2 else double

    def shift_left(self, a: Whole, b: Whole) -> Whole:
        if isinstance(b, int) and b >= 0:
            self.width.exceeds(b)
            return self.mul(a, 1 << b)
        if not (isinstance(a, int) and isinstance(b, Linear) and b.slope == 1 and b.offset <= 0):
            raise NotGeneric("a shift of a whole number")
        if b.offset == 0:
            return Wide(a, self.width.literal(0))
        return self.mul(Wide(0, self.width.shl(self.width.literal(1), self.wrapped(b))), a)

    def less(self, a: Whole, b: Whole) -> Term:
        if (p := _as_line(a)) and (q := _as_line(b)):
            return truth(self.sign_of(p[0] - q[0], p[1] - q[1]) < 0)
        x, y = self.wide(a), self.wide(b)
        return or_(numbers.less(x.high, y.high), and_(numbers.equal(x.high, y.high), self.width.ult(x.low, y.low)))

    def equal(self, a: Whole, b: Whole) -> Term:
        if (p := _as_line(a)) and (q := _as_line(b)):
            return truth(self.sign_of(p[0] - q[0], p[1] - q[1]) == 0)
        x, y = self.wide(a), self.wide(b)
        return and_(numbers.equal(x.high, y.high), eq(x.low, y.low))

    def choose(self, test: Term, a: Whole, b: Whole) -> Whole:
        if test.op == "const":
            return a if test.data else b
        x, y = self.wide(a), self.wide(b)
        return Wide(numbers.choose(test, x.high, y.high), ite(test, x.low, y.low))

    def fits(self, n: Whole, *, signed: bool) -> Term:
        """In the symbolic type."""
        if isinstance(n, Product) and n.a.signed is signed and n.b.signed is signed:
            kind = "a signed" if signed else "an unsigned"
            return not_(operation(f"the overflow of {kind} product", 1, n.a.low, n.b.low))
        x = self.wide(n)
        return numbers.equal(x.high, _minus_one_if(self.width.sign(x.low)) if signed else 0)
