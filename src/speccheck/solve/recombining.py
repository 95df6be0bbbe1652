"""Guess a source's reading of an undef input where the target reads it more often, by combining the target's readings.

If the target computes `x1 & x2` from two readings and the source has one, a good guess for that one is `x1 & x2`.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce

from speccheck.term.domains import restricted
from speccheck.term.logic import and_, not_, or_
from speccheck.term.node import VARIABLE, Domain, Term, const, walk

_MOST_GUESSES = 3
_MOST_MEMBERS = 16


def recombined(unknowns: Sequence[Term], targets: Sequence[Term]) -> list[dict[Term, Term]]:
    """Guesses for the `unknowns`, made of subterms of the `targets`, the likeliest first."""
    order = walk(targets, VARIABLE)
    members: dict[Domain, list[Term]] = defaultdict(list)
    for term in order:
        if term.op == "var" and term.data.domain:
            members[term.data.domain].append(term)
    wanted = Counter(var.data.domain for var in unknowns)
    guesses = {
        domain: [*dict.fromkeys((*_patched(drawn, order), *_meetings(drawn, order)))][:_MOST_GUESSES]
        for domain, drawn in members.items()
        if 0 < wanted[domain] < len(drawn) <= _MOST_MEMBERS
    }
    return [
        {var: restricted(var, terms[rank % len(terms)]) for var in unknowns if (terms := guesses.get(var.data.domain))}
        for rank in range(max(map(len, guesses.values()), default=0))
    ]


def _patched(members: Sequence[Term], order: Sequence[Term]) -> Iterator[Term]:
    """If only some bits of each reading are used, one value that takes those bits from each."""
    width = members[0].width
    everything, used = (1 << width) - 1, dict.fromkeys(members, 0)
    for term in order:
        for arg in filter(used.__contains__, term.args):
            if term.op == "extract":
                used[arg] |= ((1 << term.width) - 1) << term.data[1]
            else:
                masks = (other.data for other in term.args if term.op == "and" and other.op == "const")
                used[arg] |= next(masks, everything)
    if everything not in used.values():
        pieces, taken = [], 0
        for member, bits in used.items():
            pieces.append(and_(member, const(width, bits & ~taken)))
            taken |= bits
        yield reduce(or_, pieces)


def _meetings(members: Sequence[Term], order: Sequence[Term]) -> list[Term]:
    """The subterms that combine several readings: the earliest for each set of them, the larger sets first."""
    beneath = {member: 1 << number for number, member in enumerate(members)}
    first: dict[int, Term] = {}
    for term in order:
        if term.args:
            beneath[term] = reduce(int.__or__, (beneath.get(arg, 0) for arg in term.args))
            if term.width == members[0].width and beneath[term].bit_count() > 1:
                first.setdefault(beneath[term], term)
    met = (first[each] for each in sorted(first, key=int.bit_count, reverse=True))
    # An `or` is stored as a negated `and` of negations.
    return [not_(term) if term.op == "and" and all(arg.op == "not" for arg in term.args) else term for term in met]
