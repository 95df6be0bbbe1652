"""Claims that are made from another: at given inputs, or for given unknown functions."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from speccheck.solve.budget import Budget
from speccheck.solve.claims import Claim, Goal, Refutation, decide
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, implies, or_
from speccheck.term.node import APPLY, FALSE, LATE, Term, Variable, const, variable, variables
from speccheck.term.rewrite import substitute, transform


def mapped(claim: Claim, change: Callable[[list[Term]], list[Term]]) -> Claim:
    sides = [side for pairs in (claim.pairs, *(goal.pairs for goal in claim.goals)) for pair in pairs for side in pair]
    roots = [claim.excuse, *(goal.holds for goal in claim.goals), *sides]
    new = dict(zip(roots, change(roots), strict=True))
    goals = [Goal(new[goal.holds], [(new[a], new[b]) for a, b in goal.pairs]) for goal in claim.goals]
    return Claim(new[claim.excuse], goals, [(new[a], new[b]) for a, b in claim.pairs])


def with_functions(claim: Claim, meaning: Callable[[Term], Term]) -> Claim:
    """With each use of an unknown function replaced."""

    def change(term: Term) -> Term:
        return meaning(term) if term.op == "apply" else term

    return mapped(claim, lambda roots: transform(roots, change, APPLY))


def for_every_function(claim: Claim, names: Collection[str]) -> Claim:
    """A claim that fails only if the given one fails whatever the named functions are, by Ackermann's reduction."""
    results: dict[Term, Term] = {}
    consistent = []

    def result_of(term: Term) -> Term:
        if term.data[0] in names and term not in results:
            result = variable(term.width, LATE, Variable(term.data[0]))
            for other, value in results.items():
                if other.data == term.data:
                    consistent.append(implies(all_of(map(eq, term.args, other.args)), eq(result, value)))
            results[term] = result
        return results.get(term, term)

    claim = with_functions(claim, result_of)
    # The excuse may no longer stand apart, since the functions' values tie it to the goals.
    holds = all_of([*consistent, or_(claim.excuse, all_of(goal.holds for goal in claim.goals))])
    return Claim(FALSE, [Goal(holds, [pair for goal in claim.goals for pair in goal.pairs])], claim.pairs)


def decide_at(claim: Claim, inputs: Mapping[Term, int], budget: Budget) -> Refutation | None:
    """As `decide`, with these variables held at these values."""
    constants = {var: const(var.width, value) for var, value in inputs.items()}
    readings, kept = {}, set()
    for var in variables([claim.excuse, *(goal.holds for goal in claim.goals)]):
        if domain := var.data.domain:
            if inputs.get(domain.mask) == 0:
                readings[var] = constants.get(domain.base, domain.base)
            else:
                # A reading refers to its input by these two variables, so they cannot be replaced.
                kept |= {domain.base, domain.mask}
    replacements = readings | {var: value for var, value in constants.items() if var not in kept}
    held = all_of([eq(var, value) for var, value in constants.items() if var in kept])
    claim = mapped(claim, lambda roots: substitute(roots, replacements))
    found = decide(replace(claim, excuse=implies(held, claim.excuse)), budget)
    return found and replace(found, assignment=found.assignment.updated(inputs))
