"""Which local of the target's stands for which of the source's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import combinations, product

from speccheck.execute import provenance as numbering
from speccheck.execute.memory.callees import Callee
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.log import Access, Place, Update
from speccheck.execute.outcome import Outcome
from speccheck.execute.provenance import Kind
from speccheck.ir.types import RecordType
from speccheck.model.language.values import Scalar
from speccheck.refine.claim import matched_calls
from speccheck.term.arithmetic import ult
from speccheck.term.linear import difference
from speccheck.term.logic import all_of, and_, any_of, not_
from speccheck.term.node import FALSE, TRUE, Term


def locals_met(source: Heap, target: Heap, compared: Iterable[tuple[Term, Term]]) -> list[tuple[Term, Term]]:
    """Each local of the source's, with each of the target's that may be passed, stored or returned in its stead."""
    ours, theirs = source.objects.own, target.objects.own
    guesses: list[tuple[Term, Term]] = []
    for a, b in compared if ours and theirs else ():
        guesses += product(
            [x for x in ours if x in numbering.choices(a)], [y for y in theirs if y in numbering.choices(b)]
        )
    return guesses


def guess_twins(source: Heap, target: Heap, guesses: Sequence[tuple[Term, Term]]) -> dict[Term, Term]:
    """Guess the target's twin of each local: one that it meets, or else its namesake."""
    ours, theirs = source.objects.own, target.objects.own
    is_sole = [guess for guess in guesses if sum(other[0] is guess[0] for other in set(guesses)) == 1]
    alike = [(x, y) for x, y in product(ours, theirs) if ours[x].fields["size"].shape == theirs[y].fields["size"].shape]
    namesakes = [(x, y) for x, y in alike if ours[x].name == theirs[y].name]
    twins: dict[Term, Term] = {}
    for x, y in (*is_sole, *(each for each in namesakes if each in guesses), *guesses, *namesakes, *alike):
        here, there = ours[x].place, theirs[y].place
        if x not in twins and y not in twins.values() and here.type == there.type and here.alignment <= there.alignment:
            twins[x] = y
    return twins


def _like_calls(source: Outcome, target: Outcome) -> Iterator[tuple[Callee, Callee, bool]]:
    """Two calls of which one may stand for the other, and whether they are observed."""
    unobserved = [[each for each in run.calls if not each.observed] for run in (source, target)]
    pairs = [(a, b) for a, b in product(*unobserved) if (a.callee, a.types) == (b.callee, b.types)]
    for a, b in (*pairs, *((a, b) for _, a, b in matched_calls(source, target))):
        if a.callee_in_memory and b.callee_in_memory:
            yield a.callee_in_memory, b.callee_in_memory, a.observed


def _provenance(pointer: Scalar) -> Term:
    return pointer.field("provenance").bits


def seen_unobserved(source: Outcome, target: Outcome) -> Iterator[tuple[Term, Term]]:
    """The provenances that unobserved calls get or find. No goal compares them, but results hang on them."""
    for ours, theirs, is_observed in _like_calls(source, target):
        found = product(*([pointer for _, pointer in each.reach.found] for each in (ours, theirs)))
        for a, b in () if is_observed else (*zip(ours.arguments, theirs.arguments, strict=False), *found):
            yield _provenance(a), _provenance(b)


def _made_as(heap: Heap, provenance: Term, field: str) -> Term | None:
    own = heap.objects.own.get(provenance)
    return own.fields[field] if own else None


def doubt_exchanges(source: Outcome, target: Outcome, met: Sequence[tuple[Term, Term]]) -> None:
    """A local is matched with one twin. Yet another object will do if no callee may tell, or if lifetimes allow it."""
    ours, theirs = source.heap, target.heap
    assert ours and theirs
    pairs = set(met)
    shared = {x for x, y in pairs for other, z in pairs if other is not x and z is y}
    split = {x for x, y in pairs for other, z in pairs if other is x and z is not y}
    if any(each.place.provenance in shared for each in _updates(ours)):
        source.side.doubt("whether two objects with different lifetimes can be one", "proving")
    for x, y in pairs:
        if _made_as(ours, x, "heap") is FALSE and _made_as(theirs, y, "heap") is not FALSE:
            source.side.doubt(f"whether {ours.objects.own[x].name} can be moved to the heap", "proving")
    for _, event, twin in matched_calls(source, target):
        for a, b in () if event.callee_in_memory else zip(event.arguments, twin.arguments, strict=True):
            places = product(*(numbering.choices(_provenance(x)) for x in (a, b))) if a.type.space is not None else ()
            if any((x, y) in pairs and _made_as(ours, x, "size") != _made_as(theirs, y, "size") for x, y in places):
                source.side.doubt(f"whether a {event.callee} can tell a part of a local from the whole", "proving")
    if any(_made_as(ours, x, "stack") is _made_as(ours, x, "heap") is FALSE for x in shared):
        # Each ends with its call, so two may lie at one address.
        source.side.doubt("whether two calls can share the copy of an argument", "proving")
    for callee, other, _ in _like_calls(source, target):
        for numbered, a, b in zip(callee.frame.parameters, callee.arguments, other.arguments, strict=False):
            choices = (numbering.choices(_provenance(each)) - {numbering.none()} for each in (a, b))
            is_exchanged = any(
                _made_as(ours, x, "heap") is not _made_as(theirs, y, "heap") or x in shared | split
                for x, y in product(*choices)
            )
            if is_exchanged and ours.hook("callee_capture", numbered, "address", frame=callee.frame).ub:
                source.side.doubt(f"whether {callee.name} can tell one object from another", "proving")


def doubt_parts(
    source: Heap, target: Heap, met: Sequence[tuple[Term, Term]], lanes: Sequence[tuple[Scalar, Scalar]]
) -> Iterator[Term]:
    """A local may become a part of a larger one. Yields the runs in which a callee goes beyond the source's part.

    That is all there is to it if the part is at the start, as it is where each of `lanes` has one offset on both sides.
    """
    ours, theirs = source.objects.own, target.objects.own
    sizes = {ours[x].fields["size"].shape for x, _ in met}
    at_start = [
        (x, y)
        for a, b in lanes
        if (x := _provenance(a)) in ours and (y := _provenance(b)) in theirs
        if _offset(a, ours[x].place) is _offset(b, theirs[y].place)
    ]
    for (x, y), count in Counter(met).items():
        size, room = ours[x].fields["size"], theirs[y].fields["size"]
        if size.width != room.width or (is_part := ult(size, room)) is FALSE:
            continue
        if room.shape not in sizes and at_start.count((x, y)) < count:
            source.side.doubt(f"whether {ours[x].name} can be a part of a larger object", "proving", when=is_part)
        for callee, kind in ((each, kind) for each in source.callees for kind in each.kinds if kind != "free"):
            for place in [*source.asked.get(kind, {}).values(), *target.asked.get(kind, {}).values()]:
                is_beyond = and_(source.same(place.provenance, x), not_(place.is_within(ours[x].place, size)))
                yield all_of([callee.guard, is_part, is_beyond, callee.touch(kind, place).tries])


def _offset(pointer: Scalar, start: Place) -> Term:
    return difference(pointer.field("address").bits, start.address)


def _updates(heap: Heap) -> list[Update]:
    logs = [*(each.before for each in heap.callees), *(log for each in heap.endings.values() for _, log in each)]
    return [each for log in logs for _, each in log.of(Update)]


def doubt_reuse(source: Heap, compared: Iterable[tuple[Term, Term]]) -> None:
    """Where the source frees an object from outside and makes another, the target may just go on using the first."""
    if all(numbering.kind_of(each.place.provenance) == Kind.OWN for each in _updates(source)):
        return
    for a, b in compared:
        is_new = any(_made_as(source, x, "heap") not in (None, FALSE) for x in numbering.choices(a))
        if is_new and any(numbering.kind_of(y) == Kind.OUTSIDE for y in numbering.choices(b) - {numbering.none()}):
            source.side.doubt("whether a freed object can stand in for a new one", "proving")


def doubt_blind_callees(source: Outcome, target: Outcome) -> None:
    """A callee is taken to see each address. One that may not capture it can tell objects only by what they hold."""
    heap = source.heap
    assert heap
    unobserved = combinations([each for each in heap.callees if not each.is_observed], 2)
    pairs = [(a, b) for a, b, _ in _like_calls(source, target)] + [(a, b) for a, b in unobserved if a.name == b.name]
    for callee, other in pairs:
        for numbered, a, b in zip(callee.frame.parameters, callee.arguments, other.arguments, strict=False):
            if a.bits is b.bits or not heap.hook("callee_capture", numbered, "address", frame=callee.frame).ub:
                continue
            # A global's size is known, so the function may have set all of it.
            written = {each.place.provenance for _, each in callee.before.of(Access) if each.kind == "write"}
            known = {*heap.objects.own, *written.intersection(heap.objects.globals())}
            may_be_alike = any(
                x is not y and _may_hold_the_same(heap, x, y, known)
                for x, y in product(*(numbering.choices(_provenance(each)) for each in (a, b)))
            )
            if may_be_alike or _is_untouchable(callee, numbered):
                source.side.doubt(f"whether {callee.name} can tell one object from another", "proving")


def _may_hold_the_same(heap: Heap, x: Term, y: Term, known: Container[Term]) -> bool:
    constants = [each for each in (x, y) if heap.constants.of(each)]
    if len(constants) == 2:
        return heap.constants.may_be_equal(x, y)
    return all(each in known or each in constants for each in (x, y))


def _is_untouchable(callee: Callee, argument: Scalar) -> bool:
    assert isinstance(argument.type, RecordType)
    place = Place(argument.type, _provenance(argument), argument.field("address").bits, argument.field("origin").bits)
    broken = (callee.heap.broken_by(place, kind, callee.before, callee.frame) for kind in callee.kinds)
    return all(any_of([each.condition for each in fired]) is TRUE for fired in broken)
