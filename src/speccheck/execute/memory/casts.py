"""Pointers from integers. Each may access a set of objects, and an access goes to the one at its address."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from speccheck.execute import provenance as numbering
from speccheck.execute.memory.log import Called, Log, Mark, Place
from speccheck.execute.object_table import ObjectSet
from speccheck.execute.provenance import Kind
from speccheck.ir.function import Aggregate, Bits, ConstantExpression, Instruction, Local, Operand, Splat, Symbol
from speccheck.ir.types import RecordType, lane_types
from speccheck.model.language import operators
from speccheck.model.language.values import Scalar
from speccheck.term.arithmetic import eq
from speccheck.term.bits import zero_extend
from speccheck.term.logic import all_of, and_, any_of, implies, ite, not_, or_, truth
from speccheck.term.node import FALSE, TRUE, Term, const
from speccheck.term.rewrite import apply

if TYPE_CHECKING:
    from speccheck.execute.memory.heap import Heap

Pointers = Sequence[tuple[Term, Scalar]]
_CONSTANT = "a constant"
_BY_CALLEE = const(numbering.WIDTH, 1 << (numbering.NUMBER_WIDTH - 1))


def _sets_of(heap: Heap, provenance: Term) -> list[tuple[Term, ObjectSet]]:
    """The sets that a provenance may stand for."""
    if not heap.table.sets or numbering.is_of_kind(provenance, Kind.LOOSE) is FALSE:
        return []
    found = [(heap.same(provenance, each), objects) for each, objects in heap.table.sets.items()]
    return [(when, objects) for when, objects in found if when is not FALSE]


def _contains(heap: Heap, objects: ObjectSet, provenance: Term) -> Term:
    is_outside, is_own = (numbering.is_of_kind(provenance, kind) for kind in (Kind.OUTSIDE, Kind.OWN))
    ways = [and_(when, heap.same(member, provenance)) for when, member in objects.members]
    for when, key in objects.carried:
        carries = apply("integer is based on", 1, (const(32, heap.table.number(key)), provenance))
        # A constant address may be that of a device or the like, but never of a global.
        apart = [not_(heap.same(provenance, each)) for each in heap.objects.globals() if key == _CONSTANT]
        ways.append(all_of([when, is_outside, carries, *apart]))
    return any_of([*ways, is_outside if objects.has_outside else FALSE, is_own if objects.has_own else FALSE])


def may_access(heap: Heap, provenance: Term, one: Term) -> Term:
    """Whether a pointer with this provenance may access one object."""
    sets = [and_(when, _contains(heap, objects, one)) for when, objects in _sets_of(heap, provenance)]
    return any_of([heap.same(provenance, one), *sets])


def may_reach(heap: Heap, provenance: Term, other: Term) -> Term:
    """Whether it may access all that the other may."""
    ways = [heap.same(provenance, other)]
    for each, own in heap.objects.own.items():
        # An empty local has nothing to access.
        is_empty = and_(eq(own.fields["size"], const(own.fields["size"].width, 0)), not_(own.fields["heap"]))
        ways += [and_(is_empty, heap.same(other, each))] if is_empty is TRUE else []
    for when, wider in _sets_of(heap, provenance):
        ways.append(and_(when, _contains(heap, wider, other)))
        ways.append(and_(when, heap.same(other, numbering.none())))
        for also, narrower in _sets_of(heap, other):
            members = [implies(is_in, _contains(heap, wider, member)) for is_in, member in narrower.members]
            carried = [
                implies(is_in, any_of([truth(wider.has_outside), *(c for c, k in wider.carried if k == key)]))
                for is_in, key in narrower.carried
            ]
            is_wider = wider.has_outside >= narrower.has_outside and wider.has_own >= narrower.has_own
            ways.append(all_of([when, also, truth(is_wider), *members, *carried]))
    return any_of(ways)


def loosened(heap: Heap, type_: RecordType, objects: ObjectSet) -> Scalar:
    address = const(dict(type_.fields)["address"].width, 0)
    return Place(type_, heap.table.loose(objects), address, numbering.no_origin()).pointer


def with_provenance_of(heap: Heap, pointer: Scalar, pointers: Pointers) -> Scalar:
    pointers = [(heap.steady(when), heap.steady_lane(each)) for when, each in pointers]
    distinct = {(when, each.field("provenance").bits, each.field("origin").bits): each for when, each in pointers}
    changes = {
        name: Scalar(pointer.field(name).type, const(pointer.field(name).type.width, 0))
        for name in ("provenance", "origin")
    }
    if len(distinct) == 1 and pointers[0][0] is TRUE and not _sets_of(heap, pointers[0][1].field("provenance").bits):
        changes = {name: pointers[0][1].field(name) for name in changes}
    elif pointers:
        changes["provenance"] = Scalar(changes["provenance"].type, heap.table.loose(_union(heap, pointers)))
    result: Scalar = operators.changed(pointer, changes)
    return result


def _union(heap: Heap, pointers: Pointers) -> ObjectSet:
    members, carried, has_outside, has_own = [], [], False, False
    for when, pointer in pointers:
        provenance = pointer.field("provenance").bits
        sets = _sets_of(heap, provenance)
        members += [] if any(also is TRUE for also, _ in sets) else [(when, provenance)]
        for also, objects in sets:
            both = and_(when, also)
            members += [(and_(both, is_in), member) for is_in, member in objects.members]
            carried += [(and_(both, is_in), key) for is_in, key in objects.carried]
            if both is not TRUE and (objects.has_outside > has_outside or objects.has_own > has_own):
                heap.side.doubt("which objects a pointer from an integer may access", "neither")
            has_outside, has_own = has_outside or objects.has_outside, has_own or objects.has_own
    return ObjectSet(tuple(dict.fromkeys(members)), tuple(dict.fromkeys(carried)), has_outside, has_own)


def resolved(heap: Heap, place: Place, log: Log) -> Place:
    """With the provenance of the one object that is meant: a live one that holds the address, or else a dead one."""
    provenance = place.provenance
    for when, objects in _sets_of(heap, provenance):
        candidates = [member for _, member in objects.members]
        candidates += list(heap.objects.own) if objects.has_own else []
        if objects.has_outside or objects.carried:
            heap.cast_addresses.append(place)
            candidates += [*heap.objects.globals(), holder(heap, place)]
            candidates += [holder(heap, place, is_later=True)] if any(log.of(Called)) and not heap.is_exact else []
        holding = []
        for candidate in dict.fromkeys(candidates):
            o = heap.objects.lookup(replace(place, provenance=candidate), log)
            is_inside = place.is_within(replace(place, address=o["start"]), o["size"])
            holding.append(
                (all_of([_contains(heap, objects, candidate), o["exists"], is_inside]), o["alive"], candidate)
            )
        found = numbering.none()
        for must_live in (False, True):
            for holds, alive, candidate in reversed(holding):
                found = ite(and_(holds, alive) if must_live else holds, candidate, found)
        provenance = ite(when, found, provenance)
    return place if provenance is place.provenance else replace(place, provenance=provenance)


def holder(heap: Heap, place: Place, *, is_later: bool = False) -> Term:
    """The caller's object at an address, or one that a callee puts there once that has been freed.

    `refine/memory/placement.py` ties it to the objects that are known by number.
    """
    name = f"object at, in space {place.type.space}" if place.type.space else "object at"
    raw = apply(name + ", later" * is_later, numbering.WIDTH, (zero_extend(place.address, heap.widest),))
    return numbering.outside(or_(raw, _BY_CALLEE) if is_later else raw, on_entry=False)


def contributors(heap: Heap, instruction: Instruction, log: Log) -> Pointers:
    """The pointers from which the operand of a cast was computed, by data flow through operands.

    An integer that comes from outside, by an argument, a load or a call, may have been computed from any objects.
    """
    type_ = lane_types(instruction.type)[0]
    assert isinstance(type_, RecordType)
    sources = list(dict.fromkeys(_sources(heap, instruction.operands[0], set())))
    found: list[tuple[Term, Scalar]] = []
    for source in sources:
        if isinstance(source, Instruction):
            marks = [
                (when, mark) for when, mark in log.of(Mark) if (mark.how, mark.name) == ("contributed", source.name)
            ]
            if len(marks) > 1:
                heap.side.doubt("which pointer an integer in a loop or a vector was computed from", "neither")
            found += [(when, mark.pointer) for when, mark in marks] if source.name else []
            found += [] if source.name else [(TRUE, lane) for lane in heap.constant(source.operands[0])]
        elif source != _CONSTANT or len(sources) == 1 or _may_be_constant(heap, instruction.operands[0], set()):
            found.append((TRUE, loosened(heap, type_, ObjectSet(carried=((TRUE, source),)))))
    return found


def _sources(heap: Heap, operand: Operand, seen: set[str]) -> Iterator[object]:
    """Each instruction that turns a pointer into a part of this integer, and a key for each part from outside."""
    instruction = operand.instruction if isinstance(operand, ConstantExpression) else None
    if isinstance(operand, Symbol) or (isinstance(operand, Bits) and operand.value):
        yield _CONSTANT
    if isinstance(operand, Aggregate | Splat):
        for element in operand.elements if isinstance(operand, Aggregate) else (operand.element,):
            yield from _sources(heap, element, seen)
    if isinstance(operand, Local) and operand.name not in seen:
        seen.add(operand.name)
        instruction = heap.uses.definitions.get(operand.name)
        if instruction is None:
            position = [each.name for each in heap.function.parameters].index(operand.name)
            yield tuple(lane.base for lane in heap.side.world.inputs[position].lanes)
    if instruction is None:
        return
    form = heap.model.syntax.signatures[instruction.opcode].form
    if form in ("load", "call") or (instruction.call and heap.model.mentions(instruction.opcode, r"read(?=\()")):
        # The sides may have got one number by different routes, and a local's address may have gone through memory.
        heap.side.doubt("what an integer that was loaded or returned was computed from", "proving")
        if _may_let_out_a_local(heap):
            heap.side.doubt("whether a local's address comes back as an integer", "neither")
        yield tuple(heap.steady(lane.bits) for lane in heap.values[instruction.name or ""])
    elif _has_pointers_only(instruction.operands[:1]) and heap.model.mentions(instruction.opcode, "contribute"):
        if any(isinstance(x, Instruction) for each in _indices(heap, instruction) for x in _sources(heap, each, set())):
            heap.side.doubt("whether a pointer contributes to an integer through an index", "neither")
        yield instruction
    else:
        integers = [each for each in instruction.operands if not _has_pointers_only([each])]
        inner = [source for each in integers for source in _sources(heap, each, seen)]
        if form == "phi" and len({*inner} - {_CONSTANT}) > 1:
            heap.side.doubt("which of a phi's integers a pointer was computed from", "neither")
        yield from inner


def _may_be_constant(heap: Heap, operand: Operand, seen: set[str]) -> bool:
    """Whether it may be a constant that was picked among operands. That is an address, not an offset."""
    if not isinstance(operand, Local):
        return isinstance(operand, Bits | Aggregate | Splat) and getattr(operand, "value", 1) != 0
    made = heap.uses.definitions.get(operand.name)
    if made is None or operand.name in seen:
        return False
    seen.add(operand.name)
    definition = heap.model.definition(made.opcode)
    picks = definition.signature.form == "phi" or not {*definition.signature.operands} <= {*definition.strict}
    arms = [each for each in made.operands if picks and each.type == made.type]
    return any(_may_be_constant(heap, each, seen) for each in arms)


def _has_pointers_only(operands: Sequence[Operand]) -> bool:
    return all(lane.space is not None for each in operands for lane in lane_types(each.type))


def _indices(heap: Heap, instruction: Instruction) -> Iterator[Operand]:
    """Those by which the first operand was computed from another pointer."""
    base = instruction.operands[0]
    made = base.instruction if isinstance(base, ConstantExpression) else None
    made = heap.uses.definitions.get(base.name) if isinstance(base, Local) else made
    if made and heap.model.syntax.signatures[made.opcode].form == "address":
        yield from (*made.operands[1:], *_indices(heap, made))


def _may_let_out_a_local(heap: Heap) -> bool:
    """By a cast, or to a callee, which may cast it."""
    reaches = [each.reach.including([(TRUE, x) for x in each.arguments]) for each in heap.callees]
    is_cast = any(heap.uses.is_passed_on(name) for name in heap.uses.casts)
    return any(is_cast or any(each.holds(own) is not FALSE for each in reaches) for own in heap.objects.own)
