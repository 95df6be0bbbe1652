"""Values as people read them, and operands as LLVM spells them."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence
from decimal import ROUND_DOWN, ROUND_HALF_EVEN, ROUND_UP, Context, Decimal
from fractions import Fraction
from itertools import count, islice

from speccheck.ir.function import (
    Aggregate,
    Bits,
    ConstantExpression,
    Global,
    Literal,
    Local,
    Operand,
    Poison,
    Splat,
    Symbol,
    Undef,
    Zero,
)
from speccheck.ir.parse.numbers import HEX_LETTERS, recast
from speccheck.ir.types import (
    FLOAT_TYPES,
    ArrayType,
    FloatType,
    RecordType,
    ScalarType,
    StructType,
    Type,
    VectorType,
    VoidType,
    members,
)
from speccheck.term import softfloat
from speccheck.term.softfloat import Format


def format_bits(type_: ScalarType, value: int) -> str:
    """One lane: `true`, `-3`, `255.0`, `-inf`, `NaN`, or `NaN(0xfe01)` for any NaN but the preferred one."""
    if isinstance(type_, RecordType):
        parts, low = [], 0
        for name, field in reversed(type_.fields):
            # A field that takes no room in memory is mostly 0, and then left out.
            if (bits := value >> low & ((1 << field.width) - 1)) or low < type_.stored_bits:
                parts.append(f"{name} {format_bits(field, bits)}")
            low += field.width
        return f"({', '.join(reversed(parts))})"
    if not isinstance(type_, FloatType):
        if type_.width == 1:
            return "true" if value else "false"
        # `str` refuses very long integers.
        return f"{Decimal(value - (value >> (type_.width - 1) << type_.width)):f}"
    fmt, plain = type_.format, type_.decoded(value)
    if plain is None:
        return _llvm_float(type_, value)
    sign, magnitude = "-" if plain & fmt.sign else "", plain & (fmt.sign - 1)
    if magnitude > fmt.infinity:
        return "NaN" if plain == fmt.nan else f"NaN(0x{value:0{type_.digits}x})"
    return sign + ("inf" if magnitude == fmt.infinity else _decimal(fmt, magnitude))


def _decimal(fmt: Format, magnitude: int) -> str:
    exact = softfloat.to_fraction(fmt, magnitude)
    # 65504.0 says more than 65500.0, which is the same half.
    if exact.denominator == 1 and exact < 10**10:
        return f"{exact}.0"
    candidates = (
        Context(prec=digits, rounding=rounding).divide(Decimal(exact.numerator), Decimal(exact.denominator))
        for digits in count(1)
        for rounding in (ROUND_HALF_EVEN, ROUND_UP, ROUND_DOWN)
    )
    shortest = next(each for each in candidates if softfloat.from_fraction(fmt, Fraction(each)) == magnitude)
    digits, marker, exponent = format(shortest, "f" if -5 < shortest.adjusted() < 10 else "e").partition("e")
    return (digits if "." in digits else digits + ".0") + marker + exponent


def format_lanes(type_: Type, lanes: Sequence[str], vscale: int = 1) -> str:
    """A whole value, from the text of each of its lanes."""
    return _group(type_, iter(lanes), vscale)


def _group(type_: Type, lanes: Iterator[str], vscale: int) -> str:
    match type_:
        case ScalarType():
            return next(lanes)
        case VoidType():
            return "void"
        case VectorType(count=length, scalable=scalable):
            return _enclose(type_, list(islice(lanes, length * vscale if scalable else length)))
    return _enclose(type_, [_group(member, lanes, vscale) for member in members(type_)])


def _enclose(type_: Type, parts: Sequence[str]) -> str:
    inner = ", ".join(parts)
    if isinstance(type_, StructType):
        body = f"{{ {inner} }}" if parts else "{}"
        return f"<{body}>" if type_.packed else body
    return f"[{inner}]" if isinstance(type_, ArrayType) else f"<{inner}>"


def format_operand(operand: Operand) -> str:
    """Without its type."""
    match operand:
        case Local(_, name) | Symbol(_, name) | Global(_, name) | Literal(_, name):
            return name
        case Bits(type_, value):
            return _llvm_float(type_, value) if isinstance(type_, FloatType) else format_bits(type_, value)
        case Undef():
            return "undef"
        case Poison():
            return "poison"
        case Zero():
            return "zeroinitializer"
        case Splat(_, element):
            return f"splat ({element.type} {format_operand(element)})"
        case Aggregate(whole, elements):
            return _enclose(whole, [f"{element.type} {format_operand(element)}" for element in elements])
        case ConstantExpression(_, instruction):
            return instruction.text


def _llvm_float(type_: FloatType, value: int) -> str:
    digits = f"{value:0{type_.digits}X}"
    if letter := HEX_LETTERS.get(type_.name):
        return f"0x{letter}{digits[16:]}{digits[:16]}" if letter == "L" else f"0x{letter}{digits}"
    if type_.name not in ("float", "double"):
        return f"f0x{digits}"
    double = FLOAT_TYPES["double"].format
    bits = recast(type_.format, double, value)
    (number,) = struct.unpack(">d", bits.to_bytes(8))
    finite = bits & (double.sign - 1) < double.infinity
    return f"{number:.6e}" if finite and float(f"{number:.6e}") == number else f"0x{bits:016X}"
