"""Built-in functions on integers, whole numbers, bits and types."""

from __future__ import annotations

from collections.abc import Callable

from speccheck import limits
from speccheck.ir.types import FloatType, IntType, StructType, VectorType, is_scalable
from speccheck.model.language import numbers
from speccheck.model.language.builtins.table import (
    as_integer,
    builtin,
    define_builtin,
    format_of,
    int_type_of,
    scalar_of,
    type_of,
)
from speccheck.model.language.values import (
    Mismatch,
    Scalar,
    Value,
    boolean,
    coerce,
    describe,
    integers,
    items,
    static,
    whole,
)
from speccheck.term import arithmetic, bits
from speccheck.term.logic import and_, not_
from speccheck.term.node import Term


def _define_integer_operations() -> None:
    def comparison(name: str, test: Callable[[Term, Term], Term]) -> None:
        def run(a: Value, b: Value) -> Value:
            x, y = integers(a, b)
            return boolean(test(x.bits, y.bits))

        define_builtin("integers", f"{name}(a, b)", run)

    def operation(name: str, compute: Callable[[Term, Term], Term]) -> None:
        def run(a: Value, b: Value) -> Value:
            x, y = integers(a, b)
            return Scalar(x.type, compute(x.bits, y.bits))

        define_builtin("integers", f"{name}(a, b)", run)

    for prefix, less in (("u", arithmetic.ult), ("s", arithmetic.slt)):
        comparison(f"{prefix}lt", less)
        comparison(f"{prefix}gt", lambda a, b, less=less: less(b, a))  # type: ignore[misc]
        comparison(f"{prefix}le", lambda a, b, less=less: not_(less(b, a)))  # type: ignore[misc]
        comparison(f"{prefix}ge", lambda a, b, less=less: not_(less(a, b)))  # type: ignore[misc]
    operation("udiv", arithmetic.udiv)
    operation("sdiv", arithmetic.sdiv)
    operation("urem", arithmetic.urem)
    operation("srem", arithmetic.srem)
    operation("shl", bits.shl)
    operation("lshr", bits.lshr)
    operation("ashr", bits.ashr)

    def resize(name: str, compute: Callable[[Term, int], Term], sense: int) -> None:
        def run(x: Value, type_: Value) -> Value:
            term, width = integers(x)[0].bits, int_type_of(type_).width
            if (width - term.width) * sense < 0:
                raise Mismatch(f"{name} cannot make i{width} of i{term.width}: wrap(...) goes either way")
            return as_integer(compute(term, width))

        define_builtin("integers", f"{name}(x, T)", run)

    resize("zext", bits.zero_extend, 1)
    resize("sext", bits.sign_extend, 1)
    resize("trunc", bits.zero_extend, -1)


def _define_numbers() -> None:
    def define(signature: str, run: Callable[..., Value]) -> None:
        define_builtin("whole numbers", signature, run)

    def fits(n: Value, type_: Value, *, as_signed: bool) -> Value:
        return boolean(numbers.fits(whole(n), int_type_of(type_).width, as_signed=as_signed))

    define("signed(x)", lambda x: numbers.signed(integers(x)[0].bits))
    define("unsigned(x)", lambda x: numbers.unsigned(integers(x)[0].bits))
    define("wrap(n, T)", lambda n, t: as_integer(numbers.to_bits(whole(n), int_type_of(t).width)))
    define("fits_signed(n, T)", lambda n, t: fits(n, t, as_signed=True))
    define("fits_unsigned(n, T)", lambda n, t: fits(n, t, as_signed=False))
    define("signed_min(T)", lambda t: -(1 << (int_type_of(t).width - 1)))
    define("signed_max(T)", lambda t: (1 << (int_type_of(t).width - 1)) - 1)
    define("unsigned_max(T)", lambda t: (1 << int_type_of(t).width) - 1)
    define("min(a, b)", lambda a, b: numbers.extreme(whole(a), whole(b), min))
    define("max(a, b)", lambda a, b: numbers.extreme(whole(a), whole(b), max))
    define("abs(n)", lambda n: numbers.extreme(whole(n), numbers.ring("-", 0, whole(n)), max))


@builtin("bits", "slice(x, low, count)")
def slice_of(x: Value, low: Value, count: Value) -> Scalar:
    term, start, size = scalar_of(x).stored, static(low), static(count)
    if start < 0 or size < 1 or start + size > term.width:
        raise Mismatch(f"{describe(x)} has no bits {start} to {start + size - 1}")
    return as_integer(bits.extract(term, start + size - 1, start))


@builtin("bits", "bit(x, n)")
def _bit(x: Value, n: Value) -> Value:
    index = numbers.unsigned(n.bits) if isinstance(n, Scalar) else whole(n)
    if isinstance(index, int):
        return slice_of(x, index, 1) if 0 <= index < type_of(x).stored_bits else False
    room = max(type_of(x).stored_bits, index.width)
    moved = bits.lshr(bits.zero_extend(scalar_of(x).stored, room), index.at(room))
    return boolean(and_(not_(numbers.less(index, 0)), bits.extract(moved, 0, 0)))


@builtin("bits", "concat(list)")
def _concat(parts: Value) -> Scalar:
    if not items(parts):
        raise Mismatch("there is nothing to join")
    return as_integer(bits.join([scalar_of(part).stored for part in items(parts)]))


@builtin("bits", "from_bits(x, T)")
def _from_bits(x: Value, type_: Value) -> Scalar:
    wanted = type_of(type_)
    return Scalar(wanted, bits.zero_extend(coerce(x, IntType(wanted.stored_bits)).bits, wanted.width))


@builtin("types", "int_type(n)")
def _sized(n: Value) -> IntType:
    if not 1 <= static(n) <= 4 * limits.INTEGER_WIDTH:
        raise Mismatch(f"there is no integer type of {static(n)} bits")
    return IntType(static(n))


def _sign_bit(x: Value) -> Value:
    lane = scalar_of(x)
    return boolean(bits.top_bit(lane.stored if lane.type.space is None else integers(lane)[0].bits))


def _define_types() -> None:
    def scalable(v: Value) -> bool:
        type_ = getattr(v, "type", v)
        return isinstance(type_, VectorType | StructType) and is_scalable(type_)

    define_builtin("bits", "bits(x)", lambda x: as_integer(scalar_of(x).stored))
    define_builtin("bits", "sign_bit(x)", _sign_bit)
    define_builtin("types", "width(T)", lambda t: type_of(t).stored_bits)
    define_builtin("types", "type_of(x)", type_of)
    define_builtin("types", "is_float(x)", lambda x: isinstance(type_of(x), FloatType))
    define_builtin("types", "is_scalable(v)", scalable)
    define_builtin("types", "fraction_width(T)", lambda t: format_of(t).fraction)
    define_builtin("types", "exponent_bias(T)", lambda t: format_of(t).bias)


_define_integer_operations()
_define_numbers()
_define_types()
