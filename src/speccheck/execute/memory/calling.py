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
from speccheck.execute.memory.uses import has_pointer
from speccheck.execute.memory.versions import digests
from speccheck.execute.provenance import Kind
from speccheck.execute.side import SOURCE
from speccheck.execute.steady import variation
from speccheck.ir.function import Attribute, Instruction
from speccheck.ir.types import ArrayType, RecordType, StructType, lane_types
from speccheck.model.language.records import with_fields
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.effect import Fired
from speccheck.term.logic import and_, any_of, ite, or_
from speccheck.term.node import FALSE, Term

_ADDRESS = ("address_is_null", "address")
_COMPONENTS = (*_ADDRESS, "read_provenance", "provenance")


def call(
    heap: Heap,
    instruction: Instruction,
    arguments: Sequence[Sequence[Scalar]],
    called: Sequence[Scalar],
    attributes: tuple[Attribute, ...],
    access: Access,
    earlier: Term,
    guard: Term,
    log: Log,
    *,
    must_return: bool,
    is_observed: bool,
) -> tuple[Callee, Log, list[Fired]]:
    """The callee, memory as it leaves it, and the promises that it may break by keeping a pointer.

    `earlier` counts the callee's calls so far or, if it is not observed, those whose writes it may read.
    """
    site = instruction.call
    assert site
    attached = zip(arguments, site.argument_attributes, strict=True)
    pointers = [heap.subject(x, its) for lanes, its in attached for x in lanes if x.type.space is not None]
    kinds: list[AccessKind] = ["read"] if access.reads & IN_REACH else []
    kinds += ["write"] if access.writes & IN_REACH else []
    # An allocator's books are out of the program's reach, so a wording may let any callee that writes them free.
    kinds += ["free"] if "write" in kinds or (access.writes and not heap.model.is_opaque(instruction.opcode)) else []
    frame = Frame(attributes, pointers)
    types = [
        each.type
        for each, lanes in zip(instruction.operands, arguments, strict=True)
        for x in lanes
        if x.type.space is not None
    ]
    inside = {number for number, each in enumerate(types, 1) if isinstance(each, ArrayType | StructType)}
    callee = Callee(
        heap,
        site.callee,
        (earlier,),
        frame,
        log,
        guard,
        kinds,
        is_tail=site.tail,
        is_observed=is_observed,
        remembers=bool(access.reads),
        in_aggregates=inside,
    )
    if not is_observed:
        callee.key = _key(callee, [*(x for lanes in arguments for x in lanes), *called], access)
    # One that writes nothing can let a pointer out only through its result, and tell its address by how it ends.
    may_return_address = any(lane.space is None for lane in lane_types(instruction.type))
    lets_out = bool(access.writes) or (may_return_address and heap.uses.is_passed_on(instruction.name))
    # The target may use a result that the source ignores, so the source's promises are all checked.
    is_source, is_used = heap.side.role is SOURCE, heap.uses.is_used(instruction.name)
    components = _COMPONENTS if lets_out or is_source else _ADDRESS if is_used or not must_return else ()
    kept, broken = callee.captures(components, lets_out=lets_out)
    returned, forbidden = callee.returns()
    broken += forbidden if has_pointer(instruction.type) and (is_used or is_source) else []
    callee.keeps_too_much = any_of([each.condition for each in broken])
    callee.leaves = replace(callee.reach.including(kept), guard=guard)
    callee.after = callee.leaves.including(returned)
    if heap.is_exact and not is_observed and (kinds or broken):
        heap.side.doubt(f"what {callee.name} {'reads' if kinds else 'keeps'}", "refuting")
        # The target may pass a pointer to any object for one that is poison or undef.
        is_open = [
            or_(x.is_poison, variation(x.field("provenance").bits)[1])
            for lanes in arguments
            for x in lanes
            if x.type.space is not None
        ]
        heap.impossible["access"].append(heap.steady(and_(guard, any_of(is_open))))
    if heap.is_exact and is_source:
        names = ("provenance", "origin")
        given = [x.field(name).bits for lanes in arguments for x in lanes if x.type.space is not None for name in names]
        callee.has_undef_pointer = heap.steady(and_(guard, any_of([variation(each)[1] for each in given])))
    heap.callees.append(callee)
    log = log.after(Called(callee)) if "free" in kinds else log
    for when, pointer in kept:
        log = log.after(Mark("kept" if access.writes else "escaped", pointer), when)
    return callee, log, broken


def _key(callee: Callee, lanes: Sequence[Scalar], access: Access) -> tuple[Term, ...]:
    """What decides which bytes a call that is not observed reads, and which pointers it keeps.

    For proving, that is all that it can see. For refuting, it is only the objects that it is given: the target may
    refine the rest, and must still meet the same callee.
    """
    heap = callee.heap
    if heap.is_exact:
        return tuple(as_argument(heap, x).field("provenance").bits for x in callee.arguments)
    seen = digests(callee, access) if callee.kinds else ()
    return tuple(map(heap.steady, (*callee.key, *(as_argument(heap, x).bits for x in lanes), *seen)))


def as_argument(heap: Heap, lane: Scalar) -> Scalar:
    """A pointer as the argument of an unknown function, so that two which a callee cannot tell apart are equal."""
    if lane.type.space is None:
        return lane
    assert isinstance(lane.type, RecordType)
    given = provenance = lane.field("provenance").bits
    if heap.table.sets and (is_loose := numbering.is_of_kind(given, Kind.LOOSE)) is not FALSE:
        if heap.is_exact:
            # The target's may allow all that the source's pointer does, which would be no difference.
            about = "which objects a callee may access through a pointer from an integer"
            heap.side.doubt(about, "refuting" if heap.side.role is SOURCE else "neither", when=is_loose)
            provenance = ite(is_loose, numbering.none(), given)
        for each, objects in () if heap.is_exact else heap.table.sets.items():
            provenance = ite(
                heap.same(given, each), numbering.numbered(Kind.LOOSE, heap.table.number(objects)), provenance
            )
    fields = {"provenance": provenance, "origin": numbering.no_origin()}
    return Scalar(lane.type, with_fields(lane.type, lane.bits, fields), lane.poison)
