"""Simplifying constructors for comparisons and modular arithmetic."""

from __future__ import annotations

from speccheck.term.bits import extract, lshr, shl, top_bit, zero_extend
from speccheck.term.logic import and_, fold, is_ones, is_value, ite, not_, ordered, xor
from speccheck.term.node import FALSE, TRUE, Term, const, remembered


def _picks_constant(a: Term) -> bool:
    return a.op == "ite" and a.args[1].op == "const" and a.args[2].op == "const"


def _is_power_of_two(b: Term) -> bool:
    return b.op == "const" and bool(b.data.bit_count() == 1)


@remembered
def eq(a: Term, b: Term) -> Term:
    if a is b:
        return TRUE
    if a.width == 1:
        return not_(xor(a, b))
    a, b = ordered(a, b)
    if a.op == "not" and b.op in ("not", "const"):
        return eq(a.args[0], not_(b))
    if b.op == "const" and _picks_constant(a):
        return ite(a.args[0], eq(a.args[1], b), eq(a.args[2], b))
    if b.op == "const" and a.op == "add" and a.args[1].op == "const":
        return eq(a.args[0], const(a.width, b.data - a.args[1].data))
    if b.op == "const" and a.op == "concat" and a.args[0].op == "const":
        split = a.args[1].width
        return and_(eq(a.args[0], extract(b, a.width - 1, split)), eq(a.args[1], extract(b, split - 1, 0)))
    if a.op == "concat" and b.op == "concat" and a.args[0] is b.args[0]:
        return eq(a.args[1], b.args[1])
    return fold("eq", 1, (a, b))


@remembered
def ult(a: Term, b: Term) -> Term:
    if a is b or is_value(b, 0) or is_ones(a):
        return FALSE
    if a.width == 1:
        return and_(not_(a), b)
    if is_value(b, 1):
        return eq(a, const(a.width, 0))
    if is_value(a, 0):
        return not_(eq(b, a))
    if b.op == "const" and _picks_constant(a):
        return ite(a.args[0], ult(a.args[1], b), ult(a.args[2], b))
    if a.op == "const" and _picks_constant(b):
        return ite(b.args[0], ult(a, b.args[1]), ult(a, b.args[2]))
    if b.op == "const" and a.op == "concat" and is_value(a.args[0], 0) and b.data >> a.args[1].width:
        return TRUE
    return fold("ult", 1, (a, b))


def slt(a: Term, b: Term) -> Term:
    if a is b:
        return FALSE
    if a.width == 1:
        return and_(a, not_(b))
    if is_value(b, 0):
        return top_bit(a)
    if is_ones(a):
        return not_(top_bit(b))
    return fold("slt", 1, (a, b))


def ule(a: Term, b: Term) -> Term:
    return not_(ult(b, a))


def sle(a: Term, b: Term) -> Term:
    return not_(slt(b, a))


def neg(a: Term) -> Term:
    if a.width == 1:
        return a
    if a.op == "neg":
        return a.args[0]
    return fold("neg", a.width, (a,))


@remembered
def add(a: Term, b: Term) -> Term:
    if a.width == 1:
        return xor(a, b)
    a, b = ordered(a, b)
    if is_value(b, 0):
        return a
    if b.op == "const" and a.op == "add" and a.args[1].op == "const":
        return add(a.args[0], const(a.width, a.args[1].data + b.data))
    if (a.op == "neg" and a.args[0] is b) or (b.op == "neg" and b.args[0] is a):
        return const(a.width, 0)
    if a is b:
        return shl(a, const(a.width, 1))
    return fold("add", a.width, (a, b))


def sub(a: Term, b: Term) -> Term:
    return add(a, neg(b))


def absolute(a: Term) -> Term:
    return ite(top_bit(a), neg(a), a)


def mul(a: Term, b: Term) -> Term:
    if a.width == 1:
        return and_(a, b)
    a, b = ordered(a, b)
    if is_value(b, 0):
        return b
    if _is_power_of_two(b):
        return shl(a, const(a.width, b.data.bit_length() - 1))
    if is_ones(b):
        return neg(a)
    if b.op == "const" and a.op == "mul" and a.args[1].op == "const":
        return mul(a.args[0], const(a.width, a.args[1].data * b.data))
    return fold("mul", a.width, (a, b))


def udiv(a: Term, b: Term) -> Term:
    if _is_power_of_two(b):
        return lshr(a, const(a.width, b.data.bit_length() - 1))
    return fold("udiv", a.width, (a, b))


def urem(a: Term, b: Term) -> Term:
    if is_value(b, 1):
        return const(a.width, 0)
    if _is_power_of_two(b):
        return zero_extend(extract(a, b.data.bit_length() - 2, 0), a.width)
    return fold("urem", a.width, (a, b))


def sdiv(a: Term, b: Term) -> Term:
    if is_ones(b):
        return neg(a)
    if is_value(b, 1):
        return a
    return fold("sdiv", a.width, (a, b))


def srem(a: Term, b: Term) -> Term:
    if is_ones(b) or is_value(b, 1):
        return const(a.width, 0)
    return fold("srem", a.width, (a, b))


def umulo(a: Term, b: Term) -> Term:
    """Whether the unsigned product overflows."""
    a, b = ordered(a, b)
    if a.width == 1 or is_value(b, 0):
        return FALSE
    if b.op == "const":
        return ult(const(a.width, ((1 << a.width) - 1) // b.data), a)
    return fold("umulo", 1, (a, b))


def smulo(a: Term, b: Term) -> Term:
    """Whether the signed product overflows."""
    a, b = ordered(a, b)
    if a.width == 1:
        return and_(a, b)
    if is_value(b, 0):
        return FALSE
    if b.op == "const":
        top = 1 << (a.width - 1)
        factor = (b.data ^ top) - top
        below, above = top // abs(factor), (top - 1) // abs(factor)
        low, high = (-below, above) if factor > 0 else (-above, min(below, top - 1))
        return not_(and_(sle(const(a.width, low), a), sle(a, const(a.width, high))))
    return fold("smulo", 1, (a, b))
