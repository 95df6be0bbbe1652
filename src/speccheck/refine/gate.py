"""Where a claim's answer becomes `proved` or `refuted`, or is denied that because of a shortcut."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce

from speccheck.refine import goals
from speccheck.refine.result import Failure
from speccheck.refine.rewrite import Finding, Rewrite, Runs, run_both
from speccheck.solve.budget import Budget, OutOfTime, Undecided
from speccheck.solve.claims import Claim, Goal, Refutation, decide
from speccheck.term.arithmetic import eq, neg
from speccheck.term.bits import concat
from speccheck.term.logic import all_of, and_, not_, or_
from speccheck.term.node import FALSE, OUTER, READING, TRUE, const, variables
from speccheck.term.rewrite import substitute

# That no input makes the target alone vary is often far harder to show than the refutation was to find. So a check
# that shares its timeout gives it little.
_SECONDS_FOR_UNDEF = 0.25


def prove(rewrite: Rewrite, runs: Runs, budget: Budget) -> Finding:
    """For runs whose claim holds, as `refute` has found. Raises `Undecided` where that is no proof."""
    if runs.target.side.merged:
        raise Undecided("the target reads undef in more ways than can be followed, and no counterexample was found")
    if flags := runs.target.side.approximated:
        wrapped = run_both(rewrite, budget, "wrap", "wrap")
        if wrapped.target.side.merged or decide(wrapped.claim(rewrite.through, cuts_match=False), budget):
            raise Undecided(f"the answer hangs on {', '.join(sorted(flags))}, which is not modelled")
    return Finding("proved", message="the source always has UB" if _always_ub(runs, budget) else "")


def _always_ub(runs: Runs, budget: Budget) -> bool:
    ub = runs.source.ub
    if ub is FALSE or ub is TRUE:
        return ub is TRUE
    try:
        with budget.aside(), budget.slice(0.1):
            return decide(goals.without_settled(Claim(ub, [Goal(FALSE)]), runs.world), budget) is None
    except Undecided:
        return False


def refute(rewrite: Rewrite, runs: Runs, budget: Budget) -> Finding | None:
    """A refutation, or `None` if the claim holds. Raises `Undecided` if it fails but may fail through a shortcut."""
    found = decide(runs.claim(rewrite.through), budget)
    if found is None:
        return None
    doubts = sorted(runs.source.side.approximated | {name.partition(":")[0] for name in runs.world.unknown_functions})
    if doubts or runs.source.side.merged:
        rewrite = replace(rewrite, without_undef=rewrite.without_undef or runs.source.side.merged)
        runs = run_both(rewrite, budget, source="free")
        is_hopeless = runs.source.side.merged or _holds_for_constant_functions(runs, rewrite.through, budget)
        found = None if is_hopeless else decide(_certain(runs, rewrite.through), budget)
        if found is None and doubts:
            raise Undecided(f"the answer hangs on {', '.join(doubts)}, which is not modelled")
        if found is None:
            raise Undecided("the source reads undef in more ways than can be followed")
    if runs.source.side.passes_a_choice:
        # One reading decides whether a call returns and another gives its result, and no one choice may suit both.
        pinned = run_both(replace(rewrite, pins_arguments=True), budget, runs.source.side.approximation)
        if not decide(_certain(pinned, rewrite.through), budget):
            raise Undecided("the answer hangs on whether a call reads an undef argument once")
    with budget.aside():
        failure, first, is_sure = _first_failure(runs, rewrite.through, found, budget)
    return replace(_explained(runs, failure, first, found, budget), may_fail_earlier=runs.can_be_cut or not is_sure)


def _explained(runs: Runs, failure: Failure, found: Refutation, general: Refutation, budget: Budget) -> Finding:
    """`found` shows that kind of failure, and `general` any kind."""
    # Most pairs are proved, and a cold start is mostly imports.
    from speccheck.refine.counterexample import counterexample, without_undef
    from speccheck.solve.shrink import shrink

    found = shrink(found, runs.world.variables(), budget)
    with budget.stage("tracing"):
        example = counterexample(found, runs.source, runs.target, varies=failure == "undef")
    if failure == "undef" and (plain := without_undef(runs.world, shrink(general, runs.world.variables(), budget))):
        # Readers take a counterexample with undef for the only kind, and a plain one is easier to act on.
        example = replace(example, note=f"{example.note} It also fails at {plain}.")
    return Finding("refuted", failure, example)


def _holds_for_constant_functions(runs: Runs, through: goals.Through, budget: Budget) -> bool:
    """Then no refutation holds for every function, which is far slower to show in general."""
    if not (names := runs.world.unknown_functions):
        return False
    try:
        with budget.slice(budget.left() / 4):
            return decide(goals.with_constant_functions(runs.claim(through), names), budget) is None
    except Undecided:
        return False


def _certain(runs: Runs, through: goals.Through) -> Claim:
    claim, names = runs.claim(through), runs.world.unknown_functions
    return goals.for_every_function(claim, names) if names else claim


def _first_failure(runs: Runs, last: Failure, found: Refutation, budget: Budget) -> tuple[Failure, Refutation, bool]:
    """The kind, a refutation that shows it, and whether these runs are known to have no earlier kind."""
    is_sure = True
    for kind in goals.kinds_before(last):
        claim, is_decided = _certain(runs, kind), True
        try:
            with budget.slice(_SECONDS_FOR_UNDEF if kind == "undef" and budget.is_sliced else budget.left() / 4):
                earlier = (_at_one_undef_bit(claim, budget) if kind == "undef" else None) or decide(claim, budget)
        except Undecided:
            # Whether some other input fails in this way is not known, but this one can still be asked.
            earlier, is_decided = _at_inputs(claim, found, budget), False
        if earlier:
            return kind, earlier, is_sure
        # Each claim includes those before it.
        is_sure = is_decided
    return last, found, is_sure


def _at_one_undef_bit(claim: Claim, budget: Budget) -> Refutation | None:
    """One bit is mostly enough to make a target vary, and it leaves the source few readings to rule out."""
    domains = dict.fromkeys(var.data.domain for var in variables([claim.failure()], READING) if var.data.domain)
    masks = [each.mask for each in domains if each.mask.width > 1]
    if not masks:
        return None
    bits = reduce(concat, masks)
    few = eq(and_(bits, neg(bits)), bits)
    try:
        with budget.slice(budget.left() / 2):
            found = decide(replace(claim, excuse=or_(claim.excuse, not_(few))), budget)
    except OutOfTime:
        return None
    # Shrinking may then make the input wholly undef, which is easier to read.
    return found and replace(found, formula=substitute([found.formula], {few: TRUE})[0])


def _at_inputs(claim: Claim, found: Refutation, budget: Budget) -> Refutation | None:
    failure, assignment = claim.failure(), found.assignment
    fixed = [eq(var, const(var.width, assignment.value(var))) for var in variables([failure], OUTER)]
    # Masks that the formula never mentions would otherwise be widened to suit any reading.
    domains = {var.data.domain for var in variables([failure]) if var.data.domain}
    fixed += [
        eq(part, const(part.width, assignment.value(part))) for each in domains for part in (each.base, each.mask)
    ]
    try:
        with budget.slice(_SECONDS_FOR_UNDEF):
            return decide(replace(claim, excuse=or_(claim.excuse, not_(all_of(fixed)))), budget)
    except Undecided:
        return None
