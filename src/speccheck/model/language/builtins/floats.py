"""Built-in functions on floats."""

from __future__ import annotations

from collections.abc import Callable

from speccheck import limits
from speccheck.ir.types import FloatType
from speccheck.model.language import numbers
from speccheck.model.language.builtins.float_encoding import decoded, encoded, with_nan
from speccheck.model.language.builtins.integers import slice_of
from speccheck.model.language.builtins.rounding import in_mode
from speccheck.model.language.builtins.table import (
    builtin,
    define_builtin,
    float_type_of,
    format_of,
    int_type_of,
    scalar_of,
)
from speccheck.model.language.scope import Scope
from speccheck.model.language.values import Mismatch, Scalar, Value, boolean, same_type, static, whole
from speccheck.term import bits, floats
from speccheck.term.floats import Mode
from speccheck.term.logic import and_, any_of, not_, or_
from speccheck.term.node import FALSE, Term, const
from speccheck.term.softfloat import Format


def _test(signature: str, compute: Callable[..., Term]) -> None:
    def run(scope: Scope, *values: Value) -> Value:
        operands = same_type(*values)
        return boolean(compute(format_of(operands[0]), *[decoded(scope, x) for x in operands]))

    define_builtin("floats", signature, run, wants_scope=True)


def _arithmetic(signature: str, compute: Callable[..., Term], *, rounds: bool = True) -> None:
    """`compute` takes the format, the operands and a rounding mode."""
    count = signature.count(",") + 1

    def run(scope: Scope, *values: Value) -> Value:
        operands = same_type(*values[:count])
        type_, terms = float_type_of(operands[0]), [decoded(scope, x) for x in operands]
        given = values[count:] if rounds else ("nearest",)
        return encoded(scope, type_, in_mode(scope, lambda mode: compute(type_.format, *terms, mode), *given), operands)

    define_builtin("floats", signature, run, wants_scope=True, rounds=rounds)


def _on_sign(signature: str, sign: Callable[..., Term]) -> None:
    def run(*values: Value) -> Value:
        operands = same_type(*values)
        return Scalar(float_type_of(operands[0]), floats.with_sign(operands[0].bits, sign(operands[-1].bits)))

    define_builtin("floats", signature, run)


def _to_integer(name: str, mode: Mode) -> None:
    _arithmetic(f"{name}(x)", lambda fmt, x, _: floats.round_to_integer(fmt, x, mode), rounds=False)


def _is_signalling(fmt: Format, x: Term) -> Term:
    return and_(floats.is_nan(fmt, x), not_(bits.extract(x, fmt.fraction - 1, fmt.fraction - 1)))


def _is_normal(fmt: Format, x: Term) -> Term:
    return not_(any_of(test(fmt, x) for test in (floats.is_nan, floats.is_inf, floats.is_zero, floats.is_subnormal)))


def _minus(fmt: Format, a: Term, b: Term, mode: Mode) -> Term:
    return floats.plus(fmt, a, floats.negate(b), mode)


_test("is_nan(x)", floats.is_nan)
_test("is_inf(x)", floats.is_inf)
_test("is_zero(x)", floats.is_zero)
_test("is_subnormal(x)", floats.is_subnormal)
_test("is_normal(x)", _is_normal)
_test("is_signalling(x)", _is_signalling)
_test("flt(a, b)", floats.less)
_test("fle(a, b)", lambda *x: or_(floats.less(*x), floats.equal(*x)))
_test("feq(a, b)", floats.equal)
_arithmetic("fadd(a, b)", floats.plus)
_arithmetic("fsub(a, b)", _minus)
_arithmetic("fmul(a, b)", floats.times)
_arithmetic("fdiv(a, b)", floats.over)
_arithmetic(
    "fmod(a, b)",
    lambda fmt, a, b, _: floats.modulo(fmt, a, b),
    rounds=False,
)
_arithmetic("fma(a, b, c)", floats.fused)
_arithmetic("sqrt(x)", floats.square_root)
_on_sign("fneg(x)", lambda x: not_(bits.top_bit(x)))
_on_sign("fabs(x)", lambda _: FALSE)
_on_sign("copysign(a, b)", bits.top_bit)
_arithmetic("round_whole(x)", floats.round_to_integer)
_to_integer("round_even", floats.NEAREST)
_to_integer("round_away", floats.NEAREST_AWAY)
_to_integer("round_to_zero", floats.TOWARD_ZERO)
_to_integer("round_down", floats.DOWNWARD)
_to_integer("round_up", floats.UPWARD)


@builtin("floats", "with_nan(x, nan)", wants_scope=True)
def _with_nan(scope: Scope, x: Value, nan: Value) -> Scalar:
    return with_nan(scope, *same_type(x, nan))


def _constant(type_: FloatType, value: int) -> Scalar:
    return Scalar(type_, const(type_.width, type_.encoded(value)))


@builtin("floats", "infinity(T)")
def _infinity(type_: Value) -> Scalar:
    return _constant(float_type_of(type_), format_of(type_).infinity)


@builtin("floats", "preferred_nan(T)")
def _preferred_nan(type_: Value) -> Scalar:
    return _constant(float_type_of(type_), format_of(type_).nan)


@builtin("floats", "fraction(x)")
def _fraction(x: Value) -> Value:
    return slice_of(x, 0, format_of(x).fraction)


@builtin("floats", "exponent(x)")
def _exponent(x: Value) -> Value:
    type_ = float_type_of(x)
    return slice_of(x, type_.width - 1 - type_.format.exponent, type_.format.exponent)


@builtin("types", "float_type(e, f)")
def _float_type(exponent: Value, fraction: Value) -> FloatType:
    fmt = Format(static(exponent), static(fraction))
    if not (2 <= fmt.exponent <= limits.EXPONENT_WIDTH and 1 <= fmt.fraction <= limits.FRACTION_WIDTH):
        most = f"2 to {limits.EXPONENT_WIDTH} exponent bits and 1 to {limits.FRACTION_WIDTH} fraction bits"
        raise Mismatch(f"a float has {most}, not {fmt.exponent} and {fmt.fraction}")
    return FloatType(f"float_type({fmt.exponent}, {fmt.fraction})", fmt)


def _exact(n: Value) -> Term:
    """A whole number as signed bits, as few as hold it."""
    low, high = numbers.bounds(whole(n))
    return numbers.to_bits(n, max((~low if low < 0 else low).bit_length(), max(high, 0).bit_length()) + 1)


@builtin("floats", "convert(x, T)", wants_scope=True, rounds=True)
def _convert(scope: Scope, x: Value, type_: Value, *given: Value) -> Scalar:
    source, target, term = format_of(x), float_type_of(type_), decoded(scope, scalar_of(x))
    return encoded(
        scope, target, in_mode(scope, lambda mode: floats.convert(source, target.format, term, mode), *given)
    )


@builtin("floats", "to_float(n, T)", wants_scope=True, rounds=True)
def _to_float(scope: Scope, n: Value, type_: Value, *given: Value) -> Scalar:
    target = float_type_of(type_)
    return encoded(scope, target, in_mode(scope, lambda mode: floats.of_signed(target.format, _exact(n), mode), *given))


@builtin("floats", "to_whole(x, T)", wants_scope=True)
def _to_whole(scope: Scope, x: Value, type_: Value) -> Value:
    return numbers.signed(floats.to_signed(format_of(x), decoded(scope, scalar_of(x)), int_type_of(type_).width + 2))


@builtin("floats", "scale(x, n)", wants_scope=True, rounds=True)
def _scale(scope: Scope, x: Value, n: Value, *given: Value) -> Scalar:
    type_, term = float_type_of(x), decoded(scope, scalar_of(x))
    scaled = in_mode(scope, lambda mode: floats.scale(type_.format, term, _exact(n), mode), *given)
    return encoded(scope, type_, scaled, [scalar_of(x)])
