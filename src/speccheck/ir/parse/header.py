"""Read the `define` or `declare` line of a function."""

from __future__ import annotations

from speccheck.ir import vocabulary
from speccheck.ir.function import DEFAULT_CONVENTION, Attribute, Parameter
from speccheck.ir.parse.attributes import check_attributes, check_returned, take_value_attributes, unknown_attribute
from speccheck.ir.parse.cursor import Cursor, is_name, is_word, plain_name
from speccheck.ir.parse.function_attributes import parse_function_attributes
from speccheck.ir.parse.metadata import take_kind, take_unmodelled
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.types import is_type_word, parse_result_type, parse_type, take_address_space
from speccheck.ir.types import VOID, Type
from speccheck.record import record

LINKAGES = frozenset(
    {"appending", "available_externally", "common", "extern_weak", "external", "internal", "linkonce", "linkonce_odr"}
    | {"private", "weak", "weak_odr"}
)
# At most one word of each may start a function or a global, in this order.
_PREFIXES = (LINKAGES, {"dso_local", "dso_preemptable"}, {"default", "hidden", "protected"}, {"dllexport", "dllimport"})
_CONVENTION_NAMES = {number: name for name, number in vocabulary.CONVENTIONS.items()}
_VECTOR_CONVENTION = "riscv_vls_cc"
_LAST_CONVENTION = 1023


@record
class Header:
    name: str
    """With its sigil."""
    type: Type
    parameters: tuple[Parameter, ...]
    """An unnamed one has an empty name. An intrinsic's `metadata` parameter holds no value, so its type is `void`."""
    positions: tuple[int, ...]
    """Of each parameter's last token."""
    variadic: bool
    result_attributes: tuple[Attribute, ...]
    attributes: tuple[Attribute, ...]
    """Metadata that is not inert is among them, under a name such as `!callback`."""
    convention: str
    linkage: frozenset[str]
    unnamed_addr: bool
    space: int
    align: int | None
    is_definition: bool


def at_convention(cursor: Cursor) -> bool:
    token = cursor.token
    numbered = token.startswith("cc") and (token == "cc" or token[2:].isdecimal())
    return numbered or token in vocabulary.CONVENTIONS or token == _VECTOR_CONVENTION


def take_convention(cursor: Cursor) -> str:
    """By its name, where it has one."""
    if not at_convention(cursor):
        return DEFAULT_CONVENTION
    start, token = cursor.at, cursor.take()
    if token == _VECTOR_CONVENTION:
        width = 128
        if cursor.accept("("):
            width = cursor.number()
            cursor.expect(")")
        token += f"({width})"
    if token in vocabulary.CONVENTIONS:
        return token
    number = cursor.number() if token == "cc" else int(token[2:]) if token[2:].isdecimal() and len(token) < 20 else -1
    if not 0 <= number <= _LAST_CONVENTION:
        raise cursor.error("there is no such calling convention", start)
    return _CONVENTION_NAMES.get(number, f"cc{number}")


def take_linkage(cursor: Cursor) -> frozenset[str]:
    """The words for linkage and visibility that start a function or a global."""
    start = cursor.at
    written = frozenset(cursor.take() for choices in _PREFIXES if cursor.token in choices)
    if any(cursor.token in choices for choices in _PREFIXES):
        raise cursor.error(f"`{cursor.token}` cannot follow `{cursor.tokens[cursor.at - 1]}`")
    local = written & {"internal", "private"}
    if local and (wrong := written & {"dllexport", "dllimport", "hidden", "protected"}):
        raise cursor.error(f"`{min(local)}` and `{min(wrong)}` exclude each other", start)
    return written


def take_unnamed_addr(cursor: Cursor) -> bool:
    return cursor.accept("unnamed_addr") or cursor.accept("local_unnamed_addr")


def parse_header(cursor: Cursor, module: Module) -> Header:
    start, defines = cursor.at, cursor.take() == "define"
    metadata = _take_attachments(cursor, module)
    linkage = take_linkage(cursor)
    if wrong := linkage & {"appending", "common", *(("dllimport", "extern_weak") if defines else ())}:
        raise cursor.error(f"a {'definition' if defines else 'function'} cannot be `{min(wrong)}`", start)
    convention = take_convention(cursor)
    on_result = take_value_attributes(cursor, module)
    if is_word(cursor.token) and not is_type_word(cursor.token, module) and not is_name(cursor.ahead(), "@"):
        raise unknown_attribute(cursor, module)
    type_ = parse_result_type(cursor, module)
    if not is_name(cursor.token, "@"):
        raise cursor.expected("the function's name")
    name = plain_name(cursor.take())
    replaced = name.startswith("@llvm.")
    cursor.expect("(")
    parameters, positions, variadic = [], [], False
    for _ in cursor.items(")"):
        if variadic:
            raise cursor.error("nothing can follow `...`")
        variadic = cursor.accept("...")
        if not variadic:
            parameters.append(_parameter(cursor, module, replaced=replaced))
            positions.append(cursor.at - 1)
    check_returned(cursor, [(parameter.type, parameter.attributes) for parameter in parameters], type_, start)
    unnamed_addr = take_unnamed_addr(cursor)
    space = take_address_space(cursor, module, module.layout.program_space)
    own = parse_function_attributes(cursor, module, replaced=replaced)
    _check_own(cursor, {attribute.name for attribute in own.attributes}, start)
    metadata += _take_attachments(cursor, module)
    on_result = [] if replaced else on_result + own.on_result
    return Header(
        name,
        type_,
        tuple(parameters),
        tuple(positions),
        variadic,
        check_attributes(cursor, module, on_result, type_, result=True),
        (*own.attributes, *metadata),
        convention,
        linkage,
        unnamed_addr,
        space,
        own.align,
        defines,
    )


def _check_own(cursor: Cursor, names: set[str], start: int) -> None:
    if wrong := names & vocabulary.ALLOWED["on_calls_only"]:
        raise cursor.error(f"only a call can be `{min(wrong)}`", start)
    for name, needed in vocabulary.NEEDS.items():
        if name in names and needed not in names:
            raise cursor.error(f"a function that is `{name}` must be `{needed}` too", start)


def _take_attachments(cursor: Cursor, module: Module) -> list[Attribute]:
    found = []
    while is_name(cursor.token, "!") and cursor.ahead().startswith("!"):
        kind = take_kind(cursor)
        if (text := take_unmodelled(cursor, module, kind)) is not None:
            found.append(Attribute(f"!{kind}", text=text))
    return found


def _parameter(cursor: Cursor, module: Module, *, replaced: bool) -> Parameter:
    """With `replaced`, it is an intrinsic's, and LLVM puts its own attributes in place of those written."""
    # Alive2 prints a declaration's attributes before each type.
    written = take_value_attributes(cursor, module) if cursor.tokens[0] == "declare" else []
    if replaced and cursor.accept("metadata"):
        return Parameter(VOID, plain_name(cursor.take()) if is_name(cursor.token, "%") else "")
    type_ = parse_type(cursor, module)
    written += take_value_attributes(cursor, module)
    if is_word(cursor.token) and not is_type_word(cursor.token, module):
        raise unknown_attribute(cursor, module)
    name = plain_name(cursor.take()) if is_name(cursor.token, "%") else ""
    return Parameter(type_, name, () if replaced else check_attributes(cursor, module, written, type_))
