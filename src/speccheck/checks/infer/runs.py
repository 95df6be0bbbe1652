"""The runs of a rewrite that examples are judged by."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from speccheck.execute.doubts import Doubt
from speccheck.execute.flow import instructions_of
from speccheck.execute.side import VscaleWithheld
from speccheck.ir.types import is_scalable
from speccheck.refine.mismatches import compare_unmodelled
from speccheck.refine.rewrite import Rewrite, Runs, run_both
from speccheck.refine.scalable import vscales
from speccheck.solve.budget import Budget

_BACK_EDGES = 16
"""Enough for a loop that counts through an `i4`."""


def runs_to_learn_from(rewrite: Rewrite, budget: Budget) -> Runs:
    """At one `vscale` and one loop bound. Their doubts say what that leaves out."""
    sides = (rewrite.source, rewrite.target)
    rewrite = replace(rewrite, doubts=(*rewrite.doubts, *compare_unmodelled(*sides, rewrite.model)))
    if not any(is_scalable(x.type) for side in sides for step in instructions_of(side) for x in (step, *step.operands)):
        with suppress(VscaleWithheld):
            return _unrolled(replace(rewrite, withholds_vscale=True), budget)
    (least, *others), is_complete = vscales(*sides)
    untried = () if is_complete and not others else (Doubt(f"at vscale {least}", "refuting", is_bound=True),)
    return _unrolled(replace(rewrite, vscale=least, doubts=(*rewrite.doubts, *untried)), budget)


def _unrolled(rewrite: Rewrite, budget: Budget) -> Runs:
    runs = run_both(rewrite, budget)
    return run_both(replace(rewrite, bound=_BACK_EDGES), budget) if runs.can_be_cut else runs
