"""Read the attributes of parameters, arguments and results."""

from __future__ import annotations

from collections.abc import Sequence

from speccheck.errors import InputError, UnknownSyntax, nearest
from speccheck.ir import words
from speccheck.ir.function import Attribute
from speccheck.ir.parse.cursor import Cursor, is_digits, is_string, is_word, quote
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.numbers import fits, integer_value
from speccheck.ir.parse.types import parse_type
from speccheck.ir.syntax import AttributeSyntax, takes_float_flags
from speccheck.ir.types import VOID, FloatType, IntType, Type, VectorType
from speccheck.record import record

_LLVM = words.ABI_ATTRIBUTES | words.IGNORED_VALUE_ATTRIBUTES | words.POINTER_ATTRIBUTES


@record
class Written:
    """An attribute that is not yet checked against its value's type, which may come after it."""

    attribute: Attribute
    position: int
    bounds: Type | None = None


def at_value_attribute(cursor: Cursor, module: Module) -> bool:
    return cursor.token in module.syntax.attributes or cursor.token in _LLVM


def take_value_attributes(cursor: Cursor, module: Module) -> list[Written]:
    found = []
    while True:
        if is_string(cursor.token) and cursor.ahead() != ":":
            cursor.take()
            if cursor.accept("="):
                cursor.take()
        elif at_value_attribute(cursor, module):
            found.append(take_value_attribute(cursor, module))
        else:
            return found


def take_value_attribute(cursor: Cursor, module: Module) -> Written:
    start = cursor.at
    name = cursor.take()
    syntax = module.syntax.attributes.get(name)
    if syntax is None and name not in words.ABI_ATTRIBUTES:
        if cursor.token == "(":
            cursor.skip_group()
        elif name == "align":
            cursor.number()
    if syntax is None or syntax.argument == "none":
        return Written(Attribute(name), start)
    cursor.expect("(")
    bounds = None
    numbers: tuple[int, ...]
    if syntax.argument == "range":
        bounds = parse_type(cursor, module)
        low = _bound(cursor, bounds)
        cursor.expect(",")
        numbers = (low, _bound(cursor, bounds))
        if numbers[0] == numbers[1] != 0:
            raise cursor.error(f"the bounds of a {name} must differ, unless both are 0", start)
    elif syntax.argument == "classes":
        numbers = (_classes(cursor, name, syntax),)
    else:
        numbers = (cursor.number(),)
    cursor.expect(")")
    return Written(Attribute(name, numbers), start, bounds)


def _bound(cursor: Cursor, type_: Type) -> int:
    try:
        value = integer_value(cursor.token)
    except InputError as error:
        raise cursor.error(error.message) from None
    if value is None or not isinstance(type_, IntType):
        raise cursor.expected("an integer type and two integers")
    if not fits(value, type_.width):
        raise cursor.error(f"{quote(cursor.token)} does not fit in {type_}")
    cursor.take()
    return value & ((1 << type_.width) - 1)


def _classes(cursor: Cursor, name: str, syntax: AttributeSyntax) -> int:
    start, mask, every = cursor.at, 0, 0
    for bits in syntax.words.values():
        every |= bits
    if is_digits(cursor.token):
        mask = cursor.number()
    else:
        while is_word(cursor.token):
            if cursor.token not in syntax.words:
                message = f"{name} has no class {quote(cursor.token)}{nearest(cursor.token, syntax.words)}"
                raise UnknownSyntax(message, cursor.place())
            mask |= syntax.words[cursor.take()]
    if not mask or mask & ~every:
        raise cursor.error(f"{name} needs one or more classes, or a mask from 1 to {every}", start)
    return mask


def unknown_attribute(cursor: Cursor, module: Module) -> InputError:
    valid = (*module.syntax.attributes, *words.ABI_ATTRIBUTES)
    message = f"{quote(cursor.token)} is not an attribute of a value{nearest(cursor.token, valid)}"
    return UnknownSyntax(message, cursor.place())


def check_attributes(
    cursor: Cursor, module: Module, written: Sequence[Written], type_: Type, *, result: bool = False
) -> tuple[Attribute, ...]:
    """Those that mean something. As in LLVM, the last of one name wins."""
    if not written:
        return ()
    kept: dict[str, Attribute] = {}
    for item in written:
        name = item.attribute.name
        if result and name in (words.RETURNED, words.IMMEDIATE):
            raise InputError(f"`{name}` belongs on a parameter, not on a result", cursor.place(item.position))
        if not applies(module, name, type_):
            raise InputError(f"`{name}` does not apply to {type_}", cursor.place(item.position))
        if item.bounds not in (None, lane_of(type_)):
            raise InputError(f"this {name} is of {item.bounds}, but its value is {type_}", cursor.place(item.position))
        if name in module.syntax.attributes or name in words.ABI_ATTRIBUTES:
            kept[name] = item.attribute
    check_clashes(cursor, tuple(kept.values()), written[0].position)
    return tuple(kept.values())


def check_clashes(cursor: Cursor, attributes: Sequence[Attribute], position: int) -> None:
    names = {attribute.name for attribute in attributes}
    for one, other in words.CLASHING_ATTRIBUTES:
        if one in names and other in names:
            raise InputError(f"`{one}` and `{other}` exclude each other", cursor.place(position))


def lane_of(type_: Type) -> Type:
    return type_.element if isinstance(type_, VectorType) else type_


def applies(module: Module, name: str, type_: Type) -> bool:
    syntax = module.syntax.attributes.get(name)
    if syntax is None:
        return isinstance(type_, IntType) if name in words.EXTENSIONS else name not in words.POINTER_ATTRIBUTES
    match "float" if syntax.argument == "classes" else syntax.kind:
        case "int":
            return isinstance(lane_of(type_), IntType)
        case "float":
            return takes_float_flags(type_, (), "call")
        case "scalar":
            return isinstance(lane_of(type_), IntType | FloatType)
    return type_ != VOID


def check_returned(
    cursor: Cursor, values: Sequence[tuple[Type, tuple[Attribute, ...]]], result: Type, start: int
) -> None:
    returned = [type_ for type_, attributes in values if Attribute(words.RETURNED) in attributes]
    if len(returned) > 1:
        raise cursor.error(f"only one parameter can be `{words.RETURNED}`", start)
    if returned and returned[0] != result:
        if isinstance(result, VectorType) and isinstance(returned[0], VectorType):
            raise cursor.unsupported(f"`{words.RETURNED}` on a vector of another type than the result", start)
        raise cursor.error(f"the `{words.RETURNED}` parameter is {returned[0]}, but the result is {result}", start)


def join(first: tuple[Attribute, ...], second: tuple[Attribute, ...]) -> tuple[Attribute, ...]:
    """Both apply, so two of one name with different arguments both stay."""
    return tuple(dict.fromkeys(first + second)) if second else first
