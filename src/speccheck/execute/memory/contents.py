"""What a read finds: for each byte, a choice among the entries of the log that may have written it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from speccheck.execute import provenance as numbering
from speccheck.execute.memory.log import Called, Clear, Copy, Entry, Fields, Fill, Log, Place, Write, choose_fields
from speccheck.execute.provenance import Kind
from speccheck.ir.types import IntType
from speccheck.term import linear
from speccheck.term.arithmetic import eq, neg
from speccheck.term.bits import zero_extend
from speccheck.term.domains import mix
from speccheck.term.logic import and_
from speccheck.term.node import FALSE, READING, TRUE, Domain, Term, const
from speccheck.term.rewrite import apply

if TYPE_CHECKING:
    from speccheck.execute.memory.heap import Heap

_Layer = tuple[Term, Callable[[], Fields]]
"""A byte that is found under a condition. It is made only if that can hold."""
_Path = tuple[Entry, ...]
_MOST_KNOWN_BITS = 6
# Up to this size, the initialiser of a constant is looked at whenever an unknown pointer might point to it.
_SMALL_CONSTANT = 16


class Reading:
    """One look at memory. It takes a fresh reading of the undef in each stored value, and one for all of that value."""

    def __init__(self, heap: Heap, *, loading: bool) -> None:
        self.heap, self.loading = heap, loading
        self._renamers: dict[object, Callable[[Term], Term]] = {}
        self._made: dict[object, Fields] = {}

    def bytes(self, log: Log, place: Place, count: int, path: _Path = ()) -> list[Fields]:
        """`path` holds the copies through which this place is reached."""
        layers: list[list[tuple[Term, Fields]]] = [[] for _ in range(count)]
        unsettled = set(range(count))
        for entry, when in reversed(list(log.entries.items())):
            for index, (condition, byte) in self._found(entry, when, place, sorted(unsettled), path):
                if condition is not FALSE and index in unsettled:
                    layers[index].append((condition, byte()))
                    unsettled -= {index} if condition is TRUE else set()
            if not unsettled:
                break
        first = self._initial(place, sorted(unsettled), path)
        found = []
        for index, choices in enumerate(layers):
            result = first[index] if index in unsettled else choices.pop()[1]
            for condition, other in reversed(choices):
                result = choose_fields(condition, other, result)
            found.append(result)
        return found

    def _found(
        self, entry: Entry, when: Term, place: Place, wanted: Sequence[int], path: _Path
    ) -> Iterator[tuple[int, _Layer]]:
        """Each layer is used before the next is made, so a closure may refer to the loop's variables."""
        heap = self.heap
        if type(entry) is Called and "write" in entry.callee.kinds:
            for index in wanted:
                at = place.plus(index)
                written = and_(when, entry.callee.touch("write", at).happens)
                yield index, (written, lambda: self._from_outside(at, path, entry))  # noqa: B023
        if not isinstance(entry, Write | Fill | Copy | Clear):
            return
        if (is_same := heap.same(place.provenance, entry.place.provenance)) is FALSE:
            return
        value = (path, (entry.follows or entry) if isinstance(entry, Write) else entry)
        when = and_(self._renamer(value)(when) if when.marks & READING else when, is_same)
        if isinstance(entry, Write):
            for shift, overlaps in _overlaps(place, wanted, entry.place, len(entry.bytes)):
                for index in (each for each in wanted if 0 <= each + shift < len(entry.bytes)):
                    byte = entry.bytes[index + shift]
                    yield index, (and_(when, overlaps), lambda: self._anew(byte, value))  # noqa: B023
        elif isinstance(entry, Clear):
            yield from ((index, (when, lambda: self._unwritten(place.plus(index), path))) for index in wanted)  # noqa: B023
        else:
            for index in wanted:
                at = place.plus(index)
                inside = and_(when, at.is_within(entry.place, entry.size))
                yield index, (inside, lambda: self._in_range(entry, at, path))  # noqa: B023

    def _in_range(self, entry: Fill | Copy, at: Place, path: _Path) -> Fields:
        if isinstance(entry, Fill):
            return self._anew(entry.byte, (path, entry, at.address))
        start = entry.source.address
        distance = zero_extend(entry.place.beyond(at), start.width)
        if entry.place.address.width < start.width:
            # That distance is negative, so it cannot be widened with zeros.
            distance = neg(zero_extend(at.beyond(entry.place), start.width))
        source = replace(entry.source, address=linear.difference(start, distance), alignment=1)
        return self.heap.seen(self.bytes(entry.before, source, 1, (*path, entry)), source, entry.before)[0]

    def _anew(self, byte: Fields, key: object) -> Fields:
        if not any(term.marks & READING for term in byte.values()):
            return byte
        return {name: self._renamer(key)(term) for name, term in byte.items()}

    def _renamer(self, key: object) -> Callable[[Term], Term]:
        if key not in self._renamers:
            self._renamers[key] = self.heap.side.renamer(self.heap.side.role.reading | READING)
        return self._renamers[key]

    def _initial(self, place: Place, wanted: Sequence[int], path: _Path) -> dict[int, Fields]:
        def of(provenance: Term) -> dict[int, Fields]:
            here = replace(place, provenance=provenance)
            own = numbering.is_of_kind(provenance, Kind.OWN)
            outside = self._on_entry(here, wanted, path) if own is not TRUE else {}
            unwritten = {n: self._unwritten(here.plus(n), path) for n in wanted} if own is not FALSE else {}
            return choose(own, unwritten, outside)

        def choose(test: Term, a: dict[int, Fields], b: dict[int, Fields]) -> dict[int, Fields]:
            return a if test is TRUE else b if test is FALSE else {n: choose_fields(test, a[n], b[n]) for n in wanted}

        return numbering.over_choices(place.provenance, of, choose) if wanted else {}

    def _on_entry(self, place: Place, wanted: Sequence[int], path: _Path) -> dict[int, Fields]:
        heap = self.heap
        found = {index: self._from_outside(place.plus(index), path) for index in wanted}
        for provenance in heap.objects.globals():
            is_it = heap.same(place.provenance, provenance)
            if is_it is FALSE or (constant := heap.constants.of(provenance)) is None:
                continue
            # Leaving it out lets the constant hold anything, which is sound for proving.
            if is_it is TRUE or heap.is_exact or (isinstance(constant, Write) and self._is_needed(constant)):
                for index, (condition, byte) in self._found(constant, TRUE, place, wanted, path):
                    if condition is not FALSE:
                        found[index] = choose_fields(condition, byte(), found[index])
        return found

    def _is_needed(self, constant: Write) -> bool:
        """Whether it is small, or holds undef that the caller's memory could not."""
        if len(constant.bytes) <= _SMALL_CONSTANT:
            return True
        return self.heap.undef_bits < 8 and any(byte["bits"].marks & READING for byte in constant.bytes)

    def _unwritten(self, place: Place, path: _Path) -> Fields:
        key = ("unwritten", path, place.address)
        if key not in self._made:
            made = self.heap.hook("uninitialised_byte", self.loading, family=place.address.shape)
            self._made[key] = self.heap.fields(made.value)
        return self._made[key]

    def _from_outside(self, place: Place, path: _Path, call: Called | None = None) -> Fields:
        """What the caller left there, or a callee wrote."""
        heap, key = self.heap, (call, path, place.provenance, place.address)
        if key not in self._made:
            name, arguments = (f"{call.callee.name} writes", call.callee.key) if call else ("memory", ())
            arguments = (*arguments, place.provenance, zero_extend(place.address, heap.widest))
            byte = heap.outside_byte(name, arguments, call.callee.leaves if call else None)
            if undef_bits := call.callee.undef_bits if call else heap.undef_bits:
                mask = apply(f"{name} undef", undef_bits, arguments)
                free = heap.side.free("reading", IntType(8), name, mask.shape)
                byte = {**byte, "bits": mix(Domain(byte["bits"], mask), free)}
            self._made[key] = byte
        return self._made[key]


def _overlaps(read: Place, wanted: Sequence[int], written: Place, size: int) -> Iterator[tuple[int, Term]]:
    """Each distance of a read from a write at which the two meet, with the condition that it is that.

    Two accesses that are aligned, or a stride apart, can meet at few distances: often only at 0.
    """
    distance = read.beyond(written)
    if distance.op == "const":
        top = 1 << (distance.width - 1)
        yield (distance.data ^ top) - top, TRUE
        return
    step, remainder = min(read.alignment, written.alignment), 0
    for count in range(step.bit_length(), min(_MOST_KNOWN_BITS, distance.width) + 1):
        if (low := linear.low_bits(distance, count)).op != "const":
            break
        step, remainder = 1 << count, low.data
    for shift in range(-max(wanted), size - min(wanted)):
        if shift % step == remainder:
            yield shift, eq(distance, const(distance.width, shift))
