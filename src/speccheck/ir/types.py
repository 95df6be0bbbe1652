"""LLVM's types, as far as values without memory need them."""

from __future__ import annotations

from functools import lru_cache

from speccheck.record import record
from speccheck.term.softfloat import Format


@record
class IntType:
    width: int

    def __str__(self) -> str:
        return f"i{self.width}"


@record
class FloatType:
    name: str
    format: Format

    @property
    def width(self) -> int:
        return self.format.width

    def __str__(self) -> str:
        return self.name


@record
class VectorType:
    count: int
    element: ScalarType
    scalable: bool = False

    def __str__(self) -> str:
        return f"<{'vscale x ' if self.scalable else ''}{self.count} x {self.element}>"


@record
class ArrayType:
    count: int
    element: Type

    def __str__(self) -> str:
        return f"[{self.count} x {self.element}]"


@record
class StructType:
    fields: tuple[Type, ...]
    packed: bool = False

    def __str__(self) -> str:
        body = "{ " + ", ".join(map(str, self.fields)) + " }" if self.fields else "{}"
        return f"<{body}>" if self.packed else body


@record
class VoidType:
    def __str__(self) -> str:
        return "void"


# A pointer type joins `ScalarType` when memory is modelled: every layer handles lanes through `width`.
ScalarType = IntType | FloatType
Type = IntType | FloatType | VectorType | ArrayType | StructType | VoidType

I1 = IntType(1)
VOID = VoidType()
FLOAT_TYPES = {
    type_.name: type_
    for type_ in (
        FloatType("half", Format(5, 10)),
        FloatType("bfloat", Format(8, 7)),
        FloatType("float", Format(8, 23)),
        FloatType("double", Format(11, 52)),
        FloatType("fp128", Format(15, 112)),
    )
}


@lru_cache(maxsize=4096)
def lane_types(type_: Type, vscale: int = 1) -> tuple[ScalarType, ...]:
    """The scalar type of each lane of a value, with aggregates flattened in order."""
    match type_:
        case IntType() | FloatType():
            return (type_,)
        case VectorType(count, element, scalable):
            return (element,) * (count * vscale if scalable else count)
        case ArrayType(count, inner):
            return lane_types(inner, vscale) * count
        case StructType(fields):
            return tuple(lane for field in fields for lane in lane_types(field, vscale))
        case VoidType():
            return ()


def members(type_: Type) -> tuple[Type, ...]:
    """The fields of a struct or the elements of an array; nothing for any other type."""
    match type_:
        case ArrayType(count, element):
            return (element,) * count
        case StructType(fields):
            return fields
    return ()


def is_scalable(type_: Type) -> bool:
    if isinstance(type_, VectorType):
        return type_.scalable
    return any(map(is_scalable, set(members(type_))))
