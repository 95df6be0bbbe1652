"""Decide a claim: for all `OUTER` there are `EARLY` such that for all `MIDDLE` there are `LATE` that satisfy it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from speccheck.record import record
from speccheck.solve import solvers
from speccheck.solve.budget import Budget, OutOfTime, Undecided
from speccheck.solve.forall import EXISTENTIAL, escape, exists_forall, without_domains
from speccheck.solve.matching import Guesses, Instance, Pairs
from speccheck.solve.search import Search
from speccheck.solve.smtlib import Script, script
from speccheck.term.arithmetic import eq
from speccheck.term.domains import within_domains
from speccheck.term.evaluate import Assignment
from speccheck.term.logic import all_of, and_, any_of, not_
from speccheck.term.node import EARLY, FALSE, LATE, MIDDLE, OUTER, TRUE, Term, const, sibling, variables
from speccheck.term.rewrite import substitute


@record
class Goal:
    """One condition that must hold, such as that a lane of the results matches. `pairs` are hints for guessing."""

    holds: Term
    pairs: Pairs = ()


@record
class Claim:
    """The claim that `excuse` holds, or else all the `goals` do.

    For refinement, the excuse is that the source has UB. It must have no `MIDDLE` variable.
    """

    excuse: Term
    goals: Sequence[Goal]
    pairs: Pairs = ()
    """Hints for guessing the existential variables of the excuse."""

    def failure(self) -> Term:
        return and_(not_(self.excuse), not_(all_of(goal.holds for goal in self.goals)))


@record
class Refutation:
    """Evidence that a claim fails: under `assignment`, `formula` is true whatever the `EARLY` and `LATE` values."""

    formula: Term
    assignment: Assignment
    pairs: Pairs = ()
    copies: Sequence[Instance] = ()
    """Set when the refutation needs several values of the `MIDDLE` variables at once, as two readings that no one
    frozen value can match. Each maps the inner variables to the copies that hold one of those values.
    """


def decide(claim: Claim, budget: Budget) -> Refutation | None:
    """A refutation, or `None` if the claim holds. Raises `Undecided`."""
    if budget.settings.reference:
        return _by_reference(claim, budget)
    found = _decide_parts(claim, budget)
    if budget.settings.dump_smt:
        # The claim may have been decided with no solver query at all, so the whole of it is recorded too.
        whole = reference_script(claim.failure())
        solvers.record(whole, budget, "the whole claim, negated: unsat proves it", satisfiable=found is not None)
    return found


def _decide_parts(claim: Claim, budget: Budget) -> Refutation | None:
    if claim.excuse is TRUE:
        return None
    waiting = [Claim(claim.excuse, goals, claim.pairs) for goals in _independent(claim.goals)]
    # A short slice each first, so that a hard part cannot hide an easy counterexample in another.
    for seconds in (0.5, budget.left()) if len(waiting) > 1 else (budget.left(),):
        hard = []
        for part in waiting:
            try:
                with budget.slice(seconds):
                    found = _decide_part(part, budget)
            except OutOfTime:
                hard.append(part)
                continue
            if found:
                return found
        waiting = hard
    if waiting:
        raise OutOfTime
    return None


def _independent(goals: Sequence[Goal]) -> list[list[Goal]]:
    """Split the goals into groups that share no existential variable, so that each can be decided alone.

    It does no harm that the excuse shares variables with several groups: values that make it true satisfy them all.
    """
    groups: list[tuple[set[Term], list[Goal]]] = []
    for goal in goals:
        if goal.holds is TRUE:
            continue
        own, members = set(variables([goal.holds], EXISTENTIAL)), [goal]
        if own:
            for group in [group for group in groups if not own.isdisjoint(group[0])]:
                groups.remove(group)
                own, members = own | group[0], group[1] + members
        groups.append((own, members))
    return [members for _, members in groups]


def _decide_part(claim: Claim, budget: Budget) -> Refutation | None:
    formula = claim.failure()
    pairs = [*(pair for goal in claim.goals for pair in goal.pairs), *claim.pairs]
    if formula.marks & EARLY and formula.marks & MIDDLE:
        return _decide_alternating(formula, pairs, budget)
    assignment = exists_forall(formula, pairs, budget)
    return None if assignment is None else Refutation(formula, assignment, pairs)


@record
class _Copy:
    renaming: Instance
    formula: Term
    pairs: Pairs


def _replaced(formula: Term, pairs: Pairs, instance: Instance) -> _Copy:
    formula, *sides = substitute([formula, *(side for pair in pairs for side in pair)], instance)
    return _Copy(instance, formula, list(zip(sides[::2], sides[1::2], strict=True)))


def _at_bases(pairs: Pairs) -> Pairs:
    """The hints, with each `MIDDLE` variable replaced by the base of its domain.

    A guess for an `EARLY` variable may not mention `MIDDLE` ones, so the hints would otherwise be of no use for it.
    """
    ours, theirs = [a for a, _ in pairs], [b for _, b in pairs]
    bases = {var: var.data.domain.base for var in variables(theirs, MIDDLE) if var.data.domain}
    return list(zip(ours, substitute(theirs, bases, MIDDLE), strict=True))


def _decide_alternating(formula: Term, pairs: Pairs, budget: Budget) -> Refutation | None:
    """Decide a claim that has both `EARLY` and `MIDDLE` variables, by an outer CEGIS loop around `exists_forall`.

    Guess terms for the `EARLY` variables, and look for inputs that defeat all the guesses so far. If there are none,
    the claim holds. If no `EARLY` values at all cope with the inputs found, it is refuted. Otherwise the values that
    cope become the next guess. `MIDDLE` values are picked after `EARLY` ones, so each guess gets its own copy of the
    inner variables.
    """
    early, inner = variables([formula], EARLY), variables([formula], MIDDLE | LATE)
    forbidden = EARLY | MIDDLE | LATE
    guess = Guesses(formula, early, pairs, budget, forbidden).first
    copies: list[_Copy] = []
    guessed: list[_Copy] = []

    def copy() -> _Copy:
        return _replaced(formula, pairs, {var: sibling(var, var.marks) for var in inner})

    def joined(parts: Sequence[_Copy]) -> Pairs:
        return [pair for part in parts for pair in part.pairs]

    while True:
        copies.append(copy())
        guessed.append(_replaced(copies[-1].formula, copies[-1].pairs, guess))
        assignment = exists_forall(all_of(part.formula for part in guessed), joined(guessed), budget)
        if assignment is None:
            return None
        either = any_of(part.formula for part in copies)
        witness = escape(either, assignment, budget)
        if witness is None:
            return Refutation(either, assignment, joined(copies), [part.renaming for part in copies])
        if len(copies) == 1:
            # Try the commonest refutation directly: two `MIDDLE` values that no single `EARLY` value suits, as when
            # `freeze undef` becomes `undef`.
            two = [copies[0], copy()]
            both = any_of(part.formula for part in two)
            try:
                with budget.slice(budget.left() / 3):
                    if found := exists_forall(both, joined(two), budget):
                        return Refutation(both, found, joined(two), [part.renaming for part in two])
            except OutOfTime:
                budget.check()
        search = Search(either, Guesses(either, early, _at_bases(joined(copies)), budget, forbidden))
        guess = search.generalise(assignment, dict.fromkeys(early, 0) | witness, budget)


def reference_script(failure: Term) -> Script:
    """The claim's negation as one quantified formula: the plain, slow encoding."""
    prefix = []
    for quantifier, marks in (("forall", EARLY), ("exists", MIDDLE), ("forall", LATE)):
        failure, bound = without_domains(failure, variables([failure], marks))
        prefix.append((quantifier, bound))
    whole = and_(failure, within_domains(variables([failure], OUTER)))
    return script(whole, prefix if whole.marks & (EARLY | MIDDLE | LATE) else ())


def _by_reference(claim: Claim, budget: Budget) -> Refutation | None:
    failure = claim.failure()
    if failure is FALSE:
        return None
    with budget.stage("reference"):
        found = solvers.solve_with_z3(reference_script(failure), budget)
    budget.settled_by = "reference"
    if found is None:
        return None
    # Z3 gives only the `OUTER` values, and a trace needs the inner ones too, so the usual search is run for those. The
    # verdict stands whether or not it finds them.
    with suppress(Undecided), budget.aside(), budget.slice(budget.left() / 4):
        if whole := _decide_parts(claim, budget):
            return whole
    domains = [var.data.domain for var in variables([failure]) if var.data.domain]
    inputs = variables([failure, *(part for each in domains for part in (each.base, each.mask))], OUTER)
    return Refutation(all_of(eq(var, const(var.width, found.value(var))) for var in inputs), found)
