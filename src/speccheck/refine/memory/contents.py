"""Memory is compared at each ending, and at each observed call over all that the callee reads."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from speccheck.execute import provenance as numbering
from speccheck.execute.memory.callees import Callee
from speccheck.execute.memory.contents import Reading
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.log import Clear, Copy, Fields, Fill, Log, Mark, Place, Update, Write
from speccheck.execute.memory.reach import reach_of
from speccheck.execute.memory.versions import anywhere, in_spaces
from speccheck.execute.provenance import Kind
from speccheck.execute.run import factor
from speccheck.execute.steady import steady, variation
from speccheck.ir.types import IntType, RecordType
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.hooks import Answer
from speccheck.record import record
from speccheck.solve.claims import Goal
from speccheck.term.bits import extract
from speccheck.term.logic import all_of, and_, any_of, implies, ite, not_, or_
from speccheck.term.node import FALSE, MIDDLE, READING, TRUE, Term, const, variables

# A longer range is compared at one address that may be any.
_LONGEST_LISTED = 64
_WIDEST_WINDOW = 8
ANY_BYTE = "any byte"


@record
class Difference:
    """One byte or object that is compared."""

    when: Term
    event: str
    place: Place
    source: Scalar
    target: Scalar
    refines: Term
    write: object = None
    """The same for the bytes of one write."""

    @property
    def goal(self) -> Goal:
        ours, theirs = Heap.fields(self.source), Heap.fields(self.target)
        return Goal(implies(self.when, self.refines), [(ours[name], theirs[name]) for name in ours])


def goals_of(differences: Sequence[Difference]) -> Iterator[Goal]:
    """One for each write. The solver takes goals one by one, and its bytes mostly match for one reason."""
    for _, group in groupby(differences, lambda each: id(each.write)):
        goals = [each.goal for each in group]
        yield Goal(all_of(goal.holds for goal in goals), [pair for goal in goals for pair in goal.pairs])


@record
class Moment:
    """One side's memory, when someone outside looks at it."""

    heap: Heap
    log: Log
    is_seen: Callable[[Place], Term]
    as_seen: Callable[[Fields, Place], Fields]
    is_used: Callable[[Place], Term] | None = None
    """Where an object must be there although its bytes may go unseen."""


def at_call(callee: Callee) -> Moment:
    heap = callee.heap

    def as_seen(byte: Fields, place: Place) -> Fields:
        return heap.seen([byte], callee.touch("read", place).place, callee.before)[0]

    def is_seen(place: Place) -> Term:
        return callee.touch("read", place).happens if "read" in callee.kinds else FALSE

    def is_used(place: Place) -> Term:
        return any_of([callee.touch(kind, place).happens for kind in callee.kinds])

    return Moment(heap, callee.before, is_seen, as_seen, is_used)


def at_ending(
    heap: Heap, log: Log, result: Sequence[Scalar], *, returns: bool, found: Callable[[Term, Answer], None]
) -> Moment:
    """`found` is told of what the hook finds wrong with each byte, and when the caller can see that byte."""
    pointers = [heap.steady_lane(lane) for lane in result if lane.type.space is not None]
    for each in result if any(own.fields["heap"] is not FALSE for own in heap.objects.own.values()) else ():
        if each.type.space is not None:
            heap.doubt_undef_choice(each.field("provenance").bits, numbering.no_origin())

    def ask(byte: Fields, place: Place) -> Answer | None:
        if not changes_at_ending(heap, place.type, returns=returns):
            return None
        return heap.hook("left_byte", heap.scalar(heap.byte_type, byte), place.pointer, returns, log=log)

    def as_left(byte: Fields, place: Place) -> Fields:
        return heap.fields(left.value) if (left := ask(byte, place)) else byte

    reach = reach_of(heap, log, pointers, left=as_left).including([(TRUE, each) for each in pointers])

    def is_seen(place: Place) -> Term:
        if (reaches := reach.holds(place.provenance)) is FALSE:
            return FALSE
        o = heap.objects.lookup(place, log)
        return all_of([reaches, o["exists"], o["alive"], implies(o["own"], o["heap"])])

    def as_seen(byte: Fields, place: Place) -> Fields:
        if not (left := ask(byte, place)):
            return byte
        found(is_seen(place), left)
        return heap.fields(left.value)

    return Moment(heap, log, is_seen, as_seen)


def changes_at_ending(heap: Heap, pointer: RecordType, *, returns: bool) -> bool:
    return not heap.is_idle("left_byte", (heap.byte_type, pointer, returns))


def compare(
    when: Term, event: str, source: Moment, target: Moment, *, everywhere: bool, skips_equal: bool = True
) -> Iterator[Difference]:
    """Where neither side has written, both hold what the caller or a callee left, so only the writes are looked at.

    The bytes of one write are compared in one reading, since whoever looks may load them all at once. Two writes that
    meet are read apart, or else one reading of the source's would have to match two of the target's.
    """
    heap = source.heap
    places, ranges = _written(source.log, target.log)
    if ranges or everywhere:
        # It is quantified inside the source's frozen values, and outside its readings.
        at_null = (each.type for each in ranges if numbering.none() in numbering.choices(each.provenance))
        width = _window(source, when)
        places += [(each, width) for each in in_spaces(anywhere(heap, ANY_BYTE, MIDDLE), at_null)]
    has_odd_undef = heap.is_exact and any(
        byte.get("written_as", FALSE).data and _may_be_any(byte) is not FALSE
        for _, write in source.log.of(Write)
        for byte in write.bytes
    )
    groups = [[each] for each in places]
    groups += [list(map(_extent, writes)) for side in (source, target) for writes in _tied_lanes(side.log)]
    for group in groups:
        if source.is_seen(group[0][0]) is FALSE:
            continue
        for at, is_new, ours, theirs in _read_at_once(source, target, group):
            a, b = source.as_seen(ours, at), target.as_seen(theirs, at)
            if has_odd_undef and a["written_as"] is not b["written_as"]:
                heap.side.doubt("whether a store of an odd width stores only undef", "refuting", when=_may_be_any(a))
                b = {**b, "written_as": ite(_may_be_any(a), a["written_as"], b["written_as"])}
            if a != b or not skips_equal or not heap.side.world.takes_shortcuts:
                is_compared = all_of([when, is_new, source.is_seen(at), _is_inside(source, at)])
                yield replace(_difference(is_compared, event, at, heap, a, b), write=group)
    yield from _compare_objects(when, event, source, target)


def _read_at_once(
    source: Moment, target: Moment, extents: Sequence[tuple[Place, int]]
) -> Iterator[tuple[Place, Term, Fields, Fields]]:
    """Each byte's place, whether it is in none of the earlier extents, and what each side holds there."""
    readings = [(Reading(side.heap, loading=False), side.log) for side in (source, target)]
    for number, (place, count) in enumerate(extents):
        ours, theirs = (reading.bytes(log, place, count) for reading, log in readings)
        for index in range(count):
            at = place.plus(index)
            is_old = any_of([at.is_within(start, const(at.address.width, size)) for start, size in extents[:number]])
            yield at, not_(is_old), ours[index], theirs[index]


def _may_be_any(byte: Fields) -> Term:
    """Whether its lowest bit, which is never padding, may be undef or poison.

    An odd-width load of what another type stored is undef. So if the value was undef anyway, its width does not matter.
    """
    is_poison = extract(byte["poison"], 0, 0)
    varies = [variation(each)[1] for each in (extract(byte["bits"], 0, 0), is_poison)]
    return steady([any_of([is_poison, *varies])])[0]


def still_reachable(when: Term, source: Moment, target: Moment) -> Iterator[Goal]:
    """The caller may reach a heap object by an integer alone, which must then be as good in the target.

    This only stops a proof. A counterexample would have no byte to show.
    """
    has_casts = any(mark.how in ("escaped", "exposed") for _, mark in source.log.of(Mark))
    for own in source.heap.objects.own.values() if has_casts else ():
        if (is_seen := and_(when, source.is_seen(own.place))) is FALSE:
            continue
        if source.heap.is_exact:
            source.heap.side.doubt(f"whether the caller can reach {own.name} by an integer", "refuting")
        else:
            yield Goal(implies(is_seen, target.is_seen(own.place)))


def _difference(when: Term, event: str, place: Place, heap: Heap, a: Fields, b: Fields) -> Difference:
    type_ = heap.byte_type if "bits" in a else heap.record("object", place.type)
    ours, theirs = heap.scalar(type_, a), heap.scalar(type_, b)
    return Difference(when, event, place, ours, theirs, heap.refines(ours, theirs))


def _is_inside(source: Moment, place: Place) -> Term:
    """The target's twin of a local may be larger. Beyond a caller's object, both sides hold the same anyway."""
    if numbering.is_of_kind(place.provenance, Kind.OWN) is FALSE:
        return TRUE
    o = source.heap.objects.lookup(place, source.log)
    return or_(not_(o["own"]), place.is_within(replace(place, address=o["start"]), o["size"]))


def _written(*logs: Log) -> tuple[list[tuple[Place, int]], list[Place]]:
    """Each place with its length, and the starts of the ranges that are too long to list."""
    places, ranges = dict[tuple[Term, Term], tuple[Place, int]](), list[Place]()
    for entry in (entry for log in logs for entry in log.entries):
        if isinstance(entry, Fill | Copy) and entry.size.op == "const" and entry.size.data <= _LONGEST_LISTED:
            count = entry.size.data
        elif isinstance(entry, Write):
            count = len(entry.bytes)
        else:
            ranges += [entry.place] if isinstance(entry, Fill | Copy | Clear) else []
            continue
        # It was aligned in the runs that wrote it, but here it is looked at in all.
        place = replace(entry.place, alignment=1, origin=numbering.no_origin())
        key = place.provenance, place.address
        places[key] = place, max(count, places[key][1] if key in places else 0)
    return list(places.values()), ranges


def _extent(write: Write) -> tuple[Place, int]:
    return replace(write.place, alignment=1, origin=numbering.no_origin()), len(write.bytes)


def _tied_lanes(log: Log) -> Iterator[list[Write]]:
    """The writes of each value that is written lane by lane, where one reading decides several of its lanes."""
    values: dict[Write, list[Write]] = {}
    for _, write in log.of(Write):
        values.setdefault(write.follows or write, []).append(write)
    for writes in (each for each in values.values() if len(each) > 1):
        lanes = [[log.entries[each], *(term for byte in each.bytes for term in byte.values())] for each in writes]
        if _span_of_readings(lanes) > 1:
            yield writes


def _window(source: Moment, when: Term) -> int:
    """How many bytes of a range to compare at once: enough for any value in it whose bytes share a reading.

    One byte at a time would let the source make a choice, or read an undef, differently for two bytes of a range.
    """
    heap, side, log, width = source.heap, source.heap.side, source.log, 1
    payloads = [each.byte for _, each in log.of(Fill)]
    for _, copy in log.of(Copy):
        is_listed = copy.size.op == "const" and copy.size.data <= _LONGEST_LISTED
        tied = {each for writes in (() if is_listed else _tied_lanes(copy.before)) for each in writes}
        for also, write in () if is_listed else copy.before.of(Write):
            payloads += write.bytes
            sources = (copy.source, *(each.source for _, each in copy.before.of(Copy)))
            if any(heap.same(write.place.provenance, each.provenance) is not FALSE for each in sources):
                span = _span_of_readings([[also, *byte.values()] for byte in write.bytes])
                width = max(width, _WIDEST_WINDOW + 1 if write in tied else span)
    if side.choices_beneath([source.heap.scalar(source.heap.byte_type, byte) for byte in payloads]):
        side.doubt("a choice that is written to a long range", "refuting")
    entries = [(also, x) for x, also in log.entries.items() if isinstance(x, Write | Fill | Copy | Clear)]
    places = [*(x.place for _, x in entries), *(x.source for _, x in log.of(Copy))]
    deciding = [when, *(also for also, _ in entries), *(x.size for _, x in entries if isinstance(x, Fill | Copy))]
    deciding += [term for each in places for term in (each.provenance, each.address)]
    if side.choices_beneath([Scalar(IntType(each.width), each, FALSE) for each in deciding]):
        side.doubt("a choice that decides what is written to a long range", "refuting")
    if width > _WIDEST_WINDOW:
        side.doubt("undef that a long copy moves", "refuting")
    return 1 if width > _WIDEST_WINDOW else width


def _span_of_readings(written: Sequence[Sequence[Term]]) -> int:
    """The most bytes or lanes that one reading ties together. Slices of a plain reading vary each on its own."""
    terms = [term for part in written for term in part if term.marks & READING]
    are_slices = all(each.op == "extract" and each.args[0].op == "var" for each in terms)
    if are_slices and len(set(terms)) == len(terms):
        return 1
    readings = [set(variables(part, READING)) for part in written]
    tied = [n for n, each in enumerate(readings) if any(each & other for other in readings[:n] + readings[n + 1 :])]
    return tied[-1] + 1 - tied[0] if tied else 1


def copies_pointers_far(heap: Heap) -> bool:
    """Whether a parameter may be stored, and then moved by a copy that is too long to be looked at byte by byte."""
    logs = [log for endings in heap.endings.values() for _, log in endings]
    return any(
        byte["origin"] is not numbering.no_origin()
        for log in logs
        for _, copy in log.of(Copy)
        if copy.size.op != "const" or copy.size.data > _LONGEST_LISTED
        for _, write in copy.before.of(Write)
        for byte in write.bytes
    )


def _compare_objects(when: Term, event: str, source: Moment, target: Moment) -> Iterator[Difference]:
    heap = source.heap
    places = [each.place for side in (source, target) for _, each in side.log.of(Update)]
    places += [own.place for own in heap.objects.own.values()]
    for place in {(each.provenance, each.type): each for each in places}.values():
        if (is_seen := (source.is_used or source.is_seen)(place)) is not FALSE:
            ours, theirs = (side.heap.objects.lookup(place, side.log) for side in (source, target))
            if ours != theirs:
                yield _difference(and_(when, is_seen), event, place, heap, ours, theirs)


def joined(endings: Sequence[tuple[Term, Log]]) -> tuple[Term, Log]:
    """The runs that end in one way, and memory in them."""
    guards = [guard for guard, _ in endings]
    return any_of(guards), Log.joined(factor(guards)[1], [log for _, log in endings])
