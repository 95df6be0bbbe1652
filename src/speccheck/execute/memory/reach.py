"""Which of a function's own objects, and which of its parameters, the world outside has a pointer to."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from speccheck.execute import provenance as numbering
from speccheck.execute.memory.contents import Reading
from speccheck.execute.memory.log import Copy, Fields, Log, Mark, Place, Write
from speccheck.execute.provenance import Kind
from speccheck.execute.steady import variation
from speccheck.model.language.values import Scalar
from speccheck.record import record
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, implies, ite, not_, or_
from speccheck.term.node import FALSE, READING, TRUE, Term, const

if TYPE_CHECKING:
    from speccheck.execute.memory.heap import Heap

Pointers = Sequence[tuple[Term, Scalar]]
"""Each with the condition under which it counts."""
Left = Callable[[Fields, Place], Fields]
"""What the caller finds of a byte once the function has ended."""


@record
class Reach:
    heap: Heap
    escaped: Pointers = ()
    found: Pointers = ()
    """Those that lie in memory which can be reached."""
    on_entry: bool = False
    guard: Term = FALSE
    """The runs in which a callee has this reach."""

    def including(self, more: Pointers) -> Reach:
        return replace(self, escaped=[*self.escaped, *more])

    def holds(self, provenance: Term) -> Term:
        """Whether the outside can have a pointer to this object."""
        is_outside = numbering.is_of_kind(provenance, Kind.OUTSIDE)
        if is_outside is TRUE:
            return TRUE
        pointers = (*self.escaped, *self.found)
        return any_of([is_outside, *(and_(when, self.heap.points_to(each, provenance)) for when, each in pointers)])

    def provenance(self, raw: Term) -> Term:
        """Any provenance that the outside can have, by the value of `raw`."""
        known = numbering.outside(raw, on_entry=self.on_entry)
        for own in self.heap.objects.own if self.escaped or self.found else ():
            known = ite(and_(self.holds(own), eq(raw, own)), own, known)
        return known

    def origin(self, raw: Term, provenance: Term) -> Term:
        """Any origin that such a pointer can have."""
        origins = [(when, each, each.field("origin").bits) for when, each in (*self.escaped, *self.found)]
        known = [
            all_of([when, eq(raw, origin), self.heap.points_to(each, provenance)])
            for when, each, origin in origins
            if origin is not numbering.no_origin()
        ]
        return ite(any_of(known), raw, numbering.no_origin())


def reach_of(
    heap: Heap,
    log: Log,
    passed: Sequence[Scalar],
    may_read: Callable[[Place, int], Term] = lambda *_: TRUE,
    *,
    left: Left | None = None,
    remembers: bool = True,
) -> Reach:
    """For a callee that gets these pointers. They count only as a way to others.

    `may_read` says whether it may look at a place through the pointer with a number, from 1, or at 0 through another.
    It `remembers` what other callees kept if it can read anything. With `left`, it is the caller who looks.

    A pointer that was once stored where the callee can look is taken to be there still, and so is an address that has
    been turned into an integer. That lets the callee do more, which is sound for proving. For refuting, it finds only
    what is certainly there.
    """
    at_ending, ways = left is not None, {"kept", "exposed"} if heap.is_exact else {"kept", "exposed", "escaped"}
    if heap.is_exact and not remembers and any(mark.how == "kept" for _, mark in log.of(Mark)):
        heap.side.doubt("which pointers a callee that reads nothing can have", "refuting")
        ways.remove("kept")
    reach = Reach(heap, [(when, mark.pointer) for when, mark in log.of(Mark) if mark.how in ways])
    stored = list(_stored(heap, log, left))
    copies = [(when, each.place, each.source.provenance) for when, each in log.of(Copy)] if stored else []
    # The caller looks only once, so what is certainly there is all that it can find. No stack object outlives the call.
    has_own = any(not at_ending or each.fields["heap"] is not FALSE for each in heap.objects.own.values())
    cast = [mark.pointer for _, mark in log.of(Mark) if mark.how == "escaped"]
    if heap.is_exact and ((not at_ending and (stored or not all(map(is_known, cast)))) or (has_own and cast)):
        heap.side.doubt("which locals a callee can reach", "refuting")
    # Each round follows pointers through one more object.
    for _ in range(1 + len(heap.objects.own) if stored else 0):

        def is_visible(place: Place, reach: Reach = reach) -> Term:
            ways = [reach.holds(place.provenance), *(heap.points_to(each, place.provenance) for each in passed)]
            return any_of([and_(way, may_read(place, number)) for number, way in enumerate(ways) if way is not FALSE])

        shown: list[tuple[Term, Term]] = []
        for when, to, source in reversed(copies):
            onward = any_of([and_(also, heap.same(to.provenance, other)) for also, other in shown])
            shown.append((and_(when, or_(is_visible(to), onward)), source))
        found = []
        for when, place, pointer in stored:
            copied = [and_(also, heap.same(place.provenance, other)) for also, other in shown]
            if heap.is_exact:
                heap.side.doubt("which pointers a copy has put within reach", "neither", when=any_of(copied))
            found.append((and_(when, any_of([is_visible(place), *copied])), pointer))
        found = [(when, pointer) for when, pointer in found if when is not FALSE]
        if found == reach.found:
            break
        reach = replace(reach, found=found)
    return reach


def is_known(pointer: Scalar) -> bool:
    """Whether it plainly tells the outside nothing new."""
    is_outside = numbering.is_of_kind(pointer.field("provenance").bits, Kind.OUTSIDE)
    return is_outside is TRUE and pointer.field("origin").bits is numbering.no_origin()


def _stored(heap: Heap, log: Log, left: Left | None) -> Iterator[tuple[Term, Place, Scalar]]:
    """The stored pointers that the outside does not have anyway, each with where it is."""
    for guard, write in log.of(Write):
        # It is stored if any reading says so.
        when = or_(guard, variation(guard)[1]) if guard.marks & READING else guard
        held = ((byte["provenance"], byte["origin"], eq(byte["poison"], const(8, -1))) for byte in write.bytes)
        offset = 0
        for (provenance, origin, is_poison), run in groupby(held):
            place, count = write.place.plus(offset), len(list(run))
            offset += count
            if not is_known(replace(place, provenance=provenance, origin=origin).pointer):
                heap.doubt_undef_choice(provenance, origin)
                provenance, origin = heap.steady(provenance), heap.steady(origin)
                pointer = replace(place, provenance=provenance, origin=origin).pointer
                is_there = _is_still_there(heap, log, place, count, pointer, left) if heap.is_exact else TRUE
                yield heap.steady(all_of([when, is_there, not_(is_poison)])), place, pointer


def _is_still_there(heap: Heap, log: Log, place: Place, count: int, pointer: Scalar, left: Left | None) -> Term:
    """In all of these bytes, and in an object that has not ended."""
    o, now = heap.objects.lookup(place, log), Reading(heap, loading=False).bytes(log, place, count)
    now = [left(byte, place.plus(index)) for index, byte in enumerate(now)] if left else now
    provenance, origin = (pointer.field(name).bits for name in ("provenance", "origin"))
    held = [
        heap.steady(
            all_of([heap.same(x["provenance"], provenance), eq(x["origin"], origin), eq(x["poison"], const(8, 0))])
        )
        for x in now
    ]
    if left and not heap.objects.own.keys().isdisjoint(numbering.choices(provenance)):
        is_part = and_(any_of(held), not_(all_of(held)))
        heap.side.doubt("what a part of a pointer lets the caller reach", "refuting", when=is_part)
    return all_of([*held, o["alive"], implies(o["own"], o["heap"]) if left else TRUE])
