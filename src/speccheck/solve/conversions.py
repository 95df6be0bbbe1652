"""Rewrite conversions to floats as bit-vector circuits.

Solvers finish these sooner than their own conversion operators, and they work in any format.
"""

from __future__ import annotations

from speccheck.term.arithmetic import add, eq, slt, sub, ult
from speccheck.term.bits import concat, extract, lshr, shl, zero_extend
from speccheck.term.floats import nan_size
from speccheck.term.logic import and_, ite, not_, or_
from speccheck.term.node import FALSE, FLOAT, Term, const
from speccheck.term.rewrite import transform
from speccheck.term.softfloat import Format, Rounding, parameters


def without_conversions(formula: Term) -> Term:
    """An equivalent formula, with a circuit in place of each conversion."""
    return transform([formula], lowered, FLOAT)[0]


def lowered(term: Term) -> Term:
    if term.op == "float_of_unsigned":
        return _of_unsigned(*parameters(term.data)[1:], term.args[0])
    if term.op == "float_convert":
        return _converted(*parameters(term.data), term.args[0])
    return term


def _is_zero(x: Term) -> Term:
    return eq(x, const(x.width, 0))


def _normalised(x: Term, room: int) -> tuple[Term, Term]:
    """`x` shifted left until its top bit is set, and the length of that shift, as a term of `room` bits."""
    count = const(1, 0)
    for level in reversed(range((x.width - 1).bit_length())):
        empty = _is_zero(extract(x, x.width - 1, x.width - (1 << level)))
        x, count = ite(empty, shl(x, const(x.width, 1 << level)), x), concat(count, empty)
    return x, zero_extend(count, room)


def _rounded(fmt: Format, rounding: Rounding, field: Term, digits: Term) -> Term:
    """The magnitude with this exponent field and the `digits` that follow the hidden bit."""
    digits = concat(digits, const(max(fmt.fraction + 2 - digits.width, 1), 0))
    cut = digits.width - fmt.fraction
    kept = concat(extract(field, fmt.exponent - 1, 0), extract(digits, digits.width - 1, cut))
    half, odd = extract(digits, cut - 1, cut - 1), extract(digits, cut, cut)
    sticky = not_(_is_zero(extract(digits, cut - 2, 0)))
    up = {"even": and_(half, or_(odd, sticky)), "away": half, "up": or_(half, sticky), "down": FALSE}[rounding]
    too_large = not_(slt(field, const(field.width, (1 << fmt.exponent) - 1)))
    largest = fmt.infinity - (rounding == "down")
    return ite(too_large, const(kept.width, largest), add(kept, zero_extend(up, kept.width)))


def _of_unsigned(fmt: Format, rounding: Rounding, x: Term) -> Term:
    x = zero_extend(x, max(x.width, 2))
    room = max(fmt.exponent, x.width.bit_length()) + 2
    digits, shift = _normalised(x, room)
    field = sub(const(room, fmt.bias + x.width - 1), shift)
    return ite(_is_zero(x), const(fmt.width - 1, 0), _rounded(fmt, rounding, field, extract(digits, x.width - 2, 0)))


def _converted(source: Format, target: Format, rounding: Rounding, size: Term) -> Term:
    room = max(source.exponent, target.exponent, source.fraction.bit_length()) + 3
    written = extract(size, size.width - 1, source.fraction)
    is_normal = not_(_is_zero(written))
    digits = concat(is_normal, extract(size, source.fraction - 1, 0))
    field = add(ite(is_normal, zero_extend(written, room), const(room, 1)), const(room, target.bias - source.bias))
    if target.bias > source.bias:
        moved, shift = _normalised(digits, room)
        digits, field = ite(is_normal, digits, moved), ite(is_normal, field, sub(field, shift))
    if target.bias - source.bias < source.fraction:
        # The result may be subnormal, and its digits then shift right. They are padded first, so that rounding still
        # sees those that would drop off.
        reach, tiny = target.fraction + 2, slt(field, const(room, 1))
        by = sub(const(room, 1), field)
        wide = concat(digits, const(max(reach, room), 0))
        slid = ite(
            ult(by, const(room, min(reach, (1 << room) - 1))),
            lshr(wide, zero_extend(by, wide.width)),
            # Far below the least subnormal. That it is not zero matters only when rounding up.
            const(wide.width, int(rounding == "up")),
        )
        digits = ite(tiny, slid, wide)
        field = ite(and_(not_(tiny), extract(digits, digits.width - 1, digits.width - 1)), field, const(room, 0))
    finite = _rounded(target, rounding, field, extract(digits, digits.width - 2, 0))
    width = target.width - 1
    special = ite(nan_size(source, size), const(width, target.nan), const(width, target.infinity))
    return ite(ult(size, const(size.width, source.infinity)), ite(_is_zero(size), const(width, 0), finite), special)
