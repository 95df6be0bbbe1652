"""Two claims: the target has UB in no lane unless the source has UB, and any one lane of the result is refined.

The second lets the source pick its readings and choices after it has seen which lane is meant. That is fair only if no
two lanes of the result depend on the same one, which `_chooses_apart` checks.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from speccheck.errors import InputError, Unsupported
from speccheck.execute.doubts import Doubt
from speccheck.execute.endings import end
from speccheck.execute.inputs import World
from speccheck.execute.memory.uses import uses_records
from speccheck.execute.side import SOURCE, TARGET
from speccheck.execute.validate import vscale_range
from speccheck.ir.function import Instruction, Parameter
from speccheck.ir.types import VOID, VectorType
from speccheck.model.language import numbers
from speccheck.model.language.scope import Scope
from speccheck.model.language.values import Mismatch
from speccheck.model.semantics.effect import holds
from speccheck.refine.claim import Lanes, refined
from speccheck.refine.gate import Finding, judge
from speccheck.refine.lanes.indices import Indices, NotSymbolic
from speccheck.refine.lanes.lazy import LazyRun
from speccheck.refine.rewrite import Rewrite, possible
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Claim, Goal, decide
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, any_of, implies, not_, or_
from speccheck.term.node import EARLY, FALSE, LATE, TRUE, Term, variables
from speccheck.term.rewrite import substitute


def for_every_vscale(rewrite: Rewrite, budget: Budget) -> Finding | None:
    """`None` says nothing about the rewrite."""
    sides = (rewrite.source, rewrite.target)
    if rewrite.target_model or not rewrite.model.options.poison_per_lane:
        return None
    if any(len(side.blocks) > 1 or uses_records(side) for side in sides):
        return None
    try:
        safe = _has_no_more_ub(rewrite, budget)
        same = None if safe is None else _refines_any_lane(rewrite, budget, rereads=False)
        if safe is not None and same is None:
            same = _refines_any_lane(rewrite, budget, rereads=True)
    except (NotSymbolic, Mismatch, InputError, Unsupported, Undecided):
        # A clause that needs to know the length, as a reduction does, is a type error here.
        return None
    if safe is None or same is None:
        return None
    finding = judge(possible([*rewrite.doubts, *safe, *same], budget), holds=True, note="at every vscale")
    return finding if finding.verdict == "proved" else None


class _Pair:
    def __init__(self, rewrite: Rewrite, budget: Budget, *, rereads: bool = False) -> None:
        self.budget = budget
        world = World(rewrite.model, vscale=2, takes_shortcuts=False, withholds_vscale=True)
        self.excluded = rewrite.setup(world) if rewrite.setup else FALSE
        if world.tells_lanes_apart:
            raise NotSymbolic
        # What a `given` says of a vector, or of a value made from one, it says at one length. It is left out.
        vectors = [lane for each in world.inputs.values() if isinstance(each.type, VectorType) for lane in each.lanes]
        present = variables([self.excluded])
        mentioned = {*present, *(var.data.domain.base for var in present if var.data.domain)}
        if world.premises or any(
            mentioned & {lane.base, lane.poison, lane.domain and lane.domain.mask} for lane in vectors
        ):
            self.excluded = FALSE
        self.indices = Indices(world, vscale_range(rewrite.source), budget)
        self.source = LazyRun(rewrite.source, SOURCE, self.indices, budget, rereads=rereads)
        self.target = LazyRun(rewrite.target, TARGET, self.indices, budget, rereads=rereads)

    def doubts_if_it_holds(self, goals: Sequence[Goal]) -> list[Doubt] | None:
        ours, theirs = self.source.side.notes(), self.target.side.notes()
        # The lanes that were computed need not agree on the source's choices, so UB that needs one is no excuse.
        excuses = [each for each in self.source.stepper.ub if not each.marks & LATE]
        known = all_of([*self.indices.premises, *self.indices.consistency(), theirs.constraint])
        holds_ = implies(known, or_(any_of(excuses), all_of(goal.holds for goal in goals)))
        if holds_.marks & EARLY or ours.constraint is not TRUE:
            raise NotSymbolic
        claim = Claim(self.excluded, [Goal(holds_, [pair for goal in goals for pair in goal.pairs])])
        return None if decide(claim, self.budget) else [*ours.doubts, *theirs.doubts]


def _has_no_more_ub(rewrite: Rewrite, budget: Budget) -> list[Doubt] | None:
    pair = _Pair(rewrite, budget)
    indices, source, target = pair.indices, pair.source, pair.target
    target.look_everywhere()
    for attributes in (target.function.attributes, *(x.call.function_attributes for x in target.steps if x.call)):
        end(target.stepper, "", TRUE, attributes, returns=TRUE)
    values: list[Parameter | Instruction] = [*source.function.parameters, *source.steps]
    doubts = list(target.side.notes().doubts)
    for ub in dict.fromkeys(each for each in target.stepper.ub if each is not FALSE):
        # The source's UB is sought at the lanes that this hangs on, counted from either end.
        lanes = indices.behind(ub)
        for step in values:
            count = indices.count(source.shape(step))
            mirrored = (numbers.ring("-", numbers.ring("-", count, 1), numbers.unsigned(at)) for at in lanes)
            tried = (
                indices.any_lane(source.shape(step))
                if isinstance(count, int)
                else [*lanes, *map(indices.term, mirrored)]
            )
            for at in tried:
                source.lane(step, at)
        if (more := pair.doubts_if_it_holds([Goal(not_(ub))])) is None:
            return None
        doubts += more
    return doubts


def _refines_any_lane(rewrite: Rewrite, budget: Budget, *, rereads: bool) -> list[Doubt] | None:
    if rewrite.source.type == VOID:
        return []
    pair = _Pair(rewrite, budget, rereads=rereads)
    source, target, same = pair.source, pair.target, rewrite.model.options.same_result
    if not (source.steps[-1].operands and target.steps[-1].operands):
        raise NotSymbolic
    goals, picked = [], pair.indices.any_lane(rewrite.source.type)
    for at in picked:
        (ours,), (theirs,) = (run.lane(run.steps[-1], at) for run in (source, target))
        agree = holds(same, same.run(Scope(source.stepper.context(()), {"source": ours, "target": theirs}, {})))
        goals.append(refined(Lanes(TRUE, ours, theirs, same), agree))
    if not _chooses_apart(source, picked[0], rewrite):
        return None
    # That the target's UB implies the source's is the other claim.
    escape = any_of(target.stepper.ub)
    return pair.doubts_if_it_holds([Goal(or_(escape, goal.holds), goal.pairs) for goal in goals])


def _chooses_apart(source: LazyRun, lane: Term, rewrite: Rewrite) -> bool:
    """Whether each lane in which the source chooses was computed once, and for one lane of the result alone."""
    indices = source.indices
    other = indices.any_lane(rewrite.source.type)[0]
    moved = dict(zip(variables([lane]), variables([other]), strict=True))
    for lanes in source.chooses.values():
        for (a, has_a), (b, has_b) in product(lanes, repeat=2):
            b_there, has_b_there = substitute([b, has_b], moved)
            is_shared = all_of([has_a, has_b_there, eq(a, b_there)])
            if not indices.always(implies(is_shared, eq(lane, other) if a is b else FALSE)):
                return False
    return True
