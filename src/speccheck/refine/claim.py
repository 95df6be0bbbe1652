"""What it means for a target to refine a source. Read it beside `docs/refinement.md`.

    For all inputs, and all frozen values and choices of the target,       (OUTER)
    there are frozen values of the source such that,                       (EARLY)
    for all readings of the target,                                        (MIDDLE)
    some readings and choices of the source give UB or a match.            (LATE)

Each variable got its quantifier when a run made it (`execute/side.py`), so this file states only the last line.
A `Claim` holds where its excuse does, or else all of its goals. A goal also lists the terms that it compares, which
tells the solver where to look and does not change what it means.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from speccheck.execute.doubts import Remedy
from speccheck.execute.outcome import CallMade, Outcome
from speccheck.ir.types import RecordType
from speccheck.model.language.scope import Context, Scope
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.definition import Clause
from speccheck.model.semantics.effect import holds
from speccheck.record import record
from speccheck.refine.exceptions import matched_exceptions
from speccheck.solve.claims import Claim, Goal
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, conjuncts, implies, not_, or_
from speccheck.term.node import FALSE, LATE, MIDDLE, TRUE, Term, sibling, variables
from speccheck.term.rewrite import substitute

_Calls = list[tuple[Term, CallMade]]
"""The calls that may come at one position, each with the runs in which it does."""


@record
class Lanes:
    """A lane that both sides return, or pass in the same observed call."""

    when: Term
    source: Scalar
    target: Scalar
    same: Clause
    """The option that says when two values count as one."""


def refinement(source: Outcome, target: Outcome, excluded: Term, match: Sequence[Goal], *, cuts_match: bool) -> Claim:
    """Unless the inputs are `excluded`: the source has UB, or else the target has none and the two `match`.

    With `cuts_match`, a run that was cut at the loop bound refutes nothing. Without it, none may be cut.
    """
    goals = [Goal(not_(target.ub))]
    if cuts_match:
        excuse, escape = or_(source.ub, source.cut), or_(target.ub, target.cut)
    else:
        excuse, escape = source.ub, target.ub
        match = [Goal(not_(target.cut)), Goal(not_(source.cut), [(source.cut, target.cut)]), *match]
    # The target's UB is a goal of its own, so the others need not hold where it has any.
    goals += [Goal(or_(escape, goal.holds), goal.pairs) for goal in match]
    # The source is excused only by a run that it may take.
    allowed = source.notes.constraint
    claim = Claim(and_(allowed, excuse), [*goals, Goal(allowed)], [(source.ub, target.ub)])
    return assuming(
        all_of([not_(excluded), source.notes.assumed, target.notes.assumed, target.notes.constraint]), claim
    )


def invariant(run: Outcome, excluded: Term, facts: Sequence[Term], *, ub_excuses: bool, cuts_match: bool) -> Claim:
    """The facts hold in every run of a function that is executed as a target."""
    # With these frozen values and choices, any reading that leads to UB makes the whole run UB.
    readings = {var: sibling(var, LATE) for var in variables([run.ub], MIDDLE)}
    (ub,) = substitute([run.ub], readings, MIDDLE) if ub_excuses else (FALSE,)
    goals = [Goal(or_(run.cut, each)) for each in facts] if cuts_match else [Goal(not_(run.cut)), *map(Goal, facts)]
    return assuming(all_of([not_(excluded), run.notes.assumed, run.notes.constraint]), Claim(ub, goals, [(ub, run.ub)]))


def assuming(premise: Term, claim: Claim) -> Claim:
    """An excuse may not mention the target's readings, so a premise that does goes into each goal."""
    inner = all_of([part for part in conjuncts(premise) if part.marks & MIDDLE])
    outer = all_of([part for part in conjuncts(premise) if not part.marks & MIDDLE])
    goals = [Goal(implies(inner, goal.holds), goal.pairs) for goal in claim.goals]
    return Claim(implies(outer, claim.excuse), goals, claim.pairs)


def matching(source: Outcome, target: Outcome) -> list[Goal]:
    """The same ending, the same observed calls, and each lane that is returned or passed is refined."""
    endings = [_agree(source.returned, target.returned), _agree(source.unwound, target.unwound)]
    lanes = [refined(each, equal(source, each.same, each.source, each.target)) for each in compared(source, target)]
    exceptions = matched_exceptions(source, target) if Remedy.MATCHED_EXCEPTIONS in source.side.world.remedies else ()
    return [*endings, *_same_callees(source, target), *exceptions, *lanes]


def refined(lanes: Lanes, agrees: Term = TRUE) -> Goal:
    """It is poison in the source, or else it is not poison in the target and its values agree."""
    ours, theirs = lanes.source, lanes.target
    goal = implies(lanes.when, or_(ours.is_poison, and_(not_(theirs.is_poison), agrees)))
    return Goal(goal, [(ours.bits, theirs.bits), (ours.is_poison, theirs.is_poison)])


def equal(source: Outcome, same: Clause, ours: Scalar, theirs: Scalar) -> Term:
    if source.heap and isinstance(ours.type, RecordType):
        return source.heap.refines(ours, theirs)
    context = Context(source.side, source.side.world.model.function)
    return holds(same, same.run(Scope(context, {"source": ours, "target": theirs}, {})))


def compared(source: Outcome, target: Outcome) -> Iterator[Lanes]:
    options = source.side.world.model.options
    if source.result and target.result:
        for a, b in zip(source.result, target.result, strict=True):
            yield Lanes(and_(source.returned, target.returned), a, b, options.same_result)
    for when, call, other in matched_calls(source, target):
        for a, b in zip(call.arguments, other.arguments, strict=True):
            yield Lanes(when, a, b, options.same_argument)


def matched_calls(source: Outcome, target: Outcome) -> Iterator[tuple[Term, CallMade, CallMade]]:
    """The observed calls of one callee that the two sides may make at one position, and the runs in which they do."""
    for ours, theirs in _at_each_position(source, target):
        for (when, call), (also, other) in product(ours, theirs):
            if (call.callee, call.types) == (other.callee, other.types):
                yield and_(when, also), call, other


def _agree(ours: Term, theirs: Term) -> Goal:
    return Goal(eq(ours, theirs), [(ours, theirs)])


def _same_callees(source: Outcome, target: Outcome) -> Iterator[Goal]:
    """As many observed calls on each side, and of one callee at each position."""
    for ours, theirs in _at_each_position(source, target):
        yield _agree(any_of([when for when, _ in ours]), any_of([when for when, _ in theirs]))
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
