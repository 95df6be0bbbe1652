"""Mathematical integers, which never overflow: each is a signed term just wide enough for its bounds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from speccheck.term import arithmetic as arith
from speccheck.term.bits import ashr, extract, shl, sign_extend, top_bit, zero_extend
from speccheck.term.logic import and_, ite, not_, truth, xor
from speccheck.term.meaning import to_signed
from speccheck.term.node import TRUE, Term, const


@dataclass(frozen=True, slots=True, eq=False)
class Number:
    low: int
    high: int
    at: Callable[[int], Term]
    """Its two's complement, truncated or extended to a width."""
    made_of: tuple[str, Whole, Whole] | None = None
    """Kept for a sum, difference or product, whose overflow has a cheaper test than computing it in full."""

    @property
    def width(self) -> int:
        return _signed_width(self.low, self.high)


Whole = int | Number


def _signed_width(low: int, high: int) -> int:
    return max((bound if bound >= 0 else ~bound).bit_length() for bound in (low, high)) + 1


def bounds(n: Whole) -> tuple[int, int]:
    return (n, n) if isinstance(n, int) else (n.low, n.high)


def to_bits(n: Whole, width: int) -> Term:
    return const(width, n) if isinstance(n, int) else n.at(width)


def _number(
    low: int, high: int, compute: Callable[[int], Term], made_of: tuple[str, Whole, Whole] | None = None
) -> Whole:
    """From a function that is right modulo 2**width, at any width."""
    if low == high:
        return low
    needed = high.bit_length() if low >= 0 else _signed_width(low, high)
    extend = zero_extend if low >= 0 else sign_extend
    if made_of is None:
        term = compute(needed)
        if term.op == "const":
            return int(term.data) if low >= 0 else to_signed(term.data, needed)
        return Number(low, high, lambda width: extend(term, width))
    # Each side is computed now, so that a long sum never becomes a deep chain of calls.
    known: dict[int, Term] = {}

    def at(width: int) -> Term:
        size = min(width, needed)
        if size not in known:
            known[size] = compute(size)
        return extend(known[size], width)

    return Number(low, high, at, made_of)


def _settled(n: Whole) -> Whole:
    return _number(n.low, n.high, n.at) if isinstance(n, Number) and n.made_of else n


def signed(term: Term) -> Whole:
    top = 1 << (term.width - 1)
    return _number(-top, top - 1, lambda width: sign_extend(term, width))


def unsigned(term: Term) -> Whole:
    return _number(0, (1 << term.width) - 1, lambda width: zero_extend(term, width))


_RING: dict[str, Callable[[Term, Term], Term]] = {"+": arith.add, "-": arith.sub, "*": arith.mul}


def ring(op: str, a: Whole, b: Whole) -> Whole:
    """A sum, difference or product."""
    if type(a) is int and type(b) is int:
        return a + b if op == "+" else a - b if op == "-" else a * b
    a, b = _settled(a), _settled(b)
    ends = [x + y if op == "+" else x - y if op == "-" else x * y for x in bounds(a) for y in bounds(b)]
    return _number(min(ends), max(ends), lambda width: _RING[op](to_bits(a, width), to_bits(b, width)), (op, a, b))


def _common(*numbers: Whole) -> list[Term]:
    width = max(_signed_width(*bounds(n)) for n in numbers)
    return [to_bits(n, width) for n in numbers]


def _common_unsigned(*numbers: Whole) -> list[Term] | None:
    if any(bounds(n)[0] < 0 for n in numbers):
        return None
    return [to_bits(n, max(1, *(bounds(n)[1].bit_length() for n in numbers))) for n in numbers]


def less(a: Whole, b: Whole) -> Term:
    if type(a) is int and type(b) is int:
        return truth(a < b)
    if bounds(a)[1] < bounds(b)[0] or bounds(a)[0] >= bounds(b)[1]:
        return truth(bounds(a)[1] < bounds(b)[0])
    plain = _common_unsigned(a, b)
    return arith.ult(*plain) if plain else arith.slt(*_common(a, b))


def equal(a: Whole, b: Whole) -> Term:
    if type(a) is int and type(b) is int:
        return truth(a == b)
    if bounds(a)[1] < bounds(b)[0] or bounds(a)[0] > bounds(b)[1]:
        return truth(False)
    return arith.eq(*(_common_unsigned(a, b) or _common(a, b)))


def choose(test: Term, a: Whole, b: Whole) -> Whole:
    ends = (*bounds(a), *bounds(b))
    return _number(min(ends), max(ends), lambda width: ite(test, to_bits(a, width), to_bits(b, width)))


def extreme(a: Whole, b: Whole, pick: Callable[[int, int], int]) -> Whole:
    """With `min` or `max`."""
    first = less(a, b) if pick is min else less(b, a)
    low, high = map(pick, bounds(a), bounds(b))
    return _number(low, high, lambda width: ite(first, to_bits(a, width), to_bits(b, width)))


def shift_right(a: Whole, amount: Whole) -> Whole:
    """Rounding down. The amount is not negative."""
    ends = [x >> y for x in bounds(a) for y in bounds(amount)]
    return _number(min(ends), max(ends), lambda width: sign_extend(ashr(*_common(a, amount)), width))


def shift_left(a: Whole, amount: Whole) -> Whole:
    """The amount is not negative, and small."""
    ends = [x << y for x in bounds(a) for y in bounds(amount)]
    room = max(_signed_width(min(ends), max(ends)), _signed_width(*bounds(amount)))
    return _number(min(ends), max(ends), lambda width: sign_extend(shl(to_bits(a, room), to_bits(amount, room)), width))


def divide(a: Whole, b: Whole) -> tuple[Whole, Whole]:
    """The quotient rounded down, and the remainder. Dividing by zero gives 0 and `a`."""
    if isinstance(a, int) and isinstance(b, int):
        return divmod(a, b) if b else (0, a)
    size = max(map(abs, bounds(a)))
    if plain := _common_unsigned(a, b):
        x, y = plain
        quotient = ite(arith.eq(y, const(y.width, 0)), y, arith.udiv(x, y))
        largest = min(size, bounds(b)[1] - 1) if bounds(b)[0] else size
        rest = _number(0, largest, lambda width: zero_extend(arith.urem(x, y), width))
        return _number(0, size, lambda width: zero_extend(quotient, width)), rest
    x, y, _ = _common(a, b, size)
    zero, remainder = const(x.width, 0), arith.srem(x, y)
    by_zero = arith.eq(y, zero)
    down = and_(not_(arith.eq(remainder, zero)), xor(top_bit(x), top_bit(y)))
    floor = ite(by_zero, zero, arith.sub(arith.sdiv(x, y), zero_extend(down, x.width)))
    modulus = ite(down, arith.add(remainder, y), remainder)
    reach = max(size, *map(abs, bounds(b)))
    return (
        _number(-size, size, lambda width: sign_extend(floor, width)),
        _number(-reach, reach, lambda width: sign_extend(modulus, width)),
    )


def fits(n: Whole, width: int, *, as_signed: bool) -> Term:
    low, high = (-(1 << (width - 1)), (1 << (width - 1)) - 1) if as_signed else (0, (1 << width) - 1)

    def within(number: Whole) -> bool:
        return low <= bounds(number)[0] and bounds(number)[1] <= high

    if within(n):
        return TRUE
    if isinstance(n, Number) and n.made_of and within(n.made_of[1]) and within(n.made_of[2]):
        op, a, b = n.made_of[0], to_bits(n.made_of[1], width), to_bits(n.made_of[2], width)
        if op == "*":
            return not_((arith.smulo if as_signed else arith.umulo)(a, b))
        if as_signed:
            alike = xor(xor(top_bit(a), top_bit(b)), truth(op == "+"))
            return not_(and_(alike, xor(top_bit(a), top_bit(_RING[op](a, b)))))
        return arith.ule(b, a) if op == "-" else arith.ule(b, not_(a)) if a.op == "const" else arith.ule(a, not_(b))
    if isinstance(n, Number) and not as_signed and n.low >= 0:
        top = n.high.bit_length()
        return arith.eq(extract(n.at(top), top - 1, width), const(top - width, 0))
    return and_(not_(less(n, low)), not_(less(high, n)))
