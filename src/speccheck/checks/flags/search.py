"""Find every largest valid set of flags, learning from each counterexample which other sets it refutes too.

Nothing here assumes that dropping a flag keeps a rewrite valid. A set is passed over only if a counterexample has been
shown to refute it, or if it lies within a set that is proved.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from speccheck.execute.side import Withheld
from speccheck.execute.validate import vscale_range
from speccheck.refine.gate import Finding, judge
from speccheck.refine.instances import mapped
from speccheck.refine.rewrite import Rewrite, run_both
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Claim, Refutation, decide
from speccheck.solve.forall import escape
from speccheck.solve.satisfy import satisfy
from speccheck.term.logic import all_of, and_, any_of, not_, truth
from speccheck.term.node import LATE, OUTER, RARE, TRUE, Term, Variable, sibling, variable, variables
from speccheck.term.rewrite import substitute

Item = TypeVar("Item", bound=Hashable)
Cube = Mapping[Term, bool]
"""The sets that agree with it on these switches."""

_MOST_DOUBTS = 8
_BOUNDS = (0, 2, 8)


@dataclass(slots=True)
class Found(Generic[Item]):
    largest: list[frozenset[Item]] = field(default_factory=list)
    doubts: list[tuple[frozenset[Item], Finding]] = field(default_factory=list)
    """Sets that are neither proved nor refuted. If there are any, larger sets than those found may be valid."""
    checks: int = 0


def largest_sets(
    items: Sequence[Item],
    check: Callable[[frozenset[Item]], tuple[Finding, int]],
    symbolic: Callable[[Mapping[Item, Term], int], Rewrite],
    budget: Budget,
) -> Found[Item]:
    """`check` decides one set, and names the instance that fails. `symbolic` builds that, with the switches."""
    switches = {item: variable(1, OUTER, Variable(f"switch {n}", None, RARE)) for n, item in enumerate(items)}
    found, unexplored = Found[Item](), TRUE
    chosen = frozenset(items)
    try:
        while (cube := _largest_model(unexplored, list(switches.values()), budget)) is not None:
            chosen = frozenset(item for item, switch in switches.items() if cube[switch])
            found.checks += 1
            with budget.slice(budget.left() / 2):
                finding, instance = check(chosen)
            if finding.verdict == "proved":
                found.largest.append(chosen)
                cube = {switch: False for switch, is_on in cube.items() if not is_on}
            elif finding.verdict != "vacuous":
                if finding.verdict != "refuted":
                    found.doubts.append((chosen, finding))
                    if len(found.doubts) == _MOST_DOUBTS:
                        break
                with budget.slice(budget.left() / 3):
                    cube = _widened(symbolic(switches, instance), cube, budget, certain=finding.verdict == "refuted")
            unexplored = and_(unexplored, not_(all_of(_literals(cube))))
    except Undecided as doubt:
        found.doubts.append((chosen, Finding("unknown", message=str(doubt))))
    return found


def hitting_sets(sets: Sequence[frozenset[Item]]) -> set[frozenset[Item]]:
    """The smallest sets that share an item with each of these, by Berge's algorithm."""
    found = {frozenset[Item]()}
    for each in sets:
        grown = {hitting | {item} for hitting in found for item in each}
        found = {hitting for hitting in grown if not any(other < hitting for other in grown)}
    return found


def _literals(cube: Cube) -> Iterator[Term]:
    return (switch if is_on else not_(switch) for switch, is_on in cube.items())


def _largest_model(formula: Term, switches: Sequence[Term], budget: Budget) -> Cube | None:
    budget.check()
    model = satisfy(formula, budget)
    if model is None:
        return None
    cube = {}
    for switch in switches:
        model = model if model.holds(switch) else satisfy(and_(formula, switch), budget) or model
        cube[switch] = model.holds(switch)
        formula = and_(formula, switch if cube[switch] else not_(switch))
    return cube


def _widened(rewrite: Rewrite, cube: Cube, budget: Budget, *, certain: bool) -> Cube:
    """The switches that one counterexample needs. Unless `certain`, it need only stand in the way of a proof."""
    rewrite = replace(rewrite, vscale=(vscale_range(rewrite.source) or (1,))[0])
    fixed = {switch: truth(is_on) for switch, is_on in cube.items()}
    try:
        for bound in _BOUNDS:
            runs = run_both(replace(rewrite, bound=bound), budget)
            if certain and (doubts := judge(runs.doubts, holds=False).doubts):
                runs = run_both(runs.rewrite.with_remedies(*(doubt.remedy for doubt in doubts)), budget)
                if judge(runs.doubts, holds=False).doubts:
                    break
            claim = runs.claim()
            if refutation := decide(mapped(claim, lambda roots: substitute(roots, fixed)), budget):
                return _needed(claim, refutation, cube, budget)
            if not runs.can_be_cut:
                break
    except (Undecided, Withheld):
        pass
    return cube


def _needed(claim: Claim, refutation: Refutation, cube: Cube, budget: Budget) -> Cube:
    failure = claim.failure()
    if refutation.copies:
        late = variables([failure], LATE)
        renamings = [{var: sibling(var, var.marks) for var in late} | dict(copy) for copy in refutation.copies]
        failure = any_of(substitute([failure], renaming)[0] for renaming in renamings)

    def refutes(kept: Cube) -> bool:
        # The source may pick the other switches as it picks its own choices, and must fail all the same.
        values = {each: truth(kept[each]) if each in kept else sibling(each, LATE) for each in cube}
        return escape(substitute([failure], values)[0], refutation.assignment, budget) is None

    kept = cube
    for switch in sorted(cube, key=cube.__getitem__):
        fewer = {each: is_on for each, is_on in kept.items() if each is not switch}
        kept = fewer if refutes(fewer) else kept
    return kept
