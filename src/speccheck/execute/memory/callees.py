"""What an opaque callee does to memory. Which bytes it reads, writes and frees is an input that both sides share."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from speccheck.execute import provenance as numbering
from speccheck.execute.memory.frames import Frame
from speccheck.execute.memory.log import AccessKind, Fields, Log, Place, Update
from speccheck.execute.memory.reach import Reach, is_known, reach_of
from speccheck.execute.side import SOURCE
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
    uses_poison: Term = FALSE
    """Whether the input asks it to use an argument that is poison."""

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
        is_observed: bool = True,
        remembers: bool = True,
        in_aggregates: Container[int] = (),
    ) -> None:
        self.heap, self.name, self.key, self.before, self.guard = heap, name, key, before, guard
        self.arguments = frame.parameters
        self.frame = frame.renumbered(heap)
        self.kinds, self.is_tail, self.is_observed = kinds, is_tail, is_observed
        self._in_aggregates = in_aggregates
        """The numbers of the pointers that it gets inside another value. They are no pointer arguments."""
        self.reach: Reach = reach_of(heap, before, self.arguments, self._may_read, remembers=remembers)
        self.leaves: Reach = self.reach
        """What it may leave in memory."""
        self.after: Reach = self.reach
        """That, and what it may hand back."""
        self.has_undef_pointer = FALSE
        """Whether undef may decide what an argument is based on. It gets only one reading of that."""
        self.keeps_too_much = FALSE
        """Whether it captures a pointer against a promise."""
        self.undef_bits = heap.undef_bits
        self._touches: dict[object, Touch] = {}

    def _may_read(self, place: Place, position: int) -> Term:
        if "read" not in self.kinds:
            return FALSE
        number = const(numbering.ORIGIN_WIDTH, 0 if position in self._in_aggregates else position)
        broken = self.heap.broken_by(replace(place, origin=number), "read", self.before, self.frame)
        return not_(any_of([each.condition for each in broken]))

    def input(self, what: str, width: int, *arguments: Term) -> Term:
        self.heap.table.deeds.add(f"{self.name} {what}")
        return apply(f"{self.name} {what}", width, (*self.key, *arguments))

    def keeps(self, position: int, pointer: Scalar, component: str) -> Term:
        """Whether it captures the argument with this number, from 1, or at 0 what it finds that has this origin."""
        origin = numbering.no_origin() if position else pointer.field("origin").bits
        return self.input(f"keeps the {component} of", 1, const(numbering.ORIGIN_WIDTH, position), origin)

    def touch(self, kind: AccessKind, place: Place, fields: Fields | None = None) -> Touch:
        """`fields` is the object just before the call, if that is at hand."""
        key = (kind, place.type, place.provenance, None if kind == "free" else place.address)
        if key not in self._touches:
            self._touches[key] = self._touch(kind, place, fields)
            self.heap.asked.setdefault(kind, {})[key] = place
        return self._touches[key]

    def enlarges(self, start: Place, fields: Fields) -> Term:
        """Whether it gives an object that can grow its full size. That counts as a write of the object's first byte.

        It also modifies the new bytes, so the source may take a `noalias` parameter to have had its bytes all along.
        """
        heap, touch = self.heap, self.touch("write", start, fields)
        clashes = [
            and_(heap.points_to(parameter, start.provenance), each.condition)
            for parameter in (heap.frame.parameters if heap.side.role is SOURCE else ())
            for each in heap.hook("overlapping_accesses", touch.place.pointer, parameter).ub
        ]
        return all_of([self.input("enlarges", 1, start.provenance), touch.happens, not_(any_of(clashes))])

    def second_write(self, place: Place) -> Touch:
        """It may write a byte once more, through another pointer."""
        again = self._touch("write", place, None, "also ")
        return replace(again, tries=and_(self.touch("write", place).happens, again.tries))

    def _touch(self, kind: AccessKind, place: Place, fields: Fields | None, also: str = "") -> Touch:
        heap, provenance, does = self.heap, place.provenance, f"{also}{kind}s"
        at = (provenance,) if kind == "free" else (provenance, zero_extend(place.address, heap.widest))
        # The callee picks the pointer that it uses: an argument by its number, or else one that it found.
        picked = self.input(f"{does} through", numbering.ORIGIN_WIDTH, *at)
        wanted = self.input(f"{does} based on", picked.width, *at)
        origin, number = self.reach.origin(wanted, provenance), const(8, 0)
        if heap.is_exact:
            heap.impossible["origin"].append(and_(self.guard, not_(eq(wanted, origin))))
        reaches, uses_poison = self.reach.holds(provenance), FALSE
        for position, argument in enumerate(self.arguments, 1):
            is_picked = eq(picked, const(picked.width, position))
            is_used = and_(is_picked, heap.points_to(argument, provenance))
            uses_poison = or_(uses_poison, and_(is_picked, argument.is_poison))
            if heap.is_exact:
                heap.impossible["access"].append(all_of([self.guard, is_picked, not_(is_used)]))
            origin = ite(is_used, argument.field("origin").bits, origin)
            number = number if position in self._in_aggregates else ite(is_used, const(picked.width, position), number)
            reaches = or_(reaches, is_used)
        place = replace(place, origin=origin)
        if reaches is FALSE:
            return Touch(self.input(does, 1, *at), FALSE, (), place)
        o = heap.objects.scalar(fields or heap.objects.lookup(place, self.before), place.type)
        admitted = heap.hook("callee_access", o, kind, self.is_tail)
        # The target may keep alive what the source has ended, or has not yet begun.
        if heap.is_exact:
            may_be_dead = provenance in heap.objects.own or any(self.before.of(Update))
            is_dead = not_(o.field("alive").bits) if may_be_dead else FALSE
            # An empty local has no byte to touch.
            size = o.field("size").bits
            is_empty = FALSE if kind == "free" else and_(o.field("own").bits, eq(size, const(size.width, 0)))
            heap.impossible["access"].append(all_of([self.guard, self.input(does, 1, *at), or_(is_dead, is_empty)]))
            if (
                kind == "read"
                and heap.side.role is SOURCE
                and (is_hidden := heap.hides(place, self.before)) is not FALSE
            ):
                # It gets poison, so the read cannot be observed, and `writeonly` allows such a read.
                reads = all_of([self.guard, self.input(does, 1, *at), is_hidden])
                heap.side.doubt(f"whether {self.name} reads what a promise hides from it", "refuting")
                heap.impossible["access"].append(reads)
        broken = [
            *admitted.ub,
            *heap.broken_by(place, kind, self.before),
            *heap.broken_by(replace(place, origin=number), kind, self.before, self.frame),
        ]
        return Touch(all_of([self.input(does, 1, *at), admitted.holds]), reaches, broken, place, uses_poison)

    def returns(self) -> tuple[list[tuple[Term, Scalar]], list[Fired]]:
        """The arguments that its result may be based on, and the promises that it breaks by returning another."""
        allowed, broken = [], []
        for position, pointer in enumerate(self.arguments, 1):
            found = self.heap.hook("callee_may_return", pointer, frame=self.frame)
            allowed.append((found.holds, pointer))
            does = and_(self._binds(pointer), self.keeps(position, pointer, "result"))
            broken += [replace(each, condition=and_(does, each.condition)) for each in found.ub]
        return allowed, broken

    def _binds(self, argument: Scalar) -> Term:
        """Whether the call's promises about it count. The source may pass a real pointer for poison.

        Null has nothing to capture.
        """
        fields = (argument.field(name).bits for name in ("provenance", "address"))
        is_null = all_of([eq(each, const(each.width, 0)) for each in fields])
        return TRUE if self.heap.side.role is SOURCE else not_(or_(argument.is_poison, is_null))

    def may_throw(self) -> list[Scalar]:
        """The pointers that it finds, and the arguments that it may capture."""
        allowed = [
            pointer
            for pointer, seen in zip(self.arguments, self.frame.parameters, strict=True)
            if not self.heap.hook("callee_capture", seen, "read_provenance", frame=self.frame).ub
        ]
        return [*allowed, *(pointer for _, pointer in self.reach.found)]

    def captures(self, components: Sequence[str], *, lets_out: bool) -> tuple[list[tuple[Term, Scalar]], list[Fired]]:
        """The pointers that it may use in later calls, and the promises that it breaks by keeping them."""
        kept, broken = [], list[Fired]()
        for position, when, pointer in [
            *((position, not_(each.is_poison), each) for position, each in enumerate(self.arguments, 1)),
            *((0, when, each) for when, each in self.reach.found),
        ]:
            views: list[tuple[Term, Frame | None, Scalar]] = [(when, None, pointer)]
            if position:
                views.append((self._binds(pointer), self.frame, self.frame.parameters[position - 1]))
            for component in components:
                keeps = self.keeps(position, pointer, component)
                # Keeping more than `read_provenance` keeps that too.
                if component == "read_provenance":
                    keeps = or_(keeps, self.keeps(position, pointer, "provenance"))
                fired = [
                    (binds, each)
                    for binds, frame, seen in views
                    for each in self.heap.hook("callee_capture", seen, component, frame=frame).ub
                ]
                broken += [replace(each, condition=all_of([keeps, binds, each.condition])) for binds, each in fired]
                if component == "read_provenance":
                    may_keep = not_(any_of([each.condition for _, each in fired]))
                    kept.append((all_of([when, keeps if position else TRUE, may_keep]), pointer))
                elif component == "provenance" and fired and kept[-1][0] is not FALSE and may_keep is TRUE and lets_out:
                    self.heap.side.doubt("writes through a pointer that was captured only for reading", "proving")
        # The outside can reach its own objects anyway.
        return [(when, each) for when, each in kept if lets_out and when is not FALSE and not is_known(each)], broken
