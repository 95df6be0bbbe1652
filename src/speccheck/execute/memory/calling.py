"""The memory half of an opaque call."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from speccheck.execute import provenance as numbering
from speccheck.execute.history import IN_REACH, Access
from speccheck.execute.memory.callees import Callee
from speccheck.execute.memory.frames import Frame
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.log import AccessKind, Called, Log, Mark
from speccheck.execute.provenance import Kind
from speccheck.ir.function import Attribute, Instruction
from speccheck.ir.types import VOID, RecordType, lane_types
from speccheck.model.language.records import with_fields
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.effect import Fired
from speccheck.term.logic import ite
from speccheck.term.node import FALSE, Term

_ADDRESS = ("address_is_null", "address")


def call(
    heap: Heap,
    instruction: Instruction,
    arguments: Sequence[Sequence[Scalar]],
    attributes: tuple[Attribute, ...],
    access: Access,
    key: tuple[Term, ...],
    guard: Term,
    log: Log,
    *,
    must_return: bool,
) -> tuple[Callee, Log, list[Fired]]:
    """The callee, memory as it leaves it, and the promises that it may break by keeping a pointer."""
    site = instruction.call
    assert site
    attached = zip(arguments, site.argument_attributes, strict=True)
    pointers = [heap.subject(x, its) for lanes, its in attached for x in lanes if x.type.space is not None]
    kinds: list[AccessKind] = ["read"] if access.reads & IN_REACH else []
    kinds += ["write"] if access.writes & IN_REACH else []
    # An allocator's books are out of the program's reach, so a wording may let any callee that writes them free.
    kinds += ["free"] if "write" in kinds or (access.writes and not heap.model.is_opaque(instruction.opcode)) else []
    frame = Frame(attributes, pointers)
    callee = Callee(heap, site.callee, key, frame, log, guard, kinds, is_tail=site.tail)
    # One that writes nothing can let a pointer out only through its result, and tell its address by how it ends.
    may_return_address = any(lane.space is None for lane in lane_types(instruction.type))
    if access.writes or (may_return_address and heap.uses.is_passed_on(instruction.name)):
        kept, broken = callee.captures((*_ADDRESS, "read_provenance", "provenance"))
    else:
        kept, broken = callee.captures(() if instruction.type == VOID and must_return else _ADDRESS)
    returned = [(heap.hook("callee_may_return", each, frame=frame).holds, each) for each in pointers]
    callee.after = replace(callee.reach.including([*kept, *returned]), guard=guard)
    heap.callees.append(callee)
    log = log.after(Called(callee)) if "free" in kinds else log
    for when, pointer in kept:
        log = log.after(Mark("kept" if access.writes else "escaped", pointer), when)
    return callee, log, broken


def as_argument(heap: Heap, lane: Scalar) -> Scalar:
    """A pointer as the argument of an unknown function, so that two which a callee cannot tell apart are equal."""
    if lane.type.space is None:
        return lane
    assert isinstance(lane.type, RecordType)
    given = provenance = lane.field("provenance").bits
    if heap.table.sets and (is_loose := numbering.is_of_kind(given, Kind.LOOSE)) is not FALSE:
        if heap.is_exact:
            heap.side.doubt("which objects a callee may access through a pointer from an integer", "refuting")
            provenance = ite(is_loose, numbering.none(), given)
        for each, objects in () if heap.is_exact else heap.table.sets.items():
            provenance = ite(
                heap.same(given, each), numbering.numbered(Kind.LOOSE, heap.table.number(objects)), provenance
            )
    fields = {"provenance": provenance, "origin": numbering.no_origin()}
    return Scalar(lane.type, with_fields(lane.type, lane.bits, fields), lane.poison)
