"""Read the `define` or `declare` line of a function."""

from __future__ import annotations

import re

from speccheck.ir import words
from speccheck.ir.function import Attribute, Parameter
from speccheck.ir.parse.attributes import check_attributes, check_returned, take_value_attributes, unknown_attribute
from speccheck.ir.parse.cursor import Cursor, is_name, is_word, plain_name
from speccheck.ir.parse.function_attributes import FunctionAttributes, parse_function_attributes
from speccheck.ir.parse.metadata import skip_node
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.types import is_type_word, parse_result_type, parse_type
from speccheck.ir.types import Type
from speccheck.record import record

_CONVENTION = re.compile(words.CONVENTIONS)
DEFAULT_CONVENTION = "ccc"


@record
class Header:
    name: str
    """With its sigil."""
    type: Type
    parameters: tuple[Parameter, ...]
    """An unnamed one has an empty name."""
    positions: tuple[int, ...]
    """Of each parameter's last token."""
    result_attributes: tuple[Attribute, ...]
    attributes: FunctionAttributes
    convention: str


def at_convention(cursor: Cursor) -> bool:
    return cursor.token == "cc" or _CONVENTION.fullmatch(cursor.token) is not None


def take_convention(cursor: Cursor) -> str:
    if not at_convention(cursor):
        return DEFAULT_CONVENTION
    if cursor.accept("cc"):
        return f"cc{cursor.number()}"
    start = cursor.at
    cursor.take()
    if cursor.token == "(":
        cursor.skip_group()
    return cursor.text(start, cursor.at)


def parse_header(cursor: Cursor, module: Module) -> Header:
    start = cursor.at
    cursor.take()
    _skip_attachments(cursor)
    _skip_linkage(cursor)
    convention = take_convention(cursor)
    on_result = take_value_attributes(cursor, module)
    if is_word(cursor.token) and not is_type_word(cursor.token) and not is_name(cursor.ahead(), "@"):
        raise unknown_attribute(cursor, module)
    type_ = parse_result_type(cursor, module)
    if cursor.token == "(":
        raise cursor.unsupported("the type ptr")
    if not is_name(cursor.token, "@"):
        raise cursor.expected("the function's name")
    name = plain_name(cursor.take())
    cursor.expect("(")
    parameters, positions = [], []
    for _ in cursor.items(")"):
        parameters.append(_parameter(cursor, module))
        positions.append(cursor.at - 1)
    check_returned(cursor, [(parameter.type, parameter.attributes) for parameter in parameters], type_, start)
    attributes = parse_function_attributes(cursor, module, intrinsic=name.startswith("@llvm."))
    _check_own(cursor, attributes, start)
    _skip_attachments(cursor)
    result_attributes = check_attributes(cursor, module, on_result + attributes.on_result, type_, result=True)
    return Header(name, type_, tuple(parameters), tuple(positions), result_attributes, attributes, convention)


def _skip_linkage(cursor: Cursor) -> None:
    start = cursor.at
    written = {cursor.take() for choices in words.LINKAGE if cursor.token in choices}
    if any(cursor.token in choices for choices in words.LINKAGE):
        raise cursor.error(f"`{cursor.token}` cannot follow `{cursor.tokens[cursor.at - 1]}`")
    if cursor.tokens[0] == "define" and (wrong := written & words.NOT_FOR_DEFINITIONS):
        raise cursor.error(f"a definition cannot be `{min(wrong)}`", start)
    if (local := written & words.LOCAL_LINKAGE) and (wrong := written & words.NOT_FOR_LOCAL_LINKAGE):
        raise cursor.error(f"`{min(local)}` and `{min(wrong)}` exclude each other", start)


def _check_own(cursor: Cursor, attributes: FunctionAttributes, start: int) -> None:
    for name in attributes.named:
        if name in words.CALL_ONLY_ATTRIBUTES:
            raise cursor.error(f"only a call can be `{name}`", start)
        if (needed := words.ATTRIBUTE_NEEDS.get(name, name)) not in attributes.named:
            raise cursor.error(f"a function that is `{name}` must be `{needed}` too", start)


def _skip_attachments(cursor: Cursor) -> None:
    while is_name(cursor.token, "!") and cursor.ahead().startswith("!"):
        cursor.take()
        skip_node(cursor)


def _parameter(cursor: Cursor, module: Module) -> Parameter:
    if cursor.token == "...":
        raise cursor.unsupported("a variadic function")
    # Alive2 prints a declaration's attributes before each type.
    written = take_value_attributes(cursor, module) if cursor.tokens[0] == "declare" else []
    type_ = parse_type(cursor, module)
    if cursor.token == "(":
        raise cursor.unsupported("the type ptr")
    written += take_value_attributes(cursor, module)
    if is_word(cursor.token) and not is_type_word(cursor.token):
        raise unknown_attribute(cursor, module)
    name = plain_name(cursor.take()) if is_name(cursor.token, "%") else ""
    return Parameter(type_, name, check_attributes(cursor, module, written, type_))
