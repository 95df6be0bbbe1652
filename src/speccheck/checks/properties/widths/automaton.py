"""A circuit that reads one bit of each integer at a step, lowest first, and the states in which it can stop.

After `n` steps it has read integers of width `n`. It has finitely many states, so symbolic reachability finds all that
it can do at any width.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from speccheck.checks.properties.widths.bdd import ONE, ZERO, Diagrams
from speccheck.solve.budget import Budget

_CLUSTER = 150


class Automaton:
    """A stream is a function of the registers and of this step's inputs."""

    def __init__(self, budget: Budget) -> None:
        self.bdd = Diagrams(budget)
        self._start = ONE
        self._steps: list[int] = []
        """What relates one state, the inputs and the next state."""
        self._at_end = ONE
        self._consumed: set[int] = set()
        self._following: set[int] = set()
        self._delays = {ZERO: ZERO}

    def input(self) -> int:
        """A stream of any bits."""
        stream = self.bdd.new_variable()
        self._consumed.add(self.bdd.top(stream))
        return stream

    def guess(self) -> int:
        """One bit that is picked before the first step, for what is known only after the last."""
        return self.bdd.new_variable()

    def register(self, update: Callable[[int], int]) -> int:
        """It starts as 0. `update` gives its next value from its present one."""
        bdd = self.bdd
        now, following = self.input(), bdd.new_variable()
        self._following.add(bdd.top(following))
        self._start = bdd.and_(self._start, bdd.not_(now))
        self.always(bdd.same(following, update(now)))
        return now

    def delay(self, stream: int, steps: int = 1) -> int:
        """Shifted left. When the input ends, a delay by one holds the top bit."""
        for _ in range(steps):
            if stream not in self._delays:
                self._delays[stream] = self.register(lambda _, before=stream: before)  # type: ignore[misc]
            stream = self._delays[stream]
        return stream

    def always(self, condition: int) -> None:
        self._steps.append(condition)

    def at_end(self, condition: int) -> None:
        self._at_end = self.bdd.and_(self._at_end, condition)

    def _clusters(self) -> list[int]:
        """The step relation in a few parts. As one it could be huge, and each part costs a pass over the states."""
        parts = [ONE]
        for step in self._steps:
            both = self.bdd.and_(parts[-1], step)
            parts[-1:] = [both] if self.bdd.size(both) <= _CLUSTER else [parts[-1], step]
        return parts

    def endings(self, floor: int, outputs: frozenset[int]) -> Iterator[tuple[int, int]]:
        """Widths from `floor` on, each with values that the outputs can have there. Together, those are all values."""
        bdd, hidden = self.bdd, set(range(self.bdd.variables)) - outputs
        # Early quantification: a variable goes as soon as no later part of the step needs it.
        last_use = dict.fromkeys(self._consumed, 0)
        parts = self._clusters()
        for position, part in enumerate(parts):
            last_use |= dict.fromkeys(bdd.support(part) & self._consumed, position)
        schedule = [
            (part, {variable for variable, last in last_use.items() if last == position})
            for position, part in enumerate(parts)
        ]
        states, seen, width = self._start, ZERO, 0
        while states != ZERO:
            bdd.budget.check()
            for part, finished in schedule:
                states = bdd.exists(finished, bdd.and_(states, part))
            states, width = bdd.moved_down(self._following, states), width + 1
            if width >= floor:
                states = bdd.and_(states, bdd.not_(seen))
                seen = bdd.or_(seen, states)
                yield width, bdd.exists(hidden, bdd.and_(states, self._at_end))
