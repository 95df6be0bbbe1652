"""Decide whether a target refines a source."""

from __future__ import annotations

from dataclasses import replace

from speccheck.execute.flow import flow_of
from speccheck.refine.asking import check_within_bound
from speccheck.refine.byte_order import in_each_byte_order
from speccheck.refine.gate import Finding, judge
from speccheck.refine.mismatches import compare_unmodelled
from speccheck.refine.rewrite import Rewrite, Setup
from speccheck.refine.scalable import at_each_vscale
from speccheck.solve.budget import Budget, Undecided

__all__ = ["Finding", "Rewrite", "Setup", "check_refinement"]

# Small functions always take the full route, so that checking one against itself still tests the checker.
_LARGE = 200


def check_refinement(rewrite: Rewrite, budget: Budget) -> Finding:
    """Raises `Unsupported`, and `InputError` for a fault in the semantics."""
    if rewrite.compares_unmodelled and (doubts := compare_unmodelled(rewrite.source, rewrite.target, rewrite.model)):
        rewrite = replace(rewrite, doubts=(*rewrite.doubts, *doubts))
    is_large = sum(len(block.instructions) for block in rewrite.source.blocks) > _LARGE
    if is_large and (unchanged := _unchanged(rewrite, budget)):
        return unchanged

    def check(rewrite: Rewrite) -> Finding:
        return at_each_vscale(rewrite, lambda each: _check(each, budget), budget)

    finding = in_each_byte_order(rewrite, check)
    if finding.verdict not in ("unknown", "bounded"):
        return finding
    if unchanged := _unchanged(rewrite, budget):
        return unchanged
    if not rewrite.target_model and any(doubt.about in rewrite.model.rewriting.carriers for doubt in finding.doubts):
        from speccheck.refine.rewriting.check import by_rewriting

        return by_rewriting(rewrite, lambda each: in_each_byte_order(each, check), budget) or finding
    return finding


def _check(rewrite: Rewrite, budget: Budget) -> Finding:
    sides = (rewrite.source, rewrite.target)
    try:
        if any(len(side.blocks) > 1 and flow_of(side, rewrite.model.syntax).headers for side in sides):
            from speccheck.refine.loops.unrolling import check_loops

            return check_loops(rewrite, budget)
        return check_within_bound(rewrite, budget)
    except Undecided as error:
        return Finding("unknown", message=str(error))


def _unchanged(rewrite: Rewrite, budget: Budget) -> Finding | None:
    """A function refines itself, unless a wording compares values in a way that is not reflexive."""
    from speccheck.refine.identical import are_identical, is_reflexive

    if budget.settings.reference or rewrite.target_model or not are_identical(rewrite.source, rewrite.target):
        return None
    if not is_reflexive(rewrite.model):
        return None
    return judge(rewrite.doubts, holds=True, note="the two sides are the same")
