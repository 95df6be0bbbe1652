"""Put together what memory adds to one claim."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from speccheck.execute import provenance as numbering
from speccheck.execute.history import access_of
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.versions import anywhere
from speccheck.execute.outcome import Outcome, Record
from speccheck.execute.provenance import Kind
from speccheck.ir import vocabulary
from speccheck.ir.types import VOID, RecordType
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.hooks import Answer
from speccheck.refine.claim import compared, matched_calls
from speccheck.refine.memory import contents, promises
from speccheck.refine.memory.contents import Difference, Moment
from speccheck.refine.memory.placement import Placement
from speccheck.refine.memory.twins import (
    doubt_blind_callees,
    doubt_exchanges,
    doubt_parts,
    doubt_reuse,
    locals_met,
    seen_unobserved,
)
from speccheck.solve.claims import Goal
from speccheck.term.logic import and_, any_of, implies, not_, or_
from speccheck.term.node import FALSE, MIDDLE, Term, variables

_BOUND_WRITER = "whether a callee can write anything under the function's `memory`"


class _Side:
    """A run, and the UB and doubts that are found in it once the other side is known."""

    def __init__(self, run: Outcome) -> None:
        assert run.heap
        self.run, self.heap = run, run.heap
        self.breaches: list[promises.Breach] = []
        self.doubted = list(run.doubted)

    def ending(self, *, returns: bool) -> tuple[Term, Moment]:
        guard, log = contents.joined(self.heap.endings[returns])

        def found(is_seen: Term, left: Answer) -> None:
            when = and_(guard, is_seen)
            self.doubted += [(key, and_(when, condition)) for key, condition in left.doubts]
            if left.ub:
                is_ub = and_(when, any_of([each.condition for each in left.ub]))
                self.breaches.append(
                    (is_ub, Record(is_ub, "what it leaves in memory", VOID, (), left.ub, is_attribute=True))
                )

        return guard, contents.at_ending(
            self.heap, log, self.run.result if returns else (), returns=returns, found=found
        )

    def finished(self, more_ub: Iterable[Term] = ()) -> Outcome:
        ub = any_of([self.run.ub, *(when for when, _ in self.breaches), *more_ub])
        return replace(self.run, ub=ub, records=[*self.run.records, *(step for _, step in self.breaches)])


def with_memory(
    source: Outcome,
    target: Outcome,
    goals: Sequence[Goal],
    *,
    compares: bool,
) -> tuple[Outcome, Outcome, list[Goal], list[Difference]]:
    """The two runs with all of their UB, the goals with those of memory, and the bytes that those compare."""
    ours, theirs = _Side(source), _Side(target)
    _doubt_dropped_writers(ours.heap, theirs.heap)
    _doubt_bound_writers(source, target)
    _doubt_changed_allocators(ours.heap, theirs.heap)
    differences: list[Difference] = []
    reachable: list[Goal] = []
    for when, call, other in matched_calls(source, target):
        if call.callee_in_memory and other.callee_in_memory:
            moments = contents.at_call(call.callee_in_memory), contents.at_call(other.callee_in_memory)
            everywhere = "read" in call.callee_in_memory.kinds and not all(
                side.heap.is_idle("seen_byte", (side.heap.byte_type, _any(side.heap))) for side in (ours, theirs)
            )
            differences += contents.compare(when, f"at the call of {call.callee}", *moments, everywhere=everywhere)
    for returns in (True, False) if compares else ():
        if ours.heap.endings[returns] and theirs.heap.endings[returns]:
            (when, moment), (also, other_moment) = ours.ending(returns=returns), theirs.ending(returns=returns)
            everywhere = any(
                contents.changes_at_ending(side.heap, _any(side.heap), returns=returns) for side in (ours, theirs)
            )
            event = "at the return" if returns else "at the unwinding"
            differences += contents.compare(and_(when, also), event, moment, other_moment, everywhere=everywhere)
            reachable += contents.still_reachable(and_(when, also), moment, other_moment)
        elif ours.heap.endings[returns]:
            # What the source leaves behind may be UB, which excuses a target that never gets there.
            _, moment = ours.ending(returns=returns)
            list(contents.compare(FALSE, "", moment, moment, everywhere=False))
    for side, breaches in zip((ours, theirs), promises.breaches_by_callees(ours.heap, theirs.heap), strict=True):
        side.breaches += breaches
    added, excuses = _unmodelled(ours, theirs)
    excuses += _impossible_callees(ours.heap, theirs.heap)
    met, beyond = _met(source, target, differences)
    excuses += beyond
    # An excuse may not mention the place that is compared, so UB that is found there excuses each goal instead.
    excuses += [when for when, _ in ours.breaches]
    inner = any_of([each for each in excuses if each.marks & MIDDLE])
    if inner is not FALSE and ours.heap.is_exact and contents.copies_pointers_far(ours.heap):
        source.side.doubt("whether a long copy lets out a pointer that may not be captured", "proving")
    ours.breaches = [each for each in ours.breaches if not each[0].marks & MIDDLE]
    added += [Goal(or_(inner, goal.holds), goal.pairs) for goal in (*contents.goals_of(differences), *reachable)]
    source, target = ours.finished(each for each in excuses if not each.marks & MIDDLE), theirs.finished()
    goals = [*goals, *added]
    faults = [ours.run.ub, *(each.source.is_poison for each in compared(source, target))]
    placement = Placement(ours.heap, theirs.heap, met, _mentioned(goals, source, target), faults)
    placement.state()
    if not placement.takes_twins:
        source = replace(source, guesses=placement.guesses)
    return source, target, goals, differences


def _met(
    source: Outcome, target: Outcome, differences: Sequence[Difference]
) -> tuple[list[tuple[Term, Term]], list[Term]]:
    """The locals that stand for each other, and the runs that refute nothing because they are not quite alike."""
    ours, theirs = source.heap, target.heap
    assert ours and theirs
    pairs = [(each.source, each.target) for each in compared(source, target)]
    pairs += [(each.source, each.target) for each in differences]
    lanes = [(a, b) for a, b in pairs if a.type.space is not None]
    provenances = [(a.field("provenance").bits, b.field("provenance").bits) for a, b in pairs if _has_provenance(a)]
    met = locals_met(ours, theirs, [*provenances, *seen_unobserved(source, target)])
    if not ours.is_exact:
        return met, []
    doubt_exchanges(source, target, met)
    doubt_reuse(ours, provenances)
    doubt_blind_callees(source, target)
    return met, list(doubt_parts(ours, theirs, met, lanes))


def alone(run: Outcome, goals: Sequence[Goal]) -> None:
    """For a claim about every run of one function. A counterexample must surely keep its promises."""
    assert run.heap
    heap = run.heap
    if heap.may_observe_too_much:
        heap.side.doubt(_BOUND_WRITER, "proving")
    if heap.is_exact:
        may_be_ub = any_of([promises.may_break_metadata(heap), *(when for _, when in run.doubted)])
        heap.side.doubt("a promise that is not modelled", "refuting", when=may_be_ub)
        heap.side.constrain(not_(heap.steady(may_be_ub)))
        if heap.callees and not heap.is_idle("overlapping_accesses", (_any(heap), _any(heap))):
            heap.side.doubt("whether a callee keeps the function's promises", "proving")
    Placement(heap, heap, [], _mentioned(goals, run)).state()


def _doubt_dropped_writers(source: Heap, target: Heap) -> None:
    """A call that writes only through its arguments is observed, yet nobody could miss it if they are dead locals."""
    made = [[(each.name, each.is_observed) for each in heap.callees] for heap in (source, target)]
    for callee in (*source.callees, *target.callees) if made[0] != made[1] else ():
        if access_of(callee.frame.attributes).writes == {"argmem"} and callee.arguments:
            source.side.doubt(f"whether anything can see the writes of {callee.name}", "proving")


def _doubt_bound_writers(source: Outcome, target: Outcome) -> None:
    """Whether such a call is observed makes no difference if it is the only one, and both sides always make it."""
    made = [[(each.callee, each.types, each.guard) for each in run.calls] for run in (source, target)]
    if any(run.heap and run.heap.may_observe_too_much for run in (source, target)) and (
        len(made[0]) != 1 or made[0] != made[1]
    ):
        source.side.doubt(_BOUND_WRITER, "proving")


def _doubt_changed_allocators(source: Heap, target: Heap) -> None:
    """Families are not modelled, so C's allocators may stand in only for each other."""
    ours, theirs = (Counter(x.call and x.call.callee for x in heap.library_calls) for heap in (source, target))
    if theirs - ours and any(x.call and x.call.callee[1:] not in vocabulary.C_ALLOCATORS for x in source.library_calls):
        source.side.doubt("whether one family of allocators can stand in for another", "neither")


def _impossible_callees(source: Heap, target: Heap) -> Iterator[Term]:
    """The target may let a callee reach more, as by dropping `captures`. One that needs that refutes nothing."""
    pointers = [pointer for each in target.callees for _, pointer in (*each.after.escaped, *each.after.found)]
    yield from source.impossible["access"]
    if source.is_exact:
        yield from promises.kept_by_new_calls(source, target)
        # The target's argument may match another reading than the one that the source's callee has got.
        for callee in (each for each in source.callees if any(x.name == each.name for x in target.callees)):
            about = f"which object an undef argument of {callee.name} points to"
            source.side.doubt(about, "refuting", when=callee.has_undef_pointer)
            yield callee.has_undef_pointer
    if any(numbering.is_of_kind(each.field("provenance").bits, Kind.OWN) is not FALSE for each in pointers):
        yield from source.impossible["provenance"]
    if any(each.field("origin").bits is not numbering.no_origin() for each in pointers):
        yield from source.impossible["origin"]


def _any(heap: Heap) -> RecordType:
    return anywhere(heap, contents.ANY_BYTE, MIDDLE).type


def _has_provenance(lane: Scalar) -> bool:
    return any(name == "provenance" for name, _ in getattr(lane.type, "fields", ()))


def _mentioned(goals: Sequence[Goal], *runs: Outcome) -> set[Term]:
    return set(variables([*(goal.holds for goal in goals), *(term for run in runs for term in (run.ub, run.cut))]))


def _unmodelled(ours: _Side, theirs: _Side) -> tuple[list[Goal], list[Term]]:
    """A proof shows that the target adds no way to break such a promise, and a refutation keeps the source's."""
    source, target = ours.heap, theirs.heap
    if not source.is_exact:
        goals = list(promises.no_new_metadata(source, target))
        for key, when in theirs.doubted:
            goals.append(Goal(implies(when, any_of([also for other, also in ours.doubted if other == key]))))
        return goals, []
    excuses = [promises.may_break_metadata(source), *(when for _, when in ours.doubted)]
    names = [f"`{key[0]}`" for side in (ours, theirs) for key, when in side.doubted if when is not FALSE]
    names += [f"`!{kind}`" for heap in (source, target) for _, each in heap.accesses for kind, _ in each.metadata]
    if (is_unset := any_of(source.unset_pointers)) is not FALSE:
        excuses.append(is_unset)
        names.append("the provenance of a pointer that was never written")
    for name in names:
        source.side.doubt(name, "refuting")
    return [], excuses
