"""What an opaque callee does to memory. Which bytes it reads, writes and frees is an input that both sides share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from speccheck.execute import provenance as numbering
from speccheck.execute.memory.frames import Frame
from speccheck.execute.memory.log import AccessKind, Fields, Log, Place, Update
from speccheck.execute.memory.reach import Reach, is_known, reach_of
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.effect import Fired
from speccheck.record import record
from speccheck.term.arithmetic import eq
from speccheck.term.bits import zero_extend
from speccheck.term.logic import all_of, and_, any_of, ite, not_, or_
from speccheck.term.node import FALSE, TRUE, Term, const
from speccheck.term.rewrite import apply

if TYPE_CHECKING:
    from speccheck.execute.memory.heap import Heap


@record
class Touch:
    """One kind of access by a callee, to one byte or, for a free, to one object."""

    tries: Term
    """The input that says whether it makes this access, where the object admits one."""
    reaches: Term
    """Whether it can have a pointer to the object."""
    broken: Sequence[Fired]
    """The promises that the access would break."""
    place: Place
    """With the origin of the pointer that it uses."""

    @property
    def is_allowed(self) -> Term:
        return and_(self.reaches, not_(any_of([each.condition for each in self.broken])))

    @property
    def happens(self) -> Term:
        """A run in which it tries what is not allowed has UB, so it does not matter what is said of that run here."""
        return and_(self.tries, self.is_allowed)


class Callee:
    """One call. `key` tells it from the callee's other calls, and is the same for the other side's twin."""

    stands_for_many = False
    """Whether it sums up accesses of which it has no record."""

    def __init__(
        self,
        heap: Heap,
        name: str,
        key: tuple[Term, ...],
        frame: Frame,
        before: Log,
        guard: Term,
        kinds: Sequence[AccessKind],
        *,
        is_tail: bool,
    ) -> None:
        self.heap, self.name, self.key, self.before, self.guard = heap, name, key, before, guard
        self.arguments = frame.parameters
        self.frame = frame.renumbered(heap)
        self.kinds, self.is_tail = kinds, is_tail
        self.reach: Reach = reach_of(heap, before, self.arguments)
        self.after: Reach = self.reach
        """What it may hand back, or leave in memory."""
        self.undef_bits = heap.undef_bits
        self._touches: dict[object, Touch] = {}

    def input(self, what: str, width: int, *arguments: Term) -> Term:
        self.heap.table.deeds.add(f"{self.name} {what}")
        return apply(f"{self.name} {what}", width, (*self.key, *arguments))

    def keeps(self, position: int, component: str) -> Term:
        """Whether it captures the argument with this number, from 1, or at 0 the pointers that it finds in memory."""
        return self.input(f"keeps the {component} of", 1, const(numbering.ORIGIN_WIDTH, position))

    def touch(self, kind: AccessKind, place: Place, fields: Fields | None = None) -> Touch:
        """`fields` is the object just before the call, if that is at hand."""
        key = (kind, place.type, place.provenance, None if kind == "free" else place.address)
        if key not in self._touches:
            self._touches[key] = self._touch(kind, place, fields)
            self.heap.asked.setdefault(kind, {})[key] = place
        return self._touches[key]

    def _touch(self, kind: AccessKind, place: Place, fields: Fields | None) -> Touch:
        heap, provenance = self.heap, place.provenance
        at = (provenance,) if kind == "free" else (provenance, zero_extend(place.address, heap.widest))
        # The callee picks the pointer that it uses: an argument by its number, or else one that it found.
        picked = self.input(f"{kind}s through", numbering.ORIGIN_WIDTH, *at)
        origin, number = self.reach.origin(self.input(f"{kind}s based on", picked.width, *at), provenance), const(8, 0)
        reaches = self.reach.holds(provenance)
        for position, argument in enumerate(self.arguments, 1):
            is_used = and_(eq(picked, const(picked.width, position)), heap.points_to(argument, provenance))
            if heap.is_exact:
                is_picked = eq(picked, const(picked.width, position))
                heap.impossible["origin"].append(all_of([self.guard, is_picked, not_(is_used)]))
            origin = ite(is_used, argument.field("origin").bits, origin)
            number, reaches = ite(is_used, const(picked.width, position), number), or_(reaches, is_used)
        place = replace(place, origin=origin)
        if reaches is FALSE:
            return Touch(self.input(f"{kind}s", 1, *at), FALSE, (), place)
        o = heap.objects.scalar(fields or heap.objects.lookup(place, self.before), place.type)
        admitted = heap.hook("callee_access", o, kind, self.is_tail)
        # The target may keep alive what the source has ended, or has not yet begun.
        if heap.is_exact and (provenance in heap.objects.own or any(self.before.of(Update))):
            is_dead = not_(o.field("alive").bits)
            heap.impossible["access"].append(all_of([self.guard, self.input(f"{kind}s", 1, *at), is_dead]))
        broken = [
            *admitted.ub,
            *heap.broken_by(place, kind, self.before),
            *heap.broken_by(replace(place, origin=number), kind, self.before, self.frame),
        ]
        return Touch(all_of([self.input(f"{kind}s", 1, *at), admitted.holds]), reaches, broken, place)

    def captures(self, components: Sequence[str]) -> tuple[list[tuple[Term, Scalar]], list[Fired]]:
        """The pointers that it may use in later calls, and the promises that it breaks by keeping them."""
        kept, broken = [], list[Fired]()
        for position, when, pointer in [
            *((position, not_(each.is_poison), each) for position, each in enumerate(self.arguments, 1)),
            *((0, when, each) for when, each in self.reach.found),
        ]:
            views = [(None, pointer), *([(self.frame, self.frame.parameters[position - 1])] if position else [])]
            for component in components:
                keeps = and_(when, self.keeps(position, component))
                # Keeping more than `read_provenance` keeps that too.
                if component == "read_provenance":
                    keeps = or_(keeps, and_(when, self.keeps(position, "provenance")))
                fired = [
                    each
                    for frame, seen in views
                    for each in self.heap.hook("callee_capture", seen, component, frame=frame).ub
                ]
                broken += [replace(each, condition=and_(keeps, each.condition)) for each in fired]
                if component == "read_provenance":
                    may_keep = not_(any_of([each.condition for each in fired]))
                    kept.append((and_(keeps if position else when, may_keep), pointer))
                elif component == "provenance" and fired and kept[-1][0] is not FALSE and may_keep is TRUE:
                    self.heap.side.doubt("writes through a pointer that was captured only for reading", "proving")
        # The outside can reach its own objects anyway.
        return [(when, each) for when, each in kept if when is not FALSE and not is_known(each)], broken
