"""Built-in functions on floats."""

from __future__ import annotations

from collections.abc import Callable

from speccheck.model.language import numbers
from speccheck.model.language.builtins.integers import slice_of
from speccheck.model.language.builtins.table import (
    define_builtin,
    format_of,
    int_type_of,
    scalar_of,
    type_of,
)
from speccheck.model.language.values import (
    Scalar,
    Value,
    boolean,
    same_type,
    whole,
)
from speccheck.term import bits, floats
from speccheck.term.logic import and_, any_of, not_, or_
from speccheck.term.node import Term, const
from speccheck.term.softfloat import Format, Rounding


def _define_floats() -> None:
    def on_floats(signature: str, phrase: str, compute: Callable[..., Term], *, tests: bool = False) -> None:
        def run(*values: Value) -> Value:
            scalars = same_type(*values)
            term = compute(format_of(scalars[0]), *(scalar.bits for scalar in scalars))
            return boolean(term) if tests else Scalar(scalars[0].type, term)

        define_builtin("floats", signature, phrase, run)

    def is_signalling(fmt: Format, x: Term) -> Term:
        return and_(floats.is_nan(fmt, x), not_(bits.extract(x, fmt.fraction - 1, fmt.fraction - 1)))

    def is_normal(fmt: Format, x: Term) -> Term:
        return not_(
            any_of(test(fmt, x) for test in (floats.is_nan, floats.is_inf, floats.is_zero, floats.is_subnormal))
        )

    def rounding(name: str, phrase: str, positive: Rounding, negative: Rounding) -> None:
        on_floats(f"{name}(x)", phrase, lambda fmt, x: floats.round_to_integer(fmt, x, floats.Mode(positive, negative)))

    on_floats("is_nan(x)", "{x} is NaN", floats.is_nan, tests=True)
    on_floats("is_inf(x)", "{x} is infinite", floats.is_inf, tests=True)
    on_floats("is_zero(x)", "{x} is a zero", floats.is_zero, tests=True)
    on_floats("is_subnormal(x)", "{x} is subnormal", floats.is_subnormal, tests=True)
    on_floats("is_normal(x)", "{x} is normal", is_normal, tests=True)
    on_floats("is_signalling(x)", "{x} is a signalling NaN", is_signalling, tests=True)
    on_floats("flt(a, b)", "{a} is below {b}", floats.less, tests=True)
    on_floats("fle(a, b)", "{a} is at most {b}", lambda *x: or_(floats.less(*x), floats.equal(*x)), tests=True)
    on_floats("feq(a, b)", "{a} is numerically equal to {b}", floats.equal, tests=True)
    on_floats("fadd(a, b)", "the rounded sum of {a} and {b}", floats.plus)
    on_floats(
        "fsub(a, b)", "the rounded difference of {a} and {b}", lambda f, a, b: floats.plus(f, a, floats.negate(b))
    )
    on_floats("fmul(a, b)", "the rounded product of {a} and {b}", floats.times)
    on_floats("fdiv(a, b)", "the rounded quotient of {a} by {b}", floats.over)
    on_floats("fmod(a, b)", "the remainder of {a} by {b}, with the dividend's sign", floats.modulo)
    on_floats("fma(a, b, c)", "{a} * {b} + {c}, rounded once", floats.fused)
    on_floats("sqrt(x)", "the rounded square root of {x}", floats.square_root)
    on_floats("fneg(x)", "{x} with its sign bit flipped", lambda _, x: floats.negate(x))
    on_floats("fabs(x)", "{x} with its sign bit cleared", lambda _, x: floats.with_sign(x, const(1, 0)))
    on_floats("copysign(a, b)", "{a} with the sign bit of {b}", lambda _, a, b: floats.with_sign(a, bits.top_bit(b)))
    on_floats("with_nan(x, nan)", "{x}, or {nan} if that is a NaN", floats.with_nan)
    rounding("round_even", "{x} rounded to the nearest integer, ties to even", "even", "even")
    rounding("round_away", "{x} rounded to the nearest integer, ties away from zero", "away", "away")
    rounding("round_to_zero", "{x} rounded toward zero", "down", "down")
    rounding("round_down", "{x} rounded down", "down", "up")
    rounding("round_up", "{x} rounded up", "up", "down")

    def define(signature: str, phrase: str, run: Callable[..., Value]) -> None:
        define_builtin("floats", signature, phrase, run)

    def exact(n: Value) -> Term:
        low, high = numbers.bounds(whole(n))
        return numbers.to_bits(n, max((~low if low < 0 else low).bit_length(), max(high, 0).bit_length()) + 1)

    def typed(type_: Value, term: Term) -> Scalar:
        return Scalar(type_of(type_), term)

    define("infinity(T)", "infinity", lambda t: typed(t, const(format_of(t).width, format_of(t).infinity)))
    define("preferred_nan(T)", "the preferred NaN", lambda t: typed(t, const(format_of(t).width, format_of(t).nan)))
    define("fraction(x)", "the fraction bits of {x}", lambda x: slice_of(x, 0, format_of(x).fraction))
    define(
        "exponent(x)", "the exponent bits of {x}", lambda x: slice_of(x, format_of(x).fraction, format_of(x).exponent)
    )
    define(
        "convert(x, T)",
        "{x} rounded to {T}",
        lambda x, t: typed(t, floats.convert(format_of(x), format_of(t), scalar_of(x).bits)),
    )
    define("to_float(n, T)", "{n} rounded to {T}", lambda n, t: typed(t, floats.of_signed(format_of(t), exact(n))))
    define(
        "to_whole(x, T)",
        "the whole part of {x}, held to just beyond the range of {T}",
        lambda x, t: numbers.signed(floats.to_signed(format_of(x), scalar_of(x).bits, int_type_of(t).width + 2)),
    )
    define(
        "scale(x, n)",
        "{x} times 2 to the power {n}, rounded",
        lambda x, n: typed(x, floats.scale(format_of(x), scalar_of(x).bits, exact(n))),
    )


_define_floats()
