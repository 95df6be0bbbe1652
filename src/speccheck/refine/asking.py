"""Put one claim to the solver and its answer to the gate. Where a doubt stands in the way, try its remedy."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from speccheck.execute.doubts import Remedy
from speccheck.refine.gate import Finding, judge
from speccheck.refine.instances import with_functions
from speccheck.refine.rewrite import Rewrite, Runs, run_both
from speccheck.solve.budget import Budget, OutOfTime, Undecided
from speccheck.solve.claims import Claim, Goal, Refutation, decide
from speccheck.term.node import FALSE, TRUE, const

_SECONDS_FOR_A_NOTE = 0.1


class Statement(Protocol):
    def __call__(self, *, cuts_match: bool) -> Claim: ...


def ask(runs: Runs, claim: Statement, budget: Budget) -> tuple[Finding, Refutation | None]:
    """The refutation comes back only if the gate lets it through. Raises `Undecided`."""
    found, doubts = decide(claim(cuts_match=True), budget), runs.doubts
    if not found and runs.can_be_cut:
        with suppress(OutOfTime):
            if not decide(claim(cuts_match=False), budget):
                doubts = [doubt for doubt in doubts if not doubt.is_bound]
    finding = judge(doubts, holds=found is None)
    return finding, found if finding.verdict == "refuted" else None


def with_remedies(rewrite: Rewrite, attempt: Callable[[Rewrite], Finding]) -> Finding:
    """If no remedy decides it, the first attempt says best what it hangs on."""
    first = finding = attempt(rewrite)
    while (remedies := [doubt.remedy for doubt in finding.doubts if not doubt.is_bound]) and all(remedies):
        remedied = rewrite.with_remedies(*remedies)
        if remedied.remedies == rewrite.remedies:
            break
        rewrite, finding = remedied, attempt(remedied)
        first = finding if all(doubt.is_shortcut for doubt in first.doubts) else first
    return first if finding.verdict == "unknown" else finding


def check_within_bound(rewrite: Rewrite, budget: Budget) -> Finding:
    """Refinement at one `vscale`, byte order and loop bound. Raises `Undecided`."""

    def attempt(rewrite: Rewrite) -> Finding:
        runs = run_both(rewrite, budget)
        if _holds_for_constant_functions(runs, budget):
            return judge(runs.doubts, holds=True)
        finding, found = ask(runs, runs.claim, budget)
        if found:
            # Most pairs are proved, and a cold start is mostly imports.
            from speccheck.refine.failure import explained

            return explained(finding, runs, found, budget)
        if finding.verdict == "proved" and _always_ub(runs, budget):
            return replace(finding, message="the source always has UB")
        return finding

    return with_remedies(rewrite, attempt)


def _holds_for_constant_functions(runs: Runs, budget: Budget) -> bool:
    """Then no counterexample is one for every function, which is far slower to show in general."""
    names = runs.unknown_functions
    if not names or Remedy.EVERY_FUNCTION not in runs.rewrite.remedies or not runs.world.takes_shortcuts:
        return False
    claim = replace(runs, rewrite=replace(runs.rewrite, remedies=frozenset())).claim()
    with suppress(Undecided), budget.slice(budget.left() / 4):
        return not decide(
            with_functions(claim, lambda use: const(use.width, 1) if use.data[0] in names else use), budget
        )
    return False


def _always_ub(runs: Runs, budget: Budget) -> bool:
    ub = runs.source.ub
    if ub is FALSE or ub is TRUE:
        return ub is TRUE
    with suppress(Undecided), budget.aside(), budget.slice(_SECONDS_FOR_A_NOTE):
        return decide(runs.prepared(Claim(ub, [Goal(FALSE)])), budget) is None
    return False
