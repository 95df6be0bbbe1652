"""What one run knows of memory beside its log, and how it asks the semantics' hooks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property

from speccheck.errors import InputError, Unsupported
from speccheck.execute import provenance as numbering
from speccheck.execute.doubts import Remedy
from speccheck.execute.memory import casts
from speccheck.execute.memory.callees import Callee
from speccheck.execute.memory.constants import Constants
from speccheck.execute.memory.frames import Frame
from speccheck.execute.memory.log import Access, AccessKind, Fields, Log, Place
from speccheck.execute.memory.objects import Objects
from speccheck.execute.memory.reach import Reach
from speccheck.execute.memory.uses import Uses
from speccheck.execute.memory.view import NeedsState, View
from speccheck.execute.provenance import Kind
from speccheck.execute.side import Side
from speccheck.execute.steady import steady, variation
from speccheck.ir.declared import instantiate
from speccheck.ir.function import Attribute, Function, Instruction, Operand
from speccheck.ir.types import RecordType, ScalarType
from speccheck.model.language import operators
from speccheck.model.language.records import field_bits, with_fields
from speccheck.model.language.scope import Context
from speccheck.model.language.values import Scalar, Value, describe
from speccheck.model.semantics.effect import Fired
from speccheck.model.semantics.hooks import Answer, answer
from speccheck.model.semantics.typecheck import blank
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, not_, truth
from speccheck.term.node import FALSE, READING, TRUE, Term, const
from speccheck.term.rewrite import apply

# The engine reads these fields by name, so a wording may add others but must keep them.
_NEEDED = {
    "byte": {"origin": numbering.ORIGIN_WIDTH, "provenance": numbering.WIDTH, "poison": 8, "bits": 8},
    "object": dict.fromkeys(("exists", "alive", "heap", "own"), 1),
}


class Heap:
    def __init__(self, function: Function, side: Side, constant: Callable[[Operand], Sequence[Scalar]]) -> None:
        self.function, self.side, self.constant = function, side, constant
        self.model, self.table, self.layout = side.world.model, side.world.table, function.layout
        self.widest = max(pointer.index_width for _, pointer in self.layout.pointers)
        self.is_exact = Remedy.EXACT_MEMORY in side.world.remedies
        """Whether to leave out the shortcuts that are sound only for proving."""
        if not self.is_exact:
            side.doubt("the layout of memory", "proving", Remedy.EXACT_MEMORY)
        if self.layout.big_endian is None:
            side.doubt("a data layout that the input does not show", "neither")
        self.objects, self.constants = Objects(self), Constants(self)
        self.frame = Frame(function.attributes)
        self.attributes_of: dict[Scalar, Sequence[Attribute]] = {}
        self.values: dict[str, Sequence[Scalar]] = {}
        """What each name last stood for."""
        self.accesses: list[tuple[Term, Access]] = []
        self.callees: list[Callee] = []
        self.impossible: dict[str, list[Term]] = {"provenance": [], "origin": [], "access": []}
        """Where the inputs ask a callee to use a pointer that it does not have, or to touch what it cannot."""
        self.unset_pointers: list[Term] = []
        """Where the source loads a pointer from undef bytes. It gets no provenance, though `undef` may have any."""
        self.loads_addresses = False
        """Whether a stored pointer to an own object may have been loaded as something else."""
        self.library_calls: list[Instruction] = []
        """Those for which a definition has stood in."""
        self.endings: dict[bool, list[tuple[Term, Log]]] = {True: [], False: []}
        """Memory at each return, and at each unwinding."""
        self.asked: dict[AccessKind, dict[object, Place]] = {}
        """The places at which it has mattered what a callee does."""
        self.cast_addresses: list[Place] = []
        """Those at which a pointer from an integer has looked for an object of the caller's."""
        self.finds_locals_by_address = False
        """Whether a clause has asked which of all the objects lies at an address."""
        self.may_observe_too_much = False
        """Whether a call is observed although the function's `memory` may leave it nothing to write but locals."""
        self._bytes: dict[object, Fields] = {}
        self._idle: dict[object, bool] = {}

    @cached_property
    def uses(self) -> Uses:
        return Uses(self.function, self.model.syntax)

    @property
    def sees_addresses(self) -> bool:
        return bool(self.uses.casts) or self.loads_addresses or self.finds_locals_by_address

    @cached_property
    def undef_bits(self) -> int:
        """The width of the mask that says what is undef in a byte from outside: none, all or nothing, or bit by bit."""
        options = self.model.options
        if not (options.undef_memory and options.undef_inputs) or self.side.world.without_undef:
            return 0
        return 8 if options.undef_by_bit else 1

    @cached_property
    def byte_type(self) -> RecordType:
        return self.record("byte")

    def record(self, name: str, pointer: ScalarType | None = None) -> RecordType:
        """`byte`, or `object` in the address space of a pointer."""
        declared = self.model.syntax.types.get(name)
        type_ = instantiate(declared, self.layout, (pointer and pointer.space) or 0) if declared else None
        if not type_ or not {name: each.width for name, each in type_.fields}.items() >= _NEEDED[name].items():
            raise InputError(f"memory needs a type `{name}` with the baseline's {', '.join(_NEEDED[name])}")
        return type_

    @staticmethod
    def fields(record: Scalar) -> Fields:
        if not isinstance(record, Scalar) or not isinstance(record.type, RecordType):
            raise InputError(f"a hook must give a byte or an object here, not {describe(record)}")
        return {name: field_bits(record.type, record.bits, name) for name, _ in record.type.fields}

    @staticmethod
    def scalar(type_: RecordType, fields: Fields) -> Scalar:
        return Scalar(type_, with_fields(type_, None, fields), FALSE)

    def subject(self, pointer: Scalar, attributes: Sequence[Attribute]) -> Scalar:
        """A pointer of which a clause may ask what attributes it has."""
        if pointer.type.space is not None:
            self.doubt_undef_choice(pointer.field("provenance").bits, pointer.field("origin").bits)
        subject = Scalar(pointer.type, self.steady(pointer.bits), self.steady(pointer.is_poison))
        self.attributes_of[subject] = attributes
        return subject

    def steady(self, term: Term) -> Term:
        return steady([term])[0]

    def steady_lane(self, lane: Scalar) -> Scalar:
        return Scalar(lane.type, *steady([lane.bits, lane.is_poison]))

    def doubt_undef_choice(self, provenance: Term, origin: Term) -> None:
        """The outside gets one reading of a pointer. Where undef picks among several, it could have the others too."""
        if provenance.marks & READING and not self.objects.own.keys().isdisjoint(numbering.choices(provenance)):
            self.side.doubt("which local an undef condition lets out", "neither", when=_is_picked_by_undef(provenance))
        # What a callee returns may be any of them whichever reading is taken.
        is_open = origin.marks & READING and all(each.op == "const" for each in numbering.choices(origin))
        if is_open and (self.function.attributes or any(x.attributes for x in self.function.parameters)):
            self.side.doubt("which parameter an undef condition lets out", "neither", when=_is_picked_by_undef(origin))

    def same(self, a: Term, b: Term) -> Term:
        return numbering.same(a, b, self.objects.own)

    def points_to(self, pointer: Scalar, provenance: Term) -> Term:
        return and_(not_(pointer.is_poison), casts.may_access(self, pointer.field("provenance").bits, provenance))

    def place(self, pointer: Scalar, log: Log) -> Place:
        assert isinstance(pointer.type, RecordType)
        provenance, address, origin = (pointer.field(name).bits for name in ("provenance", "address", "origin"))
        return casts.resolved(self, Place(pointer.type, provenance, address, origin), log)

    def hook(
        self, name: str, *arguments: Value, log: Log | None = None, frame: Frame | None = None, family: int = 0
    ) -> Answer:
        """With no `log`, it may ask about objects as they are on entry."""
        frame = frame or self.frame
        context = Context(self.side, self.model.function, frame.attributes)
        context.memory = View(self, log or Log({}), frame)
        return answer(self.model.hook(name), context, arguments, family)

    def doubt_hidden_pointers(self, lanes: Sequence[Scalar]) -> None:
        """A value of a declared type may hold the bytes of a pointer. Only pointers are followed out of a function."""
        for lane in (each for each in lanes if isinstance(each.type, RecordType) and each.type.space is None):
            fields = self.fields(lane)
            names = [name for name in ("origin", *["provenance"] * bool(self.objects.own)) if name in fields]
            holds = any_of([not_(eq(fields[name], const(fields[name].width, 0))) for name in names])
            self.side.doubt(f"a pointer that leaves the function inside a {lane.type}", "neither", when=holds)

    def at_return(self) -> View:
        """For a fact: memory as the function leaves it."""
        endings = self.endings[True] or [(TRUE, Log({}))]
        return View(self, Log.joined([guard for guard, _ in endings], [log for _, log in endings]), self.frame)

    def is_idle(self, name: str, kinds: Sequence[Value], frame: Frame | None = None) -> bool:
        """Whether a hook finds no fault and gives back its first argument, whatever the arguments and memory are.

        Most functions promise nothing, and this spares them a call of the hook for each byte. Each of `kinds` is an
        argument itself, or the type of one.
        """
        frame = frame or self.frame
        key = (name, frame.identity, *kinds)
        if key not in self._idle:
            arguments = [Scalar(x, blank(x.width), FALSE) if isinstance(x, ScalarType) else x for x in kinds]
            context = Context(self.side, self.model.function, frame.attributes)
            context.memory = View(self, None, frame)
            try:
                found = answer(self.model.hook(name), context, arguments)
                self._idle[key] = not (found.ub or found.doubts) and found.value in (None, arguments[0])
            except NeedsState:
                self._idle[key] = False
        return self._idle[key]

    def broken_by(self, place: Place, kind: AccessKind, log: Log, callee: Frame | None = None) -> Sequence[Fired]:
        """The promises that an access breaks: the function's, or those that a call makes of its callee."""
        if self.is_idle("any_access", (place.type, kind, callee is not None), callee):
            return ()
        return self.hook("any_access", place.pointer, kind, callee is not None, log=log, frame=callee).ub

    def seen(self, found: Sequence[Fields], place: Place, log: Log) -> list[Fields]:
        """What a read through this pointer gets of the bytes that are there."""
        if self.is_idle("seen_byte", (self.byte_type, place.type)):
            return list(found)
        return [
            self.fields(self.hook("seen_byte", self.scalar(self.byte_type, byte), place.plus(n).pointer, log=log).value)
            for n, byte in enumerate(found)
        ]

    def hides(self, place: Place, log: Log) -> Term:
        """Whether a promise makes a read there give poison, whatever was written."""
        (seen,) = self.seen([{name: const(each.width, 0) for name, each in self.byte_type.fields}], place, log)
        return not_(eq(seen["poison"], const(8, 0)))

    def from_outside(self, lane: Scalar, reach: Reach) -> Scalar:
        """A value that may hold anything, made one that the caller or a callee can have."""
        clause = self.model.declared(lane.type.kind).from_outside if isinstance(lane.type, RecordType) else None
        if clause is None:
            return lane
        context = Context(self.side, self.model.function, self.frame.attributes)
        context.memory = View(self, Log({}), self.frame, reach=reach)
        return Scalar(lane.type, answer(clause, context, [lane]).of_type(lane.type).bits, lane.poison)

    def known(self, record: Scalar, reach: Reach) -> Scalar:
        provenance = reach.provenance(record.field("provenance").bits)
        fields = {"provenance": provenance, "origin": reach.origin(record.field("origin").bits, provenance)}
        if self.is_exact and reach.guard is not FALSE:
            raw = {name: record.field(name).bits for name in fields}
            is_own = numbering.is_of_kind(raw["provenance"], Kind.OWN)
            self.impossible["provenance"].append(all_of([reach.guard, is_own, not_(eq(raw["provenance"], provenance))]))
            self.impossible["origin"].append(and_(reach.guard, not_(eq(raw["origin"], fields["origin"]))))
        changed: Scalar = operators.changed(record, {k: Scalar(record.field(k).type, v) for k, v in fields.items()})
        return changed

    def outside_byte(self, name: str, arguments: tuple[Term, ...], reach: Reach | None) -> Fields:
        """Each field is an unknown function of its own, so that one which nothing looks at never reaches a solver."""
        key = (name, arguments, reach and (*reach.escaped, *reach.found, reach.guard))
        if key not in self._bytes:
            raw = {field: apply(f"{name} {field}", each.width, arguments) for field, each in self.byte_type.fields}
            reach = reach or Reach(self, on_entry=True)
            self._bytes[key] = self.fields(self.from_outside(self.scalar(self.byte_type, raw), reach))
        return self._bytes[key]

    def refines(self, source: Scalar, target: Scalar) -> Term:
        """Of two values of a declared type."""
        clause = self.model.declared(source.type.kind).refines
        if clause is None:
            return eq(source.bits, target.bits)
        context = Context(self.side, self.model.function, self.frame.attributes)
        context.memory = View(self, Log({}), self.frame)
        return answer(clause, context, [source, target]).holds


def _is_picked_by_undef(term: Term) -> Term:
    return numbering.over_choices(
        term, lambda _: FALSE, lambda test, a, b: any_of([a, b, truth(variation(test)[1] is TRUE)])
    )


def on_entry(function: Function, side: Side) -> tuple[View, Callable[[Scalar], Scalar]]:
    """For a `given`: memory as the function finds it, and what turns an input into the argument that it gets."""

    def constant(operand: Operand) -> Sequence[Scalar]:
        raise Unsupported("a `given` that reads a constant or unwritten memory")

    heap = Heap(function, side, constant)
    return View(heap, Log({}), heap.frame), lambda lane: heap.from_outside(lane, Reach(heap, on_entry=True))
