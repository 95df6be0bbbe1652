"""The scalar types that the semantics declare, and how each becomes a record at a width or in an address space."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from speccheck import limits
from speccheck.ir.layout import Layout
from speccheck.ir.types import IntType, RecordType, ScalarType
from speccheck.record import record

Spelling = Literal[
    "plain",  # fixed8
    "numbered",  # b8, b64
    "pointer",  # ptr, ptr addrspace(1)
    "none",  # only expressions use it
]
Unit = Literal["N", "bytes", "index_width", "extra_width"]
"""What a field's width may be a multiple of: the number in a type's name, that many bits in bytes, the width of an
address, and the bits that a pointer has beyond its address."""

_NUMBERED = re.compile(r"([A-Za-z_]+)([1-9][0-9]{0,5})")


@record
class Field:
    name: str
    type: ScalarType | tuple[int, Unit]
    """A type, or an integer of so many units."""


@record
class TypeSyntax:
    name: str
    spelling: Spelling
    fields: tuple[Field, ...]
    stored: int
    """How many of the fields, counting from the last, take room in memory."""
    literals: tuple[str, ...]


@lru_cache(maxsize=1024)
def instantiate(declared: TypeSyntax, layout: Layout, space: int = 0, number: int = 1) -> RecordType:
    """A field whose width comes to zero is left out."""
    pointer = layout.pointer(space)
    units = {
        "N": number,
        "bytes": -(-number // 8),
        "index_width": pointer.index_width,
        "extra_width": pointer.width - pointer.index_width,
    }
    sized = [
        (each.name, each.type if isinstance(each.type, ScalarType) else IntType(each.type[0] * units[each.type[1]]))
        for each in declared.fields
    ]
    suffixes = {"numbered": str(number), "pointer": f" addrspace({space})" if space else ""}
    places, low = {}, sum(type_.width for _, type_ in sized)
    for name, type_ in (each for each in sized if each[1].width):
        places[name], low = (type_, low - 1, low - type_.width), low - type_.width
    return RecordType(
        kind=declared.name,
        text=declared.name + suffixes.get(declared.spelling, ""),
        fields=tuple((name, type_) for name, type_ in sized if type_.width),
        width=sum(type_.width for _, type_ in sized),
        stored_bits=sum(type_.width for _, type_ in sized[len(sized) - declared.stored :]),
        space=space if declared.spelling == "pointer" else None,
        literals=declared.literals,
        places=places,
    )


def spelled(types: Mapping[str, TypeSyntax], word: str, space: int, layout: Layout) -> RecordType | None:
    """The type that a word of IR names, if there is one."""
    if (declared := types.get(word)) and declared.spelling in ("plain", "pointer"):
        return instantiate(declared, layout, space)
    parts = _NUMBERED.fullmatch(word)
    if not parts or int(parts[2]) > limits.INTEGER_WIDTH:
        return None
    declared = types.get(parts[1])
    return instantiate(declared, layout, number=int(parts[2])) if declared and declared.spelling == "numbered" else None
