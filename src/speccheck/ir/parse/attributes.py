"""Read the attributes of parameters, arguments and results."""

from __future__ import annotations

from collections.abc import Sequence

from speccheck.errors import InputError, UnknownSyntax, Unsupported, nearest
from speccheck.ir import vocabulary
from speccheck.ir.function import Attribute
from speccheck.ir.parse import structured
from speccheck.ir.parse.cursor import Cursor, is_digits, is_string, is_word, quote
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.numbers import fits, integer_value
from speccheck.ir.parse.types import is_pointer, parse_memory_type, parse_type
from speccheck.ir.syntax import AttributeSyntax, is_of_kind, takes_float_flags
from speccheck.ir.types import VOID, IntType, Type, VectorType
from speccheck.record import record

_OFFSET = IntType(64)


@record
class Written:
    """An attribute that is not yet checked against its value's type, which may come after it."""

    attribute: Attribute
    position: int
    bounds: Type | None = None


def at_value_attribute(cursor: Cursor, module: Module) -> bool:
    token = cursor.token
    return token in vocabulary.VALUE_ATTRIBUTES or token in structured.OLD_CAPTURES or token in module.syntax.attributes


def take_value_attributes(cursor: Cursor, module: Module) -> list[Written]:
    found = []
    while True:
        if is_string(cursor.token) and cursor.ahead() != ":":
            # The quotes stay in the name, so that it is never taken for a real attribute.
            start, name = cursor.at, f'"{cursor.string()}"'
            found.append(Written(Attribute(name, text=cursor.string() if cursor.accept("=") else ""), start))
        elif at_value_attribute(cursor, module):
            found.append(take_value_attribute(cursor, module))
        else:
            return found


def take_value_attribute(cursor: Cursor, module: Module) -> Written:
    start, name = cursor.at, cursor.take()
    if name in structured.OLD_CAPTURES:
        return Written(structured.OLD_CAPTURES[name], start)
    syntax = module.syntax.attributes.get(name)
    if syntax is None:
        # With no meaning, its argument is only there to be compared.
        if name == "align" and cursor.token != "(":
            cursor.alignment()
        elif cursor.token == "(":
            cursor.skip_group()
        return Written(Attribute(name, text=cursor.text(start + 1, cursor.at) or None), start)
    argument = syntax.argument
    if argument == "none" or (argument == "optional_bytes" and cursor.token != "("):
        return Written(Attribute(name), start)
    if argument == "alignment" and cursor.token != "(":
        return Written(Attribute(name, (cursor.alignment(),)), start)
    if argument == "captures":
        return Written(Attribute(name, parts=structured.take_captures(cursor).parts), start)
    cursor.expect("(")
    bounds = parse_type(cursor, module) if argument == "range" else None
    if argument == "type":
        attribute = Attribute(name, type=parse_memory_type(cursor, module))
    else:
        attribute = Attribute(name, _range(cursor, name, bounds) if bounds else _numbers(cursor, name, syntax))
    cursor.expect(")")
    return Written(attribute, start, bounds)


def _numbers(cursor: Cursor, name: str, syntax: AttributeSyntax) -> tuple[int, ...]:
    if syntax.argument == "classes":
        return (_classes(cursor, name, syntax),)
    if syntax.argument == "offsets":
        return _offsets(cursor, name)
    if syntax.argument == "alignment":
        return (cursor.alignment(),)
    start, number = cursor.at, cursor.number()
    if syntax.argument != "integer" and not 0 < number < 2**64:
        raise cursor.error(f"{name} takes a number of bytes from 1 to 2^64 - 1", start)
    return (number,)


def _range(cursor: Cursor, name: str, type_: Type) -> tuple[int, int]:
    start, low = cursor.at, _bound(cursor, type_)
    cursor.expect(",")
    high = _bound(cursor, type_)
    if low == high != 0:
        raise cursor.error(f"the bounds of a {name} must differ, unless both are 0", start)
    return low, high


def _offsets(cursor: Cursor, name: str) -> tuple[int, ...]:
    """Of `(0, 4), (8, 12)`."""
    start, offsets = cursor.at, list[int]()
    while not offsets or cursor.accept(","):
        for before in "(,":
            cursor.expect(before)
            bits = _bound(cursor, _OFFSET)
            offsets.append(bits - (bits >> 63 << 64))
        cursor.expect(")")
    if offsets != sorted(set(offsets)):
        raise cursor.error(f"the ranges of {name} must be in order, not empty, and neither overlap nor touch", start)
    return tuple(offsets)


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
    valid = (*module.syntax.attributes, *vocabulary.VALUE_ATTRIBUTES)
    message = f"{quote(cursor.token)} is not an attribute of a value{nearest(cursor.token, valid)}"
    return UnknownSyntax(message, cursor.place())


def check_attributes(
    cursor: Cursor, module: Module, written: Sequence[Written], type_: Type, *, result: bool = False
) -> tuple[Attribute, ...]:
    """All but the inert ones. As in LLVM, the last of one name wins."""
    if not written:
        return ()
    kept: dict[str, Attribute] = {}
    for item in written:
        name, place = item.attribute.name, cursor.place(item.position)
        if result and name in vocabulary.ALLOWED["on_parameters_only"]:
            raise InputError(f"`{name}` belongs on a parameter, not on a result", place)
        if not applies(module, name, type_):
            raise InputError(f"`{name}` does not apply to {type_}", place)
        if item.bounds not in (None, lane_of(type_)):
            raise InputError(f"this {name} is of {item.bounds}, but its value is {type_}", place)
        status = "modelled" if name in module.syntax.attributes else vocabulary.VALUE_ATTRIBUTES.get(name)
        if status in ("modelled", "refused") and name not in module.syntax.attributes:
            raise Unsupported(f"the attribute {name}", place)
        if status != "inert":
            kept[name] = item.attribute
    check_clashes(cursor, tuple(kept.values()), written[0].position)
    return tuple(each for each in kept.values() if each not in structured.DEFAULTS)


def check_clashes(cursor: Cursor, attributes: Sequence[Attribute], position: int) -> None:
    names = {attribute.name for attribute in attributes}
    for group in vocabulary.CLASHES if len(names) > 1 else ():
        if len(found := sorted(names & group)) > 1:
            raise InputError(f"`{found[0]}` and `{found[1]}` exclude each other", cursor.place(position))


def lane_of(type_: Type) -> Type:
    return type_.element if isinstance(type_, VectorType) else type_


def applies(module: Module, name: str, type_: Type) -> bool:
    """Whether a value of this type can have the attribute."""
    lane, allowed = lane_of(type_), vocabulary.ALLOWED
    if name in allowed["on_pointers_only"] or name in allowed["on_pointers_or_their_vectors"]:
        return is_pointer(type_ if name in allowed["on_pointers_only"] else lane)
    syntax = module.syntax.attributes.get(name)
    if syntax is None:
        return isinstance(type_, IntType) or name not in allowed["on_integers_only"]
    if syntax.argument == "classes" or syntax.kind == "float":
        return takes_float_flags(type_, (), "call")
    return type_ != VOID and is_of_kind(lane, syntax.kind)


def check_returned(
    cursor: Cursor, values: Sequence[tuple[Type, tuple[Attribute, ...]]], result: Type, start: int
) -> None:
    returned = [type_ for type_, attributes in values if Attribute(vocabulary.RETURNED) in attributes]
    if len(returned) > 1:
        raise cursor.error(f"only one parameter can be `{vocabulary.RETURNED}`", start)
    if returned and returned[0] != result:
        if isinstance(result, VectorType) and isinstance(returned[0], VectorType):
            raise cursor.unsupported(f"`{vocabulary.RETURNED}` on a vector of another type than the result", start)
        raise cursor.error(f"the `{vocabulary.RETURNED}` parameter is {returned[0]}, but the result is {result}", start)
