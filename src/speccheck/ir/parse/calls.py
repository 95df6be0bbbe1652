"""Read calls, of intrinsics and of opaque functions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from speccheck.errors import UnknownIntrinsic, UnknownSyntax, Unsupported, nearest
from speccheck.ir import vocabulary
from speccheck.ir.function import INDIRECT, Attribute, Bits, Call, Instruction, Operand
from speccheck.ir.parse.attributes import (
    Written,
    at_value_attribute,
    check_attributes,
    check_returned,
    lane_of,
    take_value_attributes,
    unknown_attribute,
)
from speccheck.ir.parse.bundles import parse_bundles
from speccheck.ir.parse.cursor import Cursor, is_name, is_word, plain_name, unescape
from speccheck.ir.parse.function_attributes import PLACEMENT, parse_function_attributes
from speccheck.ir.parse.header import Header, at_convention, parse_header, take_convention
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.operations import at_flag, check_flags, check_operands
from speccheck.ir.parse.scope import Scope
from speccheck.ir.parse.structured import join
from speccheck.ir.parse.types import parse_result_type, parse_type, pointer_type, take_address_space
from speccheck.ir.syntax import Signature
from speccheck.ir.types import VOID, FloatType, IntType, Type, VectorType

_TYPE_SUFFIX = re.compile(r"(?:(?:nx)?v\d+)?(?:[ib]\d+|b?f16|f32|f64|f80|f128|ppcf128|p\d\w*)|a\d+\w+|sl?_\w*")
_DEBUG = "@llvm.dbg."


class _Argument(NamedTuple):
    type: Type
    """`void` for a metadata string, as in a `Header`."""
    value: Operand | str
    attributes: tuple[Attribute, ...] = ()


class _FunctionType(NamedTuple):
    result: Type
    parameters: tuple[Type, ...]
    variadic: bool = False

    def __str__(self) -> str:
        shown = ["metadata" if each == VOID else str(each) for each in self.parameters] + ["..."] * self.variadic
        return f"{self.result} ({', '.join(shown)})"


def describe(result: Type, parameters: Sequence[Type]) -> str:
    return str(_FunctionType(result, tuple(parameters)))


def parse_call(scope: Scope, opaque: Signature, start: int) -> Instruction | None:
    """From the word after `call`. A call that only carries debug information gives nothing."""
    cursor, module = scope.cursor, scope.module
    flags = _take_flags(cursor, module)
    convention = take_convention(cursor)
    on_result = take_value_attributes(cursor, module)
    space = take_address_space(cursor, module, module.layout.program_space)
    untyped = module.alive2 and cursor.token[:1] in ("@", "#")
    type_ = VOID if untyped else parse_result_type(cursor, module)
    spelled = _spelled_type(cursor, module, type_) if cursor.accept("(") else None
    position, (callee, pointer) = cursor.at, _callee(scope, space)
    if callee.startswith(_DEBUG) and cursor.token == "(":
        cursor.skip_group()
        parse_function_attributes(cursor, module)
        return None
    signature = _intrinsic(scope, callee, position) if callee.startswith("@llvm.") else opaque
    cursor.expect("(")
    arguments = [_argument(scope) for _ in cursor.items(")")]
    called = _called_type(cursor, spelled, type_, arguments, start)
    end = cursor.at
    site = parse_function_attributes(cursor, module)
    if misplaced := PLACEMENT.intersection(cursor.tokens[end : cursor.at]):
        raise cursor.error(f"a call cannot have `{min(misplaced)}`", end)
    if signature is opaque and vocabulary.IMMEDIATE in cursor.tokens[position:end]:
        raise cursor.error(f"only an intrinsic has `{vocabulary.IMMEDIATE}`", start)
    result_attributes = check_attributes(cursor, module, on_result + site.on_result, type_, result=True)
    declared = None if pointer else _declaration(scope, callee)
    if declared:
        _check_declaration(cursor, declared, called, space, start, is_opaque=signature is opaque)
        if declared.convention != convention:
            raise cursor.unsupported("a call in another calling convention than its callee's", start)
        result_attributes = join(result_attributes, declared.result_attributes)
        for index, parameter in enumerate(declared.parameters):
            own = arguments[index]
            arguments[index] = own._replace(attributes=join(own.attributes, parameter.attributes))
    callee_attributes = declared.attributes if declared else ()
    for each in site.attributes if signature is opaque else ():
        if each.name in vocabulary.ALLOWED["on_a_call_if_on_its_callee"] and each not in callee_attributes:
            raise cursor.error(f"a call can be `{each.name}` only if its callee is", start)
    if len(arguments) == len(signature.operands) + 1:
        _upgrade(scope, signature, arguments, type_, start)
    operands, strings = _operands_and_strings(cursor, signature, arguments, start)
    if signature is not opaque:
        check_operands(cursor, signature, operands, type_, start)
    check_returned(cursor, [(each.type, each.attributes) for each in arguments], type_, start)
    if signature is not opaque and (variant := _take_declared_bundles(scope, signature, arguments)):
        signature = variant
        operands, strings = _operands_and_strings(cursor, signature, arguments, start)
        check_operands(cursor, signature, operands, type_, start)
    bundles = parse_bundles(scope, signature, operands) if cursor.token == "[" else ()
    call = Call(
        callee,
        tuple(_with_copy_last(each.attributes) for each in arguments if each.type != VOID),
        join(callee_attributes, site.attributes),
        bundles,
        pointer,
        convention,
        declared.convention if declared else None,
        len(called.parameters) if called.variadic else None,
        cursor.tokens[start] == "tail",
        strings,
        callee_attributes,
        is_defined=declared is not None and declared.is_definition,
        has_own_memory=bool(bundles) and any(each.name == "memory" for each in site.attributes),
    )
    checked = check_flags(cursor, signature, flags, type_, operands)
    return Instruction(signature.name, type_, operands, flags=checked, attributes=result_attributes, call=call)


def _take_flags(cursor: Cursor, module: Module) -> list[int]:
    """Their positions. They are checked once the callee is known."""
    positions = []
    while at_flag(cursor, module) and not at_convention(cursor) and not at_value_attribute(cursor, module):
        if cursor.token == "addrspace":
            break
        if is_name(cursor.ahead(), "@"):
            raise cursor.expected("a type")
        positions.append(cursor.at)
        cursor.take()
    return positions


def _spelled_type(cursor: Cursor, module: Module, result: Type) -> _FunctionType:
    """From inside the parenthesis of `call i32 (ptr, ...) @printf`."""
    parameters, variadic = [], False
    for _ in cursor.items(")"):
        if variadic:
            raise cursor.error("nothing can follow `...`")
        variadic = cursor.accept("...")
        if not variadic:
            parameters.append(VOID if cursor.accept("metadata") else parse_type(cursor, module))
    return _FunctionType(result, tuple(parameters), variadic)


def _called_type(
    cursor: Cursor, spelled: _FunctionType | None, result: Type, arguments: Sequence[_Argument], start: int
) -> _FunctionType:
    types = tuple(each.type for each in arguments)
    if spelled is None:
        return _FunctionType(result, types)
    if spelled.parameters != (types[: len(spelled.parameters)] if spelled.variadic else types):
        raise cursor.error(f"the arguments do not match the type {spelled}", start)
    return spelled


def _with_copy_last(attributes: tuple[Attribute, ...]) -> tuple[Attribute, ...]:
    """The others speak of the pointer that the caller gives, wherever they are written."""
    return tuple(sorted(attributes, key=lambda each: each.name == vocabulary.COPIED))


def _upgrade(scope: Scope, signature: Signature, arguments: list[_Argument], result: Type, start: int) -> None:
    """Take out the argument that an older LLVM had, as LLVM 22 does when it reads the call."""
    if signature.name in vocabulary.ONCE_SIZED:
        del arguments[0]
    elif (at := vocabulary.ONCE_ALIGNED.get(signature.name)) and isinstance(written := arguments[at].value, Bits):
        pointer, data = arguments[at - 1], arguments[0].type if result == VOID else result
        # For a vector of pointers, 0 stood for the alignment of one lane.
        is_default = not written.value and isinstance(pointer.type, VectorType) and isinstance(data, VectorType)
        alignment = scope.module.layout.alignment(lane_of(data)) if is_default else written.value or 1
        scope.cursor.check_alignment(alignment, start)
        arguments[at - 1 : at + 1] = [pointer._replace(attributes=(Attribute(vocabulary.ALIGNED, (alignment,)),))]


def _callee(scope: Scope, space: int) -> tuple[str, Operand | None]:
    """Its name, or else `INDIRECT` and the pointer."""
    cursor, module = scope.cursor, scope.module
    token = cursor.token
    if token == "asm":
        raise cursor.unsupported("inline assembly")
    if is_name(token, "#") and is_word(token[1:]):
        # Alive2's name for an intrinsic that it treats as a call.
        return "@llvm." + cursor.take()[1:], None
    if is_name(token, "@"):
        name = plain_name(token)
        if name == scope.name:
            raise cursor.unsupported("a recursive call")
        if name in module.entities and module.entities[name][0][1].lstrip().startswith("@"):
            raise cursor.unsupported(f"a call of {name}, which is an alias, an ifunc or a variable")
        cursor.take()
        return name, None
    is_constant = token in ("null", "undef", "poison") or token in vocabulary.ALLOWED["in_constant_expressions"]
    if is_constant or token in vocabulary.REAL["constants"] or (is_name(token, "%") and cursor.ahead() == "("):
        return INDIRECT, scope.operand(pointer_type(cursor, module, space))
    raise cursor.expected("the name of a function")


def _argument(scope: Scope) -> _Argument:
    cursor, module = scope.cursor, scope.module
    if cursor.token == "metadata" and cursor.ahead().startswith('!"'):
        cursor.take()
        return _Argument(VOID, unescape(cursor.take()).decode(errors="replace"))
    # Alive2 prints the call's attributes before the type, and repeats those of a parameter after it.
    written: list[Written] = take_value_attributes(cursor, module)
    type_ = parse_type(cursor, module)
    if not written and not (module.alive2 and _repeats_parameter(scope)):
        written = take_value_attributes(cursor, module)
        if is_word(cursor.token) and is_name(cursor.ahead(), "%"):
            raise unknown_attribute(cursor, module)
    return _Argument(type_, scope.operand(type_), check_attributes(cursor, module, written, type_))


def _repeats_parameter(scope: Scope) -> bool:
    """Whether the attributes that come next are only Alive2's echo of those of the parameter that is passed."""
    distance = 0
    while (token := scope.cursor.ahead(distance)) not in (",", "") and not is_name(token, "%"):
        distance += 1
    parameter = scope.parameters.get(token)
    return parameter is not None and any(own.name == scope.cursor.token for own in parameter.attributes)


def _take_declared_bundles(scope: Scope, signature: Signature, arguments: list[_Argument]) -> Signature | None:
    """A wording gives a bundle a meaning by defining `NAME.bundle.TAG`, whose last operands are the bundle's."""
    cursor, signatures = scope.cursor, scope.module.syntax.signatures

    def variant(token: str) -> Signature | None:
        return signatures.get(f"{signature.name}.bundle.{token[1:-1].replace('-', '_')}")

    if cursor.token != "[" or not variant(cursor.ahead()):
        return None
    cursor.take()
    for _ in cursor.items("]"):
        found, start = variant(cursor.token), cursor.at
        tag = cursor.string()
        if not found:
            raise cursor.unsupported(f'the operand bundle "{tag}" beside another', start)
        signature = found
        cursor.expect("(")
        arguments += [_argument(scope) for _ in cursor.items(")")]
    return signature


def _operands_and_strings(
    cursor: Cursor, signature: Signature, arguments: Sequence[_Argument], start: int
) -> tuple[tuple[Operand, ...], tuple[str, ...]]:
    strings = tuple(each.value for each in arguments if isinstance(each.value, str))
    if len(strings) != len(signature.strings):
        raise cursor.error(
            f"{signature.name} takes {len(signature.strings)} metadata strings, not {len(strings)}", start
        )
    for string, (name, allowed) in zip(strings, signature.strings.items(), strict=True):
        if string not in allowed:
            message = f'operand `{name}` of {signature.name} cannot be "{string[:40]}"{nearest(string, allowed)}'
            raise UnknownSyntax(message, cursor.place(start, cursor.at))
    return tuple(each.value for each in arguments if not isinstance(each.value, str)), strings


def _declaration(scope: Scope, callee: str) -> Header | None:
    if callee not in scope.callees:
        cursor = scope.module.entity(callee)
        scope.callees[callee] = parse_header(cursor, scope.module) if cursor else None
        if cursor and cursor.tokens[0] == "declare" and cursor.token:
            raise cursor.expected("the end of the declaration")
    return scope.callees[callee]


def _check_declaration(
    cursor: Cursor, declared: Header, called: _FunctionType, space: int, start: int, *, is_opaque: bool
) -> None:
    wanted = _FunctionType(declared.type, tuple(each.type for each in declared.parameters), declared.variadic)
    if wanted != called and is_opaque:
        raise cursor.unsupported(f"a call as {called} of {declared.name}, which is declared as {wanted}", start)
    if wanted != called:
        raise cursor.error(f"{declared.name} is declared as {wanted}, but called as {called}", start)
    if declared.space != space:
        raise cursor.error(f"{declared.name} is in address space {declared.space}, but called in {space}", start)


def _intrinsic(scope: Scope, callee: str, position: int) -> Signature:
    """The longest name that only type suffixes follow. LLVM mends a wrong suffix, so they are not compared."""
    signatures = scope.module.syntax.signatures
    name = callee[1:]
    while name not in signatures:
        stem, _, suffix = name.rpartition(".")
        if stem == "llvm" or not _TYPE_SUFFIX.fullmatch(suffix):
            break
        name = stem
    place = scope.cursor.place(position)
    if name in signatures:
        if name != callee[1:] and not _is_overloaded(signatures[name]):
            raise Unsupported(f"{callee}, which is not {name} to LLVM, since that name takes no suffix", place)
        return signatures[name]
    parts = name.split(".")[1:]
    families = (".".join(parts[:length]).rstrip("0123456789") for length in (1, 2))
    if callee in scope.module.entities or not vocabulary.REAL["intrinsics"].isdisjoint((parts[0], *families)):
        raise UnknownIntrinsic(f"the intrinsic {name}", place)
    hint = nearest(name, (known for known in signatures if known.startswith("llvm.")))
    raise UnknownSyntax(f"{callee} is neither declared nor a known intrinsic{hint}", place)


def _is_overloaded(signature: Signature) -> bool:
    """Whether any of its types can vary. A pointer always can, in its address space."""
    patterns = (*signature.operands.values(), *signature.result)
    return bool(signature.variables) or not all(isinstance(each.element, IntType | FloatType) for each in patterns)
