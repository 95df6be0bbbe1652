"""Prove loops by induction.

The nth header of the source is paired with the nth of the target, unless an `Alignment` pairs them otherwise. From any
two states that satisfy the invariant, the source must be able to match the target's next segment, and arrive where it
does in a state that satisfies it again. The source picks its run one segment at a time, which only restricts it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from speccheck.execute.doubts import Doubt, Remedy
from speccheck.execute.endings import forbidden
from speccheck.execute.flow import instructions_of
from speccheck.execute.steady import steady
from speccheck.ir.function import Attribute, Bits
from speccheck.ir.types import IntType, ScalarType
from speccheck.refine.claim import refinement
from speccheck.refine.counterexample import runs_of
from speccheck.refine.gate import Finding, judge
from speccheck.refine.hints import hinted, simplified
from speccheck.refine.loops.alignment import Alignment
from speccheck.refine.loops.invariants import Candidate, Slot, candidates, is_fixed, refines
from speccheck.refine.loops.memory import changes_memory, stores_undef
from speccheck.refine.loops.relations import related
from speccheck.refine.loops.segments import Arrival, Cutter, Plan, Segment, as_lane, cut
from speccheck.refine.rewrite import Rewrite, possible
from speccheck.solve.budget import Budget
from speccheck.solve.claims import Claim, Goal, decide
from speccheck.term.arithmetic import eq
from speccheck.term.bits import sign_extend
from speccheck.term.logic import all_of, and_, any_of, conjuncts, implies, not_, or_
from speccheck.term.node import EARLY, FALSE, LATE, MIDDLE, READING, TRUE, Term, const, variables

_MOST_BOUNDS = 8


def by_induction(rewrite: Rewrite, budget: Budget, alignment: Alignment | None = None) -> Finding | None:
    """`None` says nothing about the rewrite. Raises `Undecided`."""
    plan, rewrite = Plan(alignment=alignment), rewrite.with_calls_bound_alike()
    while True:
        with budget.stage("building terms"):
            segments, source, target, excluded = cut(rewrite, plan, budget)
        sets = {
            (header, slot)
            for segment in segments
            for header, arrival in segment.target.arrivals.items()
            for slot, lane in arrival.lanes.items()
            if lane.marks & READING
        }
        # Induction only ever proves, so it takes at once every remedy that a proof would need.
        needed = judge(_doubts(rewrite, segments, budget), holds=True).doubts
        remedied = rewrite.with_remedies(*(doubt.remedy for doubt in needed))
        logs = [x.log for each in segments for half in (each.source, each.target) for x in half.arrivals.values()]
        wider = replace(
            plan,
            sets=plan.sets | sets,
            changes_memory=plan.changes_memory or any(map(changes_memory, logs)),
            stores_undef=plan.stores_undef or any(map(stores_undef, logs)),
        )
        if wider == plan and remedied.remedies == rewrite.remedies:
            break
        plan, rewrite = wider, remedied
    if needed or not _may_run_forever(source, target):
        return None
    plans, covered = [plan], replace(plan, covers=dict(_covers(plan, source, target)))
    plans += [covered] if covered.covers else []
    if any(source.slots(at)[slot] != target.slots(at)[partner] for (at, slot), partner in covered.covers.items()):
        plans.append(replace(covered, widen=sign_extend))
    for each in plans:
        if each is not plan:
            segments, source, target, excluded = cut(rewrite, each, budget)
        if _is_inductive(segments, source, target, excluded, each, budget):
            return judge(_doubts(rewrite, segments, budget), holds=True, note="by induction")
    return None


def _doubts(rewrite: Rewrite, segments: Sequence[Segment], budget: Budget) -> list[Doubt]:
    notes = [half.outcome.notes for each in segments for half in (each.source, each.target)]
    notes += [each() for each in segments[0].source.outcome.side.world.premises]
    # That no run of a segment is cut is one of its goals.
    doubts = [doubt for each in notes for doubt in each.doubts if not doubt.is_bound]
    return possible([*rewrite.doubts, *doubts], budget)


def _covers(plan: Plan, source: Cutter, target: Cutter) -> Iterator[tuple[tuple[int, Slot], Slot]]:
    """Guess a partner for each set: the source's slot of the same name, or else the next of its type, or a wider."""
    for header in range(len(source.cuts)):
        free, theirs = source.slots(header), target.slots(header)
        for slot in sorted(
            (each for each in theirs if (header, each) in plan.sets), key=lambda each: ("source", *each[1:]) not in free
        ):
            alike = [each for each, type_ in free.items() if type_ == theirs[slot]]
            alike += [each for each, type_ in free.items() if _is_wider(type_, theirs[slot])]
            if alike:
                partner = min(alike, key=lambda each: (each[1:] != slot[1:], ("target", *each[1:]) in theirs))
                del free[partner]
                yield (header, partner), slot


def _is_wider(a: ScalarType, b: ScalarType) -> bool:
    return isinstance(a, IntType) and isinstance(b, IntType) and a.width > b.width


def _may_run_forever(source: Cutter, target: Cutter) -> bool:
    """The two sides run forever together, so that must be UB for the source wherever it is for the target."""

    def latches(side: Cutter, header: int) -> list[set[Attribute]]:
        flow = side.flow
        return [set(flow.blocks[each].instructions[-1].attributes) for each in flow.latches(flow.headers[header])]

    def shape(side: Cutter) -> list[set[int]]:
        return [set(side.flow.successors(block)) for block in range(len(side.flow.blocks))]

    same_loops = not (source.follows or target.follows) and shape(source) == shape(target)
    for header, observed in product(range(len(target.flow.headers)), (FALSE, TRUE)):
        partner = 0 if len(source.flow.headers) == 1 else header if same_loops else None
        ours = set() if partner is None else set.intersection(*latches(source, partner))
        theirs = set.union(*latches(target, header))
        is_ub = [
            bool(forbidden(side.entry.stepper, [*side.function.attributes, *more], forever=TRUE, observed=observed))
            for side, more in ((source, ours), (target, theirs))
        ]
        if is_ub == [False, True]:
            return False
    return True


def _is_inductive(
    segments: Sequence[Segment], source: Cutter, target: Cutter, excluded: Term, plan: Plan, budget: Budget
) -> bool:
    """Houdini: start from every candidate invariant, and drop those that a counterexample breaks until none does."""
    ours = [each.source.outcome.notes for each in segments]
    # A target that follows may stop where the source's choices say. Those must not decide what the target may choose.
    if any(
        and_(notes.constraint, notes.assumed).marks & (EARLY | LATE)
        for notes in (each.target.outcome.notes for each in segments if target.follows)
    ):
        return False
    # A frozen value may not depend on readings of the target, even those of an earlier segment.
    if any("frozen" in notes.free for notes in ours) and (
        plan.sets
        or any(each.target.outcome.notes.copies for each in segments)
        or any(_claim(each, {}, excluded, plan).failure().marks & MIDDLE for each in segments)
    ):
        return False
    # A choice must serve for all of the later readings of a set at once, which one reading a segment cannot show.
    if plan.covers and any("choose" in notes.free for notes in ours):
        return False
    # Nor can a cover stand for readings that were merged, which is the doubt that has this remedy.
    if plan.covers and any(doubt.remedy is Remedy.NO_UNDEF_INPUTS for notes in ours for doubt in notes.doubts):
        return False
    if any(_ties_lanes(header, arrival, plan) for each in segments for header, arrival in each.source.arrivals.items()):
        return False
    invariants = {
        header: _candidates(segment, segments[0], source, target)
        for segment in segments
        if (header := segment.header) is not None
    }
    waiting = list(segments)
    while waiting:
        segment = waiting[0]
        claim = hinted(_claim(segment, invariants, excluded, plan), segment.source.outcome, segment.target.outcome)
        found = decide(claim, budget)
        if found is None:
            waiting.pop(0)
            continue
        run, dropped = runs_of(found)[0], False
        for header, arrival in segment.target.arrivals.items():
            if header in segment.source.arrivals and run.holds(arrival.guard):
                lanes = {**segment.source.arrivals[header].lanes, **arrival.lanes}
                tests = simplified([each.at(lanes) for each in invariants[header]], segment.source.outcome.notes)
                kept = [each for each, value in zip(invariants[header], run.evaluate(tests), strict=True) if value]
                if len(kept) < len(invariants[header]):
                    invariants[header], dropped = kept, True
                    waiting += [
                        each for each in segments if each.header == header and not any(each is x for x in waiting)
                    ]
        if not dropped:
            return False
    return True


def _ties_lanes(header: int, arrival: Arrival, plan: Plan) -> bool:
    """Whether a cover shares a reading with another lane. The next segment would read the two apart."""
    read = {slot: set(variables([lane.bits, lane.is_poison], READING)) for slot, lane in arrival.lanes.items()}
    return any(read[a] & read[b] for a in read if (header, a) in plan.covers for b in read if b != a)


def _candidates(segment: Segment, entry: Segment, source: Cutter, target: Cutter) -> list[Candidate]:
    assert segment.header is not None
    arrivals = [
        half.arrivals[segment.header] for half in (entry.source, entry.target) if segment.header in half.arrivals
    ]
    first = {slot: lane for arrival in arrivals for slot, lane in arrival.lanes.items()}
    operands = (x for side in (source, target) for each in instructions_of(side.function) for x in each.operands)
    constants = [const(x.type.width, x.value) for x in operands if isinstance(x, Bits) and isinstance(x.type, IntType)]
    kept = [lane.bits for side in (source, target) for value in side.kept.values() for lane in value.lanes]
    # Where a loop's test has no UB, it gives the same answer for every reading of an undef bound.
    outside = [bits for bits in steady(kept) if is_fixed(bits)]
    bounds = [*dict.fromkeys(outside)][:_MOST_BOUNDS] + [*dict.fromkeys(constants)][:_MOST_BOUNDS]
    # Of a set, only what holds of each reading alone can be said.
    found = [
        each
        for each in candidates(segment.start, first, bounds, strides=bool(source.follows or target.follows))
        if not any(slot in segment.drawn for slot in each.slots)
        or (len(each.slots) == 1 and each.slots[0][0] == "target")
    ]
    facts = {part for arrival in arrivals for part in conjuncts(arrival.guard) if is_fixed(part)}
    return found + [Candidate((), lambda fact=fact: fact) for fact in sorted(facts, key=lambda term: term.serial)]


def _claim(segment: Segment, invariants: dict[int, list[Candidate]], excluded: Term, plan: Plan) -> Claim:
    source, target = segment.source, segment.target
    onward, pairs = [], []
    for header in sorted(source.arrivals.keys() | target.arrivals.keys()):
        ours, theirs = source.arrivals.get(header), target.arrivals.get(header)
        guards = ours.guard if ours else FALSE, theirs.guard if theirs else FALSE
        onward.append(eq(*guards))
        pairs.append(guards)
        if ours and theirs:
            lanes = {**ours.lanes, **theirs.lanes}
            covered = [
                (lanes[slot], plan.covering(lanes[slot].type, lanes[partner]))
                for (at, slot), partner in plan.covers.items()
                if at == header
            ]
            stated = [each.at(lanes) for each in invariants.get(header, ())] + [refines(*both) for both in covered]
            onward.append(implies(theirs.guard, all_of([*stated, related(ours.components, theirs.components)])))
            named = [(lane, theirs.lanes.get(("target", *slot[1:]))) for slot, lane in ours.lanes.items()]
            pairs += [(a.bits, b.bits) for a, b in (*covered, *named) if b and a.type == b.type]
    match = [*segment.match, Goal(all_of(onward), pairs)]
    matched = refinement(source.outcome, target.outcome, FALSE, match, cuts_match=False)
    holds = [goal.holds for goal in matched.goals]
    pairs = [pair for goal in matched.goals for pair in goal.pairs]
    outcome = or_(matched.excuse, all_of(holds))
    assumed, offered = _hypothesis(segment, invariants, plan, outcome)
    if not segment.drawn and not matched.excuse.marks & MIDDLE:
        return Claim(any_of((excluded, not_(assumed), matched.excuse)), [Goal(all_of(holds), pairs)], matched.pairs)
    return Claim(excluded, [Goal(implies(assumed, and_(offered, outcome)), pairs)], matched.pairs)


def _hypothesis(
    segment: Segment, invariants: dict[int, list[Candidate]], plan: Plan, outcome: Term
) -> tuple[Term, Term]:
    """What is known at the start, and that the source reads from a cover only what the target reads from its set."""
    if segment.header is None:
        return TRUE, TRUE
    present = variables([outcome], MIDDLE | LATE)
    readings = {slot: [var for var in present if var.data is drawn.data] for slot, drawn in segment.drawn.items()}
    assumed, offered = [segment.premise], []
    for slot in readings:
        if slot[0] == "target" and not readings[slot]:
            readings[slot] = [segment.drawn[slot]]
    for each in invariants.get(segment.header, ()):
        if each.slots and each.slots[0] in readings:
            assumed += [each.test(as_lane(segment.start[each.slots[0]].type, var)) for var in readings[each.slots[0]]]
        else:
            assumed.append(each.at(segment.start))
    for (header, slot), partner in plan.covers.items():
        if header == segment.header:
            offered += [any_of([eq(var, theirs) for theirs in readings[partner]]) for var in readings[slot]]
    return all_of(assumed), all_of(offered)
