"""A rewrite, and the runs of its two sides."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from speccheck.execute.doubts import Doubt, Remedy
from speccheck.execute.inputs import Notes, World
from speccheck.execute.memory.uses import uses_records
from speccheck.execute.outcome import Outcome
from speccheck.execute.run import execute
from speccheck.execute.side import SOURCE, TARGET, Side
from speccheck.ir.function import Function
from speccheck.model.semantics.model import Model
from speccheck.record import record
from speccheck.refine.callees import bound_alike, refuse_mismatched_calls, without_repeats
from speccheck.refine.claim import matching, refinement
from speccheck.refine.hints import hinted, settled_by
from speccheck.refine.instances import for_every_function
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Claim, Goal, decide
from speccheck.solve.satisfy import satisfy
from speccheck.term.logic import or_
from speccheck.term.node import FALSE, TRUE, Term

if TYPE_CHECKING:
    from speccheck.refine.memory.contents import Difference

Setup = Callable[[World], Term]
"""Declares a property's flags and constants in a new world, and gives the inputs that its `given` rules out."""

_SECONDS_FOR_A_DOUBT = 0.5


@record
class Rewrite:
    source: Function
    target: Function
    model: Model
    setup: Setup | None = None
    vscale: int = 1
    bound: int = 0
    """How many back edges a run may take."""
    target_model: Model | None = None
    """Where the target runs under another wording than the source, on the same inputs."""
    doubts: tuple[Doubt, ...] = ()
    """Those that the text itself raises."""
    remedies: frozenset[Remedy] = frozenset()
    withholds_vscale: bool = False
    compares_memory: bool = True
    """False for an example, which speaks only of the result."""
    compares_unmodelled: bool = True
    """False for a law, whose two sides are one instruction with nothing round it."""

    def with_remedies(self, *remedies: Remedy | None) -> Rewrite:
        return replace(self, remedies=self.remedies.union(filter(None, remedies)))

    def with_calls_bound_alike(self) -> Rewrite:
        source, doubts = bound_alike(self.source, self.target, self.model)
        source, more = without_repeats(source, self.target, self.model)
        return replace(self, source=source, doubts=self.doubts + doubts + more)


@record
class Runs:
    """Both sides, executed on the same inputs. For a fact, they are one run."""

    rewrite: Rewrite
    source: Outcome
    target: Outcome
    excluded: Term
    match: Sequence[Goal]
    """What must hold of a run that has no UB."""
    doubts: Sequence[Doubt] = ()
    in_memory: Sequence[Difference] = ()
    """The bytes and objects that `match` compares."""

    @property
    def world(self) -> World:
        return self.source.side.world

    @property
    def notes(self) -> list[Notes]:
        return [*(notes() for notes in self.world.premises), self.source.notes, self.target.notes]

    @property
    def unknown_functions(self) -> set[str]:
        return {name for each in self.notes for name in each.unknown_functions}

    @property
    def can_be_cut(self) -> bool:
        return or_(self.source.cut, self.target.cut) is not FALSE

    def claim(self, match: Sequence[Goal] | None = None, *, cuts_match: bool = True) -> Claim:
        """That the target refines the source, ready for the solver."""
        match = self.match if match is None else match
        return self.prepared(refinement(self.source, self.target, self.excluded, match, cuts_match=cuts_match))

    def prepared(self, claim: Claim) -> Claim:
        claim = hinted(claim, self.source, self.target)
        names = self.unknown_functions if Remedy.EVERY_FUNCTION in self.rewrite.remedies else ()
        return for_every_function(claim, names) if names else claim


def open_world(rewrite: Rewrite, budget: Budget) -> tuple[World, Term]:
    """A world with the property's flags and constants, and the inputs that its `given` rules out."""
    world = World(
        rewrite.model, rewrite.vscale, rewrite.remedies, not budget.settings.reference, rewrite.withholds_vscale
    )
    world.table.is_in_use = uses_records(rewrite.source) or uses_records(rewrite.target)
    for function in (rewrite.source, rewrite.target):
        world.table.declare(function)
    return world, rewrite.setup(world) if rewrite.setup else FALSE


def is_vacuous(rewrite: Rewrite, budget: Budget) -> bool:
    _, excluded = open_world(rewrite, budget)
    return excluded is not FALSE and not decide(Claim(excluded, [Goal(FALSE)]), budget)


def source_side(rewrite: Rewrite, world: World, excluded: Term) -> Side:
    return Side(world, SOURCE, big_endian=rewrite.source.layout.big_endian, settled=settled_by(excluded, world))


def target_side(rewrite: Rewrite, source: Outcome) -> Side:
    """The inputs that the source has settled need no readings in the target."""
    world = source.side.world
    # The copy shares the world's tables, and so its inputs.
    world = replace(world, model=rewrite.target_model) if rewrite.target_model else world
    side = Side(world, TARGET, big_endian=rewrite.target.layout.big_endian, settled=source.notes.settled)
    side.checked.update(source.notes.checked)
    return side


def run_both(rewrite: Rewrite, budget: Budget) -> Runs:
    def attempt(rewrite: Rewrite) -> Runs:
        world, excluded = open_world(rewrite, budget)
        source = execute(rewrite.source, source_side(rewrite, world, excluded), budget, rewrite.bound)
        target = execute(rewrite.target, target_side(rewrite, source), budget, rewrite.bound)
        refuse_mismatched_calls(source, target, budget)
        match, in_memory = matching(source, target), list["Difference"]()
        if source.heap:
            from speccheck.refine.memory.pairing import with_memory

            source, target, match, in_memory = with_memory(source, target, match, compares=rewrite.compares_memory)
        # Comparing evaluates clauses too, which may add to a side's notes.
        source, target = (replace(run, notes=run.side.notes()) for run in (source, target))
        return Runs(rewrite, source, target, excluded, match, in_memory=in_memory)

    return _with_doubts(rewrite.with_calls_bound_alike(), attempt, budget)


def run_alone(rewrite: Rewrite, budget: Budget, facts: Callable[[Outcome], Sequence[Term]] = lambda _: ()) -> Runs:
    """Every run of the source, which is executed as a target is."""

    def attempt(rewrite: Rewrite) -> Runs:
        world, excluded = open_world(rewrite, budget)
        side = Side(world, TARGET, big_endian=rewrite.source.layout.big_endian, settled=settled_by(excluded, world))
        run = execute(rewrite.source, side, budget, rewrite.bound)
        goals = [Goal(each) for each in facts(run)]
        if run.heap:
            from speccheck.refine.memory.pairing import alone

            alone(run, goals)
        run = replace(run, notes=side.notes())
        return Runs(rewrite, run, run, excluded, goals)

    return _with_doubts(rewrite, attempt, budget)


def _with_doubts(rewrite: Rewrite, attempt: Callable[[Rewrite], Runs], budget: Budget) -> Runs:
    """A doubt that is sound in neither direction would make any answer useless, so its remedy is taken at once."""
    with budget.stage("building terms"):
        runs = attempt(rewrite)
    doubts = possible([*rewrite.doubts, *(doubt for each in runs.notes for doubt in each.doubts)], budget)
    remedied = rewrite.with_remedies(*(doubt.remedy for doubt in doubts if doubt.sound_for == "neither"))
    if remedied.remedies != rewrite.remedies:
        return _with_doubts(remedied, attempt, budget)
    return replace(runs, doubts=doubts)


def possible(doubts: Iterable[Doubt], budget: Budget) -> list[Doubt]:
    """Without those whose condition can never hold."""

    def may_hold(condition: Term) -> bool:
        try:
            with budget.aside(), budget.slice(_SECONDS_FOR_A_DOUBT):
                return satisfy(condition, budget) is not None
        except Undecided:
            return True

    return [doubt for doubt in dict.fromkeys(doubts) if doubt.when is TRUE or may_hold(doubt.when)]
