"""Read the instructions that only Alive2 prints."""

from __future__ import annotations

import re
from collections.abc import Sequence

from speccheck.ir import vocabulary
from speccheck.ir.function import Aggregate, Attribute, Bits, Call, Instruction, Operand, Poison
from speccheck.ir.pair import Line
from speccheck.ir.parse.metadata import at_attachment, check_ranges
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.operations import check_flags, check_operands
from speccheck.ir.parse.scope import Scope
from speccheck.ir.parse.types import parse_type, starts_type
from speccheck.ir.syntax import Signature
from speccheck.ir.types import I1, IntType, StructType, Type, VectorType, lane_types, members

_MARK = re.compile(r'\s*(?:#\w+|%[-\w$.#]+):|[^;"]*%(?:#|__co(?:py|nstexpr)_)')
_MASK_LANE = IntType(32)
_POISON_LANE = 2**32 - 1


def is_printed(lines: Sequence[Line]) -> bool:
    """Whether a label or a name is one that LLVM could not have written."""
    return any(_MARK.match(text) for _, text in lines if ":" in text or "#" in text or "__" in text)


def refuse_options(scope: Scope) -> None:
    cursor = scope.cursor
    if cursor.token == "," and cursor.ahead() in vocabulary.REAL["alive2_instructions"]:
        cursor.take()
        raise cursor.unsupported(f"Alive2's `{cursor.token}`")


def parse_alias(scope: Scope, signature: Signature, flags: list[int], first: Operand | None, start: int) -> Instruction:
    """An intrinsic as an instruction: `umax i8 %a, %b`, `ucmp i2 i8 %a, %b`, `lrint float %x to i32`."""
    cursor, module = scope.cursor, scope.module
    written = None
    if first is None:
        type_ = parse_type(cursor, module)
        if starts_type(cursor, module):
            written, type_ = type_, parse_type(cursor, module)
        first = scope.operand(type_)
    operands = [first]
    for pattern in list(signature.operands.values())[1:]:
        cursor.expect(",")
        if starts_type(cursor, module):
            operands.append(scope.typed_operand())
        else:
            operands.append(scope.operand(first.type if isinstance(pattern.element, str) else pattern.element))
    if cursor.accept("to"):
        written = parse_type(cursor, module)
    result = check_operands(cursor, signature, operands, written, start)
    call = Call(f"@{signature.name}", ((),) * len(operands)) if signature.form == "intrinsic" else None
    checked = check_flags(cursor, signature, flags, result, operands)
    return Instruction(signature.name, result, tuple(operands), flags=checked, call=call)


def parse_attribute(scope: Scope, start: int) -> Instruction:
    """`!range i8 %x, i8 0, i8 4` or `assume_welldefined i8 %x`."""
    cursor, module = scope.cursor, scope.module
    word = cursor.take()
    name = word[1:] if word[0] == "!" else vocabulary.WELL_DEFINED
    syntax = module.syntax.attributes.get(name)
    if syntax is None or syntax.argument not in ("none", "range"):
        raise cursor.unsupported(f"Alive2's `{word}`", start)
    operand = scope.typed_operand()
    bounds = []
    while cursor.token == "," and cursor.ahead() != "welldefined" and syntax.argument == "range":
        cursor.take()
        bounds.append(scope.typed_operand())
    numbers = check_ranges(cursor, bounds, operand.type, start) if syntax.argument == "range" else ()
    attributes = [Attribute(name, numbers)]
    if cursor.accept(","):
        cursor.expect("welldefined")
        attributes.append(Attribute(vocabulary.WELL_DEFINED))
    return Instruction(name, operand.type, (operand,), attributes=tuple(attributes))


def parse_bare_mask(scope: Scope) -> Operand:
    """A shuffle's mask as plain numbers."""
    cursor, start = scope.cursor, scope.cursor.at
    numbers = [cursor.number()]
    while not at_attachment(cursor) and cursor.accept(","):
        numbers.append(cursor.number())
    if max(numbers) > _POISON_LANE:
        raise cursor.error(f"a mask's lanes are {_MASK_LANE}", start)
    lanes = tuple(Poison(_MASK_LANE) if number == _POISON_LANE else Bits(_MASK_LANE, number) for number in numbers)
    return Aggregate(VectorType(len(lanes), _MASK_LANE), lanes)


def is_unreachable(instruction: Instruction) -> bool:
    """Alive2 prints `unreachable` as an assumption of false, and ends the block there."""
    printed = instruction.call is not None and "@" not in instruction.text
    return printed and instruction.name is None and instruction.operands == (Bits(I1, 0),)


def find_padding(written: Type, real: Type) -> tuple[int, ...] | None:
    """Where the fields of `real` are in `written`, if the rest can be padding."""
    kept: list[int] = []
    wanted = members(real)
    for index, field in enumerate(members(written)):
        if len(kept) < len(wanted) and field == wanted[len(kept)]:
            kept.append(index)
        elif not kept or not _can_pad(field):
            return None
    return tuple(kept) if wanted and len(kept) == len(wanted) else None


def _can_pad(field: Type) -> bool:
    return isinstance(field, IntType) and field.width % 8 == 0


def may_hide_padding(module: Module, type_: Type) -> bool:
    """Padding is whole bytes, follows a field, and is narrower than the widest field."""
    fields = members(type_)
    if isinstance(type_, StructType) and type_ not in module.kept_fields and fields:
        widest = max(sum(lane.width for lane in lane_types(field)) for field in fields)
        if any(isinstance(field, IntType) and _can_pad(field) and field.width < widest for field in fields[1:]):
            return True
    return any(may_hide_padding(module, field) for field in set(fields))
