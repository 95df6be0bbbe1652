"""Cut two functions at their loop headers, into pairs of loop-free segments that start from unknown states."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from typing import cast

from speccheck.execute.flow import instructions_of
from speccheck.execute.memory.earlier import at_header
from speccheck.execute.memory.log import Log
from speccheck.execute.outcome import Outcome
from speccheck.execute.run import Runner
from speccheck.execute.side import Side, Value
from speccheck.execute.state import Components, State
from speccheck.ir.function import Function
from speccheck.ir.types import ScalarType, lane_types
from speccheck.model.language.values import Scalar
from speccheck.record import record
from speccheck.refine.claim import matching
from speccheck.refine.loops.alignment import Alignment, Chase
from speccheck.refine.loops.invariants import Slot
from speccheck.refine.loops.memory import kept_in_step
from speccheck.refine.memory.pairing import with_memory
from speccheck.refine.rewrite import Rewrite, open_world, source_side, target_side
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Goal
from speccheck.term.bits import extract, top_bit, zero_extend
from speccheck.term.logic import and_, or_, truth
from speccheck.term.node import APPLY, LATE, MIDDLE, OUTER, READING, TRUE, Term, Variable, variable, variables, walk
from speccheck.term.rewrite import apply


@record
class Plan:
    """How the values that are live at each header are modelled, by the header's number and the slot."""

    sets: frozenset[tuple[int, Slot]] = frozenset()
    """Target slots that may hold undef, and so stand for a set of readings."""
    covers: Mapping[tuple[int, Slot], Slot] = field(default_factory=dict)
    """Source slots that can give every reading of one of those, or else poison."""
    widen: Callable[[Term, int], Term] = zero_extend
    """What a reading becomes in a cover that is wider than its set."""
    alignment: Alignment | None = None
    """`None` if the two sides run in step. Otherwise a header's number is the leader's."""
    changes_memory: bool = False
    """If not, memory at each header is as it was on entry."""
    stores_undef: bool = False

    def covering(self, type_: ScalarType, reading: Scalar) -> Scalar:
        """What a cover of this type must be able to give, for one reading of its set."""
        if type_ == reading.type:
            return reading
        return Scalar(type_, self.widen(reading.bits, type_.width), reading.is_poison)


@record
class Arrival:
    guard: Term
    lanes: Mapping[Slot, Scalar]
    components: Components

    @property
    def log(self) -> Log:
        return cast(Log, self.components.get(Log, Log({})))


@record
class Half:
    outcome: Outcome
    arrivals: Mapping[int, Arrival]


@record
class Segment:
    header: int | None
    """Where it starts. `None` is the entry."""
    premise: Term
    start: Mapping[Slot, Scalar]
    drawn: Mapping[Slot, Term]
    """For each slot of a set or cover, the variable whose copies are its readings: poison above the bits."""
    source: Half
    target: Half
    match: Sequence[Goal]


def is_fixed_input(term: Term) -> bool:
    """The outcomes of calls are numbered anew in each segment. The caller's objects and bytes stay what they were."""
    return term.op != "apply" or term.data[0].startswith(("object ", "memory "))


def as_lane(type_: ScalarType, reading: Term) -> Scalar:
    return Scalar(type_, extract(reading, type_.width - 1, 0), top_bit(reading))


class Cutter:
    """One side's function, ready to be run from its entry and from each header."""

    def __init__(self, function: Function, side: Side, budget: Budget, follows: Alignment | None = None) -> None:
        self.function, self.side, self.budget, self.follows = function, side, budget, follows
        self.entry = Runner(function, side, budget)
        self.flow = self.entry.flow
        self.cuts = follows.cuts if follows else self.flow.headers
        """The block that stands for each header."""
        self.types = {each.name: each.type for each in instructions_of(function)}
        self.kept: dict[str, Value] = {}
        self.start = self.entry.enter()
        self.on_entry = list(self.entry.stepper.ub)

    def from_entry(self, leader: Half | None = None) -> Half:
        arrivals = self._walk(self.entry, 0, self.start.fork(TRUE), leader)
        looping = self._defined_from_headers()
        for _, name, value in self.entry.finish().defined:
            terms = [term for lane in value.lanes for term in (lane.bits, lane.is_poison)]
            # Such a value is the same set of readings for the rest of the run, so it needs no invariant.
            plain = all(var.marks & (OUTER | READING) for var in variables(terms))
            if name not in looping and plain and all(map(is_fixed_input, walk(terms, APPLY))):
                self.kept[name] = value
        if any(parameter.name not in self.kept for parameter in self.function.parameters):
            raise Undecided("an argument is not the same throughout the run")
        return self._half(self.entry, arrivals)

    def _defined_from_headers(self) -> set[str | None]:
        reached = list(self.cuts)
        for number in reached:
            reached += [each for each in dict.fromkeys(self.flow.successors(number)) if each not in reached]
        return {each.name for number in reached for each in self.flow.blocks[number].instructions}

    def slots(self, header: int) -> dict[Slot, ScalarType]:
        return {
            (self.side.role.name, name, index): lane
            for name in sorted(self.flow.live[self.cuts[header]] - self.kept.keys())
            for index, lane in enumerate(lane_types(self.types[name], self.side.vscale))
        }

    def from_header(
        self, header: int, guard: Term, start: Mapping[Slot, Scalar], plan: Plan, leader: Half | None = None
    ) -> Half:
        side = Side(
            self.side.world,
            self.side.role,
            big_endian=self.function.layout.big_endian,
            settled=self.side.notes().settled,
        )
        runner, block = Runner(self.function, side, self.budget), self.cuts[header]
        runner.arguments = self.entry.arguments
        runner.stepper.ub += self.on_entry
        values = {name: Value(side.reread(value.lanes)) for name, value in self.kept.items()}
        for name in self.flow.live[block] - self.kept.keys():
            values[name] = Value([lane for slot, lane in start.items() if slot[:2] == (self.side.role.name, name)])
        state = self.start.havocked(header, side, guard, values)
        if pointers := runner.stepper.pointers:
            pointers.take_parameters([each.lanes for each in runner.arguments])
            if plan.changes_memory:
                state.put(at_header(pointers.heap, header, holds_undef=plan.stores_undef))
        return self._half(runner, self._walk(runner, block, state, leader))

    def _walk(self, runner: Runner, block: int, state: State, leader: Half | None) -> dict[int, State]:
        """The state in which it arrives at each header."""
        if not (self.follows and leader):
            states = runner.walk(block, state, 0, lambda at, _: truth(at in self.cuts))
            return {self.cuts.index(at): each for at, each in states.items()}
        guards = {header: arrival.guard for header, arrival in leader.arrivals.items()}
        chase = Chase(self.follows, block == 0, guards, leader.outcome.records, runner.stepper.records)
        states = runner.walk(block, state, self.follows.rounds, chase.stops)
        return {header: states[at].fork(when) for header, when in guards.items() if (at := self.cuts[header]) in states}

    def _half(self, runner: Runner, states: Mapping[int, State]) -> Half:
        arrivals = {}
        for header, state in states.items():
            read = {
                name: runner.side.read(value, state.guard)
                for name, value in state.values.items()
                if name not in self.kept
            }
            lanes = {slot: read[slot[1]][slot[2]] for slot in self.slots(header)}
            arrivals[header] = Arrival(state.guard, lanes, state.components)
        return Half(runner.finish(), arrivals)


def cut(rewrite: Rewrite, plan: Plan, budget: Budget) -> tuple[list[Segment], Cutter, Cutter, Term]:
    """The segments, the entry's first; the two sides; and the inputs that a property rules out."""
    world, excluded = open_world(rewrite, budget)
    aligned = plan.alignment
    source_follows = bool(aligned and aligned.source_follows)
    source = Cutter(rewrite.source, source_side(rewrite, world, excluded), budget, aligned if source_follows else None)
    ours = None if source_follows else source.from_entry()
    side = target_side(rewrite, source.entry.finish())
    target = Cutter(rewrite.target, side, budget, None if source_follows else aligned)
    theirs = target.from_entry(ours)
    if len(source.cuts) != len(target.cuts):
        raise Undecided("the two sides have different numbers of loops")
    segments = [_segment(None, TRUE, {}, {}, ours or source.from_entry(theirs), theirs)]
    for header in range(len(source.cuts)):
        start, drawn = {}, {}
        types = source.slots(header) | target.slots(header)
        for slot, type_ in types.items():
            # One name for all, so that the two sides' terms have one shape.
            info = Variable("state", None, type_.hint)
            if (header, slot) in plan.sets or (header, slot) in plan.covers:
                read = plan.covers.get((header, slot), slot)
                marks = READING | (MIDDLE if slot[0] == "target" else LATE)
                drawn[slot] = variable(types[read].width + 1, marks, Variable(f"set {header} {read}", is_from_set=True))
                lane = plan.covering(type_, as_lane(types[read], drawn[slot]))
                if slot[0] == "source":
                    lane.poison = or_(lane.is_poison, apply(f"poison for {header} {slot}", 1, (drawn[slot],)))
                start[slot] = lane
            else:
                start[slot] = Scalar(type_, variable(type_.width, OUTER, info), variable(1, OUTER, Variable("poison")))
        # Not `TRUE`, or a check in the loop would settle an input for runs that never get there.
        reached = variable(1, OUTER, Variable("reached"))
        ours = None if source_follows else source.from_header(header, reached, start, plan)
        theirs = target.from_header(header, reached, start, plan, ours)
        ours = ours or source.from_header(header, reached, start, plan, theirs)
        segments.append(_segment(header, reached, start, drawn, ours, theirs))
    return segments, source, target, excluded


def _segment(
    header: int | None,
    premise: Term,
    start: Mapping[Slot, Scalar],
    drawn: Mapping[Slot, Term],
    source: Half,
    target: Half,
) -> Segment:
    match = matching(source.outcome, target.outcome)
    ours, theirs = source.outcome, target.outcome
    if ours.heap and theirs.heap:
        both = [(each, target.arrivals[at]) for at, each in source.arrivals.items() if at in target.arrivals]
        match += kept_in_step(ours.heap, theirs.heap, [(and_(a.guard, b.guard), a.log, b.log) for a, b in both])
        ours, theirs, match, _ = with_memory(ours, theirs, match, compares=True)
    source = Half(replace(ours, notes=ours.side.notes()), source.arrivals)
    target = Half(replace(theirs, notes=theirs.side.notes()), target.arrivals)
    return Segment(header, premise, start, drawn, source, target, match)
