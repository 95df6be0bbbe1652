"""The refinement claim: what the source must be able to do for every run of the target."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import cycle, product
from typing import Literal, get_args

from speccheck.execute.inputs import World
from speccheck.execute.outcome import CallMade, Outcome
from speccheck.model.language.scope import Context, Scope
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.definition import Clause
from speccheck.model.semantics.effect import holds
from speccheck.solve.claims import Claim, Goal
from speccheck.term.arithmetic import eq
from speccheck.term.domains import other_member
from speccheck.term.logic import all_of, and_, any_of, implies, not_, or_
from speccheck.term.node import (
    APPLY,
    FALSE,
    LATE,
    NONLINEAR,
    READING,
    TRUE,
    Term,
    Variable,
    const,
    sibling,
    variable,
    variables,
    walk,
)
from speccheck.term.rewrite import substitute, transform

_Calls = list[tuple[Term, CallMade]]
"""The calls that may come at one position, each with the runs in which it does."""
Through = Literal["ub", "poison", "undef", "value"]
"""The last kind of failure that a claim looks for."""


def kinds_before(kind: Through) -> tuple[Through, ...]:
    kinds: tuple[Through, ...] = get_args(Through)
    return kinds[: kinds.index(kind)]


def refinement(source: Outcome, target: Outcome, through: Through = "value", *, cuts_match: bool = True) -> Claim:
    """With `cuts_match`, a run that was cut at the loop bound refutes nothing. Without it, none may be cut."""
    excuse = or_(source.ub, source.cut) if cuts_match else source.ub
    # The target's UB is a goal of its own, so the others need not hold where it has any.
    escape = or_(target.ub, target.cut) if cuts_match else target.ub
    goals = [] if cuts_match else [Goal(not_(target.cut)), Goal(not_(source.cut), [(source.cut, target.cut)])]
    if through != "ub":
        goals += matches(source, target, through)
    hints = list(dict.fromkeys(_call_hints(source, target)))
    return Claim(
        excuse,
        [Goal(not_(target.ub), hints), *(Goal(or_(escape, goal.holds), [*hints, *goal.pairs]) for goal in goals)],
        [(source.ub, target.ub)],
    )


def matches(source: Outcome, target: Outcome, through: Through = "value") -> list[Goal]:
    """The same calls, the same ending, and a result that is refined lane by lane."""
    options = source.side.world.model.options
    goals = []
    if through == "value":
        for a, b in ((source.returned, target.returned), (source.unwound, target.unwound)):
            goals.append(Goal(eq(a, b), [(a, b)]))
    if source.returns and target.returns:
        both = and_(source.returned, target.returned)
        goals += _lanes(source, both, source.result, target.result, options.same_result, through)
    if through == "value":
        goals += same_callees(source, target)
    for ours, theirs in _at_each_position(source, target):
        for (when, call), (also, other) in product(ours, theirs):
            if (call.callee, call.types) == (other.callee, other.types):
                goals += _lanes(
                    source, and_(when, also), call.arguments, other.arguments, options.same_argument, through
                )
    return goals


def same_callees(source: Outcome, target: Outcome) -> Iterator[Goal]:
    """As many observed calls on each side, and of one callee at each position."""
    for ours, theirs in _at_each_position(source, target):
        a, b = (any_of([when for when, _ in calls]) for calls in (ours, theirs))
        yield Goal(eq(a, b), [(a, b)])
        for (when, call), (also, other) in product(ours, theirs):
            if (call.callee, call.types) != (other.callee, other.types):
                yield Goal(not_(and_(when, also)))


def _at_each_position(source: Outcome, target: Outcome) -> Iterator[tuple[_Calls, _Calls]]:
    ours, theirs = _by_position(source.calls), _by_position(target.calls)
    return ((ours.get(position, []), theirs.get(position, [])) for position in sorted(ours.keys() | theirs.keys()))


def _by_position(calls: Sequence[CallMade]) -> dict[int, _Calls]:
    found: dict[int, _Calls] = {}
    for call in calls:
        for position, when in call.position.items() if call.observed else ():
            found.setdefault(position, []).append((and_(call.guard, when), call))
    return found


def _lanes(
    source: Outcome, when: Term, ours: Sequence[Scalar], theirs: Sequence[Scalar], same: Clause, through: Through
) -> Iterator[Goal]:
    context = Context(source.side, source.side.world.model.function)

    def equal(a: Scalar, b: Scalar) -> Term:
        return holds(same, same.run(Scope(context, {"source": a, "target": b}, {})))

    for a, b in zip(ours, theirs, strict=True):
        agrees = equal(a, b) if through == "value" else TRUE
        pairs = [(a.bits, b.bits), (a.is_poison, b.is_poison)]
        if through == "undef" and b.bits.marks & READING:
            # Two readings of the target may differ only if two runs of the source do.
            (a2, a2_poison), (b2, b2_poison) = _again(a, LATE), _again(b, READING)
            varies = any_of((a2_poison, not_(eq(a.bits, a2)), _plainly_varies(a.bits)))
            agrees = any_of((varies, b2_poison, _has_one_reading(b.bits), equal(b, Scalar(b.type, b2))))
            pairs.append((a2, b2))
        refined = or_(a.is_poison, and_(not_(b.is_poison), agrees))
        yield Goal(implies(when, refined), pairs)


def _again(lane: Scalar, marks: int) -> list[Term]:
    terms = [lane.bits, lane.is_poison]
    return substitute(terms, {var: sibling(var, var.marks) for var in variables(terms, marks)}, marks)


def _has_one_reading(bits: Term) -> Term:
    """Whether no input beneath it is undef. Unaided, a solver learns that by comparing two copies of each circuit."""
    domains = dict.fromkeys(var.data.domain for var in variables([bits], READING))
    return all_of(eq(each.mask, const(each.mask.width, 0)) if each else FALSE for each in domains)


def _plainly_varies(bits: Term) -> Term:
    """Whether it changes when one undef bit is flipped in one reading, or in all.

    This adds nothing to the claim. It pays only for a product of readings, where a search is slow to find such a pair.
    """
    if not any(term.op == "mul" and all(arg.marks & LATE for arg in term.args) for term in walk([bits], NONLINEAR)):
        return FALSE
    readings = [var for var in variables([bits], LATE) if var.data.domain]
    plain = {var: var.data.domain.base for var in readings}
    flipped = {var: other_member(var.data.domain) for var in readings}
    changes = (plain, plain | {var: flipped[var] for var in readings[:1]}, flipped)
    first, *others = (substitute([bits], change, LATE)[0] for change in changes)
    return any_of([not_(eq(first, other)) for other in others])


def _call_hints(source: Outcome, target: Outcome) -> Iterator[tuple[Term, Term]]:
    """What the source should pass in a call that is not observed: what the target's twin call passes."""
    callees = {call.callee for call in source.calls if not call.observed}
    uses: dict[object, tuple[list[Term], list[Term]]] = {}
    for position, run in enumerate((source, target) if callees else ()):
        lanes = [*run.result, *(lane for call in run.calls for lane in call.arguments)]
        roots = [run.ub, run.returned, run.unwound, *(term for lane in lanes for term in (lane.bits, lane.is_poison))]
        for term in walk(roots, APPLY):
            if term.op == "apply" and term.data[0].partition(" ")[0] in callees:
                uses.setdefault(term.data, ([], []))[position].append(term)
    for ours, theirs in uses.values():
        for use, twin in zip(ours, cycle(theirs)):
            yield from zip(use.args, twin.args, strict=True)


def mapped(claim: Claim, change: Callable[[list[Term]], list[Term]]) -> Claim:
    sides = [side for pairs in (claim.pairs, *(goal.pairs for goal in claim.goals)) for pair in pairs for side in pair]
    roots = [claim.excuse, *(goal.holds for goal in claim.goals), *sides]
    new = dict(zip(roots, change(roots), strict=True))
    goals = [Goal(new[goal.holds], [(new[a], new[b]) for a, b in goal.pairs]) for goal in claim.goals]
    return Claim(new[claim.excuse], goals, [(new[a], new[b]) for a, b in claim.pairs])


def settled_terms(roots: list[Term], world: World) -> list[Term]:
    """Take the inputs that the source needs to be free of undef to be so, in what was built before that was known."""
    fixed = {domain.mask: const(domain.mask.width, 0) for domain in world.settled}
    members = (var for var in variables(roots) if var.data.domain in world.settled)
    return substitute(roots, fixed | {var: var.data.domain.base for var in members})


def without_settled(claim: Claim, world: World) -> Claim:
    return mapped(claim, lambda roots: settled_terms(roots, world)) if world.settled else claim


def with_constant_functions(claim: Claim, names: Collection[str]) -> Claim:
    def replace(term: Term) -> Term:
        return const(term.width, 1) if term.op == "apply" and term.data[0] in names else term

    return mapped(claim, lambda roots: transform(roots, replace, APPLY))


def for_every_function(claim: Claim, names: Collection[str]) -> Claim:
    """A claim that fails only if the given one fails whatever the named unknown functions are."""
    results: dict[Term, Term] = {}
    consistent = []

    def replace(term: Term) -> Term:
        if term.op != "apply" or term.data[0] not in names:
            return term
        if term not in results:
            result = variable(term.width, LATE, Variable(term.data[0]))
            for other, value in results.items():
                if other.data == term.data:
                    consistent.append(implies(all_of(map(eq, term.args, other.args)), eq(result, value)))
            results[term] = result
        return results[term]

    claim = mapped(claim, lambda roots: transform(roots, replace, APPLY))
    # The excuse may no longer stand apart, since the functions' values tie it to the goals.
    holds_ = all_of([*consistent, or_(claim.excuse, all_of(goal.holds for goal in claim.goals))])
    return Claim(FALSE, [Goal(holds_, [pair for goal in claim.goals for pair in goal.pairs])], claim.pairs)
