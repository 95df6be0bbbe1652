"""Merge the parts of a formula that are always equal, from the leaves up (SAT sweeping).

Where two long computations differ only near their start, one small proof makes all the rest identical. Parts that agree
on sample values are the candidates, and each is merged only once it is proved equal. So the result is equivalent.
"""

from __future__ import annotations

from collections.abc import Callable

from speccheck.solve.budget import Budget
from speccheck.solve.samples import sampled
from speccheck.term.arithmetic import eq
from speccheck.term.logic import not_
from speccheck.term.node import Term, walk
from speccheck.term.rewrite import rebuild

_RUNS = 96
_MOST_FAILURES = 8


def swept(formula: Term, is_impossible: Callable[[Term], bool], budget: Budget) -> Term:
    """`is_impossible` may say no of a formula that it is not sure of."""
    order = walk([formula])
    values = sampled(order, _RUNS, budget)
    first: dict[object, Term] = {}
    done: dict[Term, Term] = {}
    failures = 0
    for term in budget.paced(order):
        args = tuple(done[arg] for arg in term.args)
        done[term] = new = term if args == term.args else rebuild(term, args)
        # Samples tell too little of a truth value, or of anything that they all leave the same.
        if term.width > 1 and failures < _MOST_FAILURES and len(set(values[term])) > 2:
            twin = first.setdefault((term.width, *values[term]), new)
            if twin is new or is_impossible(not_(eq(new, twin))):
                done[term] = twin
            else:
                failures += 1
    return done[formula]
