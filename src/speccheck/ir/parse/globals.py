"""Read the global variables and functions whose addresses a function takes."""

from __future__ import annotations

from speccheck.errors import InputError, Unsupported
from speccheck.ir.function import Declaration, Globals, GlobalVariable, Parameter
from speccheck.ir.layout import vscale_of
from speccheck.ir.parse.constants import parse_constant
from speccheck.ir.parse.cursor import Cursor, is_name, is_string, is_word
from speccheck.ir.parse.header import parse_header, take_linkage, take_unnamed_addr
from speccheck.ir.parse.metadata import take_kind, take_unmodelled
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.types import is_opaque_type, parse_memory_type, pointer_type, take_address_space
from speccheck.ir.types import ArrayType, IntType, Type

_DECLARED = frozenset({"external", "extern_weak"})
_REPLACEABLE = frozenset({"appending", "common", "extern_weak", "linkonce", "weak"})
"""With these, the linker may choose another module's definition, which may differ."""
_MAY_BE_ELSEWHERE = _DECLARED | _REPLACEABLE | {"available_externally", "linkonce_odr", "weak_odr"}
_SANITIZER_WORDS = ("no_sanitize_address", "no_sanitize_hwaddress", "sanitize_address_dyninit", "sanitize_memtag")


def read_globals(module: Module) -> Globals:
    """Those in `module.global_uses`, which grows as initialisers name more."""
    found: dict[str, GlobalVariable] = {}
    for used, place in module.global_uses:
        if used.name not in found:
            cursor = module.entity(used.name)
            if cursor is None:
                raise Unsupported(f"the address of {used.name}, which the input does not declare", place)
            read = _variable if is_name(cursor.token, "@") else _function
            found[used.name] = read(cursor, module, used.name)
        if found[used.name].type != used.type:
            raise InputError(f"{used.name} is {found[used.name].type}, but is used as {used.type}", place)
    return Globals(*found.values())


def _function(cursor: Cursor, module: Module, name: str) -> GlobalVariable:
    header, layout = parse_header(cursor, module), module.layout
    return GlobalVariable(
        name,
        pointer_type(cursor, module, header.space),
        None,
        align=max(layout.function_alignment, header.align or 1 if layout.functions_keep_alignment else 1),
        may_be_null="extern_weak" in header.linkage,
        unnamed_addr=header.unnamed_addr,
        declaration=Declaration(
            header.type,
            tuple(Parameter(each.type, "", each.attributes) for each in header.parameters),
            header.result_attributes,
            header.attributes,
            header.convention,
            header.variadic,
            header.is_definition,
        ),
    )


def _variable(cursor: Cursor, module: Module, name: str) -> GlobalVariable:
    cursor.take()
    cursor.expect("=")
    linkage = take_linkage(cursor)
    thread_local = cursor.accept("thread_local")
    if thread_local and cursor.token == "(":
        cursor.skip_group()
    unnamed_addr = take_unnamed_addr(cursor)
    if cursor.token in ("alias", "ifunc"):
        raise cursor.unsupported(f"the {cursor.token} {name}")
    type_ = pointer_type(cursor, module, take_address_space(cursor, module))
    set_by_loader = cursor.accept("externally_initialized")
    if cursor.token not in ("global", "constant"):
        raise cursor.expected("`global` or `constant`")
    constant, declared, start = cursor.take() == "constant", bool(linkage & _DECLARED), cursor.at
    value_type: Type
    if declared and is_opaque_type(cursor.token, module):
        # A declaration's size is only a lower bound anyway.
        cursor.take()
        value_type = ArrayType(0, IntType(8))
    else:
        value_type = parse_memory_type(cursor, module)
    if vscale_of(value_type, 2) != 1:
        raise cursor.error("a global cannot hold a scalable vector", start)
    initializer = None if declared else parse_constant(cursor, module, value_type)
    align = _take_properties(cursor, module) or _default_alignment(module, value_type, linkage)
    is_final = not declared and not linkage & _REPLACEABLE
    return GlobalVariable(
        name,
        type_,
        value_type,
        constant,
        initializer if is_final and not set_by_loader else None,
        align,
        "extern_weak" in linkage,
        unnamed_addr,
        thread_local,
        is_final,
    )


def _default_alignment(module: Module, type_: Type, linkage: frozenset[str]) -> int:
    """What LLVM takes for granted: more where it will lay the global out itself."""
    layout = module.layout
    if linkage & _MAY_BE_ELSEWHERE:
        return layout.alignment(type_)
    return max(layout.preferred_alignment(type_), 16 if layout.size_in_bits(type_) > 128 else 1)


def _take_properties(cursor: Cursor, module: Module) -> int | None:
    """All that follows the initialiser. Only the alignment matters."""
    align = None
    while cursor.accept(","):
        start = cursor.at
        if cursor.accept("align"):
            align = cursor.alignment()
        elif is_name(cursor.token, "!"):
            if take_unmodelled(cursor, module, kind := take_kind(cursor)) is not None:
                raise cursor.unsupported(f"!{kind} metadata on a global", start)
        elif cursor.accept("comdat"):
            if cursor.token == "(":
                cursor.skip_group()
        elif cursor.token in ("section", "partition", "code_model"):
            cursor.take()
            cursor.string()
        elif cursor.token in _SANITIZER_WORDS:
            cursor.take()
        else:
            raise cursor.expected("a property of a global")
    if is_name(cursor.token, "#") or is_string(cursor.token) or is_word(cursor.token):
        raise cursor.unsupported("attributes on a global")
    if cursor.token:
        raise cursor.expected("the end of the global")
    return align
