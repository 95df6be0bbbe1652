"""Compile an entry of `kind: type`: its fields for the IR reader, and its clauses for the engine."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import cast, get_args

from speccheck.errors import InputError
from speccheck.ir.declared import Field, Spelling, TypeSyntax, Unit, instantiate
from speccheck.ir.layout import DEFAULT_LAYOUT
from speccheck.ir.types import FLOAT_TYPES, IntType
from speccheck.model.language.expression import is_type_name
from speccheck.model.language.scope import Scope
from speccheck.model.language.values import Mismatch, Scalar, Value
from speccheck.model.semantics.definition import Clause, Compiler, Function
from speccheck.model.semantics.signature import identifier, words
from speccheck.model.yamlfile import Fields, Text, choice_of, fields_of, text_of
from speccheck.record import record
from speccheck.term.node import const

_UNITS = re.compile(rf"(?:([1-9][0-9]{{0,3}}) *\* *)?({'|'.join(get_args(Unit))})")
_POINTER_FIELDS = {"origin": IntType(8), "provenance": IntType(24), "address": (1, "index_width")}
LAW_NAMES = ("x", "y", "z")


@record
class Declared:
    literals: Mapping[str, Function]
    """Each is a function of the type `T`, and of `number`."""
    from_outside: Function | None
    """Turns any bits `x` into a value that an argument, or a callee's result, can be."""
    refines: Function | None
    """Whether the value `target` may stand for the value `source`. Without it, their bits must be equal."""
    laws: Mapping[str, Function]
    """What must hold of any values `x`, `y` and `z`."""


def _field(name: Text, written: Text) -> Field:
    if units := _UNITS.fullmatch(written.value):
        return Field(identifier(name, "a field"), (int(units[1] or 1), cast(Unit, units[2])))
    if not is_type_name(written.value):
        units_ = ", ".join(f"`{each}`" for each in get_args(Unit))
        raise InputError(f"a field is a type such as `i8`, or so many bits as in `2 * N`, from {units_}", written.place)
    return Field(identifier(name, "a field"), FLOAT_TYPES.get(written.value) or IntType(int(written.value[1:])))


def read_type_syntax(name: str, entry: Fields) -> TypeSyntax:
    if (
        not name.isidentifier()
        or is_type_name(name)
        or (name[-1].isdigit() and words(entry, "spelling") == ("numbered",))
    ):
        raise InputError(f"`{name}` cannot name this type: it would be read as another", entry.place)
    written = fields_of(entry.need("fields", f"the type `{name}`"), "`fields`")
    fields = tuple(_field(written.keys[key], text_of(node, f"`{key}`")) for key, node in written.values.items())
    names = tuple(each.name for each in fields)
    stored = words(entry, "stored") or names
    if not fields or stored != names[len(names) - len(stored) :]:
        raise InputError("a type has one or more fields, and `stored` lists the last of them, in order", entry.place)
    node = entry.get("spelling")
    spelling: Spelling = choice_of(node, "`spelling`", get_args(Spelling)) if node else "plain"
    if spelling == "pointer" and not {each.name: each.type for each in fields}.items() >= _POINTER_FIELDS.items():
        raise InputError(
            "a pointer has the fields `origin: i8`, `provenance: i24` and `address: index_width`", entry.place
        )
    return TypeSyntax(name, spelling, fields, len(stored), tuple(fields_of(entry.get("literals"), "`literals`").values))


def compile_type(name: str, entry: Fields, functions: Collection[str]) -> Declared:
    compiler = Compiler(name, entry, ("T", "number", "source", "target", *LAW_NAMES), functions)
    body = compiler.body()

    def function(clause: Clause, *parameters: str) -> Function:
        return Function(clause.path, parameters, replace(body, value=clause))

    def optional(key: str, *parameters: str) -> Function | None:
        return function(compiler.clause(node, key), *parameters) if (node := entry.get(key)) else None

    return Declared(
        {word: function(clause, "T", "number") for word, clause in compiler.section("literals").items()},
        optional("from_outside", "x"),
        optional("refines", "source", "target"),
        {law: function(clause, *LAW_NAMES) for law, clause in compiler.section("laws").items()},
    )


def constructor(declared: TypeSyntax, scope: Scope, arguments: Collection[Value]) -> Scalar:
    """`TYPE()`, whose bits are all zero."""
    if arguments:
        raise Mismatch(f"name each field, as in {declared.name}({declared.fields[-1].name}=...)")
    if any(isinstance(each.type, tuple) for each in declared.fields):
        raise Mismatch(f"`{declared.name}` has several sizes: write changed(zero(T), field=...)")
    type_ = instantiate(declared, DEFAULT_LAYOUT)
    return Scalar(type_, const(type_.width, 0))
