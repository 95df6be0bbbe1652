"""What instructions and constant expressions share: flags, and the check of operands against a signature."""

from __future__ import annotations

from collections.abc import Sequence

from speccheck.errors import InputError, UnknownSyntax, nearest
from speccheck.ir.function import Aggregate, Bits, ConstantExpression, Global, Local, Operand, Splat, Symbol, Zero
from speccheck.ir.parse.attributes import lane_of
from speccheck.ir.parse.cursor import Cursor, is_name, is_word, quote
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.types import is_type_word
from speccheck.ir.syntax import Signature, bind, takes_float_flags
from speccheck.ir.types import ScalarType, Type, VectorType


def at_flag(cursor: Cursor, module: Module) -> bool:
    token = cursor.token
    return (is_word(token) and not is_type_word(token, module)) or (module.symbols and is_name(token, "$"))


def take_flags(cursor: Cursor, module: Module, signature: Signature) -> list[int]:
    """The positions of the words between an opcode and its predicate or type."""
    positions = []
    while at_flag(cursor, module) and cursor.token not in signature.predicates:
        if cursor.token not in signature.flags and cursor.token not in signature.shorthands and cursor.token[0] != "$":
            if cursor.starts_line or cursor.ahead() in (",", ":"):
                break
            if is_name(cursor.ahead(), "%") and plain_value_follows(cursor):
                raise cursor.expected("a type")
            raise _unknown_flag(cursor, signature, cursor.at)
        positions.append(cursor.at)
        cursor.take()
    return positions


def plain_value_follows(cursor: Cursor) -> bool:
    """Whether the name after the next token is an operand, and so not the name of a type."""
    return not is_name(cursor.ahead(2), "%") or cursor.ahead(3) == "="


def _unknown_flag(cursor: Cursor, signature: Signature, position: int) -> UnknownSyntax:
    word = cursor.tokens[position]
    valid = (*signature.flags, *signature.shorthands, *signature.predicates)
    return UnknownSyntax(f"{signature.name} does not take {quote(word)}{nearest(word, valid)}", cursor.place(position))


def check_flags(
    cursor: Cursor, signature: Signature, positions: Sequence[int], result: Type, operands: Sequence[Operand]
) -> tuple[str, ...]:
    """The flags at those positions, with shorthands expanded."""
    flags: dict[str, None] = {}
    for position in positions:
        word = cursor.tokens[position]
        # LLVM lets fast-math flags and those of `getelementptr` repeat, and no others.
        may_repeat = signature.form == "address" or any(word in group for group in signature.shorthands.values())
        if word in flags and not may_repeat:
            raise InputError(f"`{word}` is written twice", cursor.place(position))
        for flag in signature.shorthands.get(word, (word,)):
            if flag not in signature.flags and flag[0] != "$":
                raise _unknown_flag(cursor, signature, position)
            if flag in signature.float_flags and not takes_float_flags(
                result, [operand.type for operand in operands], signature.form
            ):
                message = f"{signature.name} takes `{word}` only where it yields a float, and here it yields {result}"
                raise InputError(message, cursor.place(position))
            flags[flag] = None
    return tuple(flags)


def check_operands(
    cursor: Cursor, signature: Signature, operands: Sequence[Operand], result: Type | None, start: int
) -> Type:
    """The type of the result."""
    try:
        result = bind(signature, [operand.type for operand in operands], result).result
    except InputError as error:
        if signature.form == "intrinsic":
            # Another wording may give it other operands.
            raise UnknownSyntax(error.message, cursor.place(start)) from None
        raise cursor.error(error.message, start) from None
    if signature.immediates:
        for name, operand in zip(signature.operands, operands, strict=True):
            if name in signature.immediates and not _is_immediate(operand, signature):
                # Another wording may let it vary.
                message = f"operand `{name}` of {signature.name} must be a plain constant"
                raise UnknownSyntax(message, cursor.place(start))
    return result


def check_cast(cursor: Cursor, module: Module, source: Type, result: Type, start: int) -> None:
    """The bits of a non-integral pointer may change between two casts, or leave out some of its state."""
    spaces = [lane.space for each in (source, result) if isinstance(lane := lane_of(each), ScalarType)]
    if spaces.count(None) == 1 and any(each and module.layout.pointer(each).non_integral for each in spaces):
        raise cursor.unsupported("a cast to or from a non-integral pointer", start)


def _is_immediate(operand: Operand, signature: Signature) -> bool:
    match operand:
        case Bits() | Symbol() | Zero():
            return True
        case Local() | ConstantExpression() | Global():
            return False
        case Splat(VectorType(scalable=True), Bits(value=value)) if signature.form != "intrinsic":
            return value == 0
        case Splat(_, element):
            return _is_immediate(element, signature)
        case Aggregate(_, elements):
            return all(_is_immediate(element, signature) for element in elements)
    return signature.form != "intrinsic"
