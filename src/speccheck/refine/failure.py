"""Once a rewrite is refuted: make the inputs plain if they can be, and say how the check fails at them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from speccheck.execute.calls import is_oddity
from speccheck.execute.inputs import World
from speccheck.model.language.values import Scalar
from speccheck.refine.claim import Lanes, compared, equal, refined
from speccheck.refine.counterexample import counterexample, describe_inputs
from speccheck.refine.gate import Finding
from speccheck.refine.instances import decide_at, with_functions
from speccheck.refine.result import Failure
from speccheck.refine.rewrite import Runs
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Claim, Goal, Refutation
from speccheck.solve.forall import tabulated
from speccheck.solve.shrink import shrink
from speccheck.term.arithmetic import eq
from speccheck.term.evaluate import Assignment
from speccheck.term.logic import and_, any_of, not_, or_
from speccheck.term.node import LATE, READING, Term, const, sibling, variables
from speccheck.term.rewrite import substitute

# Where only undef or poison refutes a rewrite, the search for plain inputs is a whole proof, and may be slow.
_SECONDS_FOR_PLAIN_INPUTS = 2.0


def explained(finding: Finding, runs: Runs, found: Refutation, budget: Budget) -> Finding:
    with budget.aside():
        found = plainest(runs.claim(), found, runs.world, budget)
        failure, shown = _classified(runs, found, budget)
    with budget.stage("tracing"):
        example = counterexample(shown, runs.source, runs.target, varies=failure == "undef")
    return replace(finding, failure=failure, counterexample=replace(example, inputs=describe_inputs(runs.world, found)))


def plainest(claim: Claim, found: Refutation, world: World, budget: Budget) -> Refutation:
    """Shrinking keeps to the goal that failed. If that leaves undef or poison, another goal may fail without."""
    found = shrink(found, world.variables(), budget)
    odd_results = (any(table.values()) for (name, *_), table in found.assignment.tables.items() if is_oddity(name))
    if any(map(found.assignment.value, world.oddities())) or any(odd_results):
        claim = with_functions(claim, lambda use: const(use.width, 0) if is_oddity(use.data[0]) else use)
        with suppress(Undecided), budget.slice(min(budget.left() / 4, _SECONDS_FOR_PLAIN_INPUTS)):
            if plain := decide_at(claim, dict.fromkeys(world.oddities(), 0), budget):
                return shrink(plain, world.variables(), budget)
    return found


def _classified(runs: Runs, found: Refutation, budget: Budget) -> tuple[Failure, Refutation]:
    """The first kind of failure that applies at these inputs, with a run that shows it."""
    inputs, tables = {var: found.assignment.value(var) for var in runs.world.variables()}, found.assignment.tables
    for kind, match in _weaker_matches(runs):
        claim = with_functions(runs.claim(match), lambda use: tabulated(use, found.assignment))
        with suppress(Undecided), budget.slice(budget.left() / 2):
            if shown := decide_at(claim, inputs, budget):
                return kind, replace(shown, assignment=Assignment(shown.assignment.values, tables))
    return "value", found


def _weaker_matches(runs: Runs) -> Iterator[tuple[Failure, list[Goal]]]:
    """Each asks for more than the one before, and fails only in its own way or in an earlier one."""
    lanes = list(compared(runs.source, runs.target))
    yield "ub", []
    yield "poison", [refined(each) for each in lanes]
    if any(each.target.bits.marks & READING for each in lanes):
        yield "undef", [_no_more_undefined(runs, each) for each in lanes]


def _no_more_undefined(runs: Runs, lanes: Lanes) -> Goal:
    """Two readings of the target may differ only if two runs of the source do."""
    ours, theirs = lanes.source, lanes.target
    if not theirs.bits.marks & READING:
        return refined(lanes)
    our_bits, our_poison, is_allowed = _again(LATE, ours.bits, ours.is_poison, runs.source.notes.constraint)
    their_bits, their_poison = _again(READING, theirs.bits, theirs.is_poison)
    varies = and_(is_allowed, or_(our_poison, not_(eq(ours.bits, our_bits))))
    steady = equal(runs.source, lanes.same, theirs, Scalar(theirs.type, their_bits))
    goal = refined(lanes, any_of((varies, their_poison, steady)))
    return Goal(goal.holds, [*goal.pairs, (our_bits, their_bits)])


def _again(marks: int, *terms: Term) -> list[Term]:
    """With new variables in place of those that have these marks."""
    return substitute(terms, {var: sibling(var, var.marks) for var in variables(terms, marks)}, marks)
