"""The expression language's functions. Each carries the phrase that stands for it in prose and in the manual."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from speccheck import limits
from speccheck.ir.function import find_attribute
from speccheck.ir.types import I1, FloatType, IntType, ScalarType, StructType, VectorType, is_scalable
from speccheck.model import numbers
from speccheck.model.scope import FreeKind, Scope
from speccheck.model.values import (
    Guarded,
    Lanes,
    Mismatch,
    Scalar,
    Value,
    boolean,
    coerce,
    condition,
    describe,
    flatten,
    integers,
    items,
    same_type,
    select,
    static,
    whole,
)
from speccheck.term import arithmetic, bits, floats
from speccheck.term.logic import all_of, and_, any_of, implies, not_, or_
from speccheck.term.node import TRUE, Term, const
from speccheck.term.softfloat import Format, Rounding


@dataclass(frozen=True, slots=True)
class Builtin:
    name: str
    parameters: tuple[str, ...]
    phrase: str
    """With a `{parameter}` for each argument. It also documents the function."""
    group: str
    run: Callable[..., Value]
    wants_scope: bool = False


BUILTINS: dict[str, Builtin] = {}
_F = TypeVar("_F", bound=Callable[..., Value])


def _define(group: str, signature: str, phrase: str, run: Callable[..., Value], *, wants_scope: bool = False) -> None:
    name, _, parameters = signature.rstrip(")").partition("(")
    BUILTINS[name] = Builtin(name, tuple(filter(None, parameters.split(", "))), phrase, group, run, wants_scope)


def _builtin(group: str, signature: str, phrase: str, *, wants_scope: bool = False) -> Callable[[_F], _F]:
    def register(run: _F) -> _F:
        _define(group, signature, phrase, run, wants_scope=wants_scope)
        return run

    return register


def _type(value: Value) -> ScalarType:
    """A type, or the type of a value or of its lanes."""
    type_ = value.type if isinstance(value, Scalar | Lanes) else I1 if isinstance(value, bool) else value
    type_ = type_.element if isinstance(type_, VectorType) else type_
    if not isinstance(type_, IntType | FloatType):
        raise Mismatch(f"expected an integer or float type, not {describe(value)}")
    return type_


def _int_type(value: Value) -> IntType:
    if not isinstance(type_ := _type(value), IntType):
        raise Mismatch(f"expected an integer type, not {type_}")
    return type_


def _format(value: Value) -> Format:
    if not isinstance(type_ := _type(value), FloatType):
        raise Mismatch(f"expected a float, not {type_}")
    return type_.format


def _scalar(value: Value) -> Scalar:
    return same_type(value)[0]


def _integer(term: Term) -> Scalar:
    return Scalar(IntType(term.width), term)


def _string(value: Value) -> str:
    if not isinstance(value, str):
        raise Mismatch(f"expected a name in quotes, not {describe(value)}")
    return value


def _define_integer_operations() -> None:
    def comparison(name: str, phrase: str, test: Callable[[Term, Term], Term]) -> None:
        def run(a: Value, b: Value) -> Value:
            x, y = integers(a, b)
            return boolean(test(x.bits, y.bits))

        _define("integers", f"{name}(a, b)", phrase, run)

    def operation(name: str, phrase: str, compute: Callable[[Term, Term], Term]) -> None:
        def run(a: Value, b: Value) -> Value:
            x, y = integers(a, b)
            return Scalar(x.type, compute(x.bits, y.bits))

        _define("integers", f"{name}(a, b)", phrase, run)

    for prefix, reading, less in (("u", "unsigned", arithmetic.ult), ("s", "signed", arithmetic.slt)):
        comparison(f"{prefix}lt", f"{{a}} < {{b}} as {reading}", less)
        comparison(f"{prefix}gt", f"{{a}} > {{b}} as {reading}", lambda a, b, less=less: less(b, a))  # type: ignore[misc]
        comparison(f"{prefix}le", f"{{a}} <= {{b}} as {reading}", lambda a, b, less=less: not_(less(b, a)))  # type: ignore[misc]
        comparison(f"{prefix}ge", f"{{a}} >= {{b}} as {reading}", lambda a, b, less=less: not_(less(a, b)))  # type: ignore[misc]
    operation("udiv", "the unsigned quotient of {a} by {b}", arithmetic.udiv)
    operation("sdiv", "the signed quotient of {a} by {b}", arithmetic.sdiv)
    operation("urem", "the unsigned remainder of {a} by {b}", arithmetic.urem)
    operation("srem", "the signed remainder of {a} by {b}", arithmetic.srem)
    operation("shl", "{a} shifted left by {b}", bits.shl)
    operation("lshr", "{a} shifted right by {b}, filled with zeros", bits.lshr)
    operation("ashr", "{a} shifted right by {b}, filled with its sign", bits.ashr)

    def resize(name: str, phrase: str, compute: Callable[[Term, int], Term], sense: int) -> None:
        def run(x: Value, type_: Value) -> Value:
            term, width = integers(x)[0].bits, _int_type(type_).width
            if (width - term.width) * sense < 0:
                raise Mismatch(f"{name} cannot make i{width} of i{term.width}: wrap(...) goes either way")
            return _integer(compute(term, width))

        _define("integers", f"{name}(x, T)", phrase, run)

    resize("zext", "{x} extended with zeros to {T}", bits.zero_extend, 1)
    resize("sext", "{x} extended with its sign to {T}", bits.sign_extend, 1)
    resize("trunc", "{x} cut down to {T}", bits.zero_extend, -1)


def _define_numbers() -> None:
    def define(signature: str, phrase: str, run: Callable[..., Value]) -> None:
        _define("whole numbers", signature, phrase, run)

    def fits(n: Value, type_: Value, *, as_signed: bool) -> Value:
        return boolean(numbers.fits(whole(n), _int_type(type_).width, as_signed=as_signed))

    define("signed(x)", "signed {x}", lambda x: numbers.signed(integers(x)[0].bits))
    define("unsigned(x)", "unsigned {x}", lambda x: numbers.unsigned(integers(x)[0].bits))
    define("wrap(n, T)", "{n} wrapped to {T}", lambda n, t: _integer(numbers.to_bits(whole(n), _int_type(t).width)))
    define("fits_signed(n, T)", "{n} fits in signed {T}", lambda n, t: fits(n, t, as_signed=True))
    define("fits_unsigned(n, T)", "{n} fits in unsigned {T}", lambda n, t: fits(n, t, as_signed=False))
    define("signed_min(T)", "the least signed {T}", lambda t: -(1 << (_int_type(t).width - 1)))
    define("signed_max(T)", "the greatest signed {T}", lambda t: (1 << (_int_type(t).width - 1)) - 1)
    define("unsigned_max(T)", "the greatest unsigned {T}", lambda t: (1 << _int_type(t).width) - 1)
    define("min(a, b)", "the lesser of {a} and {b}", lambda a, b: numbers.extreme(whole(a), whole(b), min))
    define("max(a, b)", "the greater of {a} and {b}", lambda a, b: numbers.extreme(whole(a), whole(b), max))
    define("abs(n)", "the size of {n}", lambda n: numbers.extreme(whole(n), numbers.ring("-", 0, whole(n)), max))


@_builtin("bits", "slice(x, low, count)", "{count} bits of {x} from bit {low}")
def _slice(x: Value, low: Value, count: Value) -> Scalar:
    term, start, size = _scalar(x).bits, static(low), static(count)
    if start < 0 or size < 1 or start + size > term.width:
        raise Mismatch(f"{describe(x)} has no bits {start} to {start + size - 1}")
    return _integer(bits.extract(term, start + size - 1, start))


@_builtin("bits", "bit(x, n)", "bit {n} of {x} is set")
def _bit(x: Value, n: Value) -> Value:
    index = numbers.unsigned(n.bits) if isinstance(n, Scalar) else whole(n)
    if isinstance(index, int):
        return _slice(x, index, 1) if 0 <= index < _scalar(x).bits.width else False
    room = max(_scalar(x).bits.width, index.width)
    moved = bits.lshr(bits.zero_extend(_scalar(x).bits, room), index.at(room))
    return boolean(and_(not_(numbers.less(index, 0)), bits.extract(moved, 0, 0)))


@_builtin("bits", "concat(list)", "the bits of {list} joined, the first highest")
def _concat(parts: Value) -> Scalar:
    if not items(parts):
        raise Mismatch("there is nothing to join")
    return _integer(bits.join([_scalar(part).bits for part in items(parts)]))


@_builtin("bits", "from_bits(x, T)", "{x} read as {T}")
def _from_bits(x: Value, type_: Value) -> Scalar:
    return Scalar(_type(type_), coerce(x, IntType(_type(type_).width)).bits)


@_builtin("types", "int_type(n)", "the integer type of {n} bits")
def _sized(n: Value) -> IntType:
    if not 1 <= static(n) <= 4 * limits.INTEGER_WIDTH:
        raise Mismatch(f"there is no integer type of {static(n)} bits")
    return IntType(static(n))


@_builtin("types", "lanes(v)", "the number of lanes of {v}")
def _lane_count(v: Value) -> int:
    return v.count if isinstance(v, Lanes) else 1 if isinstance(v, Scalar) else len(items(v))


def _define_types() -> None:
    def scalable(v: Value) -> bool:
        type_ = getattr(v, "type", v)
        return isinstance(type_, VectorType | StructType) and is_scalable(type_)

    _define("bits", "bits(x)", "the bits of {x}", lambda x: _integer(_scalar(x).bits))
    _define("bits", "sign_bit(x)", "{x} has its sign bit set", lambda x: boolean(bits.top_bit(_scalar(x).bits)))
    _define("types", "width(T)", "the width of {T}", lambda t: _type(t).width)
    _define("types", "type_of(x)", "the type of {x}", _type)
    _define("types", "is_float(x)", "{x} is a float", lambda x: isinstance(_type(x), FloatType))
    _define("types", "is_scalable(v)", "{v} is scalable", scalable)
    _define("types", "fraction_width(T)", "the fraction width of {T}", lambda t: _format(t).fraction)
    _define("types", "exponent_bias(T)", "the exponent bias of {T}", lambda t: _format(t).bias)


def _define_floats() -> None:
    def on_floats(signature: str, phrase: str, compute: Callable[..., Term], *, tests: bool = False) -> None:
        def run(*values: Value) -> Value:
            scalars = same_type(*values)
            term = compute(_format(scalars[0]), *(scalar.bits for scalar in scalars))
            return boolean(term) if tests else Scalar(scalars[0].type, term)

        _define("floats", signature, phrase, run)

    def is_signalling(fmt: Format, x: Term) -> Term:
        return and_(floats.is_nan(fmt, x), not_(bits.extract(x, fmt.fraction - 1, fmt.fraction - 1)))

    def is_normal(fmt: Format, x: Term) -> Term:
        return not_(
            any_of(test(fmt, x) for test in (floats.is_nan, floats.is_inf, floats.is_zero, floats.is_subnormal))
        )

    def rounding(name: str, phrase: str, positive: Rounding, negative: Rounding) -> None:
        on_floats(f"{name}(x)", phrase, lambda fmt, x: floats.round_to_integer(fmt, x, positive, negative))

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
        _define("floats", signature, phrase, run)

    def exact(n: Value) -> Term:
        low, high = numbers.bounds(whole(n))
        return numbers.to_bits(n, max((~low if low < 0 else low).bit_length(), max(high, 0).bit_length()) + 1)

    def typed(type_: Value, term: Term) -> Scalar:
        return Scalar(_type(type_), term)

    define("infinity(T)", "infinity", lambda t: typed(t, const(_format(t).width, _format(t).infinity)))
    define("preferred_nan(T)", "the preferred NaN", lambda t: typed(t, const(_format(t).width, _format(t).nan)))
    define("fraction(x)", "the fraction bits of {x}", lambda x: _slice(x, 0, _format(x).fraction))
    define("exponent(x)", "the exponent bits of {x}", lambda x: _slice(x, _format(x).fraction, _format(x).exponent))
    define(
        "convert(x, T)",
        "{x} rounded to {T}",
        lambda x, t: typed(t, floats.convert(_format(x), _format(t), _scalar(x).bits)),
    )
    define("to_float(n, T)", "{n} rounded to {T}", lambda n, t: typed(t, floats.of_signed(_format(t), exact(n))))
    define(
        "to_whole(x, T)",
        "the whole part of {x}, held to just beyond the range of {T}",
        lambda x, t: numbers.signed(floats.to_signed(_format(x), _scalar(x).bits, _int_type(t).width + 2)),
    )
    define(
        "scale(x, n)",
        "{x} times 2 to the power {n}, rounded",
        lambda x, n: typed(x, floats.scale(_format(x), _scalar(x).bits, exact(n))),
    )


def _guarded(list_: Value) -> list[tuple[Term, Value]]:
    return [(item.condition, item.value) if isinstance(item, Guarded) else (TRUE, item) for item in items(list_)]


@_builtin("lists", "any(list)", "any of {list} holds")
def _any(list_: Value) -> Value:
    return boolean(any_of([and_(there, condition(item)) for there, item in _guarded(list_)]))


@_builtin("lists", "all(list)", "all of {list} hold")
def _all(list_: Value) -> Value:
    return boolean(all_of([implies(there, condition(item)) for there, item in _guarded(list_)]))


def _total(terms: list[numbers.Whole]) -> numbers.Whole:
    if len(terms) < 2:
        return terms[0] if terms else 0
    return numbers.ring("+", _total(terms[: len(terms) // 2]), _total(terms[len(terms) // 2 :]))


@_builtin("lists", "sum(list)", "the sum of {list}")
def _sum(list_: Value) -> Value:
    return _total([select(there, whole(item), 0) for there, item in _guarded(list_)])


@_builtin("lists", "count(list)", "how many of {list} hold")
def _count(list_: Value) -> Value:
    return _total([numbers.unsigned(and_(there, condition(item))) for there, item in _guarded(list_)])


@_builtin("lists", "first(list, otherwise)", "the first of {list}, or else {otherwise}")
def _first(list_: Value, otherwise: Value) -> Value:
    for there, item in reversed(_guarded(list_)):
        otherwise = select(there, item, otherwise)
    return otherwise


@_builtin("lists", "range(start, stop)", "the numbers from {start} up to but not including {stop}")
def _range(*ends: Value) -> Value:
    start, stop = [0, *map(static, ends)][-2:]
    if stop - start > limits.EXPRESSION_STEPS:
        raise Mismatch(f"a range of more than {limits.EXPRESSION_STEPS} numbers is past the limit")
    return tuple(range(start, stop))


@_builtin("lists", "among(x, list)", "{x} is one of {list}")
def _among(x: Value, list_: Value) -> bool:
    """The very operand or lane, not an equal value."""
    return any(x is other for other in flatten(list_))


@_builtin("poison and undef", "poison(x)", "{x} is poison")
def _poison(x: Value) -> Value:
    if isinstance(x, Lanes | tuple):
        return boolean(any_of([condition(_poison(lane)) for lane in x]))
    if not isinstance(x, Scalar) or x.poison is None:
        raise Mismatch("only an operand, one of its lanes, a selection among those, or `value` can be poison")
    return boolean(x.poison)


@_builtin("poison and undef", "undef(x)", "two readings of {x} differ", wants_scope=True)
def _undef(scope: Scope, x: Value) -> Value:
    return boolean(any_of([scope.context.host.differs(_scalar(lane)) for lane in flatten(x)]))


@_builtin("poison and undef", "may_be(argument, x)", "some reading of {argument} is {x}", wants_scope=True)
def _may_be(scope: Scope, argument: Value, x: Value) -> Value:
    argument, x = same_type(argument, x)
    return boolean(scope.context.host.may_be(argument, x.bits))


def free_value(scope: Scope, kind: FreeKind, type_: Value, name: str) -> Scalar:
    return Scalar(_type(type_), scope.context.host.free(kind, _type(type_), name, scope.family))


@_builtin("free values", "filled(x)", "{x}, frozen where it is poison", wants_scope=True)
def _filled(scope: Scope, x: Value) -> Value:
    is_poison, fillers = condition(_poison(x)), scope.context.fillers
    filler = next((made for operand, made in reversed(fillers) if operand is x), None)
    if filler is None:
        filler = free_value(scope, "frozen", x, "filler")
        fillers.append((_scalar(x), filler))
    return select(is_poison, filler, Scalar(filler.type, _scalar(x).bits))


@_builtin("free values", "unknown(name, T, list)", "the unknown function {name} of {list}", wants_scope=True)
def _unknown(scope: Scope, name: Value, type_: Value, args: Value) -> Scalar:
    # NaN bits are left out: which NaN comes back is the NaN rule's business.
    terms = [
        floats.with_nan(arg.type.format, arg.bits, const(arg.bits.width, 0))
        if isinstance(arg.type, FloatType)
        else arg.bits
        for arg in map(_scalar, flatten(args))
    ]
    types = ",".join(str(_type(part)) for part in (type_, *flatten(args)))
    return Scalar(_type(type_), scope.context.host.unknown(f"{_string(name)}:{types}", _type(type_), terms))


@_builtin("free values", "approximated(x, name, flag)", "{x}, which {flag} may change", wants_scope=True)
def _approximated(scope: Scope, x: Value, name: Value, flag: Value) -> Value:
    if flag is False:
        return x
    x = _scalar(x)
    return Scalar(x.type, scope.context.host.approximate(x, _string(name), condition(flag), scope.family), x.poison)


@_builtin("attributes", "has_attribute(name)", "the function has {name}", wants_scope=True)
def _has_attribute(scope: Scope, name: Value) -> bool:
    return find_attribute(tuple(scope.context.attributes), _string(name)) is not None


@_builtin("attributes", "attribute(name)", "the function's {name}", wants_scope=True)
def _attribute(scope: Scope, name: Value) -> str:
    found = find_attribute(tuple(scope.context.attributes), _string(name))
    return "" if found is None else found.text or ",".join(map(str, found.numbers))


def _define_the_rest() -> None:
    _define("lists", "reversed(list)", "{list} in reverse", lambda list_: tuple(reversed(items(list_))))
    _define("lists", "flatten(list)", "the lanes of {list}", lambda list_: tuple(flatten(list_)))
    for kind, phrase in (("choose", "a chosen {T}"), ("frozen", "a frozen {T}")):
        _define("free values", f"{kind}(T)", phrase, _free(kind), wants_scope=True)  # type: ignore[arg-type]
    _define(
        "free values",
        "shared(name, T)",
        "the hidden input {name}",
        lambda scope, name, type_: free_value(scope, "shared", type_, _string(name)),
        wants_scope=True,
    )


def _free(kind: FreeKind) -> Callable[[Scope, Value], Scalar]:
    return lambda scope, type_: free_value(scope, kind, type_, kind)


_define_integer_operations()
_define_numbers()
_define_types()
_define_floats()
_define_the_rest()
