"""Decide whether a target refines a source."""

from __future__ import annotations

from dataclasses import replace

from speccheck.model.catalogue.column import is_as_shipped
from speccheck.model.semantics.reads import recording
from speccheck.model.semantics.schema import COMPARISONS
from speccheck.refine.gate import prove, refute
from speccheck.refine.goals import kinds_before
from speccheck.refine.mismatches import refuse_mismatched_attributes
from speccheck.refine.rewrite import Finding, Rewrite, Runs, Setup, new_sides, run_both
from speccheck.refine.scalable import is_lanewise, vscales
from speccheck.solve.budget import Budget, OutOfTime, Undecided

__all__ = ["Finding", "Rewrite", "Runs", "Setup", "check_refinement", "new_sides", "run_both"]

# Small functions always take the full route, so that checking one against itself still tests the checker.
_LARGE = 200
_UNCHANGED = Finding("proved", message="the two sides are the same")


def check_refinement(rewrite: Rewrite, budget: Budget) -> Finding:
    """Raises `Unsupported`, and `InputError` for a fault in the semantics."""
    refuse_mismatched_attributes(rewrite.source, rewrite.target, rewrite.model)
    if sum(len(block.instructions) for block in rewrite.source.blocks) > _LARGE and _is_unchanged(rewrite):
        return _UNCHANGED
    finding = _at_each_vscale(rewrite, budget)
    if finding.verdict in ("unknown", "bounded") and _is_unchanged(rewrite):
        return _UNCHANGED
    # A caller that hands out slices has other checks to run, whose verdicts matter more than this one's kind.
    return finding if budget.is_sliced else _earliest(rewrite, finding, budget)


def _earliest(rewrite: Rewrite, finding: Finding, budget: Budget) -> Finding:
    """Spend the rest of the time on the kinds of failure before the one that was found."""
    while finding.may_fail_earlier and finding.failure and (kinds := kinds_before(finding.failure)):
        with budget.aside():
            earlier = _at_each_vscale(replace(rewrite, through=kinds[-1]), budget)
        if earlier.counterexample:
            finding = earlier
        elif earlier.message == str(OutOfTime()) and (example := finding.counterexample):
            note = f"{example.note} Time ran out in the search for an earlier kind of failure.".lstrip()
            return replace(finding, counterexample=replace(example, note=note))
        else:
            break
    return finding


def _is_unchanged(rewrite: Rewrite) -> bool:
    """A wording may compare results in a way that is not reflexive."""
    from speccheck.refine.identical import are_identical

    if rewrite.target_model or not are_identical(rewrite.source, rewrite.target):
        return False
    with recording() as reads:
        for key in COMPARISONS:
            rewrite.model.clause(f"options.{key}")
        for name in rewrite.model.uses("options"):
            rewrite.model.text(name)
    return is_as_shipped(reads, rewrite.model)


def _at_each_vscale(rewrite: Rewrite, budget: Budget) -> Finding:
    values, complete = vscales(rewrite.source, rewrite.target, rewrite.model)
    findings = []
    for vscale in values or [1]:
        finding = _at_one_vscale(replace(rewrite, vscale=vscale), budget)
        if example := finding.counterexample:
            if not values:
                return finding
            example = replace(example, inputs=example.inputs | {"vscale": str(vscale)})
            return replace(finding, counterexample=example, may_fail_earlier=True)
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
    try:
        runs = run_both(rewrite, budget)
        if runs.can_be_cut:
            from speccheck.refine.loops.unrolling import check_loops

            return check_loops(rewrite, runs, budget)
        return refute(rewrite, runs, budget) or prove(rewrite, runs, budget)
    except Undecided as doubt:
        return Finding("unknown", message=str(doubt))
