"""Compare a value with `base + 16`, `base + 32` and so on through one difference. The formula stays equivalent.

A solver that works bit by bit builds an adder for each sum, and is slow to see how they are related. Here all of those
comparisons become ones of `value - base`, or of `base`, with a constant.
"""

from __future__ import annotations

from collections import Counter

from speccheck.term.arithmetic import eq, ult
from speccheck.term.linear import difference, split_constant
from speccheck.term.logic import and_, is_value, ite, not_, or_
from speccheck.term.node import TRUE, Term, const, walk
from speccheck.term.rewrite import transform


def without_offsets(formula: Term) -> Term:
    compared = {arg for term in walk([formula]) if term.op == "ult" for arg in term.args}
    bases = Counter(_base(each) for each in compared)

    def change(term: Term) -> Term:
        if term.op == "ult" and any(each.op == "add" and bases[_base(each)] > 1 for each in term.args):
            return less(*term.args)
        return term

    return transform([formula], change)[0]


def _base(term: Term) -> Term:
    """Beneath all the constants that are added and the zeros that are put on top."""
    while True:
        base, number = split_constant(term)
        if (inner := base if number else _narrower(term)) is None:
            return term
        term = inner


def _narrower(term: Term) -> Term | None:
    return term.args[1] if term.op == "concat" and is_value(term.args[0], 0) else None


def less(a: Term, b: Term) -> Term:
    """`ult(a, b)`."""
    (x, m), (y, n) = split_constant(a), split_constant(b)
    if y is not None and n:
        narrow_a, narrow_y = _narrower(a), _narrower(y)
        if narrow_a and narrow_y and narrow_a.width == narrow_y.width and not n >> narrow_y.width:
            # The sum has room to spare, so it cannot wrap.
            return or_(less(narrow_a, narrow_y), _is_below(difference(narrow_a, narrow_y), n))
        if x is None:
            return not_(_is_below(b, m + 1))
        is_before, is_near = less(a, y), _is_below(difference(a, y), n)
        return ite(ult(const(y.width, ~n), y), and_(is_before, is_near), or_(is_before, is_near))
    if x is not None and m:
        if y is None:
            return _is_below(a, n)
        return and_(not_(less(b, a)), not_(eq(difference(b, x), const(a.width, m))))
    return ult(a, b)


def _is_below(a: Term, limit: int) -> Term:
    """`a < limit`. For `base + number`, that is a range of `base`, which may wrap round."""
    if limit >> a.width:
        return TRUE
    base, number = split_constant(a)
    if base is None or not number:
        return ult(a, const(a.width, limit))
    start, end = const(a.width, -number), const(a.width, limit - number)
    from_start, before_end = not_(ult(base, start)), ult(base, end)
    return and_(from_start, before_end) if start.data <= end.data else or_(from_start, before_end)
