"""The table of objects: the function's own, the globals, and the caller's, which are unknown functions of a number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from speccheck.errors import Unsupported
from speccheck.execute import provenance as numbering
from speccheck.execute.memory.log import Called, Fields, Log, Place, Update, choose_fields
from speccheck.execute.memory.uses import has_writer_that_returns
from speccheck.execute.provenance import Kind
from speccheck.ir.function import GlobalVariable
from speccheck.ir.types import RecordType, lane_types
from speccheck.model.language.values import Scalar
from speccheck.record import record
from speccheck.term.arithmetic import add, eq, ult
from speccheck.term.bits import concat, extract, zero_extend
from speccheck.term.logic import all_of, and_, ite, not_
from speccheck.term.node import FALSE, OUTER, TRUE, Term, Variable, const, variable
from speccheck.term.rewrite import apply

if TYPE_CHECKING:
    from speccheck.execute.memory.heap import Heap

_IN_AN_ADDRESS_SPACE = ("start", "size")


@record
class Own:
    """An object that a run has made."""

    name: str
    place: Place
    """Its start."""
    free_bits: Term | None
    """The variable that is its address, above the zeros of its alignment."""
    guard: Term
    fields: Fields
    """As it was made."""


def aligned_address(width: int, alignment: int, make: Variable, marks: int) -> tuple[Term, Term | None]:
    """An address that is aligned by construction, and the variable in it."""
    zeros = min(alignment.bit_length() - 1, width)
    free = variable(width - zeros, marks, make) if zeros < width else None
    return const(width, 0) if free is None else concat(free, const(zeros, 0)) if zeros else free, free


class Objects:
    def __init__(self, heap: Heap) -> None:
        self.heap = heap
        self.own: dict[Term, Own] = {}
        self.outside: dict[tuple[Term, RecordType], Fields] = {}
        """Each outside object that has been looked up, as it is on entry, by its number and the pointer's type."""
        self.births: list[tuple[Term, Term, Log]] = []
        """Each time that an own object may have come alive: in which runs, its provenance, and the log then."""
        self.may_grow = any(has_writer_that_returns(x, heap.table.globals.values()) for x in heap.table.functions)
        """Whether callees make objects grow. No access may move above a call that need not return anyway."""
        self._globals = {heap.table.global_provenance(name): each for name, each in heap.table.globals.items()}

    def allocate(self, type_: RecordType, alignment: int, name: str, guard: Term) -> Place:
        """Both its address and its number are frozen values: the source may pick those of a twin in the target."""
        side, width = self.heap.side, dict(type_.fields)["address"].width
        address, free = aligned_address(width, alignment, Variable(f"address of {name}"), side.role.frozen)
        self._doubt_extra_bits(type_, width)
        number: int | Term = len(self.own)
        if side.role.frozen != OUTER:
            number = variable(numbering.NUMBER_WIDTH, side.role.frozen, Variable(f"number of {name}"))
        place = Place(type_, numbering.numbered(Kind.OWN, number), address, numbering.no_origin(), alignment)
        self.own[place.provenance] = Own(name, place, free, guard, {**self._blank(type_), "start": address})
        return place

    def of_global(self, variable_: GlobalVariable) -> Place:
        table, name = self.heap.table, variable_.name
        assert isinstance(variable_.type, RecordType)
        width, alignment = dict(variable_.type.fields)["address"].width, table.globals[name].align
        if name not in table.variables:
            table.variables[name] = aligned_address(width, alignment, Variable(f"address of {name}"), OUTER)[0]
        address = table.variables[name]
        self._doubt_extra_bits(variable_.type, width)
        return Place(variable_.type, table.global_provenance(name), address, numbering.no_origin(), alignment)

    def _doubt_extra_bits(self, type_: RecordType, width: int) -> None:
        """Those above the address are zero in a pointer that the run makes, which a wide cast could see."""
        uses = self.heap.uses
        results = (lane for name in uses.casts for lane in lane_types(uses.definitions[name].type))
        if type_.stored_bits > width and any(each.space is None and each.width > width for each in results):
            self.heap.side.doubt("the bits of a pointer that are not its address", "neither")

    def global_at(self, provenance: Term) -> GlobalVariable | None:
        return self._globals.get(provenance)

    def globals(self) -> list[Term]:
        return list(self._globals)

    def lookup(self, place: Place, log: Log) -> Fields:
        return numbering.over_choices(place.provenance, lambda each: self._now(each, place.type, log), choose_fields)

    def _now(self, provenance: Term, type_: RecordType, log: Log) -> Fields:
        fields = self.initially(provenance, type_)
        full, may_grow = fields["size"], fields.get("grows", FALSE) if self.may_grow else FALSE
        if may_grow is not FALSE:
            first = zero_extend(apply("object first size", self.heap.widest, (provenance,)), full.width)
            fields = {**fields, "size": ite(and_(may_grow, ult(first, full)), first, full)}
        for entry, when in log.entries.items():
            if type(entry) is Update:
                changed = {**fields, **self._resized(entry.fields, type_)}
                fields = choose_fields(and_(when, self.heap.same(provenance, entry.place.provenance)), changed, fields)
            elif type(entry) is Called and fields["heap"] is not FALSE:
                somewhere = Place(type_, provenance, fields["start"], numbering.no_origin())
                freed = and_(when, entry.callee.touch("free", somewhere, fields).happens)
                fields = {**fields, "alive": and_(fields["alive"], not_(freed))}
            if type(entry) is Called and may_grow is not FALSE and "write" in entry.callee.kinds:
                start = Place(type_, provenance, fields["start"], numbering.no_origin())
                grows = and_(when, entry.callee.enlarges(start, fields))
                fields = {**fields, "size": ite(grows, full, fields["size"])}
        return fields

    def initially(self, provenance: Term, type_: RecordType) -> Fields:
        """On entry, or for an own object when it was made. One that grows has the size that is set aside for it."""
        if own := self.own.get(provenance):
            return self._resized(own.fields, type_)
        kind = numbering.kind_of(provenance)
        fields = self._blank(type_)
        if kind in (Kind.OUTSIDE, None):
            number = numbering.outside(provenance, on_entry=False) if kind is None else provenance
            fields = choose_fields(numbering.is_of_kind(provenance, Kind.OUTSIDE), self._outside(number, type_), fields)
        for each, own in self.own.items() if kind in (Kind.OWN, None) else ():
            fields = choose_fields(and_(own.guard, eq(provenance, each)), self._resized(own.fields, type_), fields)
        return fields

    def _outside(self, provenance: Term, type_: RecordType) -> Fields:
        if (provenance, type_) not in self.outside:
            if variable_ := self.global_at(provenance):
                fields = self._resized(self._global(variable_), type_)
            else:
                fields = self._callers(provenance, type_)
                for each in self._globals if provenance.op != "const" else ():
                    fields = choose_fields(eq(provenance, each), self._outside(each, type_), fields)
            self.outside[provenance, type_] = fields
            self.heap.table.outside[provenance, type_] = None
        return self.outside[provenance, type_]

    def _callers(self, provenance: Term, type_: RecordType) -> Fields:
        heap = self.heap
        raw = {
            name: apply(f"object {name}", heap.widest if name in _IN_AN_ADDRESS_SPACE else term.width, (provenance,))
            for name, term in self._blank(type_).items()
        }
        resized = self._resized({**raw, "exists": TRUE}, type_)
        pointer = Place(type_, provenance, resized["start"], numbering.no_origin()).pointer
        return heap.fields(heap.hook("callers_object", self.scalar(resized, type_), pointer).value)

    def _global(self, variable_: GlobalVariable) -> Fields:
        heap, place = self.heap, self.of_global(variable_)
        width, value_type = place.address.width, variable_.value_type
        least = 1 if value_type is None else heap.layout.allocation_size(value_type)
        if least >> (width - 1):
            raise Unsupported(f"the global {variable_.name}, which is too large for its address space")
        size = const(width, least)
        if not variable_.exact_size:
            more = apply("object size", heap.widest, (place.provenance,))
            larger = add(size, zero_extend(more, width))
            size = ite(ult(larger, size), size, larger)
        fields = {**self._blank(place.type), "start": place.address, "size": size}
        if "errno" in fields and not variable_.exact_size:
            fields["errno"] = apply("object errno", 1, (place.provenance,))
        start = self.scalar(fields, place.type)
        made = heap.hook("global_object", start, variable_.constant or value_type is None).value
        heap.side.assume(heap.hook("may_exist", made, place.pointer).holds)
        return heap.fields(made)

    def _blank(self, type_: RecordType) -> Fields:
        return {name: const(field.width, 0) for name, field in self.heap.record("object", type_).fields}

    def _resized(self, fields: Fields, type_: RecordType) -> Fields:
        """As a pointer of this type sees it. An object that lies beyond a narrow address space is not in it."""
        width = dict(type_.fields)["address"].width
        wide = {name: fields[name] for name in _IN_AN_ADDRESS_SPACE if name in fields and fields[name].width != width}
        if not wide:
            return fields
        beyond = [extract(term, term.width - 1, width) for term in wide.values() if term.width > width]
        resized = {**fields, **{name: zero_extend(term, width) for name, term in wide.items()}}
        if "exists" in fields:
            resized["exists"] = all_of([fields["exists"], *(eq(each, const(each.width, 0)) for each in beyond)])
        return resized

    def scalar(self, fields: Fields, type_: RecordType) -> Scalar:
        return self.heap.scalar(self.heap.record("object", type_), fields)
