"""IEEE 754 operations on bit patterns.

Signs, classes and comparisons are plain bit-vector terms. Only rounding arithmetic needs a float operator, and where it
can, that operator sees magnitudes alone, so that two sides which differ in signs or in NaN bits share it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from speccheck.term import softfloat
from speccheck.term.arithmetic import absolute, add, eq, neg, slt, sub, ult
from speccheck.term.bits import concat, extract, lshr, shl, sign_extend, top_bit, zero_extend
from speccheck.term.logic import all_of, and_, any_of, fold, is_value, ite, not_, or_, ordered, xor
from speccheck.term.node import FALSE, Op, Term, const, node, remembered
from speccheck.term.softfloat import Format, Rounding, data_of, parameters

_LOOK_THROUGH = 6
_CONNECTIVES: dict[str, Callable[..., Term]] = {"not": not_, "xor": xor, "ite": ite, "and": lambda *x: all_of(x)}


class Mode(NamedTuple):
    """A rounding mode: how it rounds the magnitude of a positive result, and that of a negative one."""

    positive: Rounding
    negative: Rounding


NEAREST, NEAREST_AWAY, TOWARD_ZERO = Mode("even", "even"), Mode("away", "away"), Mode("down", "down")
UPWARD, DOWNWARD = Mode("up", "down"), Mode("down", "up")
MODES = (TOWARD_ZERO, NEAREST, UPWARD, DOWNWARD, NEAREST_AWAY)
"""In the order in which C's `FLT_ROUNDS` numbers them."""


@remembered
def parts(fmt: Format, x: Term, depth: int = _LOOK_THROUGH) -> tuple[Term, Term]:
    """Sign and magnitude, with NaN bits left out: if `x` is a NaN, they make some NaN."""
    if x.op == "with_nan" and x.data == fmt:
        return parts(fmt, x.args[0], depth)
    if depth and x.op == "ite":
        c, (sa, ma), (sb, mb) = x.args[0], parts(fmt, x.args[1], depth - 1), parts(fmt, x.args[2], depth - 1)
        return ite(c, sa, sb), ite(c, ma, mb)
    sign, size = top_bit(x), extract(x, x.width - 2, 0)
    if depth and size.op == "extract" and size.data[1] == 0 and size.args[0].width == x.width and size.args[0] is not x:
        # Another float's magnitude under a new sign.
        inner = size.args[0]
        inner_sign, size = parts(fmt, inner, depth - 1)
        own = top_bit(inner)
        return inner_sign if sign is own else not_(inner_sign) if sign is not_(own) else sign, size
    return sign, size


def magnitude(fmt: Format, x: Term) -> Term:
    return parts(fmt, x)[1]


def _size(fmt: Format, value: int) -> Term:
    return const(fmt.width - 1, value)


def nan_size(fmt: Format, size: Term) -> Term:
    """Whether a magnitude is a NaN's."""
    if size.op == "float_of_unsigned" and size.data == fmt:
        return FALSE
    if size.op == "float_convert" and size.data[1] == fmt:
        return nan_size(size.data[0], size.args[0])
    return ult(_size(fmt, fmt.infinity), size)


@remembered
def is_nan(fmt: Format, x: Term) -> Term:
    return nan_size(fmt, magnitude(fmt, x))


@remembered
def is_inf(fmt: Format, x: Term) -> Term:
    return eq(magnitude(fmt, x), _size(fmt, fmt.infinity))


@remembered
def is_zero(fmt: Format, x: Term) -> Term:
    return eq(magnitude(fmt, x), _size(fmt, 0))


def is_subnormal(fmt: Format, x: Term) -> Term:
    return and_(not_(is_zero(fmt, x)), ult(magnitude(fmt, x), _size(fmt, 1 << fmt.fraction)))


def with_sign(x: Term, sign: Term) -> Term:
    return concat(sign, extract(x, x.width - 2, 0))


def negate(x: Term) -> Term:
    return with_sign(x, not_(top_bit(x)))


def with_nan(fmt: Format, x: Term, nan: Term) -> Term:
    """`x`, unless it is a NaN: then `nan`, or the preferred NaN if that is none."""
    if x.op == "with_nan" and x.data == fmt:
        x = x.args[0]
    if is_nan(fmt, x) is FALSE:
        return x
    return fold("with_nan", fmt.width, (x, nan), fmt)


@remembered
def less(fmt: Format, a: Term, b: Term) -> Term:
    (sa, ma), (sb, mb) = parts(fmt, a), parts(fmt, b)
    apart = all_of((sa, not_(and_(is_zero(fmt, a), is_zero(fmt, b)))))
    in_order = ite(xor(sa, sb), apart, ite(sa, ult(mb, ma), ult(ma, mb)))
    return all_of((not_(is_nan(fmt, a)), not_(is_nan(fmt, b)), in_order))


@remembered
def equal(fmt: Format, a: Term, b: Term) -> Term:
    (sa, ma), (sb, mb) = parts(fmt, a), parts(fmt, b)
    return all_of((not_(is_nan(fmt, a)), not_(is_nan(fmt, b)), eq(ma, mb), or_(eq(sa, sb), is_zero(fmt, a))))


def operation(op: Op, width: int, args: tuple[Term, ...], data: Any) -> Term:
    """One of the `float_` operators, simplified."""
    if op in ("float_add", "float_mul"):
        args = ordered(*args)
    # The rules for arithmetic were checked for ties to even alone.
    rule = _RULES.get(op) if op == "float_round" or parameters(data).rounding == "even" else None
    simpler = rule(data, *args) if rule and any(arg.op != "const" for arg in args) else None
    if simpler is not None:
        return simpler
    a = args[0]
    if a.op == "ite" and all(arg.op == "const" for arg in args[1:]) and "const" in (a.args[1].op, a.args[2].op):
        return ite(a.args[0], *(fold(op, width, (arm, *args[1:]), data) for arm in a.args[1:]))
    return fold(op, width, args, data)


def _quieted(fmt: Format, size: Term) -> Term:
    return ite(nan_size(fmt, size), _size(fmt, fmt.nan), size)


def _simplify_product(fmt: Format, a: Term, b: Term) -> Term | None:
    if is_value(b, fmt.one):
        return _quieted(fmt, a)
    if is_value(b, 0):
        return ite(ult(a, _size(fmt, fmt.infinity)), b, _size(fmt, fmt.nan))
    if is_value(b, fmt.one + (1 << fmt.fraction)):
        positive = concat(FALSE, a)
        return extract(node("float_add", fmt.width, (positive, positive), fmt), fmt.width - 2, 0)
    return None


def _simplify_quotient(fmt: Format, a: Term, b: Term) -> Term | None:
    if b.op == "const" and b.data % (1 << fmt.fraction) == 0 and 0 < b.data < 2 * fmt.one:
        return operation("float_mul", a.width, (a, _size(fmt, softfloat.divide(fmt, fmt.one, b.data))), fmt)
    return None


def _simplify_fused(fmt: Format, a: Term, b: Term, c: Term) -> Term | None:
    if is_value(b, fmt.one):
        return operation("float_add", fmt.width, (a, c), fmt)
    return None


def _simplify_conversion(formats: tuple[Format, Format], a: Term) -> Term | None:
    source, target = formats
    if a.op == "float_convert" and a.data[1] == source and source.holds(a.data[0]):
        # The first conversion was exact.
        first = a.data[0]
        if first == target:
            return _quieted(target, a.args[0])
        return node("float_convert", target.width - 1, a.args, (first, target))
    return None


def _is_whole(fmt: Format, size: Term, depth: int = 2) -> bool:
    """Whether rounding leaves a magnitude as it is."""
    if size.op == "ite":
        return depth > 0 and all(_is_whole(fmt, arm, depth - 1) for arm in size.args[1:])
    return (size.op == "float_round" and size.data[0] == fmt) or (size.op == "float_of_unsigned" and size.data == fmt)


def _simplify_rounding(data: tuple[Format, Rounding], a: Term) -> Term | None:
    if _is_whole(data[0], a):
        return a
    return None


_RULES: dict[str, Callable[..., Term | None]] = {
    "float_round": _simplify_rounding,
    "float_mul": _simplify_product,
    "float_div": _simplify_quotient,
    "float_fma": _simplify_fused,
    "float_convert": _simplify_conversion,
}


def _result(fmt: Format, x: Term) -> Term:
    """Every NaN that arithmetic gives is the preferred one, whatever `parts` made of its operands."""
    return with_nan(fmt, x, const(fmt.width, fmt.nan))


def _rounded(op: Op, sign: Term, sizes: tuple[Term, ...], mode: Mode, *formats: Format) -> Term:
    """The magnitude that an operator gives, for a result of this sign."""
    width = formats[-1].width - 1
    by_way = {way: operation(op, width, sizes, data_of(way, *formats)) for way in dict.fromkeys(mode)}
    return ite(sign, by_way[mode.negative], by_way[mode.positive])


def _on_magnitudes(op: Op, sign: Term, sizes: tuple[Term, ...], mode: Mode, *formats: Format) -> Term:
    size, fmt = _rounded(op, sign, sizes, mode, *formats), formats[-1]
    if size.op == "ite" and size is _quieted(fmt, size.args[2]):
        size = size.args[2]
    return _result(fmt, concat(sign, size))


def _sign_unless_zero(sign: Term, size: Term) -> Term:
    """The sign wherever the magnitude is neither zero nor a NaN's, so without what was done to zeros."""
    sizes, tests = [size], set()
    for each in sizes:
        tests.add(eq(each, const(each.width, 0)))
        if len(sizes) < 4 * _LOOK_THROUGH and each.op in ("float_mul", "float_div", "float_convert", "float_round"):
            sizes += each.args if each.op == "float_mul" else each.args[:1]

    def without(term: Term, depth: int) -> Term:
        if term in tests and term.op != "const":
            return FALSE
        if not depth or term.width > 1 or term.op not in _CONNECTIVES:
            return term
        return _CONNECTIVES[term.op](*(without(arg, depth - 1) for arg in term.args))

    return without(sign, _LOOK_THROUGH)


def plus(fmt: Format, a: Term, b: Term, mode: Mode = NEAREST) -> Term:
    """The signs of zeros are kept away from the operator: they matter only where both operands are zeros."""
    if mode == DOWNWARD:
        # The mirror image of rounding upward, which also makes `x - x` negative zero, as IEEE 754 asks.
        return _result(fmt, negate(plus(fmt, negate(a), negate(b), UPWARD)))
    (sa, ma), (sb, mb) = parts(fmt, a), parts(fmt, b)
    if is_value(ma, 0) or is_value(mb, 0):
        sign, size = (sb, mb) if is_value(ma, 0) else (sa, ma)
        return _result(fmt, concat(ite(eq(size, _size(fmt, 0)), and_(sa, sb), sign), size))
    plain = _sign_unless_zero(sa, ma), _sign_unless_zero(sb, mb)
    args = concat(plain[0], ma), concat(plain[1], mb)
    total = operation("float_add", fmt.width, args, data_of(mode.positive, fmt))
    if plain != (sa, sb):
        # A zero sum is negative only if both operands are.
        total = with_sign(total, ite(is_zero(fmt, total), and_(sa, sb), top_bit(total)))
    return _result(fmt, total)


def times(fmt: Format, a: Term, b: Term, mode: Mode = NEAREST) -> Term:
    (sa, ma), (sb, mb) = parts(fmt, a), parts(fmt, b)
    return _on_magnitudes("float_mul", xor(sa, sb), (ma, mb), mode, fmt)


def over(fmt: Format, a: Term, b: Term, mode: Mode = NEAREST) -> Term:
    (sa, ma), (sb, mb) = parts(fmt, a), parts(fmt, b)
    return _on_magnitudes("float_div", xor(sa, sb), (ma, mb), mode, fmt)


def modulo(fmt: Format, a: Term, b: Term) -> Term:
    sign, size = parts(fmt, a)
    return _on_magnitudes("float_mod", sign, (size, magnitude(fmt, b)), NEAREST, fmt)


def fused(fmt: Format, a: Term, b: Term, c: Term, mode: Mode = NEAREST) -> Term:
    if mode == DOWNWARD:
        return _result(fmt, negate(fused(fmt, negate(a), b, negate(c), UPWARD)))
    (sa, ma), (sb, mb) = parts(fmt, a), parts(fmt, b)
    ma, mb = ordered(ma, mb)
    args = concat(xor(sa, sb), ma), concat(FALSE, mb), concat(*parts(fmt, c))
    return _result(fmt, operation("float_fma", fmt.width, args, data_of(mode.positive, fmt)))


def square_root(fmt: Format, x: Term, mode: Mode = NEAREST) -> Term:
    sign, size = parts(fmt, x)
    root = operation("float_sqrt", size.width, (size,), data_of(mode.positive, fmt))
    return _result(fmt, concat(sign, ite(and_(sign, not_(is_zero(fmt, x))), _size(fmt, fmt.nan), root)))


def round_to_integer(fmt: Format, x: Term, mode: Mode = NEAREST) -> Term:
    sign, size = parts(fmt, x)
    rounded = (operation("float_round", size.width, (size,), (fmt, way)) for way in (mode.negative, mode.positive))
    return _result(fmt, concat(sign, ite(sign, *rounded)))


def convert(source: Format, target: Format, x: Term, mode: Mode = NEAREST) -> Term:
    if source == target:
        return _result(target, x)
    sign, size = parts(source, x)
    return _on_magnitudes("float_convert", sign, (size,), NEAREST if target.holds(source) else mode, source, target)


def of_signed(fmt: Format, x: Term, mode: Mode = NEAREST) -> Term:
    size = absolute(x)
    while size.op == "concat" and is_value(size.args[0], 0):
        size = size.args[1]
    return concat(top_bit(x), _rounded("float_of_unsigned", top_bit(x), (size,), mode, fmt))


def to_signed(fmt: Format, x: Term, width: int) -> Term:
    """Truncated toward zero and clamped to a signed integer's range, its minimum left out. A NaN gives 0."""
    sign, size = parts(fmt, x)
    if size.op == "float_of_unsigned" and size.data == fmt and _converts_back(fmt, size.args[0].width, width):
        whole = zero_extend(size.args[0], width)
        return ite(sign, neg(whole), whole)
    room = max(width, fmt.fraction + 1, fmt.exponent) + 2
    field = zero_extend(extract(size, size.width - 1, fmt.fraction), room)
    significand = zero_extend(concat(const(1, 1), extract(size, fmt.fraction - 1, 0)), room)
    power = sub(field, const(room, fmt.bias + fmt.fraction))
    whole = ite(top_bit(power), lshr(significand, neg(power)), shl(significand, power))
    too_large = any_of((is_inf(fmt, x), slt(const(room, fmt.bias + width - 2), field)))
    clamped = ite(too_large, const(width, (1 << (width - 1)) - 1), extract(whole, width - 1, 0))
    return ite(is_nan(fmt, x), const(width, 0), ite(sign, neg(clamped), clamped))


def _converts_back(fmt: Format, source: int, target: int) -> bool:
    """Whether every unsigned integer of the `source` width is exactly a float, and fits the signed `target` width."""
    return source <= min(fmt.fraction + 1, fmt.bias, target - 1)


def scale(fmt: Format, x: Term, power: Term, mode: Mode = NEAREST) -> Term:
    """`x * 2**power`, rounded once: the product is exact in a format with more exponent bits."""
    wide = Format(max(fmt.exponent, fmt.fraction.bit_length()) + 4, fmt.fraction)
    room = max(power.width, wide.exponent) + 1
    reach = 2 * (fmt.bias + fmt.fraction + 1)
    low, high, power = const(room, -reach), const(room, reach), sign_extend(power, room)
    power = ite(slt(power, low), low, ite(slt(high, power), high, power))
    field = extract(add(power, const(room, wide.bias)), wide.exponent - 1, 0)
    factor = concat(FALSE, concat(field, const(wide.fraction, 0)))
    return convert(wide, fmt, times(wide, convert(fmt, wide, x), factor), mode)
