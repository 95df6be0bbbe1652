"""Read one instruction, by the form of its signature."""

from __future__ import annotations

from speccheck.errors import UnknownSyntax, nearest
from speccheck.ir import vocabulary
from speccheck.ir.function import Bits, Instruction, Operand, Symbol
from speccheck.ir.parse import alive2
from speccheck.ir.parse.addresses import parse_address
from speccheck.ir.parse.attributes import lane_of
from speccheck.ir.parse.calls import parse_call
from speccheck.ir.parse.cursor import is_digits, is_name, is_word, quote
from speccheck.ir.parse.function_attributes import CALL_PREFIXES
from speccheck.ir.parse.memory import parse_access
from speccheck.ir.parse.metadata import at_attachment
from speccheck.ir.parse.operations import check_cast, check_flags, check_operands, take_flags
from speccheck.ir.parse.scope import Scope
from speccheck.ir.parse.types import parse_type
from speccheck.ir.syntax import Signature
from speccheck.ir.types import I1, VOID, FloatType, IntType, StructType, Type, members

_NOT_OPCODES = ("intrinsic", "attribute")


def parse_instruction(scope: Scope) -> Instruction | None:
    """From its opcode up to its metadata; so far without name, text or place."""
    cursor, module = scope.cursor, scope.module
    start = cursor.at
    prefixed = cursor.token in CALL_PREFIXES and cursor.take()
    signature = module.syntax.signatures.get(cursor.token)
    if signature is None or signature.form in _NOT_OPCODES:
        return _parse_other(scope)
    if prefixed and signature.form != "call":
        raise cursor.expected("a call")
    cursor.take()
    if signature.form == "call":
        return parse_call(scope, signature, start)
    if signature.form in ("load", "store", "alloca"):
        return parse_access(scope, signature, start)
    if signature.form == "address":
        return parse_address(cursor, module, signature, scope.typed_operand)
    bare = signature.form == "unreachable" and cursor.token not in signature.flags
    positions = [] if bare else take_flags(cursor, module, signature)
    predicate = None
    if signature.predicates:
        if cursor.token not in signature.predicates:
            raise cursor.expected(f"a predicate of {signature.name}")
        predicate = cursor.take()
    type_: Type = VOID
    operands: list[Operand] = []
    labels: list[str] = []
    indices: tuple[int, ...] = ()
    match signature.form:
        case "binary":
            operands.append(scope.typed_operand())
            cursor.expect(",")
            operands.append(scope.operand(operands[0].type))
            type_ = check_operands(cursor, signature, operands, None, start)
        case "typed":
            operands = _typed_operands(scope, signature)
            type_ = check_operands(cursor, signature, operands, None, start)
        case "result_first":
            type_ = parse_type(cursor, module)
            cursor.expect(",")
            operands = _typed_operands(scope, signature)
            type_ = check_operands(cursor, signature, operands, type_, start)
        case "cast":
            operands.append(scope.typed_operand())
            if cursor.token != "to" and (alias := _float_alias(scope, signature, operands[0])):
                return alive2.parse_alias(scope, alias, positions, operands[0], start)
            cursor.expect("to")
            type_ = check_operands(cursor, signature, operands, parse_type(cursor, module), start)
            check_cast(cursor, module, operands[0].type, type_, start)
        case "indexed":
            operands = _typed_operands(scope, signature)
            type_, indices = _indices(scope, signature, operands, start)
        case "phi":
            type_ = _phi(scope, operands, labels)
        case "br":
            _branch(scope, operands, labels)
        case "switch":
            _switch(scope, operands, labels)
        case "ret":
            operands = [] if cursor.accept("void") else [scope.typed_operand()]
    flags = check_flags(cursor, signature, positions, type_, operands) if positions else ()
    return Instruction(signature.name, type_, tuple(operands), None, flags, predicate, indices, tuple(labels))


def _float_alias(scope: Scope, signature: Signature, operand: Operand) -> Signature | None:
    """Alive2 prints `llvm.trunc` as `trunc`, which on a float can only mean the intrinsic."""
    return scope.module.alias(signature.name) if isinstance(lane_of(operand.type), FloatType) else None


def _parse_other(scope: Scope) -> Instruction:
    cursor, module = scope.cursor, scope.module
    word, start = cursor.token, cursor.at
    if word in vocabulary.REAL["opcodes"]:
        raise cursor.unsupported(word)
    if word in vocabulary.REAL["alive2_instructions"]:
        raise cursor.unsupported(f"Alive2's `{word}`")
    if signature := module.alias(word):
        cursor.take()
        return alive2.parse_alias(scope, signature, take_flags(cursor, module, signature), None, start)
    if word == "assume_welldefined" or (is_name(word, "!") and module.alive2):
        return alive2.parse_attribute(scope, start)
    if not is_word(word):
        raise cursor.error(f"expected an instruction, not {quote(word)}")
    opcodes = [name for name, known in module.syntax.signatures.items() if known.form not in _NOT_OPCODES]
    raise UnknownSyntax(f"{quote(word)} is no opcode{nearest(word, opcodes)}", cursor.place())


def _typed_operands(scope: Scope, signature: Signature) -> list[Operand]:
    cursor = scope.cursor
    operands: list[Operand] = []
    for name in signature.operands:
        if operands:
            cursor.expect(",")
        bare = name in signature.immediates and not signature.lifted and is_digits(cursor.token)
        operands.append(alive2.parse_bare_mask(scope) if bare else scope.typed_operand())
    return operands


def _indices(scope: Scope, signature: Signature, operands: list[Operand], start: int) -> tuple[Type, tuple[int, ...]]:
    """With one operand the result is the field. With two it is the aggregate, and the second is the field."""
    cursor = scope.cursor
    field = operands[0].type
    indices: list[int] = []
    while not indices or (cursor.token == "," and not at_attachment(cursor)):
        cursor.expect(",")
        position, index = cursor.at, cursor.number()
        if isinstance(field, StructType) and (kept := scope.module.kept_fields.get(field)):
            index = kept.index(index) if index in kept else len(kept)
        fields = members(field)
        if index >= len(fields):
            raise cursor.error(f"{field} has no field {cursor.tokens[position]}", position)
        field = fields[index]
        indices.append(index)
    if len(operands) > 1 and operands[1].type != field:
        raise cursor.error(f"that field is {field}, not {operands[1].type}", start)
    result = field if len(operands) == 1 else operands[0].type
    return check_operands(cursor, signature, operands, result, start), tuple(indices)


def _phi(scope: Scope, operands: list[Operand], labels: list[str]) -> Type:
    cursor = scope.cursor
    type_ = parse_type(cursor, scope.module)
    more = cursor.token == "["
    while more:
        cursor.expect("[")
        uses = len(scope.uses)
        operands.append(scope.operand(type_))
        cursor.expect(",")
        labels.append(scope.label())
        cursor.expect("]")
        if len(scope.uses) > uses:
            scope.uses[-1] = scope.uses[-1]._replace(edge=labels[-1])
        more = not at_attachment(cursor) and cursor.accept(",")
    return type_


def _target(scope: Scope) -> str:
    scope.cursor.expect("label")
    return scope.label()


def _branch(scope: Scope, operands: list[Operand], labels: list[str]) -> None:
    cursor, start = scope.cursor, scope.cursor.at
    if cursor.token != "label":
        operands.append(scope.typed_operand())
        if operands[0].type != I1:
            raise cursor.error(f"a branch's condition must be i1, not {operands[0].type}", start)
        cursor.expect(",")
        labels.append(_target(scope))
        cursor.expect(",")
    labels.append(_target(scope))


def _switch(scope: Scope, operands: list[Operand], labels: list[str]) -> None:
    cursor, start = scope.cursor, scope.cursor.at
    operands.append(scope.typed_operand())
    type_ = operands[0].type
    if not isinstance(type_, IntType):
        raise cursor.error(f"a switch's condition must be an integer, not {type_}", start)
    cursor.expect(",")
    labels.append(_target(scope))
    cursor.expect("[")
    seen = set()
    while not cursor.accept("]"):
        start, case = cursor.at, scope.typed_operand()
        if not isinstance(case, Bits | Symbol) or case.type != type_:
            raise cursor.error(f"a case must be a constant of type {type_}", start)
        if case in seen:
            raise cursor.error("the switch has this case twice", start)
        seen.add(case)
        operands.append(case)
        cursor.expect(",")
        labels.append(_target(scope))
