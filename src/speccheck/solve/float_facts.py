"""True facts about each float operator, such as that `x * 0` is zero or NaN.

They are all that the solver knows of an operator once `abstraction.py` has replaced it by a variable. A "size" here is
a magnitude: a float without its sign bit.
"""

from __future__ import annotations

from speccheck.solve.smtlib import result_format
from speccheck.term.arithmetic import eq, ule, ult
from speccheck.term.bits import extract, top_bit
from speccheck.term.floats import nan_size
from speccheck.term.logic import all_of, and_, any_of, implies, ite, not_, or_, xor
from speccheck.term.node import TRUE, Term, const
from speccheck.term.softfloat import Format, parameters


class _Size:
    """Tests on a magnitude: whether it is a NaN, infinite or zero, and how it compares with 1."""

    def __init__(self, fmt: Format, size: Term) -> None:
        self.bits = size
        self.nan = nan_size(fmt, size)
        self.inf = eq(size, const(size.width, fmt.infinity))
        self.zero = eq(size, const(size.width, 0))
        self.at_least_one = ule(const(size.width, fmt.one), size)
        self.at_most_one = ule(size, const(size.width, fmt.one))


def _size_of(whole: Term) -> Term:
    return extract(whole, whole.width - 2, 0)


def facts(operation: Term, result: Term, *, only_nans: bool = False) -> Term:
    """What is true whenever `result` equals the operation."""
    fmt = result_format(operation)
    if operation.op in ("float_add", "float_fma"):
        is_nan, known = (_sum if operation.op == "float_add" else _fused)(fmt, operation.args, result)
        r = _Size(fmt, _size_of(result))
    else:
        r = _Size(fmt, result)
        is_nan, known = _on_magnitudes(operation, fmt, r)
    return ite(is_nan, eq(result, const(result.width, fmt.nan)), all_of([not_(r.nan), *(() if only_nans else known)]))


def _on_magnitudes(operation: Term, fmt: Format, r: _Size) -> tuple[Term, list[Term]]:
    if operation.op == "float_of_unsigned":
        (x,) = operation.args
        finite = [not_(r.inf)] if x.width <= fmt.bias else []
        return not_(TRUE), [ite(eq(x, const(x.width, 0)), r.zero, r.at_least_one), *finite]
    source = parameters(operation.data).source
    a, b = _Size(source, operation.args[0]), _Size(source, operation.args[-1])
    kept = [implies(a.zero, r.zero), implies(a.inf, r.inf)]
    sides = [implies(a.at_least_one, r.at_least_one), implies(a.at_most_one, r.at_most_one)]
    reflected = [implies(r.zero, a.zero), implies(r.inf, a.inf)]
    match operation.op:
        case "float_mul":
            bounds = [
                implies(x.at_least_one, ule(y.bits, r.bits)) if grows else implies(x.at_most_one, ule(r.bits, y.bits))
                for x, y in ((a, b), (b, a))
                for grows in (True, False)
            ]
            is_nan = any_of((a.nan, b.nan, and_(a.zero, b.inf), and_(a.inf, b.zero)))
            return is_nan, [*kept, implies(b.zero, r.zero), implies(b.inf, r.inf), *bounds]
        case "float_div":
            bounds = [
                implies(b.at_least_one, ule(r.bits, a.bits)),
                implies(b.at_most_one, ule(a.bits, r.bits)),
                implies(ule(a.bits, b.bits), r.at_most_one),
                implies(ule(b.bits, a.bits), r.at_least_one),
            ]
            is_nan = any_of((a.nan, b.nan, and_(a.zero, b.zero), and_(a.inf, b.inf)))
            return is_nan, [*kept, implies(b.zero, r.inf), implies(b.inf, r.zero), *bounds]
        case "float_mod":
            known = [ult(r.bits, b.bits), implies(ult(a.bits, b.bits), eq(r.bits, a.bits))]
            return any_of((a.nan, b.nan, a.inf, b.zero)), [*known, implies(eq(a.bits, b.bits), r.zero)]
        case "float_sqrt":
            return a.nan, kept + sides + reflected
        case "float_round":
            whole = ule(const(a.bits.width, min(fmt.one + (fmt.fraction << fmt.fraction), fmt.infinity)), a.bits)
            return a.nan, [*kept, *sides, implies(whole, eq(r.bits, a.bits)), or_(r.zero, r.at_least_one)]
    return a.nan, kept + sides + (reflected if fmt.holds(source) else [])


def _sum(fmt: Format, args: tuple[Term, ...], result: Term) -> tuple[Term, list[Term]]:
    (sa, sb, sr), (a, b, r) = map(top_bit, (*args, result)), (_Size(fmt, _size_of(x)) for x in (*args, result))
    opposite, a_is_less = xor(sa, sb), ult(a.bits, b.bits)
    larger = ite(a_is_less, b.bits, a.bits)
    otherwise = [
        eq(sr, ite(a_is_less, sb, sa)),
        implies(any_of((a.zero, b.zero, a.inf, b.inf)), eq(r.bits, larger)),
        ite(opposite, and_(not_(r.zero), ule(r.bits, larger)), ule(larger, r.bits)),
    ]
    cancels = and_(opposite, eq(a.bits, b.bits))
    is_nan = any_of((a.nan, b.nan, all_of((a.inf, b.inf, opposite))))
    return is_nan, [ite(cancels, and_(r.zero, not_(sr)), all_of(otherwise))]


def _fused(fmt: Format, args: tuple[Term, ...], result: Term) -> tuple[Term, list[Term]]:
    sa, sb, sc, sr = map(top_bit, (*args, result))
    a, b, c, r = (_Size(fmt, _size_of(x)) for x in (*args, result))
    sign, infinite, zero = xor(sa, sb), or_(a.inf, b.inf), or_(a.zero, b.zero)
    is_nan = any_of((a.nan, b.nan, c.nan, and_(infinite, zero), all_of((infinite, c.inf, xor(sign, sc)))))
    return is_nan, [
        implies(infinite, and_(r.inf, eq(sr, sign))),
        implies(c.inf, eq(result, args[2])),
        implies(zero, and_(eq(r.bits, c.bits), eq(sr, ite(c.zero, and_(sign, sc), sc)))),
        implies(and_(c.zero, not_(zero)), eq(sr, sign)),
        implies(eq(sign, sc), and_(eq(sr, sc), ule(c.bits, r.bits))),
    ]


def congruence(first: Term, first_result: Term, second: Term, second_result: Term) -> Term:
    """Ackermann's constraint for two uses of one operator: equal arguments give equal results.

    It is strengthened to allow for swapped arguments, and for changes of sign that leave the result's magnitude alone.
    """
    # Rounding upward treats the two signs differently, so there the signs must be equal too.
    if first.op not in ("float_add", "float_fma") or parameters(first.data).rounding == "up":
        same = all_of(map(eq, first.args, second.args))
        if first.op in ("float_add", "float_mul", "mul", "umulo", "smulo"):
            same = or_(same, all_of(map(eq, first.args, reversed(second.args))))
        return implies(same, eq(first_result, second_result))
    (a, b, *c), (x, y, *z) = ([_size_of(arg) for arg in term.args] for term in (first, second))
    parities = [top_bit(arg) for term in (first, second) for arg in term.args]
    differ = parities[0]
    for parity in parities[1:]:
        differ = xor(differ, parity)
    if c:
        # With a zero addend, the result's magnitude is that of the product, whatever the signs are.
        differ = and_(differ, not_(eq(c[0], const(c[0].width, 0))))
    same = all_of((not_(differ), or_(and_(eq(a, x), eq(b, y)), and_(eq(a, y), eq(b, x))), *map(eq, c, z)))
    sizes = implies(same, eq(_size_of(first_result), _size_of(second_result)))
    if not c:
        return sizes
    signs = and_(eq(xor(parities[0], parities[1]), xor(parities[3], parities[4])), eq(parities[2], parities[5]))
    return and_(sizes, implies(and_(same, signs), eq(first_result, second_result)))
