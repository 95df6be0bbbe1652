"""Memory as a log: all that a run has done to it, in order, each entry with the condition under which it was done."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeVar

from speccheck.ir.types import RecordType
from speccheck.model.language.records import with_fields
from speccheck.model.language.values import Scalar
from speccheck.record import record
from speccheck.term import linear
from speccheck.term.arithmetic import add, eq, ult
from speccheck.term.bits import zero_extend
from speccheck.term.logic import and_, any_of, ite, not_, or_
from speccheck.term.node import FALSE, TRUE, Term, const

if TYPE_CHECKING:
    from speccheck.execute.memory.callees import Callee
    from speccheck.execute.side import Side

Fields = Mapping[str, Term]
"""A byte or an object, field by field."""
AccessKind = Literal["read", "write", "free"]
_serials = itertools.count()


def choose_fields(test: Term, a: Fields, b: Fields) -> Fields:
    return a if test is TRUE or a is b else b if test is FALSE else {name: ite(test, a[name], b[name]) for name in a}


@record
class Place:
    """Where a pointer points. Its provenance is that of one object, never of a set."""

    type: RecordType
    provenance: Term
    address: Term
    origin: Term
    alignment: int = 1
    """A power of two that the address is a multiple of, in every run that has no UB."""

    def plus(self, offset: int) -> Place:
        address = add(self.address, const(self.address.width, offset))
        alignment = min(self.alignment, offset & -offset) if offset else self.alignment
        return Place(self.type, self.provenance, address, self.origin, alignment)

    def beyond(self, other: Place) -> Term:
        """How many bytes it lies after the other, wrapping."""
        width = max(self.address.width, other.address.width)
        return linear.difference(zero_extend(self.address, width), zero_extend(other.address, width))

    def is_within(self, start: Place, size: Term) -> Term:
        """Whether it is one of the `size` addresses from `start` on."""
        distance = self.beyond(start)
        return ult(distance, zero_extend(size, distance.width))

    def overlaps(self, size: Term, other: Place, other_size: Term) -> Term:
        is_empty = or_(eq(size, const(size.width, 0)), eq(other_size, const(other_size.width, 0)))
        return and_(not_(is_empty), or_(self.is_within(other, other_size), other.is_within(self, size)))

    @property
    def pointer(self) -> Scalar:
        fields = {"provenance": self.provenance, "address": self.address, "origin": self.origin}
        return Scalar(self.type, with_fields(self.type, None, fields), FALSE)


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    serial: int = field(init=False, default_factory=lambda: next(_serials))


@dataclass(frozen=True, slots=True, eq=False)
class Write(Entry):
    """Its condition may hold readings, as its bytes may. Whoever looks at it takes them anew."""

    place: Place
    bytes: Sequence[Fields]
    follows: Write | None = None
    """The first write of the same value, where that is written lane by lane. They share their readings."""


@dataclass(frozen=True, slots=True, eq=False)
class Fill(Entry):
    place: Place
    size: Term
    byte: Fields


@dataclass(frozen=True, slots=True, eq=False)
class Copy(Entry):
    place: Place
    size: Term
    source: Place
    before: Log


@dataclass(frozen=True, slots=True, eq=False)
class Clear(Entry):
    """The whole object becomes uninitialised."""

    place: Place


@dataclass(frozen=True, slots=True, eq=False)
class Update(Entry):
    """Some fields of an object's record change."""

    place: Place
    fields: Fields


@dataclass(frozen=True, slots=True, eq=False)
class Called(Entry):
    callee: Callee


@dataclass(frozen=True, slots=True, eq=False)
class Access(Entry):
    place: Place
    size: Term
    kind: AccessKind
    cast: Term
    """The pointer's own provenance, which may stand for a set."""
    metadata: tuple[tuple[str, str], ...] = ()
    is_by_attribute: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Mark(Entry):
    """A pointer has been `kept` by a callee, may have `escaped` to one, is `exposed`, or `contributed` to a value."""

    how: Literal["kept", "escaped", "exposed", "contributed"]
    pointer: Scalar
    name: str | None = None


_E = TypeVar("_E", bound=Entry)


@record
class Log:
    """A component of the state. An entry's condition is relative to the runs that reach this point."""

    entries: Mapping[Entry, Term]

    def after(self, entry: Entry, when: Term = TRUE) -> Log:
        return self if when is FALSE else Log({**self.entries, entry: when})

    def of(self, kind: type[_E]) -> Iterator[tuple[Term, _E]]:
        return ((when, entry) for entry, when in self.entries.items() if type(entry) is kind)

    @classmethod
    def joined(cls, guards: Sequence[Term], parts: Sequence[Log]) -> Log:
        """Blocks are run in an order in which every path goes forward, so the order of making is that of any run."""
        joined = {}
        for entry in sorted({entry for part in parts for entry in part.entries}, key=lambda entry: entry.serial):
            conditions = [part.entries.get(entry, FALSE) for part in parts]
            is_common = all(each is conditions[0] for each in conditions)
            joined[entry] = conditions[0] if is_common else any_of(map(and_, guards, conditions))
        return cls(joined)

    def havocked(self, header: int, side: Side) -> Log:
        """As on entry. Where a run may have changed memory, induction puts the log of `earlier.py` in its place."""
        return Log({})
