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
    waiting = [lines]

    def need(name: str) -> tuple[Line, ...]:
        if name in needed or name not in entities:
            return ()
        needed[name] = _choose(found, name, position)
        return needed[name]

    need(DATALAYOUT)
    needed[f"@{own_name}"] = ()
    while waiting:
        for match in _REFERENCE.finditer("\n".join([text for _, text in waiting.pop()])):
            if not match[1]:
                if (name := plain_name(match[0])) in entities:
                    waiting.append(need(name))
            elif match[1] not in words.INERT_METADATA:
                # A loop's node names its properties. Going deeper would bring in all the debug information.
                for _, text in need(match[2]):
                    for node in _NODE.findall(text):
                        need(node)
    return tuple(line for entity in needed.values() for line in entity)


def _choose(found: Outline, name: str, position: Position) -> tuple[Line, ...]:
    """A text may hold several modules, each with its own `#0`."""
    candidates = found.entities[name]

    def index(*key: int) -> int:
        return bisect_left(candidates, key, key=lambda candidate: candidate[0])

    module, section, _ = position
    low, high = index(module, section), index(module, section + 1)
    if low == high:
        low, high = index(module), index(module + 1)
    if low == high:
        return ()
    after = index(*position)
    # Where the first of them stands says whether the author puts such lines before functions or after.
    leads = not found.definitions or candidates[0][0] < found.definitions[0].position
    return candidates[min(max(after - leads, low), high - 1)][1]
