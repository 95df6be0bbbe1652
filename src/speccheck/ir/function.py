"""Functions, instructions and operands, as the reader hands them on: well formed and fully typed."""

from __future__ import annotations

from speccheck.errors import NOWHERE, Place
from speccheck.ir.types import ScalarType, Type
from speccheck.record import record


@record
class Local:
    type: Type
    name: str
    """With its sigil: `%x`."""


@record
class Bits:
    """An integer or float constant, as its unsigned bit pattern."""

    type: ScalarType
    value: int


@record
class Undef:
    type: Type


@record
class Poison:
    type: Type


@record
class Zero:
    type: Type


@record
class Splat:
    type: Type
    element: Operand


@record
class Aggregate:
    """A vector, array or struct constant, element by element."""

    type: Type
    elements: tuple[Operand, ...]


@record
class Symbol:
    """A property's symbolic constant."""

    type: Type
    name: str
    """With its sigil: `$C`."""


@record
class ConstantExpression:
    type: Type
    instruction: Instruction


Operand = Local | Bits | Undef | Poison | Zero | Splat | Aggregate | Symbol | ConstantExpression


@record
class Attribute:
    """An attribute of a value or function. Metadata such as `!range` becomes the attribute of that name.

    `numbers` holds a range's bounds as unsigned bit patterns (low, high, low, high...), a class mask, or the integers
    in parentheses. `text` holds a string attribute's value, or what `memory(...)` says: `none`, `read` or `write`,
    then a colon and the locations in a canonical spelling.
    """

    name: str
    numbers: tuple[int, ...] = ()
    text: str | None = None


@record
class Call:
    """What a call has beyond its operands. Each list joins the call site's attributes and the declaration's."""

    callee: str
    """With its sigil and any type suffix: `@llvm.abs.i8`."""
    argument_attributes: tuple[tuple[Attribute, ...], ...]
    function_attributes: tuple[Attribute, ...] = ()
    bundles: tuple[tuple[str, tuple[Operand, ...]], ...] = ()
    """Operand bundles, each named after the value attribute that it applies to its operands."""


@record
class Instruction:
    opcode: str
    """The name of its definition: `add`, `llvm.abs`, or that of the `call` form for an opaque call."""
    type: Type
    operands: tuple[Operand, ...] = ()
    name: str | None = None
    flags: tuple[str, ...] = ()
    """With shorthands expanded. A property's symbolic set stays as `$F`."""
    predicate: str | None = None
    indices: tuple[int, ...] = ()
    labels: tuple[str, ...] = ()
    """For a phi, the block of each operand. For a conditional `br`, true then false. For a `switch`, the default,
    then the block of each of `operands[1:]`."""
    attributes: tuple[Attribute, ...] = ()
    """On the result."""
    call: Call | None = None
    text: str = ""
    """As written, on one line, without comments or debug metadata."""
    place: Place = NOWHERE


@record
class Block:
    label: str
    """With a sigil, as operands name it: `%entry`."""
    instructions: tuple[Instruction, ...]
    """Phis first, and a terminator last."""


@record
class Parameter:
    type: Type
    name: str
    attributes: tuple[Attribute, ...] = ()


@record
class Function:
    name: str
    """Without the `@`."""
    type: Type
    parameters: tuple[Parameter, ...]
    blocks: tuple[Block, ...]
    """The entry block first."""
    result_attributes: tuple[Attribute, ...] = ()
    attributes: tuple[Attribute, ...] = ()
    big_endian: bool = False
    place: Place = NOWHERE


def find_attribute(attributes: tuple[Attribute, ...], name: str) -> Attribute | None:
    return next((attribute for attribute in attributes if attribute.name == name), None)
