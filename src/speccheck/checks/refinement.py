"""Decide whether a target refines a source. This is where a claim's answer becomes a verdict, or is denied one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from speccheck.checks import goals
from speccheck.checks.counterexample import counterexample
from speccheck.checks.preconditions import refuse_mismatched_attributes, refuse_mismatched_calls
from speccheck.checks.result import Counterexample, Failure, Verdict
from speccheck.checks.scalable import is_lanewise, vscales
from speccheck.execute.inputs import World
from speccheck.execute.outcome import Outcome
from speccheck.execute.run import execute
from speccheck.execute.side import SOURCE, TARGET, Approximation, Side
from speccheck.ir.function import Function
from speccheck.model.model import Model
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Claim, Goal, Refutation, decide
from speccheck.solve.forall import escape
from speccheck.solve.shrink import shrink
from speccheck.term.logic import or_
from speccheck.term.node import FALSE, TRUE, Term


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    failure: Failure | None = None
    counterexample: Counterexample | None = None
    message: str = ""


Setup = Callable[[World], Term]
"""Declares a property's flags and constants in a new world, and gives the inputs that its `given` rules out."""


@dataclass(frozen=True, slots=True)
class Rewrite:
    source: Function
    target: Function
    model: Model
    setup: Setup | None = None
    vscale: int = 1
    without_undef: bool = False
    bound: int = 0
    """How many back edges a run may take."""


@dataclass(frozen=True, slots=True)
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
    return ours, Side(world, TARGET, big_endian=rewrite.target.big_endian, approximation=target), excluded


def run_both(
    rewrite: Rewrite, budget: Budget, source: Approximation = "ignore", target: Approximation = "ignore"
) -> Runs:
    with budget.stage("building terms"):
        ours, theirs, excluded = new_sides(rewrite, source, target)
        # The source goes first: the inputs that it settles need no readings in the target.
        first = execute(rewrite.source, ours, budget, rewrite.bound)
        runs = Runs(first, execute(rewrite.target, theirs, budget, rewrite.bound), excluded)
    refuse_mismatched_calls(runs.source, runs.target)
    return runs


def check_refinement(rewrite: Rewrite, budget: Budget) -> Finding:
    """Raises `Unsupported`, and `InputError` for a fault in the semantics."""
    refuse_mismatched_attributes(rewrite.source, rewrite.target, rewrite.model)
    values, complete = vscales(rewrite.source, rewrite.target, rewrite.model)
    findings = []
    for vscale in values or [1]:
        finding = _at_one_vscale(replace(rewrite, vscale=vscale), budget)
        if finding.counterexample:
            extra = {"vscale": str(vscale)} if values else {}
            return replace(
                finding, counterexample=replace(finding.counterexample, inputs=finding.counterexample.inputs | extra)
            )
        findings.append(finding)
    undecided = [finding for finding in findings if finding.verdict != "proved"]
    if undecided or complete:
        return (undecided or findings)[0] if undecided or len(findings) == 1 else Finding("proved")
    try:
        if is_lanewise(run_both(replace(rewrite, vscale=2), budget)):
            return Finding("proved", message="lane by lane, so at every vscale")
    except Undecided as doubt:
        return Finding("unknown", message=str(doubt))
    return Finding("bounded", message=f"no counterexample at vscale {', '.join(map(str, values))}")


def _at_one_vscale(rewrite: Rewrite, budget: Budget) -> Finding:
    from speccheck.checks.loops import check_loops

    try:
        runs = run_both(rewrite, budget)
        if runs.can_be_cut:
            return check_loops(rewrite, runs, budget)
        return refute(rewrite, runs, budget) or prove(rewrite, runs, budget)
    except Undecided as doubt:
        return Finding("unknown", message=str(doubt))


def prove(rewrite: Rewrite, runs: Runs, budget: Budget) -> Finding:
    """For runs whose claim holds, as `refute` has found. Raises `Undecided` where that is no proof."""
    if runs.target.side.merged:
        raise Undecided("the target reads undef in more ways than can be followed, and no counterexample was found")
    if flags := runs.target.side.approximated:
        wrapped = run_both(rewrite, budget, "wrap", "wrap")
        if wrapped.target.side.merged or decide(wrapped.claim(cuts_match=False), budget):
            raise Undecided(f"the answer hangs on {', '.join(sorted(flags))}, which is not modelled")
    return Finding("proved", message="the source always has UB" if _always_ub(runs, budget) else "")


def _always_ub(runs: Runs, budget: Budget) -> bool:
    ub = runs.source.ub
    if ub is FALSE or ub is TRUE:
        return ub is TRUE
    settled_by, queries = budget.settled_by, len(budget.queries)
    try:
        with budget.slice(0.1):
            return decide(goals.without_settled(Claim(ub, [Goal(FALSE)]), runs.world), budget) is None
    except Undecided:
        return False
    finally:
        budget.settled_by = settled_by
        del budget.queries[queries:]


def refute(rewrite: Rewrite, runs: Runs, budget: Budget) -> Finding | None:
    """A refutation, or `None` if the claim holds. Raises `Undecided` if it fails but may fail through a shortcut."""
    found = decide(runs.claim(), budget)
    if found is None:
        return None
    doubts = sorted(runs.source.side.approximated | {name.partition(":")[0] for name in runs.world.unknown_functions})
    if doubts or runs.source.side.merged:
        rewrite = replace(rewrite, without_undef=rewrite.without_undef or runs.source.side.merged)
        runs = run_both(rewrite, budget, source="free")
        found = None if runs.source.side.merged else decide(_certain(runs, "value"), budget)
        if found is None and doubts:
            raise Undecided(f"the answer hangs on {', '.join(doubts)}, which is not modelled")
        if found is None:
            raise Undecided("the source reads undef in more ways than can be followed")
    failure, found = _first_failure(runs, found, budget)
    found = shrink(found, runs.world.variables(), budget)
    with budget.stage("tracing"):
        example = counterexample(found, runs.source, runs.target)
    return Finding("refuted", failure, example)


def _certain(runs: Runs, through: goals.Through) -> Claim:
    claim, names = runs.claim(through), runs.world.unknown_functions
    return goals.for_every_function(claim, names) if names else claim


def _first_failure(runs: Runs, found: Refutation, budget: Budget) -> tuple[Failure, Refutation]:
    settled_by = budget.settled_by
    kinds: tuple[Failure, ...] = ("ub", "poison", "undef")
    try:
        for kind in kinds:
            try:
                with budget.slice(budget.left() / 4):
                    earlier = decide(_certain(runs, kind), budget)
            except Undecided:
                # Whether some other input fails in this way is not known, but this one can still be asked.
                earlier = _at_inputs(_certain(runs, kind), found, budget)
            if earlier:
                return kind, earlier
        return "value", found
    finally:
        budget.settled_by = settled_by


def _at_inputs(claim: Claim, found: Refutation, budget: Budget) -> Refutation | None:
    failure = claim.failure()
    try:
        return (
            replace(found, formula=failure)
            if not found.copies and escape(failure, found.assignment, budget) is None
            else None
        )
    except Undecided:
        return None
