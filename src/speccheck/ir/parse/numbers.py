"""The bits that a number's spelling stands for. Errors here have no place."""

from __future__ import annotations

import re
import struct
from decimal import Decimal
from fractions import Fraction

from speccheck import limits
from speccheck.errors import InputError
from speccheck.ir.parse.cursor import quote
from speccheck.ir.types import FLOAT_TYPES, FloatType, ScalarType
from speccheck.term import softfloat
from speccheck.term.softfloat import Format

_DOUBLE = FLOAT_TYPES["double"].format
_INTEGER = re.compile(r"-?[0-9]+")
_HEX_INTEGER = re.compile(r"([us]?)0x([0-9A-Fa-f]+)")
_HEX_FLOAT = re.compile(r"0x([HRLKM]?)([0-9A-Fa-f]+)")
_LLVM_DECIMAL = re.compile(r"[-+]?[0-9]+\.[0-9]*(?:[eE][-+]?[0-9]+)?")
_ANY_DECIMAL = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,5})?")
_OWN_BITS = re.compile(r"f0x([0-9A-Fa-f]+)")
_C_HEX_FLOAT = re.compile(r"[-+]?0x([0-9A-Fa-f]+)\.([0-9A-Fa-f]*)[pP]([-+]?[0-9]+)")
NAN_WORDS = ("+nan", "-nan", "+snan", "-snan")
"""Each is followed by a payload in parentheses."""
_FAR_EXPONENT = 5 * limits.NUMBER_DIGITS
"""Past this, every number with as many digits as the limit allows overflows or vanishes in every format."""
HEX_LETTERS = {"half": "H", "bfloat": "R", "fp128": "L", "x86_fp80": "K"}


def integer_value(token: str, *, bare_hex: bool = False) -> int | None:
    """The number that an integer literal spells, before it is cut to a width."""
    if len(token) > limits.NUMBER_DIGITS:
        raise InputError(f"this number is longer than the limit of {limits.NUMBER_DIGITS} digits")
    if _INTEGER.fullmatch(token):
        # `int` refuses a string of thousands of digits, and `Decimal` does not.
        return int(token) if len(token) < 600 else int(Decimal(token))
    match = _HEX_INTEGER.fullmatch(token)
    if match is None or not (match[1] or bare_hex):
        return None
    value = int(match[2], 16)
    # LLVM takes the highest set bit for the sign, however many zeros lead it.
    return value - (1 << value.bit_length()) if match[1] == "s" and value else value


def integer_bits(token: str, type_: ScalarType, *, loose: bool) -> int | None:
    """LLVM silently cuts a literal to its type. A value typed at the command line has to fit."""
    if token in ("true", "false"):
        if type_.width != 1:
            raise InputError(f"`{token}` is an i1, not {type_}")
        return int(token == "true")
    value = integer_value(token, bare_hex=loose)
    if value is None:
        return None
    if loose and not fits(value, type_.width):
        raise InputError(f"{quote(token)} does not fit in {type_}")
    return value & ((1 << type_.width) - 1)


def fits(value: int, width: int) -> bool:
    return -(1 << (width - 1)) <= value < 1 << width


def float_bits(token: str, type_: FloatType, *, loose: bool, exact: bool = False) -> int | None:
    """In the spellings of LLVM 22, of LLVM main and of Alive2. No spelling means two things, so none needs a switch.

    With `exact`, a decimal that the type cannot hold is an error, as in LLVM 22. Otherwise it is rounded, as in main.
    """
    if len(token) > limits.NUMBER_DIGITS:
        raise InputError(f"this number is longer than the limit of {limits.NUMBER_DIGITS} digits")
    if match := _HEX_FLOAT.fullmatch(token):
        return _hex_bits(match[1], match[2], type_)
    if match := _OWN_BITS.fullmatch(token):
        if len(match[1]) != type_.digits or int(match[1], 16) >> type_.width:
            raise InputError(f"`f0x` takes {type_.digits} digits for a {type_}, not {len(match[1])}")
        return int(match[1], 16)
    if (bits := _spelled_number(token, type_, loose=loose, exact=exact)) is not None:
        return type_.encoded(bits)
    value = integer_value(token)
    if value is None:
        return None
    # Alive2 prints an fp128 as the integer of its bits. A small one is more likely a number that lacks its point.
    if type_.width > 64 and (token == "0" or 1 << 64 <= value < 1 << type_.width):
        return value
    raise InputError(f"{quote(token)} is an integer, and a {type_} needs a decimal point")


def _spelled_number(token: str, type_: FloatType, *, loose: bool, exact: bool) -> int | None:
    """In the IEEE 754 layout of the type's format."""
    fmt = type_.format
    sign = fmt.sign if token[:1] == "-" else 0
    word = token[1:] if token[:1] in "-+" else token
    if word == "inf":
        return sign | fmt.infinity
    if token in ("+qnan", "-qnan") or (loose and word.lower() == "nan"):
        return sign | fmt.nan
    if match := _C_HEX_FLOAT.fullmatch(token):
        scale = _exponent(match[3]) - 4 * len(match[2])
        return sign | _rounded(int(match[1] + match[2], 16) * Fraction(2) ** scale, token, type_)
    if loose and _ANY_DECIMAL.fullmatch(token):
        return sign | softfloat.from_fraction(fmt, Fraction(Decimal(word)))
    if _LLVM_DECIMAL.fullmatch(token):
        try:
            # LLVM 22 goes through a double. Where it accepts the result, main gives the same or refuses the literal.
            return _from_double(int.from_bytes(struct.pack(">d", float(token))), token, type_)
        except InputError:
            if exact:
                raise
        digits, _, exponent = word.lower().partition("e")
        return sign | _rounded(Fraction(Decimal(digits)) * Fraction(10) ** _exponent(exponent or "0"), token, type_)
    return None


def nan_bits(word: str, payload: str, type_: FloatType) -> int:
    """Of `+nan(0x5)` or `-snan(0x1)`. The payload is the low bits of the fraction, without the quiet bit."""
    fmt, match = type_.format, _HEX_INTEGER.fullmatch(payload)
    is_signalling = word[1] == "s"
    if not match or match[1] or not is_signalling <= int(match[2], 16) < fmt.quiet:
        raise InputError(f"the payload of a {type_} `{word}` is from 0x{is_signalling:X} to 0x{fmt.quiet - 1:X}")
    size = (fmt.infinity if is_signalling else fmt.nan) | int(match[2], 16)
    return type_.encoded((fmt.sign if word[0] == "-" else 0) | size)


def _exponent(text: str) -> int:
    return max(-_FAR_EXPONENT, min(_FAR_EXPONENT, int(Decimal(text))))


def _rounded(magnitude: Fraction, token: str, type_: FloatType) -> int:
    """Once, straight to the type, with ties to even."""
    bits = softfloat.from_fraction(type_.format, magnitude)
    if magnitude and bits in (0, type_.format.infinity):
        raise InputError(f"{quote(token)} is too {'large' if bits else 'small'} for a {type_}")
    return bits


def _hex_bits(letter: str, digits: str, type_: FloatType) -> int:
    token, value = f"0x{letter}{digits}", int(digits, 16)
    if not letter:
        if len(digits) * 4 == type_.width:
            return value
        if value >> 64:
            raise InputError(f"{quote(token)} has more than 64 bits")
        return type_.encoded(_from_double(value, token, type_))
    if letter != HEX_LETTERS.get(type_.name):
        raise InputError(f"{quote(token)} is not a constant of type {type_}")
    if value >> type_.width or len(digits) > 32:
        raise InputError(f"{quote(token)} has more than {type_.width} bits")
    if letter == "K" and len(digits) != 20:
        raise InputError(f"`0xK` takes 20 digits, not {len(digits)}")
    if letter != "L":
        return value
    # The low 64 bits are written first.
    low, high = (digits[:16], digits[16:]) if len(digits) >= 16 else ("0", digits)
    return int(high or "0", 16) << 64 | int(low, 16)


def _from_double(bits: int, token: str, type_: FloatType) -> int:
    if type_.width > 64:
        prefix = f"0x{HEX_LETTERS[type_.name]}" if type_.name in HEX_LETTERS else "f0x"
        raise InputError(
            f"{type_} constants are written as `{prefix}` and {type_.digits} digits, not as {quote(token)}"
        )
    narrow = recast(_DOUBLE, type_.format, bits)
    if recast(type_.format, _DOUBLE, narrow) != bits:
        closest = recast(type_.format, _DOUBLE, narrow)
        raise InputError(f"{quote(token)} is not exactly a {type_}; the nearest is 0x{closest:016X}")
    return narrow


def recast(source: Format, target: Format, bits: int) -> int:
    """The nearest float of another format. A NaN keeps the top of its payload, quiet bit included."""
    sign, magnitude = target.sign if bits & source.sign else 0, bits & (source.sign - 1)
    if magnitude <= source.infinity:
        return sign | softfloat.convert(source, target, magnitude)
    payload = (magnitude - source.infinity) << target.fraction >> source.fraction
    return sign | target.infinity | (payload or target.quiet)
