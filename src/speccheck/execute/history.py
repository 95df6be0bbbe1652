"""What a callee may read and write, and the observed calls that a run has made so far."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from speccheck.execute.side import Side
from speccheck.ir.function import Attribute, Operand
from speccheck.ir.types import lane_types
from speccheck.record import record
from speccheck.term.arithmetic import add
from speccheck.term.logic import and_, ite, or_
from speccheck.term.node import FALSE, TRUE, Term, const

Tally = Mapping[int, Term]
"""A small number that depends on the path: the condition for each value that it may have."""

IN_REACH = frozenset(("argmem", "errnomem", "other"))
"""The locations that the program's own pointers can point to."""
OUT_OF_REACH = frozenset(("inaccessiblemem", "target_mem0", "target_mem1"))
_LOCATIONS = IN_REACH | OUT_OF_REACH
ENVIRONMENT = "inaccessiblemem"
"""Where LLVM takes the floating-point environment to be kept."""
_ALL_CALLS = ""
_COUNT_WIDTH = 32
_HEADERS_APART = 1 << 20


@record
class Access:
    """The locations of memory that a call may touch."""

    reads: frozenset[str] = _LOCATIONS
    writes: frozenset[str] = _LOCATIONS

    def __and__(self, other: Access) -> Access:
        return Access(self.reads & other.reads, self.writes & other.writes)


def access_of(attributes: Iterable[Attribute]) -> Access:
    """All that these attributes of a function or call allow."""
    allowed = Access()
    for attribute in attributes:
        if attribute.name == "memory":
            parts = attribute.parts
            reads, writes = ({name for name, kind in parts if kind in (way, "readwrite")} for way in ("read", "write"))
            allowed &= Access(frozenset(reads), frozenset(writes))
    return allowed


def access_of_call(attributes: Iterable[Attribute], operands: Iterable[Operand]) -> Access:
    """Only a pointer argument can reach `argmem`."""
    has_pointer = any(lane.space is not None for each in operands for lane in lane_types(each.type))
    reachable = _LOCATIONS if has_pointer else _LOCATIONS - {"argmem"}
    return access_of(attributes) & Access(reachable, reachable)


@record
class History:
    """How many observed calls there have been: in all, of each callee, and that may have written each location."""

    counts: Mapping[str, Tally]
    start: int = 0

    def count(self, key: str = _ALL_CALLS) -> Tally:
        return self.counts.get(key, {self.start: TRUE})

    def after_call(self, callee: str, writes: Iterable[str]) -> History:
        keys = (_ALL_CALLS, callee, *sorted(writes))
        counted = {key: {number + 1: when for number, when in self.count(key).items()} for key in keys}
        return History({**self.counts, **counted}, self.start)

    def seen_by(self, access: Access) -> Term:
        """Stands for the contents of all that a call may read: it changes whenever one of them may have."""
        total = const(_COUNT_WIDTH, 0)
        for location in sorted(access.reads):
            total = add(total, as_term(self.count(location)))
        return total

    @classmethod
    def joined(cls, guards: Sequence[Term], parts: Sequence[History]) -> History:
        keys = dict.fromkeys(key for part in parts for key in part.counts)
        return cls({key: _joined(guards, [part.count(key) for part in parts]) for key in keys}, parts[0].start)

    def havocked(self, header: int, side: Side) -> History:
        """Counting from a number of its own keeps a callee's outcomes here apart from those anywhere else."""
        return History({}, (header + 1) * _HEADERS_APART)


def as_term(tally: Tally) -> Term:
    """Its conditions cover every run that gets here, so the first needs no test."""
    (first, _), *others = tally.items()
    term = const(_COUNT_WIDTH, first)
    for number, when in others:
        term = ite(when, const(_COUNT_WIDTH, number), term)
    return term


def _joined(guards: Sequence[Term], tallies: Sequence[Tally]) -> Tally:
    if all(tally == tallies[0] for tally in tallies):
        return tallies[0]
    merged: dict[int, Term] = {}
    for guard, tally in zip(guards, tallies, strict=True):
        for number, when in tally.items():
            merged[number] = or_(merged.get(number, FALSE), and_(guard, when))
    return merged
