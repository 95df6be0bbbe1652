"""Memory in an induction: the two sides reach each pair of headers with the same bytes and the same live objects."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from speccheck.execute import provenance as numbering
from speccheck.execute.memory.earlier import may_be_kept
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.log import Called, Clear, Copy, Fill, Log, Mark, Update, Write
from speccheck.execute.memory.reach import is_known
from speccheck.execute.memory.versions import pointer_type
from speccheck.refine.memory import contents, promises
from speccheck.solve.budget import Undecided
from speccheck.solve.claims import Goal
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, implies, not_
from speccheck.term.node import READING, TRUE, Term


def changes_memory(log: Log) -> bool:
    """Letting a parameter out counts too, since later callees may then use it."""
    is_let_out = any(mark.how != "contributed" and not is_known(mark.pointer) for _, mark in log.of(Mark))
    return is_let_out or any(isinstance(each, Write | Fill | Copy | Clear | Update | Called) for each in log.entries)


def stores_undef(log: Log) -> bool:
    """A copy may take it from a constant."""
    stored = [*(byte for _, each in log.of(Write) for byte in each.bytes), *(each.byte for _, each in log.of(Fill))]
    terms = [*(term for byte in stored for term in byte.values()), *(when for when, _ in log.of(Write))]
    return any(log.of(Copy)) or any(term.marks & READING for term in terms)


def kept_in_step(source: Heap, target: Heap, arrivals: Sequence[tuple[Term, Log, Log]]) -> Iterator[Goal]:
    """What a segment must show, so that the next may start from one memory that both sides share."""
    if source.objects.own or target.objects.own or source.table.sets:
        raise Undecided("induction does not follow locals, or pointers that are cast from integers")
    if promises.may_break_metadata_elsewhere(target):
        counts = [sum(each.kind == "write" for _, each in heap.accesses) for heap in (source, target)]
        if counts[1] > counts[0]:
            raise Undecided("induction cannot tell whether a new write breaks what metadata promises")
        yield from promises.no_new_accesses(source, target, ["write"])
    for when, ours, theirs in arrivals:
        moments = (
            contents.Moment(heap, log, lambda _: TRUE, lambda byte, _: byte)
            for heap, log in ((source, ours), (target, theirs))
        )
        for each in contents.compare(when, "at a loop", *moments, everywhere=False, skips_equal=False):
            yield Goal(implies(each.when, _same(each, source, target)), each.goal.pairs)
    if not target.is_idle("overlapping_accesses", (pointer_type(target),) * 2):
        # The two accesses that clash may lie in different segments, where neither side's UB is seen.
        attributes = [[each.attributes for each in heap.function.parameters] for heap in (source, target)]
        if attributes[0] != attributes[1] or target.callees:
            raise Undecided("induction cannot tell whether the target keeps its promises about aliasing")
        yield from promises.no_new_accesses(source, target)


def _same(difference: contents.Difference, source: Heap, target: Heap) -> Term:
    """Refinement would not do: under some wordings, a more defined value makes a less defined result."""
    ours, theirs = Heap.fields(difference.source), Heap.fields(difference.target)
    if difference.source.type != source.byte_type:
        return eq(difference.source.bits, difference.target.bits)
    if any(term.marks & READING for byte in (ours, theirs) for name, term in byte.items() if name != "bits"):
        raise Undecided("induction does not follow a byte whose readings differ in more than their bits")
    shown = [and_(byte["bits"], not_(byte["poison"])) for byte in (ours, theirs)]
    may_lie_there = [
        any_of([eq(ours["origin"], each) for each in (numbering.no_origin(), *(x.field("origin").bits for x in kept))])
        for kept in map(may_be_kept, (source, target))
    ]
    return all_of([eq(*shown), *(eq(ours[name], theirs[name]) for name in ours if name != "bits"), *may_lie_there])
