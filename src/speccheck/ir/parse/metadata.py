"""Read the metadata attached to an instruction, and turn what has a meaning into attributes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from speccheck.ir import words
from speccheck.ir.function import Attribute, Bits, Operand
from speccheck.ir.parse.attributes import applies, lane_of
from speccheck.ir.parse.constants import parse_constant
from speccheck.ir.parse.cursor import Cursor, is_digits, is_name
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.types import parse_type
from speccheck.ir.types import IntType, Type


def at_attachment(cursor: Cursor) -> bool:
    return cursor.token == "," and is_name(cursor.ahead(), "!")


def skip_node(cursor: Cursor) -> None:
    cursor.accept("distinct")
    if not cursor.token.startswith("!"):
        raise cursor.expected("metadata")
    if not is_digits(cursor.take()[1:]):
        if cursor.token not in ("(", "{"):
            raise cursor.expected("metadata")
        cursor.skip_group()


def parse_attachment(cursor: Cursor, module: Module, type_: Type, *, call: bool) -> Attribute | None:
    """From the comma before it."""
    cursor.take()
    start, name = cursor.at, cursor.take()[1:]
    syntax = module.syntax.attributes.get(name)
    if syntax is None:
        if name in words.UNMODELLED_METADATA:
            raise cursor.unsupported(f"!{name} metadata", start)
        if name in words.LOAD_METADATA:
            raise cursor.error(f"this instruction cannot carry !{name}", start)
        node = cursor.at
        skip_node(cursor)
        progress = name == words.LOOP_METADATA and _must_progress(module, cursor.tokens[node : cursor.at])
        return Attribute(words.LOOP_PROGRESS[1]) if progress else None
    if not call and syntax.argument == "none" and name != words.RETURNED:
        # LLVM's verifier lets it pass, and the LangRef gives it no meaning.
        raise cursor.unsupported(f"!{name} on an instruction other than a call", start)
    if not call or syntax.argument not in ("none", "range") or name == words.RETURNED:
        raise cursor.error(f"this instruction cannot carry !{name}", start)
    if not applies(module, name, type_):
        raise cursor.error(f"!{name} does not apply to {type_}", start)
    if syntax.argument == "none":
        skip_node(cursor)
        return Attribute(name)
    node_cursor = _open_node(cursor, module)
    bounds = [parse_constant(node_cursor, module, parse_type(node_cursor, module)) for _ in node_cursor.items("}")]
    return Attribute(name, check_ranges(cursor, bounds, type_, start))


def _open_node(cursor: Cursor, module: Module) -> Cursor:
    if cursor.token != "!":
        node = module.entity(cursor.token) if is_name(cursor.token, "!") else None
        if node is None:
            raise cursor.error(f"the metadata {cursor.token} is never defined")
        cursor.take()
        cursor = node
        cursor.take()
        cursor.expect("=")
        cursor.accept("distinct")
    cursor.expect("!")
    cursor.expect("{")
    return cursor


def _must_progress(module: Module, tokens: Sequence[str]) -> bool:
    """The attachment names the loop's node, and that names one node for each property."""
    for _ in range(2):
        nodes = [module.entity(token) for token in set(tokens) if is_name(token, "!")]
        tokens = [*tokens, *(token for node in nodes if node for token in node.tokens)]
    return f'!"{words.LOOP_PROGRESS[0]}"' in tokens


def check_ranges(cursor: Cursor, bounds: Sequence[Operand], type_: Type, start: int) -> tuple[int, ...]:
    lane = lane_of(type_)
    numbers = [bound.value for bound in bounds if isinstance(bound, Bits) and bound.type == lane]
    if not isinstance(lane, IntType) or not bounds or len(bounds) % 2 or len(numbers) != len(bounds):
        raise cursor.error(f"a range of this value is made of pairs of {lane} constants", start)
    size = 1 << lane.width
    # With the sign bit flipped, signed order is plain order.
    lows = [low ^ (size >> 1) for low in numbers[::2]]
    lengths = [(high - low) % size for low, high in zip(numbers[::2], numbers[1::2], strict=True)]
    if 0 in lengths:
        raise cursor.error("the bounds of a range must differ", start)
    gaps = [after - before for before, after in pairwise([*lows, lows[0] + size])]
    if any(length >= gap for length, gap in zip(lengths, gaps, strict=True)):
        raise cursor.error("ranges must be in signed order, and neither overlap nor touch", start)
    return tuple(numbers)
