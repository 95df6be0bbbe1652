"""Variables that range over a `Domain`, as a reading of a partly undef input does."""

from __future__ import annotations

from collections.abc import Iterable

from speccheck.term.arithmetic import eq, neg
from speccheck.term.bits import zero_extend
from speccheck.term.logic import all_of, and_, ite, not_, or_, xor
from speccheck.term.node import TRUE, Domain, Term, Variable, const, variable


def mix(domain: Domain, free: Term) -> Term:
    """The value that takes the domain's free bits from `free`, and the other bits from its base."""
    if _is_member(domain, free):
        return free
    if domain.mask.width == 1:
        return ite(domain.mask, free, domain.base)
    return or_(and_(free, domain.mask), and_(domain.base, not_(domain.mask)))


def _is_member(domain: Domain, term: Term, depth: int = 3) -> bool:
    if term.op == "ite" and depth:
        return all(_is_member(domain, arm, depth - 1) for arm in term.args[1:])
    return term is domain.base or (term.op == "var" and term.data.domain == domain)


def restricted(var: Term, term: Term) -> Term:
    """`term`, with the bits that the variable's domain fixes overwritten, so that it can stand for the variable."""
    return mix(var.data.domain, term) if var.data.domain else term


def contains(domain: Domain | None, value: Term) -> Term:
    if domain is None:
        return TRUE
    if domain.mask.width == 1:
        return or_(domain.mask, eq(value, domain.base))
    return eq(and_(xor(value, domain.base), not_(domain.mask)), const(value.width, 0))


def other_member(domain: Domain) -> Term:
    """A second value of the domain: the base with its lowest free bit flipped. With no free bit, the base itself."""
    mask = zero_extend(domain.mask, domain.base.width)
    return xor(domain.base, and_(mask, neg(mask)))


def within_domains(variables: Iterable[Term]) -> Term:
    return all_of([contains(var.data.domain, var) for var in variables])


def free_bits(domain: Domain, mask: int) -> int:
    """Which bits are free, as a full-width number, when the domain's mask has the value `mask`."""
    return -mask & ((1 << domain.base.width) - 1) if domain.mask.width == 1 else mask


def unbounded(var: Term) -> Term:
    """A new variable like this one, with no domain."""
    return variable(var.width, var.marks, Variable(var.data.name, None, var.data.hint), var.serial)
