"""Read the form `address`, which is `getelementptr`'s, as an instruction or as a constant expression."""

from __future__ import annotations

from collections.abc import Callable

from speccheck.ir.function import Aggregate, Bits, Instruction, Operand, Splat, Zero
from speccheck.ir.layout import vscale_of
from speccheck.ir.parse.attributes import lane_of
from speccheck.ir.parse.cursor import Cursor, is_name
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.operations import check_flags, take_flags
from speccheck.ir.parse.types import is_pointer, parse_memory_type
from speccheck.ir.syntax import Signature
from speccheck.ir.types import ArrayType, IntType, StructType, Type, VectorType

_FIELD_INDEX = IntType(32)


def parse_address(
    cursor: Cursor,
    module: Module,
    signature: Signature,
    typed_operand: Callable[[], Operand],
    *,
    constant: bool = False,
) -> Instruction:
    """From the word after the opcode. The operands are the base and then the indices.

    An index into a struct is always a scalar `Bits`, even where it was written as a vector of equal lanes.
    """
    start = cursor.at - 1
    if "inrange" in cursor.tokens[cursor.at : cursor.at + len(signature.flags) + 1]:
        raise cursor.unsupported("inrange")
    positions = take_flags(cursor, module, signature)
    if constant:
        cursor.expect("(")
    source = parse_memory_type(cursor, module)
    if isinstance(source, StructType) and vscale_of(source, 2) != 1:
        raise cursor.error(f"{signature.name} cannot index a struct that holds a scalable vector", start)
    cursor.expect(",")
    position, base = cursor.at, typed_operand()
    pointer = lane_of(base.type)
    if not is_pointer(pointer):
        raise cursor.error(f"the base of {signature.name} must be a pointer, not {base.type}", position)
    operands, result, inside = [base], base.type, source
    while not is_name(cursor.ahead(), "!") and cursor.accept(","):
        if cursor.token == "inrange":
            raise cursor.unsupported("inrange")
        position, index = cursor.at, typed_operand()
        if not isinstance(lane_of(index.type), IntType):
            raise cursor.error(f"an index must be an integer, not {index.type}", position)
        if isinstance(index.type, VectorType):
            lifted = VectorType(index.type.count, pointer, index.type.scalable)
            if result not in (pointer, lifted):
                raise cursor.error(f"{index.type} has another number of lanes than the operands before it", position)
            result = lifted
        # The first index steps over whole elements. Each later one goes a level down.
        if len(operands) > 1:
            _refuse_padded_lanes(cursor, module, inside, position)
            inside, index = _step(cursor, inside, index, position)
        operands.append(index)
    if constant:
        cursor.expect(")")
    flags = check_flags(cursor, signature, positions, result, operands)
    return Instruction(signature.name, result, tuple(operands), flags=flags, element_type=source)


def _refuse_padded_lanes(cursor: Cursor, module: Module, inside: Type, position: int) -> None:
    """The LangRef steps over such a lane by its size in an array, and LLVM by its size in the vector."""
    if isinstance(inside, VectorType):
        layout, lane = module.layout, inside.element
        if layout.allocation_size(lane) != layout.store_size(lane):
            raise cursor.unsupported(f"an index into {inside}, whose lanes an array would pad", position)


def _step(cursor: Cursor, inside: Type, index: Operand, position: int) -> tuple[Type, Operand]:
    if isinstance(inside, ArrayType | VectorType):
        return inside.element, index
    if not isinstance(inside, StructType):
        raise cursor.error(f"{inside} has no parts to index", position)
    field = _same_in_every_lane(index)
    if not isinstance(field, Bits) or lane_of(index.type) != _FIELD_INDEX:
        raise cursor.error(f"an index into a struct must be a constant {_FIELD_INDEX}", position)
    if field.value >= len(inside.fields):
        raise cursor.error(f"this struct has {len(inside.fields)} fields, so no field {field.value}", position)
    return inside.fields[field.value], field


def _same_in_every_lane(index: Operand) -> Operand:
    match index:
        case Zero():
            return Bits(_FIELD_INDEX, 0)
        case Splat(_, element):
            return element
        case Aggregate(_, elements) if len(set(elements)) == 1:
            return elements[0]
    return index
