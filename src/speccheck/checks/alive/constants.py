"""Turn Alive's constant expressions and preconditions, which are written as in C, into our expression language."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from speccheck.checks.alive.unify import Unknown
from speccheck.errors import InputError, Unsupported, nearest
from speccheck.limits import NESTING

_TOKEN = re.compile(r"u>>|u[<>]=?|[/%]u\b|%[A-Za-z_.][\w.]*|%\d+|0x\w+|\d[\d.]*|\w+|<<|>>|&&|\|\||[<>=!]=|\S")
CONSTANT = re.compile(r"C\w*")

_COMPARISONS = {"==": "{0} == {1}", "!=": "{0} != {1}"} | {
    sign + symbol: f"{sign or 's'}{name}({{0}}, {{1}})"
    for sign in ("", "u")
    for symbol, name in (("<", "lt"), ("<=", "le"), (">", "gt"), (">=", "ge"))
}
_LEVELS: tuple[dict[str, str], ...] = (
    {"||": "{0} or {1}"},
    {"&&": "{0} and {1}"},
    # Unlike C, Alive binds a comparison more loosely than `&`, `^` and `|`.
    _COMPARISONS,
    {"|": "{0} | {1}"},
    {"^": "{0} ^ {1}"},
    {"&": "{0} & {1}"},
    {"<<": "shl({0}, {1})", ">>": "ashr({0}, {1})", "u>>": "lshr({0}, {1})"},
    {"+": "{0} + {1}", "-": "{0} - {1}"},
    {"*": "{0} * {1}", "/": "sdiv({0}, {1})", "/u": "udiv({0}, {1})", "%": "srem({0}, {1})", "%u": "urem({0}, {1})"},
)
_COMPARING = _LEVELS.index(_COMPARISONS)
_SIGNED = ("<", "<=", ">", ">=", "/", "%", "max", "min", "smax", "smin")
_FUNCTIONS = {
    "abs": "-{0} if sign_bit({0}) else {0}",
    "max": "smax({0}, {1})",
    "min": "smin({0}, {1})",
    **{name: name + "({0}, {1})" for name in ("ashr", "lshr", "smax", "smin", "umax", "umin")},
}
_COUNTS = {
    "ComputeNumSignBits": "num_sign_bits",
    "countLeadingZeros": "ctlz",
    "countTrailingZeros": "cttz",
    **{name: name for name in ("ctlz", "ctpop", "cttz", "log2")},
}
_CASTS = {"zext": "<", "sext": "<", "trunc": ">"}
"""With how the operand's width compares with the result's."""
_ANALYSES = {
    "isPowerOf2": "is_power_of_2({0})",
    "isPowerOf2OrZero": "is_power_of_2_or_zero({0})",
    "isShiftedMask": "is_shifted_mask({0})",
    "isSignBit": "is_sign_mask({0})",
    "MaskedValueIsZero": "no_common_bits({0}, {1})",
    **{
        f"WillNotOverflow{sign}{name}": f"not {sign[0].lower()}{name.lower()}_overflows({{0}}, {{1}})"
        for sign in ("Signed", "Unsigned")
        for name in ("Add", "Sub", "Mul", "Shl")
    },
}
_OF_THE_CODE = ("hasOneUse", "isConstant")
"""These say nothing of a value."""
_KNOWN = (*_FUNCTIONS, *_COUNTS, *_CASTS, *_ANALYSES, *_OF_THE_CODE, "width")


class Translated(NamedTuple):
    text: str
    type: Unknown | None
    """None for a truth value."""
    is_constant: bool = True


class Names:
    """The values and the types of one rewrite."""

    def __init__(self) -> None:
        self.values: dict[str, Unknown] = {}
        self.types: list[Unknown] = []
        self.width_rules: list[str] = []
        self.signed: list[Unknown] = []
        """The types that some calculation reads as signed."""
        self.literals: list[tuple[int, Unknown]] = []
        self.counts: list[tuple[Unknown, Unknown]] = []
        """For each width or count of bits, the type that is measured and that of the result."""

    def value(self, name: str) -> Unknown:
        return self.values.setdefault(name, Unknown(is_of_a_value=True))

    def slot(self, type_: Unknown) -> str:
        """What stands for a type in a text, until all are known."""
        self.types.append(type_)
        return f"\0{len(self.types) - 1}\0"

    def keep_numbers_whole(self) -> None:
        """Leave out the choices of open types at which a number would wrap: at `i4`, `C > 8` would mean `C > -8`."""
        signed = {each.root for each in self.signed}
        for number, type_ in self.literals:
            written = re.fullmatch(r"i(\d+)", type_.root.written or "")
            if written and int(written[1]) < literal_type(number).narrowest:
                raise InputError(f"{number} does not fit in {written[0]}")
            if number > 0 and type_.root in signed:
                type_.unify(Unknown(narrowest=number.bit_length() + 1))
        for measured, result in self.counts:
            sign = "signed" if result.root in signed else "unsigned"
            self.width_rules.append(f"fits_{sign}(width({self.slot(measured)}), {self.slot(result)})")


def literal_type(number: int) -> Unknown:
    return Unknown(narrowest=number.bit_length() if number >= 0 else (~number).bit_length() + 1)


def translate(text: str, names: Names, word_for: Callable[[str], str]) -> Translated:
    parser = _Parser(text, names, word_for)
    found = parser.level(0)
    if parser.tokens:
        raise InputError(f"expected an operator, not `{parser.tokens[-1]}`")
    return found


class _Parser:
    """By precedence climbing."""

    def __init__(self, text: str, names: Names, word_for: Callable[[str], str]) -> None:
        self.tokens = _TOKEN.findall(text)[::-1]
        self.names, self.word_for = names, word_for
        self.is_negated = False
        self.depth = 0

    def accept(self, *wanted: str) -> str | None:
        return str(self.tokens.pop()) if self.tokens and self.tokens[-1] in wanted else None

    def expect(self, wanted: str) -> None:
        if not self.accept(wanted):
            raise InputError(f"expected `{wanted}`" + "".join(f", not `{token}`" for token in self.tokens[-1:]))

    def level(self, index: int) -> Translated:
        if index == len(_LEVELS):
            return self.unary()
        left = self.level(index + 1)
        while symbol := self.accept(*_LEVELS[index]):
            both = [left, self.level(index + 1)]
            if index < _COMPARING and any(each.type for each in both):
                raise InputError(f"`{symbol}` joins conditions, not numbers")
            type_ = None if index < _COMPARING else self.one_integer(both, symbol)
            left = self.applied(_LEVELS[index][symbol], both, type_ if index > _COMPARING else None)
        return left

    def one_integer(self, operands: list[Translated], of: str) -> Unknown:
        type_ = Unknown()
        for each in operands:
            if each.type is None:
                raise InputError(f"`{of}` takes numbers, not conditions")
            type_.unify(each.type)
        if type_.root.kind == "float":
            raise Unsupported(f"Alive's `{of}` on floats")
        type_.unify(Unknown(kind="int"))
        self.names.signed += [type_] * (of in _SIGNED)
        return type_

    def applied(self, template: str, operands: list[Translated], type_: Unknown | None) -> Translated:
        text = template.format(*(each.text for each in operands))
        return Translated(f"({text})", type_, all(each.is_constant for each in operands))

    def unary(self) -> Translated:
        self.depth += 1
        if self.depth > NESTING // 2:
            raise InputError(f"this is nested more than {NESTING // 2} deep, which is the limit")
        found = self._unary()
        self.depth -= 1
        return found

    def _unary(self) -> Translated:
        if self.accept("!"):
            self.is_negated = not self.is_negated
            inner = self.unary()
            self.is_negated = not self.is_negated
            if inner.type:
                raise InputError("`!` takes a condition, not a number")
            return self.applied("not {0}", [inner], None)
        if self.accept("("):
            inner = self.level(0)
            self.expect(")")
            return inner
        sign = self.accept("-", "~") or ""
        if self.tokens and self.tokens[-1][0].isdigit():
            number = _number(self.tokens.pop())
            number = {"": number, "-": -number, "~": ~number}[sign]
            type_ = literal_type(number)
            self.names.literals.append((number, type_))
            return Translated(f"wrap({number}, {self.names.slot(type_)})", type_)
        if sign:
            inner = self.unary()
            return self.applied(sign + "{0}", [inner], self.one_integer([inner], sign))
        return self.named(self.tokens.pop() if self.tokens else "")

    def named(self, word: str) -> Translated:
        if word.isidentifier() and self.accept("("):
            return self.call(word)
        if word in ("true", "false"):
            return Translated(word, None)
        if not CONSTANT.fullmatch(word) and not (word[:1] == "%" and word[1:]):
            raise InputError(f"expected a value such as `%x`, `C1` or `2`, not {f'`{word}`' if word else 'nothing'}")
        return Translated(self.word_for(word), self.names.value(word), word[0] != "%")

    def call(self, name: str) -> Translated:
        if name not in _KNOWN:
            raise Unsupported(f"Alive's `{name}`{nearest(name, _KNOWN)}")
        operands = [self.level(0)]
        while self.accept(","):
            operands.append(self.level(0))
        self.expect(")")
        template = _FUNCTIONS.get(name) or _ANALYSES.get(name, "{0}")
        if len(operands) != (wanted := 1 + ("{1}" in template)):
            raise InputError(f"`{name}` takes {wanted} operand{'s' * (wanted > 1)}, not {len(operands)}")
        first, result = operands[0], Unknown(kind="int")
        if name == "width" and first.type:
            first.type.unify(Unknown(is_measured=True))
            self.names.counts.append((first.type, result))
            return Translated(f"wrap(width({self.names.slot(first.type)}), {self.names.slot(result)})", result)
        # That an analysis of a variable fails says nothing of its value: the analysis may only be too weak.
        uninformative = Translated("false" if self.is_negated else "true", None)
        if name in _OF_THE_CODE:
            return uninformative
        type_ = self.one_integer(operands, name)
        if name in _ANALYSES:
            found = self.applied(template, operands, None)
            return uninformative if self.is_negated and not found.is_constant else found
        if name in _FUNCTIONS:
            return self.applied(template, operands, type_)
        slot = self.names.slot(result)
        if name in _COUNTS:
            if name == "ComputeNumSignBits" and not first.is_constant:
                raise Unsupported(f"Alive's `{name}` of a variable")
            self.names.counts.append((type_, result))
            return self.applied(f"wrap(unsigned({_COUNTS[name]}({{0}})), {slot})", operands, result)
        self.names.width_rules.append(f"width({self.names.slot(type_)}) {_CASTS[name]} width({slot})")
        return self.applied(f"{name}({{0}}, {slot})", operands, result)


def _number(token: str) -> int:
    if "." in token:
        raise Unsupported("a float in a calculation of Alive's")
    try:
        return int(token, 16 if token.startswith("0x") else 10)
    except ValueError:
        raise InputError(f"`{token[:20]}` is no number") from None
