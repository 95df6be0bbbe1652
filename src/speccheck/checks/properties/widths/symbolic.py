"""Integers of a symbolic width, as terms.

The engine needs a number for each width, so the symbolic one goes by a stand-in. What the simplifier does with `not`,
`and`, `xor`, `ite` and `eq` is right at any width that holds the constants. Every other operation is hidden from it as
an unknown function, whose name `streams.py` knows.
"""

from __future__ import annotations

from speccheck.ir.types import IntType
from speccheck.term import bits
from speccheck.term.logic import and_, ite, not_, or_, xor
from speccheck.term.meaning import to_signed
from speccheck.term.node import TRUE, Term, const
from speccheck.term.rewrite import apply

STAND_IN = 1021
SYMBOLIC = IntType(STAND_IN)
LARGEST_FIXED = 256
"""No type, constant or shift beside the symbolic type may have more bits, so that none can be mistaken for it."""
PREFIX = "at every width: "


class NotGeneric(Exception):
    """Something depends on the width in a way that is not modelled. The message names it."""


def operation(name: str, width: int, *args: Term) -> Term:
    return apply(PREFIX + name, width, args)


def name_of(term: Term) -> str:
    """Of an operation made here, and otherwise empty."""
    name: str = term.data[0] if term.op == "apply" else ""
    return name.removeprefix(PREFIX) if name.startswith(PREFIX) else ""


def width_as_value() -> Term:
    return operation("width", STAND_IN, TRUE)


def sign_mask() -> Term:
    return operation("sign mask", STAND_IN, TRUE)


def literal_of(term: Term) -> int | None:
    return to_signed(term.data, term.width) if term.op == "const" else None


def linear(term: Term) -> tuple[int, int] | None:
    """`a` and `b`, if the term is `a * width + b`, wrapped."""
    if (value := literal_of(term)) is not None:
        return 0, value
    name = "not" if term.op == "not" else name_of(term)
    if name == "width":
        return 1, 0
    if name not in ("not", "add") or (first := linear(term.args[0])) is None:
        return None
    if name == "not":
        return -first[0], -1 - first[1]
    second = linear(term.args[1])
    return second and (first[0] + second[0], first[1] + second[1])


class Width:
    """Builds terms that are right at every width from `floor` on.

    A question such as "does this constant fit?" has one answer at all large widths. That answer is taken, and the floor
    rises past the widths where it may be wrong. Those are left to be checked one by one.
    """

    def __init__(self) -> None:
        self.floor = 2

    def exceeds(self, n: int) -> None:
        if n > LARGEST_FIXED:
            raise NotGeneric(f"a width, shift or constant of more than {LARGEST_FIXED} bits")
        self.floor = max(self.floor, n + 1)

    def holds(self, n: int) -> None:
        """The width has room for this number and its sign."""
        self.exceeds(n.bit_length())

    def literal(self, n: int) -> Term:
        self.holds(n)
        return const(STAND_IN, n)

    def add(self, a: Term, b: Term) -> Term:
        total = operation("add", STAND_IN, a, b)
        form = linear(total)
        return self.literal(form[1]) if form and not form[0] else total

    def neg(self, a: Term) -> Term:
        return self.add(not_(a), self.literal(1))

    def sub(self, a: Term, b: Term) -> Term:
        return self.add(a, self.neg(b))

    def mul(self, a: Term, b: Term) -> Term:
        x, y = literal_of(a), literal_of(b)
        return operation("mul", STAND_IN, a, b) if x is None or y is None else self.literal(x * y)

    def ult(self, a: Term, b: Term) -> Term:
        return operation("ult", 1, a, b)

    def slt(self, a: Term, b: Term) -> Term:
        return xor(self.ult(a, b), xor(self.sign(a), self.sign(b)))

    def sign(self, a: Term) -> Term:
        if (value := literal_of(a)) is not None:
            self.holds(value)
            return const(1, value < 0)
        return operation("sign", 1, a)

    def bit(self, a: Term, position: int) -> Term:
        """A negative position counts from the top, where the sign is -1."""
        self.exceeds(abs(position))
        if position < 0:
            return self.sign(self.mul(a, self.literal(1 << (-1 - position))))
        return operation(f"bit {position}", 1, a)

    def slice(self, a: Term, low: int, count: int) -> Term:
        self.exceeds(count)
        return bits.join([self.bit(a, position) for position in reversed(range(low, low + count))])

    def extend(self, a: Term, *, signed: bool) -> Term:
        self.exceeds(a.width)
        return (bits.sign_extend if signed else bits.zero_extend)(a, STAND_IN)

    def _amount(self, n: Term) -> int | None:
        """A shift by a constant, or by the width less a constant, which is given as a negative number."""
        slope, offset = linear(n) or (-1, 0)
        if (slope == 0 and offset >= 0) or (slope == 1 and offset < 0):
            self.exceeds(abs(offset))
            return offset
        return None

    def shl(self, a: Term, n: Term) -> Term:
        amount = self._amount(n)
        if amount is None:
            return self.mul(a, operation("a shift by a variable", STAND_IN, n))
        if amount >= 0:
            return self.mul(a, self.literal(1 << amount))
        result = zero = self.literal(0)
        for position in range(-amount):
            place = self.right(sign_mask(), self.literal(-amount - 1 - position), signed=False)
            result = or_(result, ite(self.bit(a, position), place, zero))
        return result

    def right(self, a: Term, n: Term, *, signed: bool) -> Term:
        amount = self._amount(n)
        if amount is None:
            return operation(f"a{'n arithmetic' if signed else ' logical'} shift by a variable", STAND_IN, a, n)
        if amount < 0:
            return self.extend(self.slice(a, amount, -amount), signed=signed)
        return operation(f"{'ashr' if signed else 'lshr'} {amount}", STAND_IN, a) if amount else a

    def udiv(self, a: Term, b: Term) -> Term:
        if (power := self._exponent(b)) is not None:
            return self.right(a, self.literal(power), signed=False)
        return operation("an unsigned division", STAND_IN, a, b)

    def urem(self, a: Term, b: Term) -> Term:
        if (power := self._exponent(b)) is not None:
            return and_(a, self.literal((1 << power) - 1))
        if linear(b) == (1, 0) and (value := literal_of(a)) is not None and value >= 0:
            self.exceeds(value)
            return a
        return self.sub(a, self.mul(self.udiv(a, b), b))

    def sdiv(self, a: Term, b: Term) -> Term:
        size = self.udiv(self._size(a), self._size(b))
        return ite(xor(self.sign(a), self.sign(b)), self.neg(size), size)

    def srem(self, a: Term, b: Term) -> Term:
        size = self.urem(self._size(a), self._size(b))
        return ite(self.sign(a), self.neg(size), size)

    def _size(self, a: Term) -> Term:
        return ite(self.sign(a), self.neg(a), a)

    def _exponent(self, b: Term) -> int | None:
        value = literal_of(b) or 0
        self.holds(value)
        return value.bit_length() - 1 if value > 0 and value.bit_count() == 1 else None
