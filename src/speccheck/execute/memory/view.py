"""Memory as one instruction finds it: the primitives that the semantics call. `builtins/memory.py` lists them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from speccheck.execute import provenance as numbering
from speccheck.execute.history import History, as_term
from speccheck.execute.memory import casts
from speccheck.execute.memory.contents import Reading
from speccheck.execute.memory.frames import Frame
from speccheck.execute.memory.layout import pieces
from speccheck.execute.memory.log import Access, Called, Fields, Log, Mark, Place, Write
from speccheck.execute.memory.reach import Reach, reach_of
from speccheck.execute.memory.uses import has_pointer
from speccheck.execute.object_table import ObjectSet
from speccheck.execute.provenance import Kind
from speccheck.execute.side import SOURCE
from speccheck.execute.state import State
from speccheck.ir.function import Attribute, Instruction, Undef, find_attribute
from speccheck.ir.types import RecordType, Type, lane_types
from speccheck.model.language.values import Guarded, Mismatch, Scalar, Value, boolean
from speccheck.solve.budget import Undecided
from speccheck.term import linear
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, disjuncts, ite, not_, truth
from speccheck.term.node import FALSE, OUTER, TRUE, Term, const

if TYPE_CHECKING:
    from speccheck.execute.memory.heap import Heap

_WITHOUT_STATE = ("parameters", "has", "numbers_of", "words_of", "store_size", "pieces")
_REMEMBERED = ("read", "object_of", "device_bytes", "writers", "storers")
_LARGEST_USEFUL_ALIGNMENT = 6
"""In bits."""


class NeedsState(Exception):
    """A hook that is being tried without memory has asked about it."""


class View:
    def __init__(
        self,
        heap: Heap,
        log: Log | None,
        frame: Frame,
        guard: Term = TRUE,
        instruction: Instruction | None = None,
        reach: Reach | None = None,
    ) -> None:
        self.heap, self.frame, self.guard, self.instruction = heap, frame, guard, instruction
        self.log, self._has_state = log or Log({}), log is not None
        self.name = (instruction and instruction.name) or "a copy"
        """Of the objects that it makes."""
        self.events = const(1, 0)
        """How many events have been observed so far."""
        self.has_one_pointer = False
        """Whether all lanes are accessed through one. They then make one value, with one reading of its undef."""
        self._reading: Reading | None = None
        self._reach = reach
        self._ruled_out: set[Term] = set()
        self._answers: dict[object, Value] = {}

    def ask(self, name: str, arguments: Sequence[Any]) -> Value:
        """An instruction looks at memory once, however many clauses ask. Two lanes with equal pointers each `read`."""
        if not self._has_state and name not in _WITHOUT_STATE:
            raise NeedsState
        if name not in _REMEMBERED:
            return getattr(self, name)(*arguments)
        key = (name, *(each.bits if isinstance(each, Scalar) and name != "read" else each for each in arguments))
        if key not in self._answers:
            self._answers[key] = getattr(self, name)(*arguments)
        return self._answers[key]

    def rule_out(self, condition: Term) -> None:
        self._ruled_out.update(disjuncts(condition))

    def place(self, pointer: Scalar) -> Place:
        place = self.heap.place(pointer, self.log)
        for count in reversed(range(1, min(_LARGEST_USEFUL_ALIGNMENT, place.address.width) + 1)):
            if self._ruled_out and not_(eq(linear.low_bits(place.address, count), const(count, 0))) in self._ruled_out:
                return replace(place, alignment=1 << count)
        return place

    def store_size(self, type_: Type) -> int:
        return self.heap.layout.store_size(type_, self.heap.side.vscale)

    def allocation_size(self, type_: Type) -> int:
        return self.heap.layout.allocation_size(type_, self.heap.side.vscale)

    def alignment_of(self, type_: Type) -> int:
        return self.heap.layout.alignment(type_)

    def argument_has(self, position: int, name: str) -> bool:
        call = self.instruction and self.instruction.call
        attached = call.argument_attributes[position : position + 1] if call else ()
        return any(each.name == name for attributes in attached for each in attributes)

    def pieces(self, type_: Type) -> tuple[tuple[int, Type, int], ...]:
        vscale = self.heap.side.vscale
        return tuple((at, each, len(lane_types(each, vscale))) for at, each in pieces(type_, self.heap.layout, vscale))

    def split(self, value: tuple[Type, Sequence[Scalar]]) -> Value:
        lanes = iter(value[1])
        return tuple(tuple(next(lanes) for _ in range(count)) for _, _, count in self.pieces(value[0]))

    def laid_out(self, type_: Type, lists: Sequence[Sequence[Value]]) -> Value:
        """For each byte of the type, a list of the item that lies there, or an empty one."""
        slots: list[tuple[Value, ...]] = [()] * self.store_size(type_)
        parts = self.pieces(type_)
        if [self.store_size(each) for _, each, _ in parts] != list(map(len, lists)):
            raise Mismatch(f"these lists do not have the sizes of the parts of {type_}")
        for (offset, _, _), listed in zip(parts, lists, strict=True):
            slots[offset : offset + len(listed)] = [(item,) for item in listed]
        return tuple(slots)

    def object_of(self, pointer: Scalar) -> Scalar:
        place = self.heap.place(pointer, self.log)
        return self.heap.objects.scalar(self.heap.objects.lookup(place, self.log), place.type)

    def first_size(self, pointer: Scalar) -> Scalar:
        place = self.heap.place(pointer, self.log)
        return self.heap.objects.scalar(self.heap.objects.lookup(place, Log({})), place.type).field("size")

    def same_object(self, p: Scalar, q: Scalar) -> Value:
        return boolean(self.heap.same(*(self.heap.place(each, self.log).provenance for each in (p, q))))

    def new_pointer(self, type_: RecordType, alignment: int) -> Scalar:
        if alignment.bit_count() != 1:
            raise Mismatch(f"an alignment is a power of two, not {alignment}")
        return self.heap.objects.allocate(type_, alignment, self.name, self.heap.steady(self.guard)).pointer

    def read(self, pointer: Scalar, count: int) -> Value:
        heap, place = self.heap, self.place(pointer)
        if not (self._reading and self.has_one_pointer):
            self._reading = Reading(heap, loading=True)
        found = heap.seen(self._reading.bytes(self.log, place, count), place, self.log)
        if self.instruction and any(lane.space is None for lane in lane_types(self.instruction.type)):
            stored = (byte for _, each in self.log.of(Write) for byte in each.bytes)
            heap.loads_addresses |= any(map(_may_be_own, found)) and any(map(_may_be_own, stored))
        if self.instruction and heap.is_exact and heap.side.role is SOURCE and lane_types(self.instruction.type):
            starts = [at for at, each, _ in self.pieces(self.instruction.type) if has_pointer(each)]
            is_unset = any_of([_is_unset(found[at]) for at in starts if at < count])
            heap.unset_pointers.append(all_of([self.guard, is_unset, *map(not_, self._ruled_out)]))
        return tuple(heap.scalar(heap.byte_type, byte) for byte in found)

    def device_bytes(self, count: int) -> Value:
        """A device may hand back the pointers that a callee could have. No counterexample needs one that does."""
        heap, reach = self.heap, None
        if self.instruction and has_pointer(self.instruction.type):
            known = reach_of(heap, self.log, ())
            reach = known if (known.escaped or known.found) and not heap.is_exact else None
        found = (heap.outside_byte("device", (self.events, const(32, n)), reach) for n in range(count))
        return tuple(heap.scalar(heap.byte_type, byte) for byte in found)

    def undefined(self, type_: Type) -> Scalar:
        return self.heap.constant(Undef(type_))[0]

    def is_made_by_callee(self, pointer: Scalar) -> Value:
        provenance = self.heap.place(pointer, self.log).provenance
        return boolean(and_(numbering.is_of_kind(provenance, Kind.OUTSIDE), numbering.is_made_by_callee(provenance)))

    def storers(self, pointer: Scalar) -> Value:
        return self.writers(pointer, on_entry=False)

    def writers(self, pointer: Scalar, *, on_entry: bool = True) -> Value:
        heap, place = self.heap, self.heap.place(pointer, self.log)
        found = [
            (
                all_of(
                    [when, heap.same(place.provenance, each.place.provenance), place.is_within(each.place, each.size)]
                ),
                each.place.origin,
            )
            for when, each in self.log.of(Access)
            if each.kind == "write" and (on_entry or not each.is_by_attribute)
        ]
        for when, call in self.log.of(Called):
            if call.callee.stands_for_many:
                raise Undecided("induction does not follow which pointers have written a byte")
            if "write" in call.callee.kinds:
                touch = call.callee.touch("write", place)
                found.append((and_(when, touch.happens), touch.place.origin))
        return tuple(
            Guarded(when, replace(place, origin=origin).pointer) for when, origin in found if when is not FALSE
        )

    def is_used_by(self, opcode: str) -> bool:
        return self.heap.uses.is_used_by(self.instruction.name if self.instruction else None, opcode)

    def is_passed_on(self) -> bool:
        return self.heap.uses.is_passed_on(self.instruction.name if self.instruction else None)

    def with_provenance_of(self, pointer: Scalar, pointers: casts.Pointers) -> Scalar:
        return casts.with_provenance_of(self.heap, pointer, pointers)

    def is_loose(self, pointer: Scalar) -> Value:
        return bool(self.heap.table.sets) and boolean(
            numbering.is_of_kind(pointer.field("provenance").bits, Kind.LOOSE)
        )

    def may_reach(self, x: Scalar, y: Scalar) -> Value:
        return boolean(casts.may_reach(self.heap, x.field("provenance").bits, y.field("provenance").bits))

    def known(self, x: Scalar) -> Scalar:
        if self._reach is None:
            raise Mismatch("`known` can stand only in a type's `from_outside`")
        return self.heap.known(x, self._reach)

    def contributors(self) -> Value:
        if not self.instruction or not self.instruction.operands:
            raise Mismatch("`contributors` needs an instruction with an operand")
        return tuple(Guarded(*each) for each in casts.contributors(self.heap, self.instruction, self.log))

    def exposed(self) -> Value:
        """A callee may expose the pointers that it captures, and whether it does is an input."""
        switch = self.heap.side.world.switch
        return tuple(
            Guarded(when if mark.how == "exposed" else and_(when, switch("callees expose pointers")), mark.pointer)
            for when, mark in self.log.of(Mark)
            if mark.how == "exposed" or (mark.how != "contributed" and mark.name is None and self.heap.callees)
        )

    def escaped(self) -> Value:
        reach = reach_of(self.heap, self.log, ())
        return tuple(Guarded(*each) for each in (*reach.escaped, *reach.found))

    def callers_objects(self, type_: RecordType) -> Scalar:
        return casts.loosened(self.heap, type_, ObjectSet(has_outside=True))

    def all_objects(self, type_: RecordType) -> Scalar:
        self.heap.finds_locals_by_address = True
        return casts.loosened(self.heap, type_, ObjectSet(has_outside=True, has_own=True))

    def strays(self, pointer: Scalar) -> Value:
        heap, cast = self.heap, pointer.field("provenance").bits
        if self.is_loose(pointer) is False:
            return False
        one = heap.place(pointer, self.log).provenance
        earlier = [
            all_of([when, heap.same(cast, each.cast), not_(heap.same(one, each.place.provenance))])
            for when, each in self.log.of(Access)
        ]
        return boolean(any_of(earlier))

    def parameters(self) -> Value:
        return tuple(self.frame.parameters)

    def _attribute(self, pointer: Scalar, name: str) -> Attribute | None:
        if pointer not in self.heap.attributes_of:
            raise Mismatch("only `subject`, one of `parameters()` or one of a call's `arguments` has attributes")
        return find_attribute(tuple(self.heap.attributes_of[pointer]), name)

    def has(self, pointer: Scalar, name: str) -> bool:
        return self._attribute(pointer, name) is not None

    def numbers_of(self, pointer: Scalar, name: str) -> Value:
        return found.numbers if (found := self._attribute(pointer, name)) else ()

    def words_of(self, pointer: Scalar, name: str, part: str) -> Value:
        return tuple(dict(found.parts).get(part, "").split()) if (found := self._attribute(pointer, name)) else ()


def _may_be_own(byte: Fields) -> bool:
    return numbering.is_of_kind(byte["provenance"], Kind.OWN) is not FALSE


def _is_unset(byte: Fields) -> Term:
    """Whether it is wholly the side's to choose, as an unwritten one is, and no part of a pointer."""

    def is_free(bits: Term) -> Term:
        var = bits.args[0] if bits.op == "extract" else bits
        return truth(var.op == "var" and not var.data.domain and not var.marks & OUTER)

    return and_(numbering.over_choices(byte["bits"], is_free, ite), eq(byte["provenance"], numbering.none()))


def view_of(heap: Heap, state: State, instruction: Instruction | None) -> View:
    """A constant expression in an initialiser is evaluated in an empty state."""
    if not state.components:
        return View(heap, Log({}), heap.frame, TRUE, instruction)
    view = View(heap, state.get(Log), heap.frame, state.guard, instruction)
    view.events = as_term(state.get(History).count())
    return view
