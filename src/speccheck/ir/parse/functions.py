"""Read and verify one whole function, or one fragment."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from speccheck.errors import InputError, Unsupported
from speccheck.ir import vocabulary
from speccheck.ir.function import Block, Function, Parameter, find_attribute
from speccheck.ir.pair import Line
from speccheck.ir.parse.body import Body
from speccheck.ir.parse.cursor import Cursor, is_digits
from speccheck.ir.parse.globals import read_globals
from speccheck.ir.parse.header import parse_header
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.scope import BEFORE_ENTRY, Definition, Scope
from speccheck.ir.parse.verify import verify
from speccheck.ir.types import Type


def parse_function(
    module: Module,
    name: str,
    lines: Sequence[Line],
    parameters: Sequence[Parameter] | None = None,
    result: Type | None = None,
) -> Function:
    """The name, parameters and result are for a fragment: a `define` has its own."""
    cursor = Cursor(module.file, lines)
    scope = Scope(cursor, module)
    if module.alive2 or cursor.token != "define":
        scope.taken = _numbered(cursor.tokens)
    if cursor.token == "define":
        return _definition(scope)
    module.loose_floats = True
    scope.taken |= {parameter.name for parameter in parameters or ()}
    for parameter in parameters or ():
        scope.add_parameter(parameter, 0)
    blocks = Body(scope, result).parse()
    if parameters is None:
        for local, *_ in scope.uses:
            if not any(local.name in names for names in (scope.values, scope.blocks, scope.copies)):
                scope.parameters[local.name] = Parameter(local.type, local.name)
                scope.values[local.name] = Definition(local.type, BEFORE_ENTRY)
    type_ = verify(scope, blocks, None)
    inputs = tuple(scope.parameters.values())
    place = blocks[0].instructions[0].place
    return Function(name, type_, inputs, blocks, layout=module.layout, place=place, globals=read_globals(module))


def _numbered(tokens: Sequence[str]) -> frozenset[str]:
    """Every numbered name that a label or a value has in these tokens."""
    labels = ("%" + token for token, after in pairwise(tokens) if after == ":")
    return frozenset(name for name in (*labels, *tokens) if name[:1] == "%" and is_digits(name[1:]))


def _definition(scope: Scope) -> Function:
    cursor, module = scope.cursor, scope.module
    header = parse_header(cursor, module)
    place = cursor.place(0, cursor.at)
    if header.name.startswith("@llvm."):
        raise cursor.error("an intrinsic cannot be defined", 0)
    if vocabulary.IMMEDIATE in cursor.tokens[: cursor.at]:
        raise InputError(
            f"only an intrinsic has `{vocabulary.IMMEDIATE}`", cursor.place(cursor.tokens.index(vocabulary.IMMEDIATE))
        )
    scope.name = header.name
    for parameter, position in zip(header.parameters, header.positions, strict=True):
        scope.add_parameter(_with_copy_first(parameter), position)
    cursor.expect("{")
    blocks = Body(scope).parse()
    cursor.expect("}")
    if cursor.token:
        raise cursor.error("expected nothing after the function's closing brace")
    verify(scope, blocks, header.type)
    _refuse_partial_captures(header.parameters, blocks)
    return Function(
        header.name[1:].strip('"'),
        header.type,
        tuple(scope.parameters.values()),
        blocks,
        header.result_attributes,
        header.attributes,
        module.layout,
        place,
        read_globals(module),
        header.convention,
        header.variadic,
        shows_attributes=not module.alive2 and not any(each.name[:1] == "#" for each in header.attributes),
    )


def _with_copy_first(parameter: Parameter) -> Parameter:
    """The function sees only the copy, so that comes first. Its alignment is part of how the caller passes it."""
    copied = find_attribute(parameter.attributes, vocabulary.COPIED)
    if not copied:
        return parameter
    align = find_attribute(parameter.attributes, vocabulary.ALIGNED)
    others = (each for each in parameter.attributes if each is not copied)
    return replace(parameter, attributes=(replace(copied, numbers=align.numbers if align else ()), *others))


def _refuse_partial_captures(parameters: Sequence[Parameter], blocks: Sequence[Block]) -> None:
    """`!captures` lets a store keep a promise to let out only an address, which the model would take it to break."""
    for parameter in parameters:
        promise = find_attribute(parameter.attributes, vocabulary.CAPTURES)
        components = dict(promise.parts)["other"].split() if promise else ["none"]
        if "none" not in components and "read_provenance" not in components:
            for instruction in (each for block in blocks for each in block.instructions):
                if vocabulary.CAPTURES in dict(instruction.metadata):
                    construct = f"!{vocabulary.CAPTURES} where only the address of {parameter.name} may be captured"
                    raise Unsupported(construct, instruction.place)
