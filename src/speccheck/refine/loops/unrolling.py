"""Functions with loops: prove by induction, refute by unrolling, and otherwise say how far was looked."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from speccheck.execute.inputs import Input, InputLane, World
from speccheck.execute.validate import instructions_of
from speccheck.ir.function import Bits
from speccheck.ir.types import IntType, lane_types
from speccheck.refine.gate import prove, refute
from speccheck.refine.loops.induction import holds_by_induction
from speccheck.refine.rewrite import Finding, Rewrite, Runs, run_both
from speccheck.solve.budget import Budget, OutOfTime, Undecided
from speccheck.solve.claims import decide
from speccheck.term.node import FALSE, Term, const

_BEFORE_INDUCTION = 1
_DEEPEST = 256
_LONGEST_RUN = 20_000


def check_loops(rewrite: Rewrite, runs: Runs, budget: Budget) -> Finding:
    """`runs` are the rewrite's own, at its bound. Raises `Undecided` if not even those can be checked."""
    reached = None
    try:
        while rewrite.bound <= _DEEPEST:
            had = budget.left()
            with suppress(OutOfTime), budget.slice(had / (3 if rewrite.bound <= _BEFORE_INDUCTION else 1)):
                if finding := refute(rewrite, runs, budget):
                    return finding
                reached = rewrite.bound
                if not runs.can_be_cut or not decide(runs.claim(rewrite.through, cuts_match=False), budget):
                    return prove(rewrite, runs, budget)
            # Twice the rounds would not fit either, and a worker that overruns loses the refutation that it has.
            if rewrite.through != "value" and budget.left() < had / 2:
                raise OutOfTime
            if rewrite.bound == _BEFORE_INDUCTION and (finding := _without_unrolling(rewrite, budget)):
                return finding
            rewrite = replace(rewrite, bound=2 * rewrite.bound or 1)
            runs = run_both(rewrite, budget)
    except OutOfTime:
        if reached is None:
            raise
    except Undecided:
        if finding := _without_unrolling(rewrite, budget):
            return finding
        raise
    return Finding("bounded", message=f"no counterexample within the loop bound of {reached} back edges")


def _without_unrolling(rewrite: Rewrite, budget: Budget) -> Finding | None:
    with suppress(Undecided), budget.slice(budget.left() * 0.6):
        if holds_by_induction(rewrite, budget):
            budget.settled_by = "induction"
            return Finding("proved", message="by induction")
    # With constant arguments, terms fold as they are built, so a run can be far longer than a solver could follow.
    with suppress(Undecided), budget.slice(budget.left() * 0.6):
        for value in _long_counts(rewrite) if rewrite.setup is None else ():
            fixed = replace(rewrite, setup=partial(_all_arguments, rewrite, value), bound=4 * value)
            if finding := refute(fixed, run_both(fixed, budget), budget):
                return replace(finding, may_fail_earlier=True)
    return None


def _long_counts(rewrite: Rewrite) -> Iterator[int]:
    """Arguments that would take a counter just past each constant of the two functions."""
    operands = (x for side in (rewrite.source, rewrite.target) for each in instructions_of(side) for x in each.operands)
    constants = {x.value for x in operands if isinstance(x, Bits) and isinstance(x.type, IntType)}
    return (value + 3 for value in sorted(constants) if 8 < value < _LONGEST_RUN)


def _all_arguments(rewrite: Rewrite, value: int, world: World) -> Term:
    for position, parameter in enumerate(rewrite.source.parameters):
        types = lane_types(parameter.type, world.vscale)
        lanes = [InputLane(lane, const(lane.width, value), FALSE, None) for lane in types]
        world.inputs[position] = Input(parameter.name, parameter.type, lanes)
    return FALSE
