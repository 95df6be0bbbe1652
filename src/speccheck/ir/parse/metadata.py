"""Read the metadata attached to an instruction: as attributes where it is modelled, and else to be compared."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from speccheck.ir import vocabulary
from speccheck.ir.function import Attribute, Bits, Operand
from speccheck.ir.parse.attributes import applies, lane_of
from speccheck.ir.parse.constants import parse_constant
from speccheck.ir.parse.cursor import Cursor, is_name, plain_name, unescape
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.nodes import Item, Node, Reference, canonical_text, resolve, take_node
from speccheck.ir.parse.structured import join
from speccheck.ir.parse.types import is_pointer, parse_type
from speccheck.ir.syntax import Form
from speccheck.ir.types import IntType, Type

_LOOP = "llvm.loop"
_CALLEES = "callees"
_COUNT = IntType(64)
_MASK = IntType(32)


@dataclass(slots=True)
class Attached:
    """What one attachment comes to."""

    attributes: list[Attribute] = field(default_factory=list)
    metadata: list[tuple[str, Item]] = field(default_factory=list)
    callees: tuple[Operand, ...] = ()


def at_attachment(cursor: Cursor) -> bool:
    return cursor.token == "," and is_name(cursor.ahead(), "!")


def take_kind(cursor: Cursor) -> str:
    """The name of `!range`, or of `!r\\61nge`. A kind that is refused raises."""
    kind = unescape(f'"{cursor.token[1:]}"').decode(errors="replace")
    if vocabulary.METADATA.get(kind) == "refused":
        raise cursor.unsupported(f"!{kind} metadata")
    cursor.take()
    return kind


def take_unmodelled(cursor: Cursor, module: Module, kind: str) -> str | None:
    """The node of a kind that is no attribute, as canonical text. None if the kind is inert."""
    node = take_node(cursor, module)
    return None if vocabulary.METADATA.get(kind) == "inert" else canonical_text(cursor, module, node)


def parse_attachment(
    cursor: Cursor, module: Module, form: Form, type_: Type, *, is_indirect: bool = False
) -> tuple[str, Attached]:
    """From the comma before it, for an instruction of that form and type. Its kind comes first in the result."""
    cursor.take()
    start = cursor.at
    # A wording's own attribute may be written as metadata too.
    syntax = module.syntax.attributes.get(cursor.token[1:])
    own = syntax and (syntax.as_metadata or cursor.token[1:] not in vocabulary.VALUE_ATTRIBUTES)
    kind = cursor.take()[1:] if own else take_kind(cursor)
    if own or kind in vocabulary.ALLOWED["as_metadata_on_loads"]:
        _check_carrier(cursor, module, kind, form, type_, start)
        numbers = _numbers(cursor, module, kind, type_, start)
        return kind, Attached([] if numbers is None else [Attribute(kind, numbers, from_metadata=form == "load")])
    if kind == _LOOP:
        return kind, _loop(module, take_node(cursor, module))
    node = take_node(cursor, module)
    if kind == _CALLEES and is_indirect and (callees := _callees(module, node)):
        return kind, Attached(callees=callees)
    return kind, Attached(metadata=[] if vocabulary.METADATA.get(kind) == "inert" else [(kind, node)])


def with_attachments(
    cursor: Cursor, module: Module, attributes: tuple[Attribute, ...], attached: Mapping[str, Attached]
) -> tuple[tuple[Attribute, ...], tuple[tuple[str, str], ...]]:
    """An instruction's attributes and its metadata. Kinds are taken in sorted order, so the written order is lost."""
    metadata = []
    for _, found in sorted(attached.items()):
        attributes = join(attributes, tuple(found.attributes))
        metadata += [(kind, canonical_text(cursor, module, node)) for kind, node in found.metadata]
        if any(kind == "tbaa" and _is_constant_tag(module, node) for kind, node in found.metadata):
            metadata.append(("invariant.load", "by !tbaa"))
    return attributes, tuple(sorted(metadata))


def _callees(module: Module, written: Item) -> tuple[Operand, ...]:
    """None at all unless the input shows the node, and declares each function in it."""
    node = resolve(module, written)
    cursor = module.entity(written.name) if isinstance(written, Reference) else None
    names = [str(each).removeprefix("ptr ") for each in node.items] if isinstance(node, Node) else []
    if cursor is None or not names or not all(is_name(each, "@") and module.entity(plain_name(each)) for each in names):
        return ()
    while cursor.take() != "{":
        pass
    return tuple(parse_constant(cursor, module, parse_type(cursor, module)) for _ in cursor.items("}"))


def _is_constant_tag(module: Module, written: Item) -> bool:
    """A fourth operand that is not 0 says that the memory never changes."""
    node = resolve(module, written)
    return isinstance(node, Node) and any(isinstance(each, Bits) and each.value for each in node.items[3:])


def _check_carrier(cursor: Cursor, module: Module, kind: str, form: Form, type_: Type, start: int) -> None:
    on_calls = kind in vocabulary.ALLOWED["as_metadata_on_calls"] or kind not in vocabulary.METADATA
    syntax = module.syntax.attributes.get(kind)
    if form != "load" and not (form in ("call", "intrinsic") and on_calls):
        # LLVM's verifier lets these pass. What they would mean there is not modelled.
        argument = syntax.argument if syntax else None
        if (on_calls and argument == "none") or (form == "cast" and argument == "bytes" and is_pointer(type_)):
            raise cursor.unsupported(f"!{kind} on an instruction other than a call or a load", start)
        raise cursor.error(f"this instruction cannot carry !{kind}", start)
    if not applies(module, kind, type_):
        raise cursor.error(f"!{kind} does not apply to {type_}", start)
    if syntax is None:
        raise cursor.unsupported(f"!{kind} metadata", start)


def _numbers(cursor: Cursor, module: Module, kind: str, type_: Type, start: int) -> tuple[int, ...] | None:
    """The arguments of the attribute that an attachment stands for. None if it says nothing."""
    argument = module.syntax.attributes[kind].argument
    written = take_node(cursor, module)
    if argument == "none":
        return ()
    node = resolve(module, written)
    if isinstance(node, Reference):
        raise cursor.error(f"the metadata {node.name} is never defined", start)
    items = node.items if isinstance(node, Node) else ()
    if argument == "range":
        return check_ranges(cursor, items, type_, start)
    wanted = _MASK if argument == "classes" else _COUNT
    if len(items) != 1 or not isinstance(items[0], Bits) or items[0].type != wanted:
        raise cursor.error(f"!{kind} takes one {wanted}", start)
    number = items[0].value
    if argument == "alignment":
        cursor.check_alignment(number, start)
    return None if argument == "bytes" and not number else (number,)


def _loop(module: Module, written: Item) -> Attached:
    """A loop's node holds itself, and then one node for each property. What a property holds is not the loop's own."""
    found, loop = Attached(), resolve(module, written)
    if isinstance(loop, Reference):
        found.metadata.append((_LOOP, loop))
    if not isinstance(loop, Node) or loop.items[:1] != (written,):
        return found
    for item in loop.items[1:]:
        match resolve(module, item):
            case Reference():
                found.metadata.append((_LOOP, item))
            case Node((str(string), *values)) as node:
                name = string[2:-1]
                status = vocabulary.LOOP_PROPERTIES.get(name)
                is_off = bool(values) and isinstance(values[0], Bits) and not values[0].value
                if status == "modelled" and not is_off:
                    found.attributes.append(Attribute(name.removeprefix(_LOOP + ".")))
                elif status == "promise":
                    found.metadata.append((name, node))
    return found


def check_ranges(cursor: Cursor, bounds: Sequence[object], type_: Type, start: int) -> tuple[int, ...]:
    lane = lane_of(type_)
    numbers = [bound.value for bound in bounds if isinstance(bound, Bits) and bound.type == lane]
    if not isinstance(lane, IntType) or not bounds or len(bounds) % 2 or len(numbers) != len(bounds):
        raise cursor.error(f"a range of this value is made of pairs of {lane} constants", start)
    size = 1 << lane.width
    # Flipping the sign bit lets plain comparisons put the bounds in signed order.
    lows = [low ^ (size >> 1) for low in numbers[::2]]
    lengths = [(high - low) % size for low, high in zip(numbers[::2], numbers[1::2], strict=True)]
    if 0 in lengths:
        raise cursor.error("the bounds of a range must differ", start)
    gaps = [after - before for before, after in pairwise([*lows, lows[0] + size])]
    if any(length >= gap for length, gap in zip(lengths, gaps, strict=True)):
        raise cursor.error("ranges must be in signed order, and neither overlap nor touch", start)
    return tuple(numbers)
