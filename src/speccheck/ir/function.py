"""Functions, instructions and operands, as the reader hands them on: well formed and fully typed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from speccheck.errors import NOWHERE, Place
from speccheck.ir.layout import DEFAULT_LAYOUT, Layout
from speccheck.ir.types import RecordType, ScalarType, Type
from speccheck.record import record

DEFAULT_CONVENTION = "ccc"
INDIRECT = "(a pointer)"
"""The callee of a call through a pointer."""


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
class Literal:
    """A constant of a type that the semantics declare, by one of that type's words: `null`."""

    type: RecordType
    word: str


@record
class Global:
    """The address of a global variable or of a function. `Function.globals` describes it."""

    type: RecordType
    name: str
    """With its sigil: `@g`."""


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


Operand = Local | Bits | Literal | Global | Undef | Poison | Zero | Splat | Aggregate | Symbol | ConstantExpression


@record
class Attribute:
    """An attribute of a value or function. Metadata such as `!range` becomes the attribute of that name.

    Two that mean the same are equal, however each was spelled.
    """

    name: str
    numbers: tuple[int, ...] = ()
    """A class mask, the integers of `align 8` or `allocsize(0, 1)`, or the bounds of ranges: low, high, low, high...
    The bounds of `range` are unsigned bit patterns, and those of `initializes` are signed offsets."""
    text: str | None = None
    """The value of a string attribute."""
    type: Type | None = None
    """Of `byval(T)` and the like."""
    parts: tuple[tuple[str, str], ...] = ()
    """A structured argument, with every key present and in a fixed order.

    - `memory`: each location, with `none`, `read`, `write` or `readwrite`.
    - `captures`: `other` and `ret`, each with `none` or its components, joined by spaces. A component brings those that
      it implies, so the whole is `address_is_null address read_provenance provenance`.
    - `allockind`: each kind, with `true` or `false`.
    - `denormal_fpenv`: `output`, `input`, `float_output` and `float_input`, each with its mode.
    """
    from_metadata: bool = False
    """Whether it was written as metadata on a load."""


@record
class Call:
    """What a call has beyond its operands. Each list joins the call site's attributes and the declaration's."""

    callee: str
    """With its sigil and any type suffix: `@llvm.abs.i8`. It is `INDIRECT` where there is a `pointer`."""
    argument_attributes: tuple[tuple[Attribute, ...], ...]
    function_attributes: tuple[Attribute, ...] = ()
    bundles: tuple[tuple[str, tuple[Operand, ...]], ...] = ()
    """An assumption's operand bundles. Each names a value attribute, and holds the value and then the attribute's
    arguments: `"align"(ptr %p, i64 8)`. An opaque call's are those that LLVM does not know."""
    pointer: Operand | None = None
    """What an indirect call calls. It is not among the instruction's operands."""
    convention: str = DEFAULT_CONVENTION
    callee_convention: str | None = None
    """None where the input does not declare the callee."""
    fixed_arguments: int | None = None
    """For a variadic call, how many arguments stand before the `...`."""
    tail: bool = False
    """Whether it is marked `tail`, which promises that the callee leaves the caller's allocas alone."""
    strings: tuple[str, ...] = ()
    """Its `metadata !"..."` arguments, in order. They are not among the operands."""
    callee_attributes: tuple[Attribute, ...] = ()
    """The function attributes of the declaration alone."""
    is_defined: bool = False
    """Whether the module gives the callee a body."""
    has_own_memory: bool = False
    """Whether it has bundles, and the call site itself says `memory`."""
    callees: tuple[Operand, ...] = ()
    """The functions that an indirect call's `!callees` lists."""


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
    element_type: Type | None = None
    """What an `alloca` allocates, or a `getelementptr`'s source type. It may be far too large to list its lanes."""
    align: int | None = None
    """Of a load, a store or an `alloca`, in bytes. Where none is written, it is the layout's."""
    metadata: tuple[tuple[str, str], ...] = ()
    """Each kind that is neither inert nor read as an attribute, sorted, with its node written out in full."""

    @property
    def strings(self) -> tuple[str, ...]:
        return self.call.strings if self.call else ()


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
class Declaration:
    """What a call by name would take from a function's header."""

    type: Type
    parameters: tuple[Parameter, ...]
    """Without their names."""
    result_attributes: tuple[Attribute, ...]
    attributes: tuple[Attribute, ...]
    convention: str
    variadic: bool
    is_defined: bool


@record
class GlobalVariable:
    """A global variable, or a function whose address is taken."""

    name: str
    """With its sigil."""
    type: RecordType
    """Of its address."""
    value_type: Type | None
    """None for a function. It may be far too large to list its lanes."""
    constant: bool = False
    initializer: Operand | None = None
    """None where it has none, or where the linker or the loader may put another in its place."""
    align: int = 1
    """What its address is known to be a multiple of."""
    may_be_null: bool = False
    unnamed_addr: bool = False
    """Whether it may share its address with another constant. `local_unnamed_addr` counts."""
    thread_local: bool = False
    exact_size: bool = False
    """If not, another module defines it or may do so, and the size of `value_type` is only a lower bound."""
    declaration: Declaration | None = None
    """Of a function."""


class Globals(Mapping[str, GlobalVariable]):
    """By name. Unlike a dict, it leaves a `Function` hashable."""

    def __init__(self, *variables: GlobalVariable) -> None:
        self._by_name = {variable.name: variable for variable in variables}

    def __getitem__(self, name: str) -> GlobalVariable:
        return self._by_name[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self._by_name)

    def __hash__(self) -> int:
        return hash(frozenset(self._by_name))

    def __repr__(self) -> str:
        return f"Globals{tuple(self.values())}"


_NO_GLOBALS = Globals()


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
    layout: Layout = DEFAULT_LAYOUT
    place: Place = NOWHERE
    globals: Mapping[str, GlobalVariable] = _NO_GLOBALS
    """Every global whose address it takes, and those that their initialisers name in turn."""
    convention: str = DEFAULT_CONVENTION
    variadic: bool = False
    shows_attributes: bool = True
    """False where the text may leave some out: it names a group that it does not show, or Alive2 printed it."""


def find_attribute(attributes: tuple[Attribute, ...], name: str) -> Attribute | None:
    return next((attribute for attribute in attributes if attribute.name == name), None)
