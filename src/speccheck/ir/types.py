"""LLVM's types. A value is a row of lanes, and each lane has a scalar type."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar

from speccheck.record import record
from speccheck.term.softfloat import Format


class ScalarType:
    """What every layer may ask of a lane's type. A wording can declare more types, so none should ask which it is."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def width(self) -> int:
            """Of the term that holds a lane."""

        @property
        def kind(self) -> str:
            """The word by which a definition's `types` asks for it: `int`, `float`, or a declared type's name."""

    @property
    def stored_bits(self) -> int:
        """How many of its low bits take room in memory, and may be undef. The rest, such as provenance, take none."""
        return self.width

    @property
    def space(self) -> int | None:
        """Its address space, if it is a pointer."""
        return None

    @property
    def hint(self) -> object:
        """What the search for a counterexample should know of its bits."""
        return None


@record
class IntType(ScalarType):
    width: int
    kind: ClassVar[str] = "int"

    def __str__(self) -> str:
        return f"i{self.width}"

    def __eq__(self, other: object) -> bool:
        # Nearly every operator asks this, so it is spelled out.
        return type(other) is IntType and other.width == self.width

    def __hash__(self) -> int:
        return self.width


@record
class FloatType(ScalarType):
    name: str
    format: Format
    stores_leading_bit: bool = False
    """Whether the significand's leading bit, which IEEE 754 leaves out, stands between exponent and fraction."""
    kind: ClassVar[str] = "float"

    @property
    def hint(self) -> object:
        return None if self.stores_leading_bit else self.format

    @property
    def width(self) -> int:
        return self.format.width + self.stores_leading_bit

    @property
    def digits(self) -> int:
        """How many hexadecimal digits hold its bits."""
        return -(-self.width // 4)

    def encoded(self, bits: int) -> int:
        """From the IEEE 754 layout of its format."""
        if not self.stores_leading_bit:
            return bits
        high, fraction = divmod(bits, 1 << self.format.fraction)
        return (high << 1 | (bits & self.format.infinity != 0)) << self.format.fraction | fraction

    def decoded(self, bits: int) -> int | None:
        """The inverse of `encoded`. None for a non-canonical encoding: one whose leading bit is wrong."""
        high, fraction = divmod(bits, 1 << self.format.fraction)
        plain = high >> self.stores_leading_bit << self.format.fraction | fraction
        return plain if self.encoded(plain) == bits else None

    def __str__(self) -> str:
        return self.name


@record
class RecordType(ScalarType):
    """A scalar type that the semantics declare: its fields side by side, the first highest."""

    kind: str
    text: str
    """As IR spells it: `ptr addrspace(1)`, `b8`."""
    fields: tuple[tuple[str, ScalarType], ...]
    width: int
    stored_bits: int = field()
    space: int | None = field()
    literals: tuple[str, ...] = field()
    """The words that are its constants. `number` stands for every integer literal."""
    places: Mapping[str, tuple[ScalarType, int, int]] = field(compare=False)
    """Each field's type, and its highest and lowest bit."""

    @property
    def name(self) -> str:
        return self.kind

    def __str__(self) -> str:
        return self.text

    def __hash__(self) -> int:
        # Hashing all the fields would take a tenth of a run.
        return hash(self.text)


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


Type = ScalarType | VectorType | ArrayType | StructType | VoidType

I1 = IntType(1)
VOID = VoidType()
FLOAT_TYPES = {
    type_.name: type_
    for type_ in (
        FloatType("half", Format(5, 10)),
        FloatType("bfloat", Format(8, 7)),
        FloatType("float", Format(8, 23)),
        FloatType("double", Format(11, 52)),
        FloatType("x86_fp80", Format(15, 63), stores_leading_bit=True),
        FloatType("fp128", Format(15, 112)),
    )
}


@lru_cache(maxsize=4096)
def lane_types(type_: Type, vscale: int = 1) -> tuple[ScalarType, ...]:
    """The scalar type of each lane of a value, with aggregates flattened in order."""
    match type_:
        case ScalarType():
            return (type_,)
        case VectorType(count, element, scalable):
            return (element,) * (count * vscale if scalable else count)
        case ArrayType(count, inner):
            return lane_types(inner, vscale) * count
        case StructType(fields):
            return tuple(lane for each in fields for lane in lane_types(each, vscale))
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
