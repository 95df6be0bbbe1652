"""The runs that reach one point of a function, and the three things that can be done with them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, Self, TypeVar, cast

from speccheck.execute.side import Side, Value
from speccheck.term.logic import and_
from speccheck.term.node import TRUE, Term


class Component(Protocol):
    """A part of the state other than the named values. It is immutable, so forks can share it."""

    @classmethod
    def joined(cls, guards: Sequence[Term], parts: Sequence[Self]) -> Self:
        """What it is on whichever of several exclusive paths is taken."""

    def havocked(self, header: int, side: Side) -> Self:
        """What it may be on any arrival at the nth loop header. `refine/loops/relations.py` ties the two sides'."""


_C = TypeVar("_C", bound=Component)
Components = Mapping[type[Component], Component]


@dataclass(slots=True)
class State:
    guard: Term = TRUE
    values: dict[str, Value] = field(default_factory=dict)
    components: Components = field(default_factory=dict)

    def get(self, kind: type[_C]) -> _C:
        return cast(_C, self.components[kind])

    def put(self, component: Component) -> None:
        self.components = {**self.components, type(component): component}

    def fork(self, when: Term) -> State:
        return State(and_(self.guard, when), dict(self.values), self.components)

    def havocked(self, header: int, side: Side, guard: Term, values: dict[str, Value]) -> State:
        return State(guard, values, {kind: each.havocked(header, side) for kind, each in self.components.items()})


def joined_components(guards: Sequence[Term], states: Sequence[State]) -> Components:
    joined = {}
    for kind in states[0].components:
        parts = [state.components[kind] for state in states]
        joined[kind] = parts[0] if all(part is parts[0] for part in parts) else kind.joined(guards, parts)
    return joined
