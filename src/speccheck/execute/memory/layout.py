"""Where the parts of a type lie."""

from __future__ import annotations

from collections.abc import Iterator

from speccheck.errors import Unsupported
from speccheck.ir.function import Bits, Instruction
from speccheck.ir.layout import Layout
from speccheck.ir.types import ArrayType, StructType, Type, VectorType, lane_types


def fields_at(type_: Type, layout: Layout, vscale: int) -> list[tuple[int, Type]]:
    """The offset and type of each field or element."""
    if isinstance(type_, ArrayType):
        stride = layout.allocation_size(type_.element, vscale)
        return [(index * stride, type_.element) for index in range(type_.count)]
    assert isinstance(type_, StructType)
    return list(zip(layout.field_offsets(type_, vscale), type_.fields, strict=True))


def pieces(type_: Type, layout: Layout, vscale: int, start: int = 0) -> Iterator[tuple[int, Type]]:
    """The scalars and vectors in a type, each with its offset."""
    if not isinstance(type_, ArrayType | StructType):
        yield start, type_
        return
    for offset, inner in fields_at(type_, layout, vscale):
        yield from pieces(inner, layout, vscale, start + offset)


def steps(instruction: Instruction, layout: Layout, vscale: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The stride and the field offset of each index of an address."""
    strides, offsets = [], []
    assert instruction.element_type
    type_: Type = ArrayType(0, instruction.element_type)
    for index in instruction.operands[1:]:
        if isinstance(type_, StructType):
            assert isinstance(index, Bits)
            stride, (offset, type_) = 0, fields_at(type_, layout, vscale)[index.value]
        else:
            assert isinstance(type_, ArrayType | VectorType)
            stride, offset = layout.allocation_size(type_.element, vscale), 0
            if isinstance(type_, VectorType):
                stride, spare = divmod(type_.element.stored_bits, 8)
                if spare:
                    raise Unsupported(f"an index into {type_}, whose lanes share bytes", instruction.place)
            type_ = type_.element
        strides.append(stride)
        offsets.append(offset)
    width = layout.pointer(lane_types(instruction.type)[0].space or 0).index_width
    if max(strides + offsets, default=0) >> (width - 1):
        raise Unsupported(f"{instruction.element_type}, which is too large for its address space", instruction.place)
    return tuple(strides), tuple(offsets)
