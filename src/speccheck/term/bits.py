"""Simplifying constructors that move bits: slices, joins, extensions and shifts."""

from __future__ import annotations

from collections.abc import Sequence

from speccheck.term.logic import fold, is_value, ite, not_
from speccheck.term.node import Term, const, node, remembered


@remembered
def extract(a: Term, high: int, low: int) -> Term:
    """Bits `high` down to `low`, both included."""
    # A loop and not recursion: concatenations can nest as deeply as a value has bits.
    while True:
        if low == 0 and high == a.width - 1:
            return a
        if a.op == "extract":
            high, low, a = high + a.data[1], low + a.data[1], a.args[0]
        elif a.op == "concat" and low >= a.args[1].width:
            high, low, a = high - a.args[1].width, low - a.args[1].width, a.args[0]
        elif a.op in ("concat", "sext") and high < a.args[-1].width:
            a = a.args[-1]
        else:
            break
    width = high - low + 1
    if a.op == "const":
        return const(width, a.data >> low)
    if a.op == "concat" and (a.args[0].op != "concat" or a.args[1].op != "concat") and _shallow(a):
        upper, lower = a.args
        return concat(extract(upper, high - lower.width, 0), extract(lower, lower.width - 1, low))
    if a.op == "sext":
        inner = a.args[0]
        return sign_extend(extract(inner, inner.width - 1, min(low, inner.width - 1)), width)
    if a.op == "not":
        return not_(extract(a.args[0], high, low))
    if a.op == "ite" and a.args[1].op == "const" and a.args[2].op == "const":
        return ite(a.args[0], extract(a.args[1], high, low), extract(a.args[2], high, low))
    return node("extract", width, (a,), (high, low))


def _shallow(a: Term) -> bool:
    """Whether this concatenation nests only a few levels, so that `extract` may recurse into it."""
    for _ in range(8):
        a = a.args[0] if a.args[0].op == "concat" else a.args[1]
        if a.op != "concat":
            return True
    return False


def top_bit(a: Term) -> Term:
    return extract(a, a.width - 1, a.width - 1)


@remembered
def concat(a: Term, b: Term) -> Term:
    """`a` in the high bits, and `b` in the low ones."""
    if a.op == "extract" and b.op == "extract" and a.args[0] is b.args[0] and a.data[1] == b.data[0] + 1:
        return extract(a.args[0], a.data[0], b.data[1])
    if a.op == "const" and b.op == "concat" and b.args[0].op == "const":
        return concat(concat(a, b.args[0]), b.args[1])
    return fold("concat", a.width + b.width, (a, b))


def join(parts: Sequence[Term]) -> Term:
    """Concatenate the parts, the first in the highest bits. The tree is balanced, to keep recursion shallow."""
    if len(parts) == 1:
        return parts[0]
    middle = len(parts) // 2
    return concat(join(parts[:middle]), join(parts[middle:]))


@remembered
def zero_extend(a: Term, width: int) -> Term:
    """To `width` bits, truncating if that is fewer."""
    if width <= a.width:
        return extract(a, width - 1, 0)
    return concat(const(width - a.width, 0), a)


def sign_extend(a: Term, width: int) -> Term:
    """To `width` bits, truncating if that is fewer."""
    if width <= a.width:
        return extract(a, width - 1, 0)
    if a.op == "sext":
        return sign_extend(a.args[0], width)
    if a.op == "concat" and a.args[0].op == "const" and a.args[0].data >> (a.args[0].width - 1) == 0:
        return zero_extend(a, width)
    return fold("sext", width, (a,), width)


def shl(a: Term, b: Term) -> Term:
    if is_value(b, 0) or is_value(a, 0):
        return a
    if b.op == "const" and b.data >= a.width:
        return const(a.width, 0)
    if b.op == "const":
        return concat(extract(a, a.width - 1 - b.data, 0), const(b.data, 0))
    return node("shl", a.width, (a, b))


def lshr(a: Term, b: Term) -> Term:
    if is_value(a, 0) or (b.op == "const" and b.data >= a.width):
        return const(a.width, 0)
    if b.op == "const":
        return zero_extend(extract(a, a.width - 1, b.data), a.width)
    return node("lshr", a.width, (a, b))


def ashr(a: Term, b: Term) -> Term:
    if b.op == "const":
        return sign_extend(extract(a, a.width - 1, min(b.data, a.width - 1)), a.width)
    return node("ashr", a.width, (a, b))
