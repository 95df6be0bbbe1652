"""Read types."""

from __future__ import annotations

from speccheck import limits
from speccheck.ir import words
from speccheck.ir.parse.cursor import Cursor, is_digits, is_name, plain_name
from speccheck.ir.parse.module import Module
from speccheck.ir.types import FLOAT_TYPES, VOID, ArrayType, FloatType, IntType, StructType, Type, VectorType

_COMMON: dict[str, Type] = {**FLOAT_TYPES, **{f"i{width}": IntType(width) for width in range(1, 129)}}
_SUFFIXES = ("*", "addrspace")


def is_type_word(token: str) -> bool:
    return token in _COMMON or token == "void" or token in words.UNMODELLED_TYPES or _is_integer_type(token)


def _is_integer_type(token: str) -> bool:
    return token[:1] == "i" and is_digits(token[1:])


def starts_type(cursor: Cursor, module: Module) -> bool:
    """Whether a type comes next, where a constant without its type could too."""
    distance = 0
    while cursor.ahead(distance) == "{" or (cursor.ahead(distance), cursor.ahead(distance + 1)) == ("<", "{"):
        distance += 1
    token = cursor.ahead(distance)
    if token in ("<", "["):
        return cursor.ahead(distance + 2) == "x"
    return is_type_word(token) or (is_name(token, "%") and plain_name(token) in module.entities)


def parse_type(cursor: Cursor, module: Module) -> Type:
    """The type of a value."""
    common = _COMMON.get(cursor.token)
    if common is not None and cursor.tokens[cursor.at + 1] not in _SUFFIXES:
        cursor.take()
        return common
    return _sized(cursor, module, 0)[0]


def parse_result_type(cursor: Cursor, module: Module) -> Type:
    return VOID if cursor.accept("void") else parse_type(cursor, module)


def _sized(cursor: Cursor, module: Module, depth: int) -> tuple[Type, int]:
    """A type and its lanes, where an empty aggregate counts as one so that the limit also bounds those."""
    start = cursor.at
    if depth > limits.NESTING:
        raise cursor.error(f"this type is nested deeper than the limit of {limits.NESTING}, or contains itself")
    if (cursor.token, cursor.ahead()) == ("void", "("):
        raise cursor.unsupported("the type ptr")
    if cursor.ahead() in _SUFFIXES and cursor.token not in ("{", "<", "["):
        raise cursor.unsupported("the type ptr")
    type_, lanes = _bare(cursor, module, depth)
    if cursor.token in _SUFFIXES:
        raise cursor.unsupported("the type ptr", start)
    if lanes > limits.LANES:
        raise cursor.error(f"this type has {lanes} lanes, past the limit of {limits.LANES}", start)
    return type_, max(lanes, 1)


def _bare(cursor: Cursor, module: Module, depth: int) -> tuple[Type, int]:
    token, start = cursor.token, cursor.at
    if token in FLOAT_TYPES:
        return FLOAT_TYPES[cursor.take()], 1
    if _is_integer_type(token):
        if len(token) > 12 or not 1 <= int(token[1:]) <= limits.INTEGER_WIDTH:
            raise cursor.error(f"an integer's width must be between 1 and the limit of {limits.INTEGER_WIDTH}")
        return IntType(int(cursor.take()[1:])), 1
    if token == "{" or (token == "<" and cursor.ahead() == "{"):
        return _struct(cursor, module, depth)
    if cursor.accept("<"):
        scalable = cursor.accept("vscale")
        if scalable:
            cursor.expect("x")
        count = cursor.number()
        cursor.expect("x")
        element, _ = _sized(cursor, module, depth + 1)
        cursor.expect(">")
        if not count or not isinstance(element, IntType | FloatType):
            raise cursor.error("a vector holds one or more integers or floats", start)
        return VectorType(count, element, scalable), count
    if cursor.accept("["):
        count = cursor.number()
        cursor.expect("x")
        element, lanes = _sized(cursor, module, depth + 1)
        if cursor.token == "," and cursor.ahead() == "padding":
            raise cursor.unsupported("an array that Alive2 printed with padding", start)
        cursor.expect("]")
        return ArrayType(count, element), count * lanes
    if token in words.UNMODELLED_TYPES:
        raise cursor.unsupported(f"the type {token}")
    if is_name(token, "%") and plain_name(token) in module.entities:
        return _named(plain_name(cursor.take()), module, depth)
    raise cursor.expected("the type of a value" if token == "void" else "a type")


def _struct(cursor: Cursor, module: Module, depth: int) -> tuple[Type, int]:
    packed = cursor.accept("<")
    cursor.expect("{")
    sized = [_sized(cursor, module, depth + 1) for _ in cursor.items("}")]
    if packed:
        cursor.expect(">")
    struct = StructType(tuple(field for field, _ in sized), packed)
    if module.paddings and (kept := module.paddings.get(struct)):
        struct = StructType(tuple(struct.fields[index] for index in kept), packed)
        module.kept_fields[struct] = kept
    return struct, sum(lanes for _, lanes in sized)


def _named(name: str, module: Module, depth: int) -> tuple[Type, int]:
    if (name, depth) not in module.named_types:
        cursor = Cursor(module.file, module.entities[name])
        cursor.take()
        cursor.expect("=")
        cursor.expect("type")
        module.named_types[name, depth] = _sized(cursor, module, depth + 1)
        if cursor.token == "(":
            raise cursor.unsupported("the type ptr")
    return module.named_types[name, depth]
