"""Memory under one assignment, in the words of a counterexample: objects by name, and pointers as offsets into them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from string import ascii_uppercase

from speccheck.execute import provenance as numbering
from speccheck.execute.inputs import InputLane
from speccheck.execute.memory import casts
from speccheck.execute.memory.contents import Reading
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.log import Called, Fields, Log, Place
from speccheck.execute.memory.reach import Reach
from speccheck.execute.memory.versions import pointer_type
from speccheck.execute.provenance import Kind
from speccheck.execute.steps import MemoryObject
from speccheck.ir.types import RecordType
from speccheck.model.language.values import Scalar
from speccheck.term.arithmetic import eq
from speccheck.term.bits import concat
from speccheck.term.evaluate import Assignment
from speccheck.term.node import FALSE, READING, Term, const, variables

_MOST_BYTES = 16
_TRAITS = {"heap": "on the heap", "read_only": "read-only", "errno": "errno", "grows": "able to grow"}


def completed(assignment: Assignment, heaps: Sequence[Heap]) -> Assignment:
    """An address or a number on which nothing hung has no value. At 0, it would look like null or a neighbour."""
    places = [own.place for heap in heaps for own in heap.objects.own.values()]
    places += map(heaps[0].objects.of_global, heaps[0].table.globals.values())
    values = {}
    for index, place in enumerate(places, 1):
        for var in variables([place.address]):
            zeros = place.address.width - var.width
            values[var] = max((index << min(16, place.address.width // 2)) >> zeros, index) % (1 << var.width)
        values |= dict.fromkeys(variables([place.provenance]), (1 << 19) + index)
    return Assignment({**values, **assignment.values}, assignment.tables)


class Scene:
    """The caller's objects are called `A`, `B` and so on, in the order in which they are first shown."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self._shown: dict[tuple[str, Heap | None], tuple[Heap, Place]] = {}
        self._letters: dict[int, str] = {}

    def _value(self, term: Term) -> int:
        return self.assignment.evaluate([term])[0]

    def argument(self, heap: Heap, lane: InputLane, address: int) -> str:
        assert lane.hidden
        bits = concat(const(lane.hidden.width, self._value(lane.hidden)), const(lane.base.width, address))
        return self.pointer(heap, heap.from_outside(Scalar(lane.type, bits, FALSE), Reach(heap, on_entry=True)))

    def pointer(self, heap: Heap, pointer: Scalar) -> str:
        assert isinstance(pointer.type, RecordType)
        provenance, address = (self._value(pointer.field(name).bits) for name in ("provenance", "address"))
        return self._place(heap, pointer.type, provenance, address)

    def place(self, heap: Heap, place: Place) -> str:
        return self._place(heap, place.type, self._value(place.provenance), self._value(place.address))

    def _place(self, heap: Heap, type_: RecordType, provenance: int, address: int) -> str:
        width = dict(type_.fields)["address"].width
        place = Place(type_, const(numbering.WIDTH, provenance), const(width, address), numbering.no_origin())
        if numbering.kind_of(place.provenance) == Kind.LOOSE:
            one = self._value(casts.resolved(heap, place, Log({})).provenance)
            # An undef pointer may have a number of this kind that stands for no set.
            return f"{hex(address) if one in (0, provenance) else self._place(heap, type_, one, address)} by a cast"
        own = [each for each in heap.objects.own.values() if self._value(each.place.provenance) == provenance]
        place = replace(place, provenance=own[0].place.provenance) if own else place
        o = heap.objects.initially(place.provenance, type_)
        if not provenance:
            return f"{address:#x} with no provenance" if address else "null"
        variable = heap.objects.global_at(place.provenance)
        name = own[0].name if own else variable.name if variable else self._letter(provenance)
        if not own and not self._value(o["exists"]):
            return f"{address:#x} based on {name}"
        self._shown.setdefault((name, heap if own else None), (heap, place))
        top = 1 << (width - 1)
        offset = (address - self._value(o["start"]) + top) % (2 * top) - top
        return f"{name}{offset:+}" if abs(offset) < 1 << 16 else f"{name}{offset:+#x}"

    def _letter(self, provenance: int) -> str:
        rounds, index = divmod(len(self._letters), len(ascii_uppercase))
        return self._letters.setdefault(provenance, ascii_uppercase[index] + "'" * rounds)

    def bytes(self, heap: Heap, found: Sequence[Fields]) -> tuple[str, ...]:
        """Each in hexadecimal, except that the bytes of one whole pointer are shown as that pointer."""
        type_, shown, index = pointer_type(heap), [], 0
        size = type_.stored_bits // 8
        rows = [dict(zip(byte, self.assignment.evaluate(list(byte.values())), strict=True)) for byte in found]
        while index < len(rows):
            parts = rows[index : index + size][:: -1 if heap.layout.big_endian else 1]
            wanted = [(rows[index]["provenance"], number, 0) for number in range(1, size + 1)]
            if (
                rows[index]["provenance"]
                and [(each["provenance"], each.get("part"), each["poison"]) for each in parts] == wanted
            ):
                address = int.from_bytes(bytes(each["bits"] for each in parts), "little")
                shown.append(f"[{self._place(heap, type_, rows[index]['provenance'], address)}]")
                index += size
            else:
                shown.append(self._byte(heap, found[index], rows[index]))
                index += 1
        return tuple(shown)

    def _byte(self, heap: Heap, byte: Fields, row: dict[str, int]) -> str:
        if row["poison"] == 0xFF:
            return "poison"
        free = [var for var in variables([byte["bits"]], READING) if not var.data.domain]
        low, high = (self.assignment.updated({var: -n % (1 << var.width) for var in free}) for n in (0, 1))
        undef = low.evaluate([byte["bits"]])[0] ^ high.evaluate([byte["bits"]])[0]
        if undef == 0xFF:
            return "undef"
        notes = [f"poison bits {row['poison']:#x}"] * bool(row["poison"]) + [f"undef bits {undef:#x}"] * bool(undef)
        if row["provenance"]:
            notes.append(f"of a pointer to {self._name(heap, row['provenance'])}")
        notes += ["of an odd width"] * bool(row.get("written_as"))
        return f"{row['bits']:02x}" + (f"({', '.join(notes)})" if notes else "")

    def _name(self, heap: Heap, provenance: int) -> str:
        shown = self._place(heap, pointer_type(heap), provenance, 0)
        return shown.rpartition(" ")[2] if " based on " in shown else shown.partition("+")[0].partition("-")[0]

    def deeds(self, heap: Heap) -> Iterator[str]:
        """What the callees write and free, at the places where it was asked."""
        for callee in (each for each in heap.callees if self._value(each.guard)):
            for kind in (each for each in ("write", "free") if each in callee.kinds):
                asked = [each for each in list(heap.asked.get(kind, {}).values()) if not each.address.marks & READING]
                touched = {
                    (self._value(each.provenance), self._value(each.address)): each
                    for each in asked
                    if self._value(callee.touch(kind, each).happens)
                }
                if kind == "free":
                    yield from (f"{callee.name} frees {self._name(heap, provenance)}" for provenance, _ in touched)
                    continue
                after = callee.before.after(Called(callee))
                for (provenance, _), each in touched.items() if heap.objects.may_grow else ():
                    old, new = (self._value(heap.objects.lookup(each, log)["size"]) for log in (callee.before, after))
                    if old != new:
                        yield f"{callee.name} makes {self._name(heap, provenance)} grow to {new} bytes"
                for _, run in groupby(enumerate(sorted(touched)), lambda each: (each[1][0], each[1][1] - each[0])):
                    first, *rest = (touched[key] for _, key in run)
                    written = Reading(heap, loading=False).bytes(after, first, 1 + len(rest))
                    yield f"{callee.name} writes {' '.join(self.bytes(heap, written))} at {self.place(heap, first)}"

    def objects(self, heaps: Sequence[Heap]) -> Iterator[MemoryObject]:
        """Each that has been named so far, and each that their bytes point to. A local counts if its address may."""
        done: set[object] = set()
        while waiting := [key for key in self._shown if key not in done]:
            done.add(waiting[0])
            (name, owner), (heap, place) = waiting[0], self._shown[waiting[0]]
            if owner and not any(each.uses.casts for each in heaps):
                continue
            fields = heap.objects.lookup(place, Log({}))
            o = dict(zip(fields, self.assignment.evaluate(list(fields.values())), strict=True))
            traits = [text for field, text in _TRAITS.items() if o.get(field)]
            traits += [f"made by the {owner.side.role.name}"] if owner else ["dead"] * (not o["alive"])
            offset = min(self._offsets_read(heaps, place, o["start"]), default=0) if o["size"] > _MOST_BYTES else 0
            count = 0 if owner or not o["alive"] else max(min(o["size"] - offset, _MOST_BYTES), 0)
            first = replace(place, address=const(place.address.width, o["start"] + offset))
            held = self.bytes(heap, Reading(heap, loading=False).bytes(Log({}), first, count) if count else ())
            yield MemoryObject(name, o["size"], o["start"], tuple(traits), offset, held, offset + count < o["size"])

    def _offsets_read(self, heaps: Sequence[Heap], place: Place, start: int) -> Iterator[int]:
        for guard, access in (each for heap in heaps for each in heap.accesses):
            if self._value(guard) and self._value(eq(access.place.provenance, place.provenance)):
                yield max(self._value(access.place.address) - start, 0)
