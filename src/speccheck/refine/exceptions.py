"""A sufficient condition for the target to raise the floating-point exceptions that it must, and no others.

Equal operations on equal operands raise equal exceptions. Their number and order do not count, so it is enough that
each operation has such a twin on the other side, between the same two observed calls. A call that is not observed has
no place in that order, so none may be able to read the status flags.
"""

from __future__ import annotations

from collections.abc import Iterator

from speccheck.execute.exceptions import Raising
from speccheck.execute.outcome import Outcome
from speccheck.solve.claims import Goal
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, implies, not_, or_
from speccheck.term.node import FALSE, Term


def matched_exceptions(source: Outcome, target: Outcome) -> Iterator[Goal]:
    readers = [x.guard for run in (source, target) for x in run.calls if x.reads_environment and not x.observed]
    raised = [and_(each.when, each.watched) for run in (source, target) for each in run.raisings]
    yield Goal(not_(and_(any_of(readers), any_of(raised))))
    for theirs in target.raisings:
        # The target may not ignore what the source watches: that would let a later pass speculate the operation.
        twins = [ours for ours in source.raisings if ours.operation == theirs.operation]
        covered = [and_(_are_twins(ours, theirs), implies(ours.watched, theirs.watched)) for ours in twins]
        pairs = [(a.bits, b.bits) for ours in twins for a, b in zip(ours.operands, theirs.operands, strict=True)]
        yield Goal(implies(theirs.when, any_of(covered)), pairs)
    for ours in source.raisings:
        twins = [theirs for theirs in target.raisings if ours.operation == theirs.operation]
        covered = [all_of((_are_twins(ours, theirs), theirs.when, theirs.kept)) for theirs in twins]
        yield Goal(implies(and_(ours.when, ours.kept), any_of(covered)))


def _are_twins(ours: Raising, theirs: Raising) -> Term:
    """Whether the source does this operation, where the target does its own and on operands that those refine."""
    orders = [theirs.operands, *[(*theirs.operands[1::-1], *theirs.operands[2:])] * ours.commutes]
    same = [
        all_of(
            or_(a.is_poison, and_(not_(b.is_poison), eq(a.bits, b.bits)))
            for a, b in zip(ours.operands, order, strict=True)
        )
        for order in orders
    ]
    together = [and_(when, theirs.position.get(count, FALSE)) for count, when in ours.position.items()]
    return all_of((ours.when, any_of(together), any_of(same)))
