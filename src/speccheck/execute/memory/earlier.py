"""All that happened before a loop header, taken for one call of a callee that may write and free whatever it can."""

from __future__ import annotations

from dataclasses import replace

from speccheck.execute import provenance as numbering
from speccheck.execute.memory.callees import Callee, Touch
from speccheck.execute.memory.frames import Frame
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.log import AccessKind, Called, Fields, Log, Mark, Place
from speccheck.model.language.values import Scalar
from speccheck.term.bits import zero_extend
from speccheck.term.logic import and_
from speccheck.term.node import TRUE


class Earlier(Callee):
    stands_for_many = True

    def _touch(self, kind: AccessKind, place: Place, fields: Fields | None, also: str = "") -> Touch:
        heap = self.heap
        at = (place.provenance,) if kind == "free" else (place.provenance, zero_extend(place.address, heap.widest))
        o = heap.objects.scalar(fields or heap.objects.lookup(place, self.before), place.type)
        tries = and_(self.input(f"{kind}s", 1, *at), heap.hook("callee_access", o, kind, False).holds)
        # A promise that speaks of the pointer used may have been kept by using another, so the object must decide.
        ways = [numbering.no_origin(), *(each.field("origin").bits for each in heap.frame.parameters)]
        broken = [heap.broken_by(replace(place, origin=origin), kind, self.before) for origin in ways]
        is_forbidden_alike = all([x.condition for x in each] == [x.condition for x in broken[0]] for each in broken)
        return Touch(tries, TRUE, broken[0] if is_forbidden_alike else (), place)


def may_be_kept(heap: Heap) -> list[Scalar]:
    """The parameters that may lie in memory, or be known to callees."""
    return [each for each in heap.frame.parameters if not heap.hook("callee_capture", each, "read_provenance").ub]


def at_header(heap: Heap, header: int, *, holds_undef: bool) -> Log:
    log = Log({})
    for parameter in may_be_kept(heap):
        log = log.after(Mark("kept", parameter))
    earlier = Earlier(heap, f"the run up to loop {header}", (), Frame(()), log, TRUE, ("write", "free"), is_tail=False)
    earlier.undef_bits = 8 if holds_undef else heap.undef_bits
    return log.after(Called(earlier))
