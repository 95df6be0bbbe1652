"""Decide whether a target refines a source."""

from __future__ import annotations

from dataclasses import replace

from speccheck.checks.loops import check_loops
from speccheck.checks.preconditions import refuse_mismatched_attributes
from speccheck.checks.rewrite import Finding, Rewrite, Runs, Setup, new_sides, run_both
from speccheck.checks.scalable import is_lanewise, vscales
from speccheck.checks.verdicts import prove, refute
from speccheck.solve.budget import Budget, Undecided

__all__ = ["Finding", "Rewrite", "Runs", "Setup", "check_refinement", "new_sides", "run_both"]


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
    try:
        runs = run_both(rewrite, budget)
        if runs.can_be_cut:
            return check_loops(rewrite, runs, budget)
        return refute(rewrite, runs, budget) or prove(rewrite, runs, budget)
    except Undecided as doubt:
        return Finding("unknown", message=str(doubt))
