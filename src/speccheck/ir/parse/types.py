"""Read types."""

from __future__ import annotations

import re
from typing import TypeGuard

from speccheck import limits
from speccheck.errors import UnknownSyntax
from speccheck.ir import vocabulary
from speccheck.ir.parse.cursor import Cursor, is_digits, is_name, is_string, is_word, plain_name
from speccheck.ir.parse.module import Module
from speccheck.ir.types import (
    FLOAT_TYPES,
    VOID,
    ArrayType,
    IntType,
    RecordType,
    ScalarType,
    StructType,
    Type,
    VectorType,
)

_COMMON: dict[str, Type] = {**FLOAT_TYPES, **{f"i{width}": IntType(width) for width in range(1, 129)}}
_POINTER = "ptr"
_LETTER_AND_WIDTH = re.compile(r"[a-z][1-9][0-9]*")
_SPACES = 2**24


def is_type_word(token: str, module: Module) -> bool:
    if token in _COMMON or token == "void" or token in vocabulary.REAL["types"] or _LETTER_AND_WIDTH.fullmatch(token):
        return True
    return is_integer_type(token) or _declared(module, token) is not None


def is_integer_type(token: str) -> bool:
    return token[:1] == "i" and is_digits(token[1:])


def is_pointer(type_: Type) -> TypeGuard[RecordType]:
    return isinstance(type_, RecordType) and type_.space is not None


def is_opaque_type(token: str, module: Module) -> bool:
    """Whether it names a struct whose fields are not given."""
    cursor = module.entity(plain_name(token)) if is_name(token, "%") else None
    return cursor is not None and cursor.ahead(3) == "opaque"


def _declared(module: Module, word: str, space: int = 0) -> RecordType | None:
    return module.syntax.declared_type(word, space, module.layout) if is_word(word) else None


def pointer_type(cursor: Cursor, module: Module, space: int) -> RecordType:
    if module.alive2:
        # Its printer leaves out the layout and the globals, and has its own instructions for memory.
        raise cursor.unsupported(f"the type {_POINTER}, as Alive2 prints it")
    if not module.layout.pointer(space).null_is_zero:
        raise cursor.unsupported(f"address space {space}, whose null is not zero")
    if found := _declared(module, _POINTER, space):
        return found
    raise cursor.unsupported(f"the type {_POINTER}")


def take_address_space(cursor: Cursor, module: Module, default: int = 0) -> int:
    """Of `addrspace(3)`, if that comes next."""
    if not cursor.accept("addrspace"):
        return default
    cursor.expect("(")
    start, layout = cursor.at, module.layout
    if is_string(cursor.token):
        space = {"A": layout.alloca_space, "G": layout.globals_space, "P": layout.program_space}.get(cursor.string())
        if space is None:
            raise cursor.unsupported("an address space by its name", start)
    elif (space := cursor.number()) >= _SPACES:
        raise cursor.error("an address space is a number below 2^24", start)
    cursor.expect(")")
    return space


def starts_type(cursor: Cursor, module: Module) -> bool:
    """Whether a type comes next, where a constant without its type could too."""
    distance = 0
    while cursor.ahead(distance) == "{" or (cursor.ahead(distance), cursor.ahead(distance + 1)) == ("<", "{"):
        distance += 1
    token = cursor.ahead(distance)
    if token in ("<", "["):
        return cursor.ahead(distance + 2) == "x"
    return is_type_word(token, module) or (is_name(token, "%") and plain_name(token) in module.entities)


def parse_type(cursor: Cursor, module: Module) -> Type:
    """The type of a value."""
    common = _COMMON.get(cursor.token)
    if common is not None and not cursor.has_star:
        cursor.take()
        return common
    return _TypeReader(module, in_memory=False).read(cursor, 0)[0]


def parse_result_type(cursor: Cursor, module: Module) -> Type:
    return _old_pointer(cursor, module) or (VOID if cursor.accept("void") else parse_type(cursor, module))


def parse_memory_type(cursor: Cursor, module: Module) -> Type:
    """The type of something in memory. It is never taken apart into lanes, so its arrays may have any length."""
    return _TypeReader(module, in_memory=True).read(cursor, 0)[0]


def _old_pointer(cursor: Cursor, module: Module) -> RecordType | None:
    """Take `i8*`, `%node addrspace(1)*` or `void (i8)*`, if one comes next. LLVM ignores what it points to."""
    if not cursor.has_star or cursor.token == _POINTER:
        return None
    start, end, space = cursor.at, None, 0
    if cursor.token in ("{", "<", "["):
        cursor.skip_group()
    elif is_type_word(cursor.token, module) or is_name(cursor.token, "%"):
        cursor.take()
    while cursor.at > start and cursor.token in ("(", "addrspace", "*"):
        if cursor.token == "(":
            cursor.skip_group()
            continue
        written = take_address_space(cursor, module)
        if cursor.accept("*"):
            end, space = cursor.at, written
    cursor.move_to(start)
    if end is None:
        return None
    found = pointer_type(cursor, module, space)
    cursor.move_to(end)
    return found


class _TypeReader:
    """Each method gives a type and its number of lanes, which the limit bounds.

    An empty aggregate counts as one lane, so that a huge array of them is refused too. In memory, an array counts as
    one element.
    """

    def __init__(self, module: Module, *, in_memory: bool) -> None:
        self.module, self.in_memory = module, in_memory

    def read(self, cursor: Cursor, depth: int) -> tuple[Type, int]:
        start = cursor.at
        if depth > limits.NESTING:
            raise cursor.error(f"this type is nested deeper than the limit of {limits.NESTING}, or contains itself")
        if pointer := _old_pointer(cursor, self.module):
            return pointer, 1
        type_, lanes = self._bare(cursor, depth)
        if lanes > limits.LANES:
            raise cursor.error(f"this type has {lanes} lanes, past the limit of {limits.LANES}", start)
        return type_, max(lanes, 1)

    def _bare(self, cursor: Cursor, depth: int) -> tuple[Type, int]:
        token, start = cursor.token, cursor.at
        if token == "{" or (token == "<" and cursor.ahead() == "{"):
            return self._struct(cursor, depth)
        if cursor.accept("<"):
            scalable = cursor.accept("vscale")
            if scalable:
                cursor.expect("x")
            count = cursor.number()
            cursor.expect("x")
            element, _ = self.read(cursor, depth + 1)
            cursor.expect(">")
            if not count or not isinstance(element, ScalarType):
                raise cursor.error("a vector holds one or more integers, floats or pointers", start)
            return VectorType(count, element, scalable), count
        if cursor.accept("["):
            count = cursor.number()
            cursor.expect("x")
            element, lanes = self.read(cursor, depth + 1)
            if cursor.token == "," and cursor.ahead() == "padding":
                raise cursor.unsupported("an array that Alive2 printed with padding", start)
            cursor.expect("]")
            return ArrayType(count, element), lanes if self.in_memory else count * lanes
        if is_name(token, "%") and plain_name(token) in self.module.entities:
            return self._named(plain_name(cursor.take()), depth)
        if is_name(token, "%") and self.in_memory:
            raise cursor.unsupported(f"the type {token}, which the input does not define")
        return _scalar(cursor, self.module), 1

    def _struct(self, cursor: Cursor, depth: int) -> tuple[Type, int]:
        module = self.module
        packed = cursor.accept("<")
        cursor.expect("{")
        sized = [self.read(cursor, depth + 1) for _ in cursor.items("}")]
        if packed:
            cursor.expect(">")
        struct = StructType(tuple(field for field, _ in sized), packed)
        if module.paddings and (kept := module.paddings.get(struct)):
            struct = StructType(tuple(struct.fields[index] for index in kept), packed)
            module.kept_fields[struct] = kept
        return struct, sum(lanes for _, lanes in sized)

    def _named(self, name: str, depth: int) -> tuple[Type, int]:
        module, key = self.module, (name, depth, self.in_memory)
        if key not in module.named_types:
            cursor = Cursor(module.file, module.entities[name])
            cursor.take()
            cursor.expect("=")
            cursor.expect("type")
            module.named_types[key] = self.read(cursor, depth + 1)
        return module.named_types[key]


def _scalar(cursor: Cursor, module: Module) -> Type:
    token = cursor.token
    if token in FLOAT_TYPES:
        return FLOAT_TYPES[cursor.take()]
    if is_integer_type(token):
        if len(token) > 12 or not 1 <= int(token[1:]) <= limits.INTEGER_WIDTH:
            raise cursor.error(f"an integer's width must be between 1 and the limit of {limits.INTEGER_WIDTH}")
        return IntType(int(cursor.take()[1:]))
    if token == _POINTER:
        plain = pointer_type(cursor, module, 0)
        cursor.take()
        space = take_address_space(cursor, module)
        return pointer_type(cursor, module, space) if space else plain
    if declared := _declared(module, token):
        cursor.take()
        return declared
    if token in vocabulary.REAL["types"]:
        raise cursor.unsupported(f"the type {token}")
    error = cursor.expected("the type of a value" if token == "void" else "a type")
    # Another wording may declare a type of this name.
    raise UnknownSyntax(error.message, error.place) if is_word(token) and token != "void" else error
