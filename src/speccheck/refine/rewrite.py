"""A rewrite, the runs of its two sides, and what a check finds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from speccheck.execute.inputs import World
from speccheck.execute.outcome import Outcome
from speccheck.execute.run import execute
from speccheck.execute.side import SOURCE, TARGET, Approximation, Side
from speccheck.ir.function import Function
from speccheck.model.semantics.model import Model
from speccheck.record import record
from speccheck.refine import goals
from speccheck.refine.mismatches import refuse_mismatched_calls
from speccheck.refine.result import Counterexample, Failure, Verdict
from speccheck.solve.budget import Budget
from speccheck.solve.claims import Claim
from speccheck.term.logic import or_
from speccheck.term.node import FALSE, Term


@record
class Finding:
    verdict: Verdict
    failure: Failure | None = None
    counterexample: Counterexample | None = None
    message: str = ""
    may_fail_earlier: bool = False
    """Whether more time, a longer run or another `vscale` could show an earlier kind of failure."""


Setup = Callable[[World], Term]
"""Declares a property's flags and constants in a new world, and gives the inputs that its `given` rules out."""


@record
class Rewrite:
    source: Function
    target: Function
    model: Model
    setup: Setup | None = None
    vscale: int = 1
    without_undef: bool = False
    bound: int = 0
    """How many back edges a run may take."""
    target_model: Model | None = None
    """Where the target runs under another wording than the source, on the same inputs."""
    through: goals.Through = "value"
    """The last kind of failure that counts."""
    pins_arguments: bool = False
    """Whether the target's unobserved calls take one reading of their arguments, which is sound only for refuting."""


@record
class Runs:
    """Both sides, executed on the same inputs."""

    source: Outcome
    target: Outcome
    excluded: Term

    @property
    def world(self) -> World:
        return self.source.side.world

    @property
    def can_be_cut(self) -> bool:
        return or_(self.source.cut, self.target.cut) is not FALSE

    def claim(self, through: goals.Through = "value", *, cuts_match: bool = True) -> Claim:
        claim = goals.refinement(self.source, self.target, through, cuts_match=cuts_match)
        return goals.without_settled(replace(claim, excuse=or_(self.excluded, claim.excuse)), self.world)


def new_sides(rewrite: Rewrite, source: Approximation, target: Approximation) -> tuple[Side, Side, Term]:
    world = World(rewrite.model, rewrite.vscale, rewrite.without_undef)
    excluded = rewrite.setup(world) if rewrite.setup else FALSE
    ours = Side(world, SOURCE, big_endian=rewrite.source.big_endian, approximation=source)
    # The copy shares the world's tables, and so its inputs.
    world = replace(world, model=rewrite.target_model) if rewrite.target_model else world
    theirs = Side(world, TARGET, big_endian=rewrite.target.big_endian, approximation=target)
    theirs.pins_arguments = rewrite.pins_arguments
    return ours, theirs, excluded


def run_both(
    rewrite: Rewrite, budget: Budget, source: Approximation = "ignore", target: Approximation = "ignore"
) -> Runs:
    with budget.stage("building terms"):
        ours, theirs, excluded = new_sides(rewrite, source, target)
        # The source goes first: the inputs that it settles need no readings in the target.
        first = execute(rewrite.source, ours, budget, rewrite.bound)
        runs = Runs(first, execute(rewrite.target, theirs, budget, rewrite.bound), excluded)
    refuse_mismatched_calls(runs.source, runs.target, budget)
    return runs
