"""Promises that can be judged only with both sides at hand: those about callees, and those that are not modelled.

A callee breaks a promise if there is *some* byte that it touches against it. For the target, one place that may be any
finds that byte. For the source, it is enough to ask at each place where it has mattered what a callee did.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import get_args

from speccheck.execute import provenance as numbering
from speccheck.execute.flow import instructions_of
from speccheck.execute.memory.callees import Callee, Touch
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.log import Access, AccessKind, Place
from speccheck.execute.memory.versions import anywhere, in_spaces
from speccheck.execute.outcome import Record
from speccheck.ir.function import Attribute
from speccheck.ir.types import VOID, RecordType
from speccheck.model.semantics.effect import Fired
from speccheck.solve.claims import Goal
from speccheck.term.arithmetic import eq, ule
from speccheck.term.bits import zero_extend
from speccheck.term.linear import difference
from speccheck.term.logic import all_of, and_, any_of, implies, not_
from speccheck.term.node import FALSE, TRUE, Term

_KINDS: tuple[AccessKind, ...] = get_args(AccessKind)
_LONGEST_LISTED = 64
Breach = tuple[Term, Record]
"""UB, with the step of a trace that shows it."""


def _breach(guard: Term, text: str, when: Term, fired: Sequence[Fired]) -> Breach:
    return and_(guard, when), Record(and_(guard, when), text, VOID, (), fired, is_attribute=True, is_ub=True)


def breaches_by_callees(source: Heap, target: Heap) -> tuple[list[Breach], list[Breach]]:
    if not source.callees and not target.callees:
        return [], []
    somewhere = anywhere(source, "a byte that a callee touches")
    asked = {kind: [*source.asked.get(kind, {}).values(), *target.asked.get(kind, {}).values()] for kind in _KINDS}
    ours, theirs = list[Breach](), list[Breach]()
    nulls = [
        x.type for each in target.callees for x in each.arguments if x.field("provenance").bits is numbering.none()
    ]
    spaces = in_spaces(somewhere, (each for each in nulls if isinstance(each, RecordType)))
    for kind, name, there in product(_KINDS, dict.fromkeys(each.name for each in target.callees), spaces):
        sides = [
            [each for each in heap.callees if each.name == name and kind in each.kinds] for heap in (source, target)
        ]
        # Where both sides forbid the same, a callee that does it refutes nothing, and `Touch.happens` ignores it.
        if not _forbid_alike(sides, kind, there):
            for callee in sides[1]:
                touch = callee.touch(kind, there)
                # An access to an object that the source lacks, or that is dead there, was UB already. A call that only
                # the target makes is wrong anyway, unless it is harmless.
                same = [(and_(x.guard, _same_key(x, callee)), x.touch(kind, there)) for x in sides[0]]
                twins = [and_(when, other.tries) for when, other in same]
                if not callee.is_observed and not source.is_exact:
                    # With other arguments, it may stand for any call whose arguments it refines.
                    is_new = not_(any_of([when for when, _ in same]))
                    twins += [all_of([is_new, x.guard, x.touch(kind, there).is_allowed]) for x in sides[0]]
                theirs += _forbidden(callee, kind, touch, any_of(twins))
            for callee, place in product(sides[0], _distinct([there, *asked[kind]])):
                touch = callee.touch(kind, place)
                ours += _forbidden(callee, kind, replace(touch, reaches=and_(touch.reaches, not_(touch.uses_poison))))
    theirs += _conflicts(target, [somewhere])
    accessed = [place for _, each in source.accesses for place in _bytes_of(each)]
    ours += _conflicts(source, [somewhere, *accessed, *(place for places in asked.values() for place in places)])
    if not target.is_idle("overlapping_accesses", (somewhere.type, somewhere.type)):
        # The target may have dropped a promise that kept a callee from its second write.
        for callee in (each for each in source.callees if "write" in each.kinds):
            ours += _forbidden(callee, "write", callee.second_write(somewhere))
    return ours, theirs


def kept_by_new_calls(source: Heap, target: Heap) -> Iterator[Term]:
    """Where a callee keeps a pointer that it has only in the target, because the call is new or may read more there."""
    for callee in (each for each in target.callees if each.keeps_too_much is not FALSE or each.reach.found):
        twins = [(and_(x.guard, _same_key(x, callee)), x) for x in source.callees if x.name == callee.name]
        has_more = [FALSE if callee.is_observed else not_(any_of([when for when, _ in twins]))]
        for when, pointer in callee.reach.found:
            had = [
                all_of([is_twin, also, eq(other.field("origin").bits, pointer.field("origin").bits)])
                for is_twin, x in twins
                for also, other in x.reach.found
            ]
            has_more.append(and_(when, not_(any_of(had))))
        # Under other promises it may also hand on what it finds.
        differs = any(_promises_of(x) != _promises_of(callee) for when, x in twins if when is not FALSE)
        yield all_of(
            [callee.guard, TRUE if differs and callee.reach.found else callee.keeps_too_much, any_of(has_more)]
        )


def _promises_of(callee: Callee) -> list[set[Attribute]]:
    return [set(callee.heap.attributes_of[each]) for each in callee.arguments]


def _same_key(a: Callee, b: Callee) -> Term:
    is_alike = [each.width for each in a.key] == [each.width for each in b.key]
    return all_of(map(eq, a.key, b.key)) if is_alike else FALSE


def _forbid_alike(sides: Sequence[Sequence[Callee]], kind: AccessKind, place: Place) -> bool:
    """Where calls that may be twins forbid different things, it also matters in which runs each is made."""
    both = [*sides[0], *sides[1]]
    is_mixed = any(
        a.touch(kind, place).is_allowed is not b.touch(kind, place).is_allowed and _same_key(a, b) is not FALSE
        for a, b in combinations(both, 2)
    )
    ours, theirs = (
        {(is_mixed and each.guard, each.touch(kind, place).tries, each.touch(kind, place).is_allowed) for each in side}
        for side in sides
    )
    return ours == theirs


def _distinct(places: Iterable[Place]) -> list[Place]:
    return list({(each.type, each.provenance, each.address): each for each in places}.values())


def _forbidden(callee: Callee, kind: AccessKind, touch: Touch, counts: Term = TRUE) -> Iterator[Breach]:
    if (breaks := all_of([counts, touch.tries, not_(touch.is_allowed)])) is not FALSE:
        yield _breach(callee.guard, f"{callee.name} {kind}s memory", breaks, touch.broken)


def _bytes_of(access: Access) -> list[Place]:
    count = access.size.data if access.size.op == "const" and access.size.data <= _LONGEST_LISTED else 1
    return [access.place.plus(index) for index in range(count)]


def _conflicts(heap: Heap, places: Sequence[Place]) -> Iterator[Breach]:
    """Between a callee's access and another, by a callee or by the function. Its own are checked as they are made."""
    if not heap.callees or heap.is_idle("overlapping_accesses", (places[0].type, places[0].type)):
        return
    for place in _distinct(places):
        touches: list[tuple[Term, str, AccessKind, Touch]] = [
            (each.guard, each.name, kind, each.touch(kind, place)) for each in heap.callees for kind in each.kinds
        ]
        touches += [(x.guard, x.name, "write", x.second_write(place)) for x in heap.callees if "write" in x.kinds]
        theirs = [(and_(guard, t.happens), name, kind, t.place) for guard, name, kind, t in touches]
        own = [
            (all_of([guard, _covers(heap, each, place)]), "", each.kind, replace(place, origin=each.place.origin))
            for guard, each in heap.accesses
        ]
        for (when, name, kind, a), (also, _, other, b) in (*combinations(theirs, 2), *product(theirs, own)):
            if (kind, other) != ("read", "read") and (both := and_(when, also)) is not FALSE:
                fired = heap.hook("overlapping_accesses", a.pointer, b.pointer).ub
                if fired:
                    yield _breach(both, f"{name} {kind}s memory", any_of([each.condition for each in fired]), fired)


def _covers(heap: Heap, access: Access, place: Place) -> Term:
    return and_(heap.same(access.place.provenance, place.provenance), place.is_within(access.place, access.size))


def no_new_metadata(source: Heap, target: Heap) -> Iterator[Goal]:
    """Each access of the target's that carries a promise lies within one of the source's that carries it too."""
    for guard, access in target.accesses:
        for promise in access.metadata:
            covering = [
                all_of([when, _covers(source, other, access.place), _ends_within(access, other)])
                for when, other in source.accesses
                if promise in other.metadata and other.kind in (access.kind, "write")
            ]
            yield Goal(implies(guard, any_of(covering)))
    # A new write may break a promise that it does not carry, even if a later one undoes it.
    ours, theirs = ([each for each in heap.accesses if each[1].kind == "write"] for heap in (source, target))
    has_more = _count_outside(theirs) > _count_outside(ours) or len(theirs) > len(ours)
    for (guard, access), (when, write) in product(target.accesses, theirs):
        if write is not access and any(_may_clash(target, kind, "none") for kind, _ in access.metadata):
            place = anywhere(source, "a byte that metadata speaks of")
            is_old = FALSE if has_more else any_of([and_(also, _covers(source, x, place)) for also, x in ours])
            yield Goal(implies(all_of([guard, when, *(_covers(target, x, place) for x in (access, write))]), is_old))


def _count_outside(accesses: Iterable[tuple[Term, Access]]) -> int:
    return sum(numbering.kind_of(each.place.provenance) != numbering.Kind.OWN for _, each in accesses)


def may_break_metadata_elsewhere(target: Heap) -> bool:
    """Whether a write in a segment of a loop may break a promise that the target makes in another."""
    kinds = {kind for each in instructions_of(target.function) if not each.labels for kind, _ in each.metadata}
    return any(_may_clash(target, kind, "none") for kind in kinds)


def _meet(heap: Heap, a: Access, b: Access) -> Term:
    return and_(heap.same(a.place.provenance, b.place.provenance), a.place.overlaps(a.size, b.place, b.size))


def no_new_accesses(source: Heap, target: Heap, kinds: Container[AccessKind] = _KINDS) -> Iterator[Goal]:
    """Each access of the target's lies within one that the source makes through a pointer of the same origin."""
    for guard, access in (each for each in target.accesses if each[1].kind in kinds):
        covering = [
            all_of(
                [
                    when,
                    _covers(source, other, access.place),
                    _ends_within(access, other),
                    eq(other.place.origin, access.place.origin),
                ]
            )
            for when, other in source.accesses
            if other.kind == access.kind or access.kind == "read"
        ]
        yield Goal(implies(guard, any_of(covering)))


def _ends_within(inner: Access, outer: Access) -> Term:
    room = zero_extend(inner.place.beyond(outer.place), outer.size.width)
    width = max(inner.size.width, outer.size.width)
    return ule(zero_extend(inner.size, width), zero_extend(difference(outer.size, room), width))


def may_break_metadata(heap: Heap) -> Term:
    """The runs in which an access that carries a promise meets another in a way that may break it."""
    ways = []
    for guard, access in heap.accesses:
        for kind, node in access.metadata:
            for when, other in heap.accesses:
                theirs = dict(other.metadata).get(kind)
                relation = "none" if theirs is None else "same" if theirs == node else "different"
                if (
                    other is not access
                    and (access.kind, other.kind) != ("read", "read")
                    and _may_clash(heap, kind, relation)
                ):
                    ways.append(all_of([guard, when, _meet(heap, access, other)]))
            ways += [guard] if _may_clash(heap, kind, "alone") else []
            if heap.callees and _may_clash(heap, kind, "none"):
                ways.append(and_(guard, any_of([each.guard for each in heap.callees])))
    return any_of(ways)


def _may_clash(heap: Heap, kind: str, relation: str) -> bool:
    return heap.hook("metadata_may_clash", kind, relation).holds is not FALSE
