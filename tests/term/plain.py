"""Terms that no simplifier has touched, and the two judges of whether terms are equal."""

import random

from speccheck.solve import solvers
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings
from speccheck.solve.smtlib import script
from speccheck.term.evaluate import evaluate_columns
from speccheck.term.node import OUTER, Variable, node, variable, walk

SOLVERS = ("z3", "bitwuzla") if solvers.has_bitwuzla() else ("z3",)


def var(width, name="x"):
    return variable(width, OUTER, Variable(name))


def differ(a, b):
    return node("not", 1, (node("eq", 1, (a, b)),))


def solve(formula, solver="auto"):
    """The solver alone, with none of the stages around it."""
    return solvers.solve(script(formula), Budget(Settings(timeout=120, solver=solver)))


def replaced(term, replacements):
    done = dict(replacements)
    for part in walk([term]):
        if part.args:
            done[part] = node(part.op, part.width, tuple(done.get(arg, arg) for arg in part.args), part.data)
    return done.get(term, term)


def every_value(terms, variables):
    """Each term's values over all assignments, of which the first variable changes fastest."""
    runs, columns, low = 1 << sum(each.width for each in variables), {}, 0
    for each in variables:
        columns[each] = [(run >> low) % (1 << each.width) for run in range(runs)]
        low += each.width
    values = evaluate_columns(walk(terms), columns.__getitem__, runs, {})
    return [values[term] for term in terms]


def random_column(width, runs, generator: random.Random, special=()):
    top = 1 << (width - 1)
    special = special or (0, 1, top, top - 1, 2 * top - 1)
    return [
        generator.choice(special) if generator.random() < 0.4 else generator.getrandbits(width) for _ in range(runs)
    ]
