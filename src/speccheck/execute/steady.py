"""Where it is UB for the readings of a value to differ, one reading will do, and it needs no quantifier."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from speccheck.solve.budget import Undecided
from speccheck.term.arithmetic import eq
from speccheck.term.bits import extract
from speccheck.term.logic import all_of, any_of, ite, not_
from speccheck.term.node import FALSE, READING, TRUE, Domain, Term, const, variables, walk
from speccheck.term.rewrite import substitute


def steady(terms: Sequence[Term]) -> list[Term]:
    """At one reading: each input at its base, and any other undef at 0."""
    if not any(term.marks & READING for term in terms):
        return list(terms)
    if (bases := plain_reading(terms)) is None:
        raise Undecided("induction does not follow an address that may be undef")
    return substitute(terms, bases, READING)


def plain_reading(terms: Sequence[Term]) -> dict[Term, Term] | None:
    """What each of their readings is in `steady`. `None` if some reading has no value that it is known to take."""
    readings = variables(terms, READING)
    if any(var.data.is_from_set for var in readings):
        return None
    return {var: var.data.domain.base if var.data.domain else const(var.width, 0) for var in readings}


def _parts(root: Term) -> Iterator[tuple[Term, bool]]:
    """Each part that holds readings, from the leaves up, and whether no two of its arguments share one."""
    beneath: dict[Term, frozenset[Term]] = {}
    for part in walk([root], READING):
        below = [beneath[arg] for arg in part.args if arg.marks & READING]
        beneath[part] = frozenset([part]) if part.op == "var" else frozenset().union(*below)
        yield part, sum(map(len, below)) <= len(beneath[part])


def _is_either(term: Term) -> bool:
    """Whether it is a choice that no reading decides."""
    return term.op == "ite" and not term.args[0].marks & READING


def is_covered(term: Term, by: Term) -> bool:
    """Whether each reading of `term` is one of `by`. It is, if they differ only in which reading stands where.

    `by` must take each of its readings once, so that it can follow `term` in each place on its own. The two arms of a
    choice that no reading decides count as one place.
    """
    if not all(is_apart or _is_either(part) for part, is_apart in _parts(by)):
        return False
    pairs = [(term, by)]
    seen = set(pairs)
    for ours, theirs in pairs:
        if not theirs.marks & READING:
            is_alike = ours is theirs
        elif theirs.op == "var":
            domain = theirs.data.domain
            is_alike = domain is not None and ours.op == "var" and (ours is domain.base or ours.data.domain == domain)
        else:
            is_alike = (ours.op, ours.data, len(ours.args)) == (theirs.op, theirs.data, len(theirs.args))
            fresh = [each for each in dict.fromkeys(zip(ours.args, theirs.args, strict=False)) if each not in seen]
            seen.update(fresh)
            pairs += fresh
        if not is_alike:
            return False
    return True


def with_arms_joined(term: Term) -> Term:
    """A choice that no reading decides takes one arm, so the two arms can share their readings of each input."""
    if term.op != "ite" or [bool(arg.marks & READING) for arg in term.args] != [False, True, True]:
        return term
    test, a, b = term.args
    ours, theirs = (dict.fromkeys(variables([arm], READING)) for arm in (a, b))
    spare: dict[Domain | None, list[Term]] = {}
    for var in reversed([var for var in ours if var not in theirs and var.data.domain]):
        spare.setdefault(var.data.domain, []).append(var)
    shared = {var: spare[var.data.domain].pop() for var in theirs if var not in ours and spare.get(var.data.domain)}
    return ite(test, a, *substitute([b], shared, READING))


def input_read(bits: Term) -> Domain | None:
    """The input of which a term is one plain reading. A pointer has its provenance joined on above that."""
    while bits.op == "concat" and not bits.args[0].marks & READING:
        bits = bits.args[1]
    domain: Domain | None = bits.data.domain if bits.op == "var" and bits.marks & READING else None
    return domain


def variation(root: Term) -> tuple[Term, Term]:
    """A condition under which two readings of a term surely differ, and one without which none do.

    For an address that is a sum of inputs the two are one: some input has an undef bit.
    """
    bounds: dict[Term, tuple[Term, Term]] = {}
    for term, is_apart in _parts(root):
        args = [arg for arg in term.args if arg.marks & READING]
        if (exact := _undef_bits(term)) is not None:
            bounds[term] = exact, exact
            continue
        surely, maybe = (any_of([bounds[arg][n] for arg in args]) for n in (0, 1))
        if _is_either(term):
            a, b = (bounds.get(arm, (FALSE, FALSE)) for arm in term.args[1:])
            surely, maybe = (ite(term.args[0], a[n], b[n]) for n in (0, 1))
        elif term.op == "and" and term.width == 1:
            surely, maybe = FALSE, all_of([maybe, *(arg for arg in term.args if not arg.marks & READING)])
        elif not _is_injective(term, is_apart):
            surely = FALSE
        bounds[term] = surely, maybe
    return bounds.get(root, (FALSE, FALSE))


def _is_injective(term: Term, has_independent_arguments: bool) -> bool:
    """Whether a change to one argument alone changes it."""
    is_by_odd_number = term.op == "mul" and term.args[1].op == "const" and term.args[1].data % 2 == 1
    return (
        term.op in ("not", "neg", "sext", "concat")
        or is_by_odd_number
        or (term.op in ("add", "xor") and has_independent_arguments)
    )


def _is_nonzero(term: Term) -> Term:
    return not_(eq(term, const(term.width, 0)))


def _undef_bits(term: Term) -> Term | None:
    """Whether it has any, if it is a reading, a slice of one, or a value with some bits replaced by one."""
    var = term.args[0] if term.op == "extract" else term
    if var.op == "var":
        if var.data.domain is None:
            return TRUE
        mask = var.data.domain.mask
        return _is_nonzero(extract(mask, *term.data) if var is not term and mask.width > 1 else mask)
    # `domains.mix` builds this: (reading & mask) | (base & ~mask).
    if term.op == "not" and term.args[0].op == "and" and all(arg.op == "not" for arg in term.args[0].args):
        parts = [arg.args[0] for arg in term.args[0].args]
        for free, kept in (parts, parts[::-1]) if len(parts) == 2 else ():
            if free.op == kept.op == "and" and not kept.marks & READING:
                for reading, mask in (free.args, free.args[::-1]) if len(free.args) == 2 else ():
                    if reading.op == "var" and not reading.data.domain and not_(mask) in kept.args:
                        return _is_nonzero(mask)
    return None
