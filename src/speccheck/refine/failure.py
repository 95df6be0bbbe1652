"""Once a rewrite is refuted: make the inputs plain if they can be, and say how the check fails at them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from speccheck.execute.calls import is_oddity
from speccheck.execute.inputs import World
from speccheck.model.language.values import Scalar
from speccheck.refine.claim import Lanes, compared, equal, refined
from speccheck.refine.counterexample import counterexample
from speccheck.refine.gate import Finding
from speccheck.refine.instances import decide_at, mapped, with_functions
from speccheck.refine.result import Failure
from speccheck.refine.rewrite import Runs
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Claim, Goal, Refutation
from speccheck.solve.forall import EXISTENTIAL, satisfy_in_domains, tabulated
from speccheck.solve.matching import Instance
from speccheck.solve.shrink import shrink
from speccheck.term.arithmetic import eq
from speccheck.term.domains import restricted
from speccheck.term.evaluate import Assignment
from speccheck.term.logic import all_of, and_, any_of, not_, or_
from speccheck.term.node import APPLY, LATE, READING, Term, const, sibling, variables
from speccheck.term.rewrite import substitute, transform

# Where only undef or poison refutes a rewrite, the search for plain inputs is a whole proof, and may be slow.
_SECONDS_FOR_PLAIN_INPUTS = 2.0
_SECONDS_FOR_WHOLE_UNDEF = 0.2

_Twinned = Sequence[tuple[Lanes, Instance]]
"""Each pair of lanes that is compared, with the variables of a second reading of the target's."""


def explained(finding: Finding, runs: Runs, found: Refutation, budget: Budget) -> Finding:
    with budget.aside():
        found = plainest(runs.claim(), found, runs.world, budget)
        lanes = [
            (each, _twins(READING, each.target.bits, each.target.is_poison))
            for each in compared(runs.source, runs.target)
        ]
        failure, shown = _classified(runs, found, lanes, budget)
    with budget.stage("tracing"):
        second_readings = [twins for _, twins in lanes if failure == "undef"]
        example = counterexample(found, shown, runs, second_readings)
    return replace(finding, failure=failure, counterexample=example)


def plainest(claim: Claim, found: Refutation, world: World, budget: Budget) -> Refutation:
    found = _without_oddities(claim, found, world, budget)
    if not world.table.is_in_use:
        return found
    from speccheck.refine.memory.explanation import tidied

    lanes = [lane for each in world.inputs.values() for lane in each.lanes if lane.type.space is not None]
    pointers = {term for lane in lanes for term in (lane.base, lane.hidden)}
    return tidied(found, [var for var in world.variables() if var not in pointers], budget)


def _without_oddities(claim: Claim, found: Refutation, world: World, budget: Budget) -> Refutation:
    """Shrinking keeps to the goal that failed. If that leaves undef or poison, another goal may fail without."""
    found = shrink(found, world.variables(), budget)
    odd_results = (any(table.values()) for (name, *_), table in found.assignment.tables.items() if is_oddity(name))
    if any(map(found.assignment.value, world.oddities())) or any(odd_results):
        tame = with_functions(claim, lambda use: const(use.width, 0) if is_oddity(use.data[0]) else use)
        with suppress(Undecided), budget.slice(min(budget.left() / 4, _SECONDS_FOR_PLAIN_INPUTS)):
            if plain := decide_at(tame, dict.fromkeys(world.oddities(), 0), budget):
                return shrink(plain, world.variables(), budget)
    return _wholly_undef(claim, found, world, budget)


def _wholly_undef(claim: Claim, found: Refutation, world: World, budget: Budget) -> Refutation:
    """`undef` is easier to read than a number with some undef bits, though it may fail in other readings."""
    values = {var: found.assignment.value(var) for var in world.oddities()}
    widened = {var: (1 << var.width) - 1 if value else 0 for var, value in values.items()}
    if widened != values:
        with suppress(Undecided), budget.slice(min(budget.left() / 4, _SECONDS_FOR_WHOLE_UNDEF)):
            if whole := decide_at(claim, widened, budget):
                return shrink(whole, [var for var in world.variables() if var not in widened], budget)
    return found


def _classified(runs: Runs, found: Refutation, lanes: _Twinned, budget: Budget) -> tuple[Failure, Refutation]:
    """The first kind of failure that applies at these inputs, with a run that shows it."""
    inputs, tables = {var: found.assignment.value(var) for var in runs.world.variables()}, found.assignment.tables
    for kind, match in _weaker_matches(runs, lanes):
        claim = with_functions(runs.claim(match), lambda use: tabulated(use, found.assignment))
        with suppress(Undecided), budget.slice(budget.left() / 2):
            if kind == "undef" and _holds_for_two_runs(claim, match, inputs, found.assignment, budget):
                continue
            if shown := decide_at(claim, inputs, budget):
                return kind, replace(shown, assignment=Assignment(shown.assignment.values, tables))
    return "value", found


def _holds_for_two_runs(
    claim: Claim, match: Sequence[Goal], inputs: Mapping[Term, int], functions: Assignment, budget: Budget
) -> bool:
    """Try two fixed runs of the source that differ. Sound for proving, and far quicker than guessing terms for them."""
    # The first hint of a lane has the source's bits, and the third has those of its second run.
    differing = [not_(eq(goal.pairs[0][0], goal.pairs[2][0])) for goal in match if goal.pairs[2:]]
    held = [eq(var, const(var.width, value)) for var, value in inputs.items()]
    for wish in dict.fromkeys((all_of(differing), any_of(differing))):
        (wish,) = transform([wish], lambda term: tabulated(term, functions), APPLY)
        if two := satisfy_in_domains(all_of([wish, *held]), budget):
            free = variables([claim.failure()], EXISTENTIAL)
            fixed = {var: restricted(var, const(var.width, two.value(var))) for var in free}
            return not decide_at(mapped(claim, partial(substitute, replacements=fixed)), inputs, budget)
    return False


def _weaker_matches(runs: Runs, lanes: _Twinned) -> Iterator[tuple[Failure, list[Goal]]]:
    """Each asks for more than the one before, and fails only in its own way or in an earlier one."""
    yield "ub", []
    yield "poison", [refined(each) for each, _ in lanes]
    if any(each.target.bits.marks & READING for each, _ in lanes):
        yield "undef", [_no_more_undefined(runs, each, twins) for each, twins in lanes]


def _no_more_undefined(runs: Runs, lanes: Lanes, twins: Instance) -> Goal:
    """Two readings of the target may differ only if two runs of the source do."""
    ours, theirs = lanes.source, lanes.target
    if not theirs.bits.marks & READING:
        return refined(lanes)
    our_run = (ours.bits, ours.is_poison, runs.source.notes.constraint)
    our_bits, our_poison, is_allowed = substitute(our_run, _twins(LATE, *our_run), LATE)
    their_bits, their_poison = substitute((theirs.bits, theirs.is_poison), twins, READING)
    varies = and_(is_allowed, or_(our_poison, not_(eq(ours.bits, our_bits))))
    steady = equal(runs.source, lanes.same, theirs, Scalar(theirs.type, their_bits))
    goal = refined(lanes, any_of((varies, their_poison, steady)))
    return Goal(goal.holds, [*goal.pairs, (our_bits, their_bits)])


def _twins(marks: int, *terms: Term) -> Instance:
    """A new variable for each in the terms that has these marks."""
    return {var: sibling(var, var.marks) for var in variables(terms, marks)}
