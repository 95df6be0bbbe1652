"""Choose the entities of its module that a function reaches."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import deque
from collections.abc import Iterator, Mapping, Sequence

from speccheck.ir.entities import DATALAYOUT, NAME, TRIPLE
from speccheck.ir.extract.outline import Outline, Position
from speccheck.ir.pair import Line
from speccheck.ir.parse.cursor import plain_name

Entity = tuple[Line, ...]

_REFERENCE = re.compile(rf'([@%$]{NAME}|[#!]\d+|\bcomdat\b)|"[^"\n]*"|;.*')
_DEBUG_NODE = re.compile(r"[^=]*=\s*(?:distinct\s+)?!(?:DI|GenericDI)")
_GROUP = re.compile(r'"[^"\n]*"|(#\d+)')
_STRING_ATTRIBUTE = re.compile(r'(?:[@%$!]|\(|\b(?:section|gc|partition) )"[^"]*"|("[^"]*"(?:="[^"]*")?)')


def context_of(
    found: Outline,
    lines: Sequence[Line],
    position: Position,
    own_name: str = "",
    instead: Mapping[str, Entity] | None = None,
) -> Entity:
    """The entities in `instead` take the place of the module's own."""
    own = global_name(own_name)
    needed: dict[str, Entity] = {own: ()}
    waiting = deque((name, own, position) for name in (DATALAYOUT, TRIPLE, *_references(own, lines)))
    while waiting:
        name, user, place = waiting.popleft()
        if name in needed:
            continue
        place, entity = (place, instead[name]) if instead and name in instead else choose(found, name, place)
        # Debug information reaches most of a module and means nothing. Only a list that names a node needs it.
        is_debug = bool(entity) and name[0] == "!" and _DEBUG_NODE.match(entity[0][1])
        if is_debug and user[0] != "!":
            continue
        entity = with_attributes_comment(found, entity, place, name)
        if position.section in found.dumps and name[0] == "@":
            entity = tuple((number, with_groups(found, text, place)) for number, text in entity)
        needed[name] = entity
        if entity and not is_debug:
            waiting += [(each, name, place) for each in _references(name, entity)]
    return tuple(line for entity in needed.values() for line in entity)


def global_name(name: str) -> str:
    """With its sigil, and in quotes if it needs them."""
    return f"@{name}" if name.isdigit() else plain_name(f'@"{name}"')


def _references(name: str, lines: Sequence[Line]) -> Iterator[str]:
    for reference in dict.fromkeys(_REFERENCE.findall("\n".join([text for _, text in lines]))):
        if reference:
            # A bare `comdat` means the one that is named as its user is.
            yield "$" + name[1:] if reference == "comdat" else plain_name(reference)


def with_attributes_comment(found: Outline, lines: Entity, position: Position, name: str) -> Entity:
    """A function whose attribute group is not shown has what LLVM's `Function Attrs` comment lists."""
    comment = found.attribute_comments.get(position)
    if not comment or name[0] != "@" or not lines:
        return lines

    def listed(match: re.Match[str]) -> str:
        if not match[1] or choose(found, match[1], position)[1]:
            return match[0]
        # The comment leaves out string attributes. Passes keep those, so another dump's copy can supply them.
        for place, copy in found.entities.get(name, ()) if position.section in found.dumps else ():
            if place.section not in found.dumps and (strings := string_attributes(found, copy, place)) is not None:
                return f"{comment} {strings}"
        return f"{comment} {match[0]}"

    return ((lines[0][0], _GROUP.sub(listed, lines[0][1])), *lines[1:])


def string_attributes(found: Outline, header: Entity, position: Position) -> str | None:
    """Those of a function, unless its group is not shown."""
    text = with_groups(found, " ".join(row for _, row in header), position)
    return None if any(_GROUP.findall(text)) else " ".join(filter(None, _STRING_ATTRIBUTE.findall(text)))


def with_groups(found: Outline, text: str, position: Position) -> str:
    """With each attribute group that is shown written out, for a place where its number means another group."""

    def held(match: re.Match[str]) -> str:
        lines = choose(found, match[1], position)[1] if match[1] else ()
        return " ".join(row for _, row in lines).partition("{")[2].rpartition("}")[0] if lines else match[0]

    return _GROUP.sub(held, text)


def choose(found: Outline, name: str, position: Position) -> tuple[Position, Entity]:
    """The entity that a name means at a position, if any. A text may hold several modules, each with its own `#0`."""
    candidates = found.entities.get(name)
    if not candidates:
        return position, ()

    def index(*key: int) -> int:
        return bisect_left(candidates, key, key=lambda candidate: candidate[0])

    module, section, _ = position
    low, high = index(module, section), index(module, section + 1)
    # Each dump numbers the groups and the metadata afresh.
    if low == high and not (section in found.dumps and name[0] in "#!"):
        low, high = index(module), index(module + 1)
    if low == high:
        return position, ()
    after = index(*position)
    # Where the first of them stands says whether the author puts such lines before functions or after.
    leads = not found.definitions or candidates[0][0] < found.definitions[0].position
    return candidates[min(max(after - leads, low), high - 1)]
