"""Look for a solution by testing: corner and random values in the interpreter, before any solver is started."""

from __future__ import annotations

import random
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from speccheck.solve.budget import Budget
from speccheck.term import softfloat
from speccheck.term.evaluate import Assignment, evaluate_columns
from speccheck.term.node import RARE, Term, walk
from speccheck.term.softfloat import Format


@lru_cache(maxsize=256)
def corners(width: int, hint: Any) -> tuple[int, ...]:
    """The values most likely to matter, those that are easiest to read first."""
    if isinstance(hint, Format):
        numbers = [softfloat.from_fraction(hint, Fraction(text)) for text in ("2", "1/2", "3", "3/2", "1/10")]
        extremes = [hint.infinity - 1, 1, 1 << hint.fraction, hint.infinity | hint.quiet >> 1, hint.nan | 1]
        sizes = [0, hint.one, hint.infinity, hint.nan, *numbers, *extremes]
        return tuple(dict.fromkeys(size | sign for size in sizes for sign in (0, hint.sign)))
    top = 1 << (width - 1)
    values = [0, 1, -1, 2, 3, -2, top, top - 1, 4, 5, 7, 8, top + 1, top >> 1, width - 1, width]
    return tuple(dict.fromkeys(value & (2 * top - 1) for value in values))


@lru_cache(maxsize=4096)
def _column(width: int, hint: Any, index: int, runs: int) -> tuple[int, ...]:
    generator = random.Random(index * 1009 + runs)
    special = corners(width, hint)

    def draw(run: int) -> int:
        if hint == RARE:
            return generator.choice((0, 0, 1, -1 % (1 << width))) if run >= runs * 3 // 4 else 0
        if run < 4:
            return special[run % len(special)]
        if run % 4:
            return generator.choice(special)
        if isinstance(hint, Format) and run % 8:
            return hint.one - (4 << hint.fraction) + generator.getrandbits(hint.fraction + 3) | hint.sign * (
                run // 8 % 2
            )
        return generator.getrandbits(generator.choice((width, generator.randint(1, width))))

    return tuple(map(draw, range(runs)))


def sample(formula: Term, runs: int, budget: Budget) -> Assignment | None:
    """An assignment that satisfies the formula, if one of `runs` tries does."""
    order = walk([formula])
    values = sampled(order, runs, budget)
    if 1 not in values[formula]:
        return None
    run = values[formula].index(1)
    return Assignment({term: values[term][run] for term in order if term.op == "var"})


def sampled(order: Sequence[Term], runs: int, budget: Budget) -> dict[Term, list[int]]:
    """The values of the terms in each of `runs` tries. `order` comes from `walk`."""
    constants: dict[int, list[int]] = {}
    for term in order:
        if term.op == "const" and term.width > 4:
            constants.setdefault(term.width, []).append(term.data)
    families: dict[int, int] = {}
    seen = 0

    def column(var: Term) -> list[int]:
        nonlocal seen
        seen += 1
        first = var.shape not in families
        family = families.setdefault(var.shape, seen)
        values = list(_column(var.width, var.data.hint, family, runs))
        near = constants.get(var.width)
        if near and var.data.hint != RARE:
            for count, run in enumerate(range(5 + family % 3, runs, 4)):
                values[run] = (near[(count // 3 + family) % len(near)] + count % 3 - 1) % (1 << var.width)
        if not first:
            # Copies of one variable, such as the readings of an undef, agree in the first two thirds of the runs. A
            # counterexample in which they need not differ is then found first.
            apart = runs * 2 // 3
            values[apart:] = _column(var.width, var.data.hint, seen, runs)[apart:]
        return values

    return evaluate_columns(budget.paced(order), column, runs, {})
