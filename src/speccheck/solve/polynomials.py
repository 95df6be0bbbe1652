"""Merge terms that are the same polynomial modulo 2**width, such as `(a + b) * c` and `a * c + b * c`.

Solvers that work bit by bit are very slow to see this. The result is equivalent, so it serves to prove and to refute.
"""

from __future__ import annotations

from typing import Any

from speccheck.term.node import Term, const
from speccheck.term.rewrite import transform

Polynomial = dict[tuple[int, ...], int]
"""The coefficient of each monomial. A monomial is the sorted serials of its factors, and `()` is the constant."""

_MOST_PRODUCTS = 64
# Each step of a long sum has a polynomial of its own. Once they have this many monomials in all, new ones stay short.
_ROOM = 40_000
_HIGHEST_DEGREE = 64


def merge_equal_polynomials(formula: Term) -> Term:
    polynomials: dict[tuple[Term, int], Polynomial] = {}
    first: dict[Any, Term] = {}
    room = _ROOM

    def of(term: Term, width: int, depth: int = 24) -> Polynomial:
        """The term's low `width` bits as a polynomial. A term that cannot be expanded counts as a variable."""
        nonlocal room
        if (term, width) not in polynomials:
            found = expand(term, width, depth - 1) if depth else None
            if found is None or len(found) > max(room, _MOST_PRODUCTS):
                found = {(term.serial,): 1}
            room -= len(found)
            reduced = ((product, factor % (1 << width)) for product, factor in found.items())
            polynomials[term, width] = {product: factor for product, factor in reduced if factor}
        return polynomials[term, width]

    def expand(term: Term, width: int, depth: int) -> Polynomial | None:
        args = term.args
        match term.op:
            case "const":
                return {(): term.data}
            case "add":
                return _sum(of(args[0], width, depth), of(args[1], width, depth))
            case "neg":
                return _scaled(of(args[0], width, depth), -1)
            case "not":
                return _sum(_scaled(of(args[0], width, depth), -1), {(): -1})
            case "mul":
                return _product(of(args[0], width, depth), of(args[1], width, depth))
            case "extract" if term.data[1] == 0:
                return of(args[0], width, depth)
            case "concat" | "sext" if width <= args[-1].width:
                return of(args[-1], width, depth)
            case "concat" if args[1].op == "const":
                shift, upper = args[1].width, args[0]
                # This is a left shift. The bits that it pushes out do not matter, so the term from which the upper part
                # was cut can stand for that part.
                if upper.op == "extract" and upper.data[1] == 0:
                    upper = upper.args[0]
                low = of(upper, min(width, upper.width), depth)
                return _sum(_scaled(low, 1 << shift), {(): args[1].data})
            case "shl":
                return _product(of(args[0], width, depth), {(-args[1].serial - 1,): 1})
        return None

    def merge(term: Term) -> Term:
        if term.op == "eq":
            width = term.args[0].width
            difference = _sum(of(term.args[0], width), _scaled(of(term.args[1], width), -1))
            if all(factor % (1 << width) == 0 for product, factor in difference.items() if product):
                return const(1, difference.get((), 0) % (1 << width) == 0)
        if term.width == 1:
            return term
        polynomial = of(term, term.width)
        if not any(polynomial):
            return const(term.width, polynomial.get((), 0))
        return first.setdefault((term.width, frozenset(polynomial.items())), term)

    return transform([formula], merge)[0]


def _sum(a: Polynomial, b: Polynomial) -> Polynomial:
    return a | {product: a.get(product, 0) + factor for product, factor in b.items()}


def _scaled(a: Polynomial, by: int) -> Polynomial:
    return {product: factor * by for product, factor in a.items()}


def _product(a: Polynomial, b: Polynomial) -> Polynomial | None:
    if len(a) * len(b) > 4 * _MOST_PRODUCTS:
        return None
    result: Polynomial = {}
    for left, x in a.items():
        for right, y in b.items():
            if len(left) + len(right) > _HIGHEST_DEGREE:
                return None
            product = tuple(sorted(left + right))
            result[product] = result.get(product, 0) + x * y
    return result
