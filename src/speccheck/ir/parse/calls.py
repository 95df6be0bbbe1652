"""Read calls, of intrinsics and of opaque functions."""

from __future__ import annotations

import re
from collections.abc import Sequence

from speccheck.errors import UnknownIntrinsic, UnknownSyntax, nearest
from speccheck.ir import words
from speccheck.ir.function import Attribute, Bits, Call, Instruction, Operand
from speccheck.ir.parse.attributes import (
    Written,
    at_value_attribute,
    check_attributes,
    check_returned,
    join,
    take_value_attributes,
    unknown_attribute,
)
from speccheck.ir.parse.cursor import Cursor, is_name, is_string, is_word, plain_name
from speccheck.ir.parse.function_attributes import parse_function_attributes
from speccheck.ir.parse.header import Header, at_convention, parse_header, take_convention
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.operations import at_flag, check_flags, check_operands
from speccheck.ir.parse.scope import Scope
from speccheck.ir.parse.types import parse_result_type, parse_type
from speccheck.ir.syntax import Signature
from speccheck.ir.types import I1, VOID, Type

_TYPE_SUFFIX = re.compile(r"(?:(?:nx)?v\d+)?(?:i\d+|b?f16|f32|f64|f80|f128|ppcf128|p\d\w*)|a\d+\w+|sl?_\w*")
_DEBUG = "@llvm.dbg."

Argument = tuple[Operand, tuple[Attribute, ...]]


def describe(result: Type, parameters: Sequence[Type]) -> str:
    return f"{result} ({', '.join(map(str, parameters))})"


def parse_call(scope: Scope, opaque: Signature, start: int) -> Instruction | None:
    """From the word after `call`. A call that only carries debug information gives nothing."""
    cursor, module = scope.cursor, scope.module
    positions = []
    while at_flag(cursor, module) and not at_convention(cursor) and not at_value_attribute(cursor, module):
        if cursor.token == "addrspace":
            break
        if is_name(cursor.ahead(), "@"):
            raise cursor.expected("a type")
        positions.append(cursor.at)
        cursor.take()
    convention = take_convention(cursor)
    on_result = take_value_attributes(cursor, module)
    if cursor.token == "addrspace":
        raise cursor.unsupported("a call in an address space")
    untyped = module.alive2 and cursor.token[:1] in ("@", "#")
    type_ = VOID if untyped else parse_result_type(cursor, module)
    spelled = [_parameter_type(cursor, module) for _ in cursor.items(")")] if cursor.accept("(") else None
    position, callee = cursor.at, _callee(scope)
    if callee.startswith(_DEBUG) and cursor.token == "(":
        cursor.skip_group()
        parse_function_attributes(cursor, module)
        return None
    cursor.expect("(")
    arguments = [_argument(scope) for _ in cursor.items(")")]
    operands = tuple(operand for operand, _ in arguments)
    types = [operand.type for operand in operands]
    if spelled not in (None, types):
        raise cursor.error(f"the arguments do not match the type {describe(type_, spelled or ())}", start)
    signature = _intrinsic(scope, callee, position) if callee.startswith("@llvm.") else opaque
    if signature is not opaque:
        check_operands(cursor, signature, operands, type_, start)
    end = cursor.at
    attributes = parse_function_attributes(cursor, module)
    if misplaced := words.PLACEMENT.intersection(cursor.tokens[end : cursor.at]):
        raise cursor.error(f"a call cannot have `{min(misplaced)}`", end)
    if signature is opaque and words.IMMEDIATE in cursor.tokens[position:end]:
        raise cursor.error(f"only an intrinsic has `{words.IMMEDIATE}`", start)
    result_attributes = check_attributes(cursor, module, on_result + attributes.on_result, type_, result=True)
    declared = _declaration(scope, callee)
    for name in words.DECLARATION_ONLY_ATTRIBUTES & attributes.named.keys():
        if signature is opaque and not (declared and name in declared.attributes.named):
            raise cursor.error(f"a call can be `{name}` only if its callee is", start)
    argument_attributes = [own for _, own in arguments]
    if declared:
        wanted = [parameter.type for parameter in declared.parameters]
        if (declared.type, wanted) != (type_, types):
            if signature is opaque:
                shown = f"{callee}, which is declared as {describe(declared.type, wanted)}"
                raise cursor.unsupported(f"a call as {describe(type_, types)} of {shown}", start)
            message = f"{callee} is declared as {describe(declared.type, wanted)}, but called as"
            raise cursor.error(f"{message} {describe(type_, types)}", start)
        if declared.convention != convention:
            raise cursor.unsupported("a call in another calling convention than its callee's", start)
        attributes.include(declared.attributes)
        result_attributes = join(result_attributes, declared.result_attributes)
        pairs = zip(argument_attributes, declared.parameters, strict=True)
        argument_attributes = [join(own, parameter.attributes) for own, parameter in pairs]
    check_returned(cursor, list(zip(types, argument_attributes, strict=True)), type_, start)
    bundles = _bundles(scope, signature, operands) if cursor.token == "[" else ()
    return Instruction(
        signature.name,
        type_,
        operands,
        flags=check_flags(cursor, signature, positions, type_, operands),
        attributes=result_attributes,
        call=Call(callee, tuple(argument_attributes), attributes.finish(), bundles),
    )


def _parameter_type(cursor: Cursor, module: Module) -> Type:
    if cursor.token == "...":
        raise cursor.unsupported("a variadic call")
    return parse_type(cursor, module)


def _callee(scope: Scope) -> str:
    cursor = scope.cursor
    token = cursor.token
    if token == "asm":
        raise cursor.unsupported("inline assembly")
    if is_name(token, "#") and is_word(token[1:]):
        # Alive2's name for an intrinsic that it treats as a call.
        return "@llvm." + cursor.take()[1:]
    if is_name(token, "@"):
        if plain_name(token) == scope.name:
            raise cursor.unsupported("a recursive call")
        return plain_name(cursor.take())
    pointer = token in ("*", "null", "undef", "poison") or token in words.UNMODELLED_OPCODES
    if pointer or token in words.CONSTANT_OPCODES or (is_name(token, "%") and cursor.ahead() == "("):
        raise cursor.unsupported("an indirect call")
    raise cursor.expected("the name of a function")


def _argument(scope: Scope) -> Argument:
    cursor, module = scope.cursor, scope.module
    if cursor.token == "...":
        raise cursor.unsupported("a variadic call")
    # Alive2 prints the call's attributes before the type, and repeats those of a parameter after it.
    written: list[Written] = take_value_attributes(cursor, module)
    type_ = parse_type(cursor, module)
    if cursor.token == "(":
        raise cursor.unsupported("the type ptr")
    if not written and not (module.alive2 and _repeats_parameter(scope)):
        written = take_value_attributes(cursor, module)
        if is_word(cursor.token) and is_name(cursor.ahead(), "%"):
            raise unknown_attribute(cursor, module)
    return scope.operand(type_), check_attributes(cursor, module, written, type_)


def _repeats_parameter(scope: Scope) -> bool:
    distance = 0
    while (token := scope.cursor.ahead(distance)) not in (",", "") and not is_name(token, "%"):
        distance += 1
    parameter = scope.parameters.get(token)
    return parameter is not None and any(own.name == scope.cursor.token for own in parameter.attributes)


def _declaration(scope: Scope, callee: str) -> Header | None:
    if callee not in scope.callees:
        cursor = scope.module.entity(callee)
        scope.callees[callee] = parse_header(cursor, scope.module) if cursor else None
        if cursor and cursor.tokens[0] == "declare" and cursor.token:
            raise cursor.expected("the end of the declaration")
    return scope.callees[callee]


def _intrinsic(scope: Scope, callee: str, position: int) -> Signature:
    """The longest name that only type suffixes follow. LLVM mends a wrong suffix, so they are not compared."""
    signatures = scope.module.syntax.signatures
    name = callee[1:]
    while name not in signatures:
        stem, _, suffix = name.rpartition(".")
        if stem == "llvm" or not _TYPE_SUFFIX.fullmatch(suffix):
            break
        name = stem
    if name in signatures:
        return signatures[name]
    place = scope.cursor.place(position)
    is_real = name.split(".")[1] in words.UNMODELLED_INTRINSICS or name.startswith(words.UNMODELLED_VECTOR_INTRINSICS)
    if is_real or callee in scope.module.entities:
        raise UnknownIntrinsic(f"the intrinsic {name}", place)
    hint = nearest(name, (known for known in signatures if known.startswith("llvm.")))
    raise UnknownSyntax(f"{callee} is neither declared nor a known intrinsic{hint}", place)


def _bundles(
    scope: Scope, signature: Signature, arguments: Sequence[Operand]
) -> tuple[tuple[str, tuple[Operand, ...]], ...]:
    """Only an assumption, which takes one condition and yields nothing, can state attributes of other values."""
    cursor, module = scope.cursor, scope.module
    assumes = signature.form == "intrinsic" and not signature.result and [a.type for a in arguments] == [I1]
    cursor.expect("[")
    if cursor.token == "]":
        raise cursor.expected("an operand bundle")
    bundles = []
    for _ in cursor.items("]"):
        start = cursor.at
        if not is_string(cursor.token):
            raise cursor.expected("an operand bundle")
        name = cursor.take()[1:-1]
        syntax = module.syntax.attributes.get(name)
        if not assumes or syntax is None or syntax.argument != "none" or name == words.RETURNED:
            raise cursor.unsupported(f'the operand bundle "{name}"', start)
        cursor.expect("(")
        operands = tuple(scope.typed_operand() for _ in cursor.items(")"))
        if len(operands) != 1:
            raise cursor.unsupported(f'the operand bundle "{name}" with {len(operands)} operands', start)
        if arguments[0] != Bits(I1, 1):
            raise cursor.error("an assumption with operand bundles must have the condition `true`", start)
        check_attributes(cursor, module, [Written(Attribute(name), start)], operands[0].type)
        bundles.append((name, operands))
    return tuple(bundles)
