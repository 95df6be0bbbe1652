"""What a call that is not observed can see of memory, as more arguments of the unknown function that it is."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce

from speccheck.execute import provenance as numbering
from speccheck.execute.history import IN_REACH, Access
from speccheck.execute.memory.callees import Callee
from speccheck.execute.memory.contents import Reading
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.log import Called, Clear, Copy, Entry, Fields, Fill, Log, Place, Update, Write
from speccheck.ir.declared import instantiate
from speccheck.ir.types import I1, IntType, RecordType
from speccheck.model.language.values import Scalar
from speccheck.term.arithmetic import add, eq
from speccheck.term.bits import concat, zero_extend
from speccheck.term.logic import all_of, and_, any_of, ite, not_
from speccheck.term.node import FALSE, OUTER, READING, TRUE, Term, Variable, const, variable
from speccheck.term.rewrite import apply

_WIDTH = 32
_HIDDEN = "a byte that a promise hides"


def pointer_type(heap: Heap) -> RecordType:
    """That of the widest address space."""
    space = max(heap.layout.pointers, key=lambda each: each[1].index_width)[0]
    types = heap.model.syntax.types
    pointers = [types[name] for name in heap.model.named("type") if types[name].spelling == "pointer"]
    return instantiate(pointers[0], heap.layout, space)


def anywhere(heap: Heap, name: str, marks: int = OUTER) -> Place:
    """One place that may be any, and is the same for both sides. A claim about it is a claim about all (Skolem)."""
    for part, width in (("provenance", numbering.WIDTH), ("address", heap.widest)):
        if (name, part) not in heap.table.variables:
            heap.table.variables[name, part] = variable(width, marks, Variable(f"{name} {part}"))
    found = heap.table.variables
    return Place(pointer_type(heap), found[name, "provenance"], found[name, "address"], numbering.no_origin())


def in_spaces(place: Place, types: Iterable[RecordType]) -> list[Place]:
    """The place, and the same in other address spaces. Null may have an object in those alone."""
    return [
        replace(place, type=type_, address=zero_extend(place.address, dict(type_.fields)["address"].width))
        for type_ in dict.fromkeys([place.type, *types])
    ]


def seen_by(callee: Callee, access: Access) -> list[Scalar]:
    """For proving, a digest of the writes that it may see: equal histories give equal memory.

    For refuting, one byte at a place that is an input. That is what a callee sees which reads nothing else.
    """
    heap = callee.heap
    if heap.is_exact:
        place = anywhere(heap, f"the byte that {callee.name} reads")
        touch = callee.touch("read", place)
        tries = callee.input("reads", 1, place.provenance, place.address)
        heap.impossible["access"].append(all_of([callee.guard, tries, not_(touch.happens)]))
        (byte,) = heap.seen(Reading(heap, loading=True).bytes(callee.before, place, 1), touch.place, callee.before)
        is_poison = and_(touch.happens, not_(eq(byte["poison"], const(8, 0))))
        return [
            Scalar(IntType(8), ite(touch.happens, byte["bits"], const(8, 0)), is_poison),
            Scalar(I1, touch.happens, FALSE),
        ]
    found = [Scalar(IntType(_WIDTH), each, FALSE) for each in digests(callee, access)]
    is_hidden = FALSE
    if _may_hide(heap):
        touch = callee.touch("read", anywhere(heap, _HIDDEN))
        is_hidden = and_(touch.happens, heap.hides(touch.place, callee.before))
    return [*found, Scalar(I1, is_hidden, FALSE)]


def digests(callee: Callee, access: Access) -> tuple[Term, Term]:
    heap, only_arguments = callee.heap, access.reads & IN_REACH == {"argmem"}

    def is_visible(provenance: Term) -> Term:
        passed = any_of([heap.points_to(each, provenance) for each in callee.arguments])
        return passed if only_arguments else any_of([passed, callee.reach.holds(provenance)])

    return _digest(heap, callee.before, is_visible), _own_objects(heap, is_visible)


def _may_hide(heap: Heap) -> bool:
    return not heap.is_idle("seen_byte", (heap.byte_type, pointer_type(heap)))


def _own_objects(heap: Heap, is_visible: Callable[[Term], Term]) -> Term:
    """Their making is not in the log. It is a sum, since the order in which they were made does not matter."""
    total = nothing = const(_WIDTH, 0)
    for provenance, own in heap.objects.own.items():
        made = (provenance, zero_extend(own.fields["size"], heap.widest), own.fields["alive"], own.fields["heap"])
        total = add(total, ite(is_visible(provenance), apply("own object", _WIDTH, made), nothing))
    return total


def _digest(heap: Heap, log: Log, is_visible: Callable[[Term], Term]) -> Term:
    digest, renamers = const(_WIDTH, 0), dict[Entry, Callable[[Term], Term]]()
    for entry, when in log.entries.items():
        if type(entry) is Called and "write" in entry.callee.kinds:
            digest = ite(when, apply(f"after {entry.callee.name}", _WIDTH, (digest, *entry.callee.key)), digest)
        elif type(entry) is Called:
            # A wording may let one that writes nothing else free an object.
            place = anywhere(heap, "an object that a callee frees")
            frees = all_of([when, is_visible(place.provenance), entry.callee.touch("free", place).happens])
            digest = ite(frees, apply("after a free", _WIDTH, (digest,)), digest)
        elif isinstance(entry, Write | Fill | Copy | Clear | Update) and not _is_overwritten(entry, log):
            place = entry.place
            value = (entry.follows or entry) if type(entry) is Write else entry
            rename = renamers.setdefault(value, heap.side.renamer(heap.side.role.reading | READING))
            if (when := and_(rename(when), is_visible(place.provenance))) is not FALSE:
                payload = _payload(heap, entry, rename)
                arguments = (digest, place.provenance, zero_extend(place.address, heap.widest), *payload)
                name = " ".join(entry.fields) if type(entry) is Update else ""
                digest = ite(when, apply(f"after {type(entry).__name__} {name}", _WIDTH, arguments), digest)
    return digest


def _payload(heap: Heap, entry: Write | Fill | Copy | Clear | Update, rename: Callable[[Term], Term]) -> list[Term]:
    def packed(byte: Fields) -> Term:
        plain = {**byte, "bits": and_(byte["bits"], not_(byte["poison"]))}
        return rename(reduce(concat, [term for name, term in plain.items() if name != "origin"]))

    match entry:
        case Write():
            return list(map(packed, entry.bytes))
        case Fill():
            return [entry.size, packed(entry.byte)]
        case Copy():
            source = entry.source
            before = _digest(heap, entry.before, lambda provenance: heap.same(provenance, source.provenance))
            at = replace(source, address=zero_extend(anywhere(heap, _HIDDEN).address, source.address.width))
            is_hidden = heap.hides(at, entry.before) if _may_hide(heap) else FALSE
            hides = and_(at.is_within(source, entry.size), is_hidden)
            return [entry.size, source.provenance, source.address, before, hides]
        case Update():
            return list(entry.fields.values())
    return []


def _is_overwritten(entry: Entry, log: Log) -> bool:
    """Plainly, by a later write, and with nothing in between that could have kept what it wrote."""
    if type(entry) is not Write:
        return False
    for later, when in log.entries.items():
        if later.serial > entry.serial:
            if type(later) is Called:
                return False
            if type(later) is Write and when is TRUE and len(later.bytes) >= len(entry.bytes):
                here, there = entry.place, later.place
                if (here.provenance, here.address) == (there.provenance, there.address):
                    return True
    return False
