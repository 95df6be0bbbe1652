"""Read metadata nodes, and write them out in a form that does not depend on how a module numbers them."""

from __future__ import annotations

from speccheck import limits
from speccheck.ir.function import Bits
from speccheck.ir.parse.constants import parse_constant
from speccheck.ir.parse.cursor import Cursor, is_digits, plain_name
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.types import is_integer_type, parse_type
from speccheck.record import record

_LONGEST_TEXT = 4000


@record
class Reference:
    name: str
    """With its sigil: `!0`."""


@record
class Node:
    items: tuple[Item, ...]
    distinct: bool = False


Item = Node | Reference | Bits | str
"""A `str` is a string (`!"int"`), `null`, a constant that is no integer, or the kind of a node of debug information."""


def take_node(cursor: Cursor, module: Module, depth: int = 0) -> Item:
    """`!0`, `!{...}` or `!DILocation(...)`."""
    if depth > limits.NESTING:
        raise cursor.error(f"this metadata is nested deeper than the limit of {limits.NESTING}")
    distinct = cursor.accept("distinct")
    token = cursor.token
    if token[:1] == "!" and is_digits(token[1:]):
        return Reference(plain_name(cursor.take()))
    if token[:1] != "!" or cursor.ahead() != ("{" if token == "!" else "("):
        raise cursor.expected("metadata")
    cursor.take()
    if token != "!":
        cursor.skip_group()
        return token
    cursor.take()
    return Node(tuple(_take_item(cursor, module, depth) for _ in cursor.items("}")), distinct)


def _take_item(cursor: Cursor, module: Module, depth: int) -> Item:
    if cursor.token.startswith('!"'):
        return '!"' + plain_name(cursor.take())[1:].strip('"') + '"'
    if cursor.token.startswith("!"):
        return take_node(cursor, module, depth + 1)
    start = cursor.at
    if is_integer_type(cursor.token) and cursor.ahead(2) in (",", "}"):
        constant = parse_constant(cursor, module, parse_type(cursor, module))
        if isinstance(constant, Bits):
            return constant
    while cursor.token not in (",", "}", "") or cursor.at == start:
        if cursor.token in (",", "}", ""):
            raise cursor.expected("metadata or a constant")
        if cursor.token in ("(", "[", "{", "<"):
            cursor.skip_group()
        else:
            cursor.take()
    return " ".join(cursor.tokens[start : cursor.at])


def resolve(module: Module, item: Item) -> Item:
    """What a reference stands for. One that the input does not define stays as it is."""
    cursor = module.entity(item.name) if isinstance(item, Reference) else None
    if cursor is None:
        return item
    cursor.take()
    cursor.expect("=")
    if cursor.token[1:].isdigit():
        raise cursor.expected("a node")
    return take_node(cursor, module)


def canonical_text(cursor: Cursor, module: Module, item: Item, depth: int = 0) -> str:
    """With each reference replaced by its node.

    Two distinct nodes differ even if they hold the same. So each gets a number, in the order of first use, and is
    written `distinct 0 !{...}`. A node that holds itself is distinct too, and there it is just `distinct 0`.
    """
    if depth > limits.NESTING:
        raise cursor.unsupported(f"metadata that is nested deeper than {limits.NESTING}")
    if isinstance(item, str):
        return item
    if isinstance(item, Bits):
        return f"{item.type} {item.value}"
    if isinstance(item, Node):
        text = "!{" + ", ".join(canonical_text(cursor, module, each, depth + 1) for each in item.items) + "}"
        return text if len(text) <= _LONGEST_TEXT else _digest(text)
    name, texts, numbers = item.name, module.node_texts, module.distinct_nodes
    if name not in texts:
        node = resolve(module, item)
        if isinstance(node, Reference):
            return name
        if isinstance(node, Node) and node.distinct:
            numbers.setdefault(name, len(numbers))
        texts[name] = ""
        text = canonical_text(cursor, module, node, depth)
        texts[name] = f"distinct {numbers[name]} {text}" if name in numbers else text
    return texts[name] or f"distinct {numbers.setdefault(name, len(numbers))}"


def _digest(text: str) -> str:
    """Nodes share their parts, so written out in full they could double in length at each level."""
    import hashlib

    return f"!sha256({hashlib.sha256(text.encode(errors='replace')).hexdigest()})"
