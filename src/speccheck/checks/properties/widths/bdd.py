"""Reduced ordered binary decision diagrams (BDDs). A function is a number, and equal functions have equal numbers."""

from __future__ import annotations

from collections.abc import Callable, Set
from functools import cache
from typing import TypeVar

from speccheck.solve.budget import Budget, OutOfTime

ZERO, ONE = 0, 1
_LEAF = 1 << 30
_MOST_STEPS = 3_000_000
"""Bounds the memory, to a few hundred megabytes."""
_Result = TypeVar("_Result")


class Diagrams:
    """Variables are numbered as they are made, and that is their order."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.variables = 0
        self._nodes = [(_LEAF, ZERO, ZERO), (_LEAF, ONE, ONE)]
        self._numbers: dict[tuple[int, int, int], int] = {}
        self._choices: dict[tuple[int, int, int], int] = {}

    def _node(self, variable: int, low: int, high: int) -> int:
        if low == high:
            return low
        key = (variable, low, high)
        if key not in self._numbers:
            self._numbers[key] = len(self._nodes)
            self._nodes.append(key)
        return self._numbers[key]

    def new_variable(self) -> int:
        """As a function."""
        self.variables += 1
        return self._node(self.variables - 1, ZERO, ONE)

    def top(self, f: int) -> int:
        return self._nodes[f][0]

    def ite(self, f: int, g: int, h: int) -> int:
        if f == ONE or g == h:
            return g
        if f == ZERO:
            return h
        if g == ONE and h == ZERO:
            return f
        key = (f, g, h)
        found = self._choices.get(key)
        if found is None:
            (a, f0, f1), (b, g0, g1), (c, h0, h1) = self._nodes[f], self._nodes[g], self._nodes[h]
            top = min(a, b, c)
            low = self.ite(f0 if a == top else f, g0 if b == top else g, h0 if c == top else h)
            high = self.ite(f1 if a == top else f, g1 if b == top else g, h1 if c == top else h)
            found = self._choices[key] = self._node(top, low, high)
            if not len(self._choices) % 4096:
                self.budget.check()
                if len(self._choices) > _MOST_STEPS:
                    raise OutOfTime
        return found

    def not_(self, f: int) -> int:
        return self.ite(f, ZERO, ONE)

    def and_(self, f: int, g: int) -> int:
        return self.ite(min(f, g), max(f, g), ZERO)

    def or_(self, f: int, g: int) -> int:
        return self.ite(min(f, g), ONE, max(f, g))

    def xor(self, f: int, g: int) -> int:
        return self.ite(f, self.not_(g), g)

    def same(self, f: int, g: int) -> int:
        return self.ite(f, g, self.not_(g))

    def fold(
        self, f: int, leaves: tuple[_Result, _Result], step: Callable[[int, _Result, _Result], _Result]
    ) -> _Result:
        """`step` gets a variable, and the results for its being false and true."""

        @cache
        def visit(g: int) -> _Result:
            variable, low, high = self._nodes[g]
            return leaves[g] if variable == _LEAF else step(variable, visit(low), visit(high))

        return visit(f)

    def _beneath(self, f: int) -> set[int]:
        seen, waiting = set(), [f]
        while waiting:
            if (g := waiting.pop()) > ONE and g not in seen:
                seen.add(g)
                waiting += self._nodes[g][1:]
        return seen

    def size(self, f: int) -> int:
        return len(self._beneath(f))

    def support(self, f: int) -> set[int]:
        return set(map(self.top, self._beneath(f)))

    def exists(self, variables: Set[int], f: int) -> int:
        def step(variable: int, low: int, high: int) -> int:
            return self.or_(low, high) if variable in variables else self._node(variable, low, high)

        return self.fold(f, (ZERO, ONE), step) if variables else f

    def moved_down(self, variables: Set[int], f: int) -> int:
        """With each of these variables replaced by the one just before it, which must not occur."""
        return self.fold(f, (ZERO, ONE), lambda each, low, high: self._node(each - (each in variables), low, high))
