"""Theorems that a solver would take seconds to find again. Each replaces a term by an equal one.

They look three operators deep, and are of use only once the readings of undef have been matched. So they are applied
to a whole formula, and not while terms are built.
"""

from __future__ import annotations

from speccheck.term import arithmetic, floats
from speccheck.term.arithmetic import eq
from speccheck.term.bits import extract
from speccheck.term.logic import and_, ite, ones, or_
from speccheck.term.node import FALSE, FLOAT, NONLINEAR, Term, const
from speccheck.term.rewrite import transform
from speccheck.term.softfloat import Format, parameters

_OVERFLOWS = {"udiv": arithmetic.umulo, "sdiv": arithmetic.smulo}
_REMAINDERS = {"udiv": arithmetic.urem, "sdiv": arithmetic.srem}


def with_identities(formula: Term) -> Term:
    return transform([formula], simpler, FLOAT | NONLINEAR)[0]


def simpler(term: Term) -> Term:
    match term.op:
        case "udiv" | "sdiv":
            return _quotient_of_product(term) or term
        case "umulo" | "smulo":
            return _overflow_of_quotient(term) or term
        case "add":
            return _remainder(term) or term
        case "extract":
            return _below_the_sign(term) or term
        case "float_convert":
            return _rounded_once(term) or term
    return term


def _quotient_of_product(term: Term) -> Term | None:
    """`a * b / b` is `a`, unless the product overflows or `b` is 0."""
    product, b = term.args
    if product.op != "mul" or b not in product.args:
        return None
    a = product.args[product.args[0] is b]
    overflows = simpler(_OVERFLOWS[term.op](a, b))
    return ite(or_(overflows, eq(b, const(b.width, 0))), term, a)


def _overflow_of_quotient(term: Term) -> Term | None:
    """`a / b * b` overflows only where the quotient itself did."""
    for quotient, b in (term.args, term.args[::-1]):
        if _OVERFLOWS.get(quotient.op) is getattr(arithmetic, term.op) and quotient.args[1] is b:
            least = const(b.width, 1 << (b.width - 1))
            return and_(eq(quotient.args[0], least), eq(b, ones(b.width))) if term.op == "smulo" else FALSE
    return None


def _remainder(term: Term) -> Term | None:
    """`a - a / b * b`."""
    for a, negated in (term.args, term.args[::-1]):
        factors = negated.args[0].args if negated.op == "neg" and negated.args[0].op == "mul" else ()
        for quotient, b in (factors, factors[::-1]) if factors else ():
            if quotient.op in _REMAINDERS and quotient.args == (a, b):
                return _REMAINDERS[quotient.op](a, b)
    return None


def _below_the_sign(term: Term) -> Term | None:
    """The payload of a result does not depend on the sign that it would have if it were a number."""
    (whole,), (high, low) = term.args, term.data
    if whole.op != "with_nan" or high == whole.width - 1:
        return None
    return extract(floats.with_nan(whole.data, floats.with_sign(whole.args[0], FALSE), whole.args[1]), high, low)


def rounds_alike(narrow: Format, wide: Format) -> bool:
    """Whether rounding to `wide` first makes no difference (Figueroa's theorem), even beside the subnormals."""
    digits = narrow.fraction + 1
    return wide.fraction + 1 >= 2 * digits + 2 and 1 << (wide.exponent - 1) >= (1 << narrow.exponent) + 4 * digits


def _rounded_once(term: Term) -> Term | None:
    """A product, quotient or root of narrow floats that is taken in a wide format, and then cut down."""
    (inner,), outer = term.args, parameters(term.data)
    wide, narrow = outer.source, outer.result
    if inner.op not in ("float_mul", "float_div", "float_sqrt") or not rounds_alike(narrow, wide):
        return None
    is_nearest = outer.rounding == parameters(inner.data).rounding == "even"
    if not is_nearest or any(arg.op != "float_convert" or arg.data != (narrow, wide) for arg in inner.args):
        return None
    return floats.operation(inner.op, term.width, tuple(arg.args[0] for arg in inner.args), narrow)
