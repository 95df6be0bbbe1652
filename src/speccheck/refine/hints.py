"""Make a claim quicker to decide without changing whether it holds. `--reference` uses none of this."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle

from speccheck.execute.inputs import Notes, World
from speccheck.execute.outcome import Outcome
from speccheck.refine.instances import mapped
from speccheck.solve.claims import Claim, Goal
from speccheck.term.arithmetic import eq
from speccheck.term.logic import conjuncts, not_, or_
from speccheck.term.node import APPLY, Domain, Term, const, variables, walk
from speccheck.term.rewrite import substitute


def hinted(claim: Claim, source: Outcome, target: Outcome) -> Claim:
    if not source.side.world.takes_shortcuts:
        return claim
    if twins := [*source.guesses, *dict.fromkeys(_twin_calls(source, target))]:
        claim = Claim(claim.excuse, [Goal(goal.holds, [*twins, *goal.pairs]) for goal in claim.goals], claim.pairs)
    notes = source.notes
    return mapped(claim, lambda roots: simplified(roots, notes)) if notes.settled or notes.ties else claim


def simplified(roots: list[Term], source: Notes) -> list[Term]:
    """Apply what a run learnt to the terms that it had built before: settled inputs, and frozen choices."""
    masks = {domain.mask: const(domain.mask.width, 0) for domain in source.settled}
    readings = {var: var.data.domain.base for var in variables(roots) if var.data.domain in source.settled}
    return substitute(roots, {**masks, **readings, **source.ties})


def settled_by(excluded: Term, world: World) -> frozenset[Domain]:
    """The inputs that a `given` plainly keeps from being undef."""
    if not world.takes_shortcuts:
        return frozenset()
    certain, settled = set(conjuncts(not_(excluded))), set()
    for lane in (lane for given in world.inputs.values() for lane in given.lanes):
        if lane.domain:
            clear = eq(lane.domain.mask, const(lane.domain.mask.width, 0))
            if clear in certain or or_(lane.poison, clear) in certain:
                settled.add(lane.domain)
    return frozenset(settled)


def _twin_calls(source: Outcome, target: Outcome) -> Iterator[tuple[Term, Term]]:
    """What the source should pass in a call that is not observed, or to an unknown function: what its twin does."""
    callees = {call.callee for call in source.calls if not call.observed} | source.notes.unknown_functions
    uses: dict[object, tuple[list[Term], list[Term]]] = {}
    for position, run in enumerate((source, target) if callees and source is not target else ()):
        lanes = [*run.result, *(lane for call in run.calls for lane in call.arguments)]
        roots = [run.ub, run.returned, run.unwound, *(term for lane in lanes for term in (lane.bits, lane.is_poison))]
        for term in walk(roots, APPLY):
            if term.op == "apply" and not callees.isdisjoint((term.data[0], term.data[0].partition(" ")[0])):
                uses.setdefault(term.data, ([], []))[position].append(term)
    for ours, theirs in uses.values():
        for use, twin in zip(ours, cycle(theirs)):
            yield from zip(use.args, twin.args, strict=True)
