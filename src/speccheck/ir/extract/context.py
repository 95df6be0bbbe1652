"""Choose the lines of its module that a function needs."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Sequence

from speccheck.ir import words
from speccheck.ir.entities import DATALAYOUT, NAME
from speccheck.ir.extract.outline import Outline, Position
from speccheck.ir.pair import Line
from speccheck.ir.parse.cursor import plain_name

_REFERENCE = re.compile(rf"[@%]{NAME}|#\d+|!([A-Za-z][\w.]*)\s+(!\d+)")
_NODE = re.compile(r"!\d+")


def context_of(found: Outline, lines: Sequence[Line], position: Position, own_name: str = "") -> tuple[Line, ...]:
    entities = found.entities
    needed: dict[str, tuple[Line, ...]] = {}
    waiting = [(position, lines)]

    def need(name: str, user: Position) -> tuple[Position, tuple[Line, ...]]:
        if name in needed or name not in entities:
            return user, ()
        place, needed[name] = _choose(found, name, user)
        if position.section in found.dumps and name[0] == "@":
            needed[name] = tuple((number, _without_groups(found, text, place)) for number, text in needed[name])
        return place, needed[name]

    need(DATALAYOUT, position)
    needed[f"@{own_name}"] = needed[f'@"{own_name}"'] = ()
    while waiting:
        user, text = waiting.pop()
        for match in _REFERENCE.finditer("\n".join([row for _, row in text])):
            if not match[1]:
                if (name := plain_name(match[0])) in entities:
                    waiting.append(need(name, user))
            elif match[1] not in words.INERT_METADATA:
                # A loop's node names its properties. Going deeper would bring in all the debug information.
                for _, row in need(match[2], user)[1]:
                    for node in _NODE.findall(row):
                        need(node, user)
    return tuple(line for entity in needed.values() for line in entity)


def _without_groups(found: Outline, text: str, position: Position) -> str:
    """With what each group holds in its place, since a later dump may give its number to another."""

    def held(match: re.Match[str]) -> str:
        lines = _choose(found, match[0], position)[1] if match[0] in found.entities else ()
        return " ".join(row for _, row in lines).partition("{")[2].rpartition("}")[0]

    return re.sub(r"(?<= )#\d+", held, text)


def _choose(found: Outline, name: str, position: Position) -> tuple[Position, tuple[Line, ...]]:
    """A text may hold several modules, each with its own `#0`."""
    candidates = found.entities[name]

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
