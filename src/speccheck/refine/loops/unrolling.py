"""Functions with loops: prove by induction, refute by unrolling, and otherwise say how far was looked."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from speccheck.execute.flow import flow_of, instructions_of
from speccheck.execute.inputs import Input, InputLane, World
from speccheck.ir.function import Bits
from speccheck.ir.types import IntType, lane_types
from speccheck.refine.asking import check_within_bound
from speccheck.refine.gate import Finding
from speccheck.refine.loops.alignment import alignments
from speccheck.refine.loops.induction import by_induction
from speccheck.refine.rewrite import Rewrite
from speccheck.solve.budget import Budget, OutOfTime, Undecided
from speccheck.term.node import FALSE, Term, const

_BEFORE_INDUCTION = 1
_BEFORE_ALIGNING = 2
_LONGEST_RUN = 20_000


def check_loops(rewrite: Rewrite, budget: Budget) -> Finding:
    """Raises `Undecided` if not even the first round can be checked."""
    deepest, tried_aligning = None, False
    most = budget.settings.unroll
    while rewrite.bound <= most and budget.left() > 0:
        with suppress(OutOfTime), budget.slice(budget.left() / (1 if tried_aligning else 3)):
            finding = check_within_bound(rewrite, budget)
            if not finding.doubts:
                return finding
            if not any(doubt.is_bound for doubt in finding.doubts):
                deepest = finding
                break
            # More rounds may bring a doubt that fewer did not have, and what was shown of fewer still stands.
            if finding.verdict == "bounded" or not deepest or deepest.verdict != "bounded":
                deepest = finding
        if rewrite.bound == _BEFORE_INDUCTION and (decided := _without_unrolling(rewrite, budget)):
            return decided
        if not tried_aligning and rewrite.bound >= min(_BEFORE_ALIGNING, most):
            tried_aligning = True
            if decided := _out_of_step(rewrite, budget):
                return decided
        rewrite = replace(rewrite, bound=max(min(2 * rewrite.bound, most), rewrite.bound + 1))
    if rewrite.bound <= _BEFORE_INDUCTION and (decided := _without_unrolling(rewrite, budget)):
        return decided
    if not deepest:
        raise OutOfTime
    return deepest


def _without_unrolling(rewrite: Rewrite, budget: Budget) -> Finding | None:
    with suppress(Undecided), budget.slice(budget.left() * 0.6):
        if (finding := by_induction(rewrite, budget)) and finding.verdict == "proved":
            budget.settled_by = "induction"
            return finding
    # With constant arguments, terms fold as they are built, so a run can be far longer than a solver could follow.
    with suppress(Undecided), budget.slice(budget.left() * 0.6):
        for value in _long_counts(rewrite) if rewrite.setup is None else ():
            fixed = replace(rewrite, setup=partial(_all_arguments, rewrite, value), bound=4 * value)
            if (finding := check_within_bound(fixed, budget)).counterexample:
                return finding
    return None


def _out_of_step(rewrite: Rewrite, budget: Budget) -> Finding | None:
    flows = [flow_of(side, rewrite.model.syntax) for side in (rewrite.source, rewrite.target)]
    with suppress(OutOfTime), budget.slice(budget.left() * 0.6):
        for alignment in alignments(*flows):
            with suppress(Undecided), budget.slice(budget.left() * 0.6):
                if (finding := by_induction(rewrite, budget, alignment)) and finding.verdict == "proved":
                    budget.settled_by = "induction"
                    return finding
    return None


def _long_counts(rewrite: Rewrite) -> Iterator[int]:
    """Arguments that would take a counter just past each constant of the two functions."""
    operands = (x for side in (rewrite.source, rewrite.target) for each in instructions_of(side) for x in each.operands)
    constants = {x.value for x in operands if isinstance(x, Bits) and isinstance(x.type, IntType)}
    return (value + 3 for value in sorted(constants) if 8 < value < _LONGEST_RUN)


def _all_arguments(rewrite: Rewrite, value: int, world: World) -> Term:
    for position, parameter in enumerate(rewrite.source.parameters):
        types = lane_types(parameter.type, world.vscale)
        if all(lane.stored_bits == lane.width for lane in types):
            lanes = [InputLane(lane, const(lane.width, value), FALSE, None) for lane in types]
            world.inputs[position] = Input(parameter.name, parameter.type, lanes)
    return FALSE
