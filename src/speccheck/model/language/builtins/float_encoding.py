"""Between a float type's bits and the IEEE 754 layout that `term/` computes on.

The two differ only where a type stores the significand's leading bit, as x87 does. That bit should be set exactly when
the exponent is not zero. The LangRef leaves the other, non-canonical, encodings to the hardware. So the number that one
stands for is an unknown function here, and no verdict can rest on it.
"""

from __future__ import annotations

from collections.abc import Sequence

from speccheck.errors import Unsupported
from speccheck.ir.types import I1, FloatType, IntType
from speccheck.model.language.builtins.table import float_type_of
from speccheck.model.language.scope import Scope
from speccheck.model.language.values import Scalar
from speccheck.term import floats
from speccheck.term.arithmetic import eq
from speccheck.term.bits import concat, extract, top_bit
from speccheck.term.logic import all_of, ite, not_, xor
from speccheck.term.node import FALSE, TRUE, Term, const


def _size(x: Term) -> Term:
    return extract(x, x.width - 2, 0)


def _has_zero_exponent(type_: FloatType, x: Term) -> Term:
    exponent = type_.format.exponent
    return eq(extract(x, x.width - 2, x.width - 1 - exponent), const(exponent, 0))


def _is_canonical(type_: FloatType, x: Term) -> Term:
    return xor(extract(x, type_.format.fraction, type_.format.fraction), _has_zero_exponent(type_, x))


def _without_leading_bit(type_: FloatType, x: Term) -> Term:
    fraction = type_.format.fraction
    return concat(extract(x, x.width - 1, fraction + 1), extract(x, fraction - 1, 0))


def decoded(scope: Scope, x: Scalar) -> Term:
    type_ = float_type_of(x)
    if not type_.stores_leading_bit:
        return x.bits
    plain, is_canonical = _without_leading_bit(type_, x.bits), _is_canonical(type_, x.bits)
    if is_canonical is TRUE:
        return plain
    if is_canonical is FALSE:
        # LLVM folds such a constant to results that are non-canonical too, which no operation here can give.
        raise Unsupported(f"arithmetic on a non-canonical {type_} constant")
    size = scope.context.host.unknown(f"a non-canonical {type_}:value", IntType(plain.width - 1), [_size(x.bits)])
    return concat(top_bit(plain), ite(is_canonical, _size(plain), size))


def encoded(scope: Scope, type_: FloatType, result: Term, operands: Sequence[Scalar] = ()) -> Scalar:
    """Whether an operation that yields a non-canonical operand's value keeps that encoding is unknown too."""
    if not type_.stores_leading_bit:
        return Scalar(type_, result)
    fraction = type_.format.fraction
    low = concat(not_(_has_zero_exponent(type_, result)), extract(result, fraction - 1, 0))
    size = concat(extract(result, result.width - 2, fraction), low)
    for x in operands:
        if (is_canonical := _is_canonical(type_, x.bits)) is not TRUE:
            keeps = scope.context.host.unknown(f"a non-canonical {type_}:kept", I1, [_size(x.bits)])
            is_same = eq(_size(decoded(scope, x)), _size(result))
            size = ite(all_of((not_(is_canonical), keeps, is_same)), _size(x.bits), size)
    return Scalar(type_, concat(top_bit(result), size))


def with_nan(scope: Scope, x: Scalar, nan: Scalar) -> Scalar:
    type_ = float_type_of(x)
    if not type_.stores_leading_bit:
        return Scalar(type_, floats.with_nan(type_.format, x.bits, nan.bits))
    number = decoded(scope, x)
    replaced = encoded(scope, type_, floats.with_nan(type_.format, number, _without_leading_bit(type_, nan.bits)))
    return Scalar(type_, ite(floats.is_nan(type_.format, number), replaced.bits, x.bits))
