"""How induction relates each component of the two sides' states at a pair of loop headers.

A component's `havocked` gives the two sides states that are related. Its entry here gives what must hold of the states
in which they arrive at a header, for that to have been fair. Induction refuses a component that has no entry.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from speccheck.execute.history import History
from speccheck.execute.memory.log import Log
from speccheck.execute.state import Component, Components
from speccheck.solve.budget import Undecided
from speccheck.term.logic import all_of
from speccheck.term.node import TRUE, Term

RELATIONS: Mapping[type[Component], Callable[[Any, Any], Term]] = {
    # Each segment makes the same observed calls on both sides, so their counts stay equal.
    History: lambda source, target: TRUE,
    # Comparing memory takes both runs, so `memory.py` makes that a goal of each segment.
    Log: lambda source, target: TRUE,
}


def related(source: Components, target: Components) -> Term:
    if source.keys() != target.keys() or source.keys() - RELATIONS.keys():
        raise Undecided("induction cannot relate the two sides' states")
    return all_of([RELATIONS[kind](source[kind], target[kind]) for kind in source])
