"""Solve "there are inputs such that, for all `EARLY` and `LATE` values, the formula holds", by CEGIS.

The formula is a claim's negation, so the quantifiers are flipped: the variables called existential, after their role in
the claim, are universal here.

CEGIS (counterexample-guided inductive synthesis) replaces "for all" by a few instances: copies of the formula with a
guessed term for each such variable. If the instances have no solution, neither has the formula. If they have one, it is
checked against all values of those variables. Either it survives and is the answer, or the values that defeat it give
the next instance.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from speccheck.solve import solvers
from speccheck.solve.budget import Budget, OutOfTime
from speccheck.solve.matching import Guesses, Pairs
from speccheck.solve.satisfy import satisfy
from speccheck.solve.search import Search
from speccheck.solve.smtlib import script
from speccheck.term.arithmetic import eq
from speccheck.term.domains import free_bits, mix, restricted, unbounded, within_domains
from speccheck.term.evaluate import ELSEWHERE, Assignment, evaluate_columns
from speccheck.term.logic import all_of, and_, ite, not_
from speccheck.term.node import APPLY, EARLY, LATE, Domain, Term, const, variables, walk
from speccheck.term.rewrite import substitute, transform

EXISTENTIAL = EARLY | LATE
_QUANTIFIER_AFTER = {16: 0.04, 48: 0.5}
"""When CEGIS has this many instances, Z3 is tried on the quantified formula, with this share of the time left."""


def satisfy_in_domains(formula: Term, budget: Budget) -> Assignment | None:
    """As `satisfy`, with each variable inside its domain, and each mask as small as the other values allow."""
    present = variables([formula])
    members = [var for var in present if var.data.domain]
    mentioned = set(present)
    # A mask that the formula does not mention can be widened afterwards to hold whatever is found.
    bound = [var for var in members if var.data.domain.mask in mentioned]
    found = satisfy(and_(formula, within_domains(bound)), budget)
    if found is None:
        return None
    values = dict(found.values)
    for var in members:
        base, mask = var.data.domain.base, var.data.domain.mask
        value = values.setdefault(var, found.value(var))
        if mask not in mentioned:
            difference = value ^ values.setdefault(base, found.value(base) if base in mentioned else value)
            values[mask] = values.get(mask, 0) | (difference if mask.width > 1 else int(difference != 0))
    return Assignment(values, found.tables)


def escape(formula: Term, assignment: Assignment, budget: Budget) -> dict[Term, int] | None:
    """The checking step of CEGIS: values of the existential variables that make the formula false.

    The other variables are fixed by the assignment. `None` means that there are no such values, so it is a solution.
    """
    order = walk([formula])
    values = evaluate_columns(order, lambda var: [assignment.value(var)], 1, assignment.tables)
    fixed = {
        arg: const(arg.width, values[arg][0])
        for term in order
        if term.marks & EXISTENTIAL
        for arg in term.args
        if not arg.marks & EXISTENTIAL
    }
    if not formula.marks & EXISTENTIAL:
        return None if values[formula][0] else {}
    unknowns = [term for term in order if term.op == "var" and term.marks & EXISTENTIAL]
    for var in unknowns:
        if domain := var.data.domain:
            base, mask = (const(part.width, assignment.value(part)) for part in (domain.base, domain.mask))
            fixed[var] = mix(Domain(base, mask), unbounded(var))
    rest, *reads = substitute([formula, *unknowns], fixed, EXISTENTIAL)
    if rest.marks & APPLY:
        (rest,) = transform([rest], lambda term: tabulated(term, assignment), APPLY)
    found = satisfy(not_(rest), budget)
    return None if found is None else dict(zip(unknowns, found.evaluate(reads), strict=True))


def tabulated(term: Term, assignment: Assignment) -> Term:
    """A call of an uninterpreted function, as a chain of `ite`s over the assignment's table for it."""
    if term.op != "apply":
        return term
    table = dict(assignment.tables.get(term.data, {}))
    result = const(term.width, table.pop(ELSEWHERE, 0))
    for point, value in table.items():
        here = all_of(eq(arg, const(arg.width, at)) for arg, at in zip(term.args, point, strict=True))
        result = ite(here, const(term.width, value), result)
    return result


def exists_forall(formula: Term, pairs: Pairs, budget: Budget) -> Assignment | None:
    """An assignment under which the formula holds for all `EARLY` and `LATE` values, or `None` if there is none."""
    unknowns = variables([formula], EXISTENTIAL)
    if not unknowns:
        return satisfy_in_domains(formula, budget)
    with budget.stage("instantiation"):
        guesses = Guesses(formula, unknowns, pairs, budget)
        instances = substitute([formula], guesses.first, EXISTENTIAL)
    search = None
    while True:
        if len(instances) > 1:
            # Instances that contradict each other simplify to false as they are joined, and then no solving stage runs
            # to take the credit.
            budget.settled_by = "instantiation"
        assignment = satisfy_in_domains(all_of(instances), budget)
        if assignment is None:
            return None
        with budget.stage("instantiation"):
            budget.check()
            if _leaves_no_choice(unknowns, assignment) and escape(formula, assignment, budget) is None:
                return assignment
            if not search and (plain := _with_plain_inputs(formula, instances[0], assignment, budget)):
                return plain
            search = search or Search(formula, guesses)
            instance = search.among_candidates(assignment)
            if instance is None:
                witness = escape(formula, assignment, budget)
                if witness is None:
                    return assignment
                if assignment.tables and escape(formula, spread := _spread(assignment), budget) is None:
                    return spread
                instance = search.generalise(assignment, witness, budget)
            instances += substitute([formula], instance, EXISTENTIAL)
        if len(instances) in _QUANTIFIER_AFTER:
            try:
                with budget.slice(_QUANTIFIER_AFTER[len(instances)] * budget.left()):
                    return _with_quantifier(formula, unknowns, instances, budget)
            except OutOfTime:
                continue


def _leaves_no_choice(unknowns: Sequence[Term], assignment: Assignment) -> bool:
    """Whether they are all readings of inputs that are not undef. It is then no use looking for other instances."""
    return all(var.data.domain and not assignment.value(var.data.domain.mask) for var in unknowns)


def _with_plain_inputs(formula: Term, instance: Term, found: Assignment, budget: Budget) -> Assignment | None:
    """A solution in which no input is undef, if the first that was found has some and one is quick to find.

    Where the source has nothing else to choose, it needs no search. It is the one that a reader would want anyway.
    """
    members = [var for var in variables([formula, instance]) if var.data.domain]
    masks = {var.data.domain.mask: const(var.data.domain.mask.width, 0) for var in members}
    if not any(map(found.value, masks)) or not all(var.data.domain for var in variables([formula], EXISTENTIAL)):
        return None
    (plain,) = substitute([instance], masks | {var: var.data.domain.base for var in members})
    with suppress(OutOfTime), budget.slice(budget.left() / 3):
        if (solution := satisfy(plain, budget)) and escape(formula, solution, budget) is None:
            return solution
    return None


def _spread(assignment: Assignment) -> Assignment:
    """The assignment, with each uninterpreted function giving its first listed result for all unlisted arguments.

    This often turns it into a true solution at once, where CEGIS would add an instance for each argument in turn.
    """
    tables = {name: {ELSEWHERE: next(iter(table.values())), **table} for name, table in assignment.tables.items()}
    return Assignment(assignment.values, tables)


def without_domains(formula: Term, members: Sequence[Term]) -> tuple[Term, list[Term]]:
    """The formula with each of `members` replaced by a variable that has no domain, and those new variables.

    A quantifier can then bind them with no side condition.
    """
    copies = [unbounded(var) if var.data.domain else var for var in members]
    reads = {var: restricted(var, copy) for var, copy in zip(members, copies, strict=True) if copy is not var}
    return substitute([formula], reads)[0], copies


def _with_quantifier(formula: Term, unknowns: list[Term], instances: list[Term], budget: Budget) -> Assignment | None:
    body, bound = without_domains(formula, unknowns)
    whole = all_of([body, *instances[:2], within_domains(set(variables([formula])) - set(unknowns))])
    with budget.stage("quantifier"):
        found = solvers.solve_with_z3(script(whole, [("forall", bound)]), budget)
    if found is not None and escape(formula, found, budget) is not None:
        raise OutOfTime
    budget.settled_by = "quantifier"
    return found


def in_domains(assignment: Assignment, members: Sequence[Term]) -> Assignment:
    """The assignment, with the bits that each member's domain fixes reset to those of its base."""
    values = {}
    for var in members:
        if domain := var.data.domain:
            free = free_bits(domain, assignment.value(domain.mask))
            values[var] = assignment.value(var) & free | assignment.value(domain.base) & ~free
    return assignment.updated(values)
