"""Which blocks lie on every path to which, by Lengauer and Tarjan's method and without recursion."""

from __future__ import annotations

from collections.abc import Sequence


class Dominators:
    """Of a graph given as each node's successors. Node 0 is the entry."""

    def __init__(self, successors: Sequence[Sequence[int]]) -> None:
        self._number, parents = _depth_first(successors)
        predecessors: list[list[int]] = [[] for _ in parents]
        for node, number in self._number.items():
            for successor in successors[node]:
                predecessors[self._number[successor]].append(number)
        immediate = _immediate_dominators(parents, predecessors)
        # Each subtree of the dominator tree gets one interval. A dominator's number is below its subtree's.
        self._size = [1] * len(parents)
        for number in range(len(parents) - 1, 0, -1):
            self._size[immediate[number]] += self._size[number]
        self._first = [0] * len(parents)
        free = [1] * len(parents)
        for number in range(1, len(parents)):
            self._first[number] = free[immediate[number]]
            free[immediate[number]] += self._size[number]
            free[number] = self._first[number] + 1

    def reachable(self, node: int) -> bool:
        return node in self._number

    def dominates(self, above: int, below: int) -> bool:
        """A node dominates itself, and every node dominates one that cannot be reached."""
        if below not in self._number or above not in self._number:
            return below not in self._number
        top = self._number[above]
        return 0 <= self._first[self._number[below]] - self._first[top] < self._size[top]


def _depth_first(successors: Sequence[Sequence[int]]) -> tuple[dict[int, int], list[int]]:
    """Each reachable node's number, and each number's parent."""
    numbers: dict[int, int] = {}
    parents: list[int] = []
    stack = [(0, 0)]
    while stack:
        node, parent = stack.pop()
        if node not in numbers:
            numbers[node] = len(parents)
            parents.append(parent)
            stack.extend((successor, numbers[node]) for successor in successors[node])
    return numbers, parents


def _immediate_dominators(parents: Sequence[int], predecessors: Sequence[Sequence[int]]) -> list[int]:
    count = len(parents)
    semi, best, immediate = list(range(count)), list(range(count)), [0] * count
    ancestor = [-1] * count
    waiting: list[list[int]] = [[] for _ in parents]

    def lowest(node: int) -> int:
        path, top = [], node
        while ancestor[top] >= 0 and ancestor[ancestor[top]] >= 0:
            path.append(top)
            top = ancestor[top]
        for step in reversed(path):
            if semi[best[ancestor[step]]] < semi[best[step]]:
                best[step] = best[ancestor[step]]
            ancestor[step] = ancestor[ancestor[step]]
        return best[node]

    for node in range(count - 1, 0, -1):
        semi[node] = min(semi[lowest(predecessor)] for predecessor in predecessors[node])
        waiting[semi[node]].append(node)
        parent = ancestor[node] = parents[node]
        while waiting[parent]:
            other = waiting[parent].pop()
            found = lowest(other)
            immediate[other] = found if semi[found] < semi[other] else parent
    for node in range(1, count):
        if immediate[node] != semi[node]:
            immediate[node] = immediate[immediate[node]]
    return immediate
