"""Simplifying constructors for the bitwise operators and `ite`. Each `return` is one rule, proved in the tests."""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from speccheck.term.meaning import meaning
from speccheck.term.node import FALSE, TRUE, Op, Term, const, node, remembered

# A conjunction is merged into the one around it only up to this size. Otherwise building a long chain of them would
# take quadratic time.
_FLAT = 24
_rank = attrgetter("shape", "serial")


def fold(op: Op, width: int, args: tuple[Term, ...], data: Any = None) -> Term:
    """Constant folding: the result if every argument is a constant, and otherwise the plain node."""
    for arg in args:
        if arg.op != "const":
            return node(op, width, args, data)
    return const(width, meaning(op, width, args[-1].width, data)(*(arg.data for arg in args)))


def ordered(a: Term, b: Term) -> tuple[Term, Term]:
    """The arguments of a commutative operator in canonical order, so that `a + b` is `b + a`. A constant goes last."""
    if (a.op == "const") != (b.op == "const"):
        return (b, a) if a.op == "const" else (a, b)
    return (a, b) if _rank(a) <= _rank(b) else (b, a)


def truth(value: object) -> Term:
    return TRUE if value else FALSE


def ones(width: int) -> Term:
    return const(width, -1)


def is_ones(term: Term) -> bool:
    return term.op == "const" and bool(term.data == (1 << term.width) - 1)


def is_value(term: Term, value: int) -> bool:
    return term.op == "const" and bool(term.data == value)


@remembered
def not_(a: Term) -> Term:
    if a.op == "not":
        return a.args[0]
    if a.op == "const":
        return const(a.width, ~a.data)
    return node("not", a.width, (a,))


def conjuncts(term: Term) -> tuple[Term, ...]:
    return term.args if term.op == "and" else (term,)


def disjuncts(term: Term) -> list[Term]:
    return [not_(part) for part in conjuncts(not_(term))]


def all_of(terms: Iterable[Term]) -> Term:
    """The conjunction of truth values, simplified.

    `a and not a` is false, `a and (a or b)` is `a` (absorption), and `a and (not a or b)` is `a and b`.
    """
    needed = []
    for term in terms:
        if term is FALSE:
            return FALSE
        if term is not TRUE:
            needed.append(term)
    if len(needed) < 2:
        return needed[0] if needed else TRUE
    return _conjunction(*needed)


@remembered
def _conjunction(*terms: Term) -> Term:
    parts: dict[Term, None] = {}
    for term in terms:
        if term.op == "and" and len(term.args) <= _FLAT:
            parts.update(dict.fromkeys(term.args))
        else:
            parts[term] = None
    if len(parts) == 1:
        return terms[0]
    denied = {part.args[0] for part in parts if part.op == "not"}
    if not denied.isdisjoint(parts):
        return FALSE
    for part in parts:
        if part.op == "not" and part.args[0].op == "and":
            inner = part.args[0].args
            if any(arg in denied or (arg.op == "not" and arg.args[0] in parts) for arg in inner):
                return all_of([other for other in parts if other is not part])
            rest = [arg for arg in inner if arg not in parts]
            if len(rest) < len(inner) and len(parts) <= _FLAT:
                return all_of([not_(all_of(rest)) if other is part else other for other in parts])
    return node("and", 1, tuple(sorted(parts, key=_rank)))


def any_of(terms: Iterable[Term]) -> Term:
    """The disjunction of truth values."""
    return not_(all_of([not_(term) for term in terms if term is not FALSE]))


def implies(a: Term, b: Term) -> Term:
    return not_(all_of((a, not_(b))))


@remembered
def and_(a: Term, b: Term) -> Term:
    if a.width == 1:
        return all_of((a, b))
    a, b = ordered(a, b)
    if a is b or is_ones(b):
        return a
    if is_value(b, 0) or (a.op == "not" and a.args[0] is b) or (b.op == "not" and b.args[0] is a):
        return const(a.width, 0)
    if b.op == "const" and a.op == "and" and a.args[1].op == "const":
        return and_(a.args[0], const(a.width, a.args[1].data & b.data))
    return fold("and", a.width, (a, b))


@remembered
def or_(a: Term, b: Term) -> Term:
    if a is FALSE or b is FALSE:
        return b if a is FALSE else a
    return not_(and_(not_(a), not_(b)))


@remembered
def xor(a: Term, b: Term) -> Term:
    if a.op == "not":
        return not_(xor(a.args[0], b))
    if b.op == "not":
        return not_(xor(a, b.args[0]))
    a, b = ordered(a, b)
    if a is b:
        return const(a.width, 0)
    if is_value(b, 0):
        return a
    if is_ones(b):
        return not_(a)
    if b.op == "const" and a.op == "xor" and a.args[1].op == "const":
        return xor(a.args[0], const(a.width, a.args[1].data ^ b.data))
    return fold("xor", a.width, (a, b))


@remembered
def ite(c: Term, a: Term, b: Term) -> Term:
    if c.op == "not":
        c, a, b = c.args[0], b, a
    if a.op == "ite" and a.args[0] is c:
        a = a.args[1]
    if b.op == "ite" and b.args[0] is c:
        b = b.args[2]
    if c is TRUE or a is b:
        return a
    if c is FALSE:
        return b
    if a.width == 1:
        if a is TRUE or a is c:
            return or_(c, b)
        if a is FALSE:
            return and_(not_(c), b)
        if b is TRUE:
            return or_(not_(c), a)
        if b is FALSE or b is c:
            return and_(c, a)
    return node("ite", a.width, (c, a, b))
