"""Apply the effects that a definition gave to the log."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import cast, get_args

from speccheck.errors import InputError, Unsupported
from speccheck.execute import provenance as numbering
from speccheck.execute.history import access_of
from speccheck.execute.memory.log import Access, AccessKind, Clear, Copy, Fill, Log, Mark, Place, Update, Write
from speccheck.execute.memory.view import View
from speccheck.execute.provenance import Kind
from speccheck.ir.function import Call
from speccheck.model.language import numbers
from speccheck.model.language.values import Action, Scalar
from speccheck.model.semantics.effect import Fired
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_
from speccheck.term.node import FALSE, TRUE, Term, const

_MARKS = {"escape": "escaped", "expose": "exposed", "contribute": "contributed"}


class Changes:
    """Those of one instruction. Every argument was evaluated before the first of them."""

    def __init__(self, view: View) -> None:
        self.view, self.heap = view, view.heap
        self.log: Log = view.log
        self.broken: list[Fired] = []
        self.events: list[tuple[str, Sequence[Scalar], bool]] = []
        self._first: Write | None = None

    def apply(self, when: Term, action: Action) -> None:
        if how := _MARKS.get(action.name):
            name = self.view.instruction and self.view.instruction.name
            pointer = cast(Scalar, action.arguments[0])
            self.heap.doubt_undef_choice(pointer.field("provenance").bits, pointer.field("origin").bits)
            mark = Mark(how, self.heap.steady_lane(pointer), name)  # type: ignore[arg-type]
            self.log = self.log.after(mark, self.heap.steady(when))
        else:
            getattr(self, action.name)(when, *action.arguments)

    def _range(self, when: Term, pointer: Scalar, size: numbers.Whole) -> tuple[Term, Place, Term]:
        """A size that does not fit in an address is out of bounds, so it may wrap."""
        place = self.view.place(pointer)
        bits = numbers.to_bits(size, place.address.width)
        return FALSE if eq(bits, const(bits.width, 0)) is TRUE else when, place, bits

    def write(self, when: Term, pointer: Scalar, written: Sequence[Scalar]) -> None:
        if written:
            entry = Write(self.view.place(pointer), list(map(self.heap.fields, written)), self._first)
            self._first = self._first or (entry if self.view.has_one_pointer else None)
            self.log = self.log.after(entry, when)

    def fill(self, when: Term, pointer: Scalar, size: numbers.Whole, byte: Scalar) -> None:
        when, place, bits = self._range(when, pointer, size)
        self.log = self.log.after(Fill(place, bits, self.heap.fields(byte)), when)

    def clear(self, when: Term, pointer: Scalar) -> None:
        self.log = self.log.after(Clear(self.view.place(pointer)), when)

    def copy(self, when: Term, to: Scalar, source: Scalar, size: numbers.Whole) -> None:
        when, place, bits = self._range(when, to, size)
        self.log = self.log.after(Copy(place, bits, self.view.place(source), self.view.log), when)

    def update(self, when: Term, pointer: Scalar, o: Scalar) -> None:
        heap, place = self.heap, self.view.place(pointer)
        objects, fields = heap.objects, heap.fields(o)
        own = objects.own.get(place.provenance)
        if own and own.fields["exists"] is FALSE:
            guard = and_(own.guard, heap.steady(when))
            objects.own[place.provenance] = replace(
                own, fields={**fields, "exists": and_(when, fields["exists"])}, guard=guard
            )
            objects.births.append((guard, place.provenance, self.log))
            return
        old = heap.fields(self.view.ask("object_of", [pointer]))
        changed = {name: term for name, term in fields.items() if term is not old[name]}
        if not changed.keys().isdisjoint(("start", "size")):
            raise InputError("`update` cannot move or resize an object that exists")
        self.log = self.log.after(Update(place, changed), when) if changed else self.log
        for each in numbering.choices(place.provenance) if changed.get("alive", FALSE) is not FALSE else ():
            if numbering.kind_of(each) == Kind.OWN:
                objects.births.append((heap.steady(and_(self.view.guard, when)), each, self.log))

    def access(self, when: Term, pointer: Scalar, size: numbers.Whole, kind: str) -> None:
        if kind not in get_args(AccessKind):
            raise InputError(f"an access is a `read`, a `write` or a `free`, not `{kind}`")
        heap, instruction = self.heap, self.view.instruction
        when, place, bits = self._range(when, pointer, size)
        if when is FALSE:
            return
        metadata = instruction.metadata if instruction else ()
        made = Access(place, bits, cast(AccessKind, kind), pointer.field("provenance").bits, metadata, not instruction)
        self._break(when, heap.broken_by(place, made.kind, self.view.log))
        if instruction and instruction.call and made.kind != "free":
            self._check_call(when, made, instruction.call)
        for also, earlier in self.log.of(Access):
            if place.type != earlier.place.type and place.provenance is earlier.place.provenance is numbering.none():
                heap.side.doubt("whether null is one place in two address spaces", "neither", when=and_(when, also))
            if (made.kind, earlier.kind) != ("read", "read"):
                if heap.is_idle("overlapping_accesses", (place.type, earlier.place.type)):
                    continue
                meets = all_of([also, heap.same(place.provenance, earlier.place.provenance)])
                if meets is not FALSE and (
                    fired := heap.hook("overlapping_accesses", place.pointer, earlier.place.pointer).ub
                ):
                    self._break(all_of([when, meets, place.overlaps(bits, earlier.place, earlier.size)]), fired)
        self.log = self.log.after(made, when)
        heap.accesses.append((and_(self.view.guard, when), made))

    def _check_call(self, when: Term, made: Access, site: Call) -> None:
        """The call of an intrinsic may forbid an access, as that of any other callee may."""
        heap, allowed = self.heap, access_of(site.function_attributes)
        if "argmem" not in (allowed.reads if made.kind == "read" else allowed.writes):
            heap.side.doubt(f"a `memory` that forbids what {site.callee} does", "neither", when=when)
        if site.tail:
            o = heap.objects.scalar(heap.objects.lookup(made.place, self.view.log), made.place.type)
            self._break(when, heap.hook("callee_access", o, made.kind, True).ub)

    def observe(self, when: Term, name: str, values: Sequence[Scalar], may_stop: Term) -> None:
        if when is not TRUE or may_stop.op != "const":
            raise Unsupported(f"an event `{name}` that hangs on a value or on a set of flags")
        self.events.append((name, values, may_stop is TRUE))

    def _break(self, when: Term, fired: Sequence[Fired]) -> None:
        self.broken += [
            replace(each, condition=both) for each in fired if (both := and_(when, each.condition)) is not FALSE
        ]
