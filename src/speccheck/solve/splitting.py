"""Break a formula into cases that are each simpler. It is satisfiable exactly if one of them is."""

from __future__ import annotations

from speccheck.solve.abstraction import is_costly
from speccheck.term.logic import all_of, conjuncts, disjuncts, not_
from speccheck.term.node import FALSE, FLOAT, NONLINEAR, TRUE, Term, walk
from speccheck.term.rewrite import rebuild, substitute


def _flat(formula: Term) -> list[Term]:
    parts, waiting = [], [formula]
    while waiting:
        part = waiting.pop()
        if part.op == "and":
            waiting += reversed(conjuncts(part))
        else:
            parts.append(part)
    return parts


def propagate(formula: Term) -> Term:
    """An equivalent formula, in which each conjunct is taken as true inside the others (unit propagation).

    `c and ite(c, a, b) == x` becomes `c and a == x`, and `x == y and x < z` becomes `x == y and y < z`.
    """
    for _ in range(3):
        parts = _flat(formula)
        said = {part.args[0] if part.op == "not" else part: FALSE if part.op == "not" else TRUE for part in parts}
        if len(said) < len(set(parts)):
            return FALSE
        if len(parts) < 2:
            break
        # Only a conjunct's arguments are rewritten, never the conjunct itself. So it is simplified only by smaller
        # conjuncts, and two cannot each erase the other.
        equations = _equations(parts)
        known = said | dict(equations.values())
        inner = substitute([arg for atom in said for arg in atom.args], known)
        rebuilt = []
        for atom, value in said.items():
            args, inner = tuple(inner[: len(atom.args)]), inner[len(atom.args) :]
            new = atom if args == atom.args or atom in equations else rebuild(atom, args)
            rebuilt.append(new if value is TRUE else not_(new))
        formula, before = all_of(rebuilt), formula
        if formula is before:
            break
    return formula


def _equations(parts: list[Term]) -> dict[Term, tuple[Term, Term]]:
    """The conjuncts that define a variable, each with it and its value. That is older, so it cannot contain it."""
    defined: dict[Term, tuple[Term, Term]] = {}
    for part in parts:
        if part.op == "eq":
            value, var = sorted(part.args, key=lambda arg: (arg.op != "const", arg.serial))
            if var.op == "var":
                defined.setdefault(var, (part, value))
    return {part: (var, value) for var, (part, value) in defined.items()}


def by_disjunct(formula: Term) -> list[Term]:
    """One case for each way to satisfy its largest disjunction: a lane each, or a kind of failure."""
    parts = _flat(formula)
    choices = [part for part in parts if part.op == "not" and part.args[0].op == "and"]
    if not choices:
        return [formula]
    largest = max(choices, key=lambda part: len(walk([part])))
    rest, ways = [part for part in parts if part is not largest], disjuncts(largest)
    ways.sort(key=lambda way: len(walk([way])))
    return [all_of([*rest, way]) for way in ways]


def by_condition(formula: Term) -> list[Term]:
    """Two cases, on the condition that most often picks an operand or a result of a costly operation."""
    votes: dict[Term, int] = {}
    for term in walk([formula], FLOAT | NONLINEAR):
        if term.op == "ite" and term.width > 1 and any(arm.marks & (FLOAT | NONLINEAR) for arm in term.args[1:]):
            votes[term.args[0]] = votes.get(term.args[0], 0) + 1
        for arg in term.args if is_costly(term) else ():
            if arg.op == "ite":
                votes[arg.args[0]] = votes.get(arg.args[0], 0) + 2
    return _on_commonest(formula, votes)


def by_choice(formula: Term) -> list[Term]:
    """Two cases, on the condition that picks the most bits: which of two pointers a `phi` takes, say."""
    votes: dict[Term, int] = {}
    for term in walk([formula]):
        if term.op == "ite":
            votes[term.args[0]] = votes.get(term.args[0], 0) + term.width * (4 if term.args[0].op == "var" else 1)
    return _on_commonest(formula, votes)


def _on_commonest(formula: Term, votes: dict[Term, int]) -> list[Term]:
    if not votes:
        return [formula]
    test = max(votes, key=votes.__getitem__)
    return [all_of([way, *substitute([formula], {test: value})]) for way, value in ((test, TRUE), (not_(test), FALSE))]
