"""Replace integer products and quotients by variables, with true facts that relate them.

All are expressed through the unsigned product and its overflow bit. A quotient `q` of `a` and `b`, for example, obeys
`q * b + rest == a`. The signed operators work on absolute values.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator

from speccheck.record import record
from speccheck.term.arithmetic import absolute, add, eq, neg, sub, ule, ult
from speccheck.term.bits import extract, lshr, top_bit
from speccheck.term.logic import all_of, and_, implies, ite, not_, or_, ordered, xor
from speccheck.term.node import OUTER, Term, Variable, const, variable

OPERATORS = ("mul", "udiv", "urem", "sdiv", "srem", "umulo", "smulo")
SIGNED = ("sdiv", "srem", "smulo", "slt")

# Facts about pairs are quadratic in the uses of an operator.
_MOST_PARTNERS = 8
_WIDEST_TABLE = 128


@record
class Product:
    a: Term
    b: Term
    value: Term
    overflows: Term


@record
class Quotient:
    a: Term
    b: Term
    value: Term
    rest: Term


def _is(term: Term, value: int) -> Term:
    return eq(term, const(term.width, value))


def _negated_if(test: Term, term: Term) -> Term:
    return ite(test, neg(term), term)


class IntegerFacts:
    def __init__(self, operators: Collection[str]) -> None:
        """`operators` are those in the formula.

        A wrapping product is the same signed or unsigned, so it gets the facts of whichever kinds the formula uses.
        """
        self.signed = any(op in operators for op in SIGNED)
        self.unsigned = not self.signed or any(op in operators for op in ("udiv", "urem", "umulo", "ult"))
        self.known: list[Term] = []
        self.products: dict[int, dict[tuple[Term, Term], Product]] = defaultdict(dict)
        self.quotients: dict[int, dict[tuple[Term, Term], Quotient]] = defaultdict(dict)

    def replace(self, term: Term) -> Term:
        """The term that replaces a use of one of the `OPERATORS`. Its facts are added to `known`."""
        a, b = term.args
        opposite = xor(top_bit(a), top_bit(b))
        match term.op:
            case "umulo":
                return self.product(a, b).overflows
            case "udiv":
                return self.quotient(a, b).value
            case "urem":
                return self.quotient(a, b).rest
            case "sdiv":
                return _negated_if(opposite, self.quotient(absolute(a), absolute(b)).value)
            case "srem":
                return _negated_if(top_bit(a), self.quotient(absolute(a), absolute(b)).rest)
            case "smulo":
                sizes, top = self.product(absolute(a), absolute(b)), const(a.width, 1 << (a.width - 1))
                return or_(sizes.overflows, ite(opposite, ult(top, sizes.value), top_bit(sizes.value)))
        ways = [self.product(a, b).value] if self.unsigned else []
        ways += [_negated_if(opposite, self.product(absolute(a), absolute(b)).value)] if self.signed else []
        self.known.append(eq(ways[0], ways[-1]))
        return ways[0]

    def add_powers(self) -> None:
        self.known += [fact for uses in self.quotients.values() for q in uses.values() for fact in power_facts(q)]

    def product(self, a: Term, b: Term) -> Product:
        a, b = ordered(a, b)
        uses = self.products[a.width]
        if (a, b) not in uses:
            new = Product(
                a, b, variable(a.width, OUTER, Variable("product")), variable(1, OUTER, Variable("overflows"))
            )
            self.known += product_facts(new)
            self.known += [products_agree(new, other) for other in list(uses.values())[-_MOST_PARTNERS:]]
            uses[a, b] = new
        return uses[a, b]

    def quotient(self, a: Term, b: Term) -> Quotient:
        uses = self.quotients[a.width]
        if (a, b) not in uses:
            new = Quotient(a, b, *(variable(a.width, OUTER, Variable(name)) for name in ("quotient", "rest")))
            self.known += quotient_facts(new, self.product(new.value, b))
            self.known += [quotients_agree(new, other) for other in list(uses.values())[-_MOST_PARTNERS:]]
            uses[a, b] = new
        return uses[a, b]


def product_facts(p: Product) -> list[Term]:
    exact, facts = not_(p.overflows), [eq(extract(p.value, 0, 0), and_(extract(p.a, 0, 0), extract(p.b, 0, 0)))]
    for x, y in ((p.a, p.b), (p.b, p.a)):
        facts += [
            implies(_is(x, 0), and_(exact, _is(p.value, 0))),
            implies(_is(x, 1), and_(exact, eq(p.value, y))),
            implies(and_(exact, not_(_is(x, 0))), ule(y, p.value)),
        ]
    if p.b.op == "const" and p.b.data:
        width, top = p.a.width, 1 << (p.a.width - 1)
        facts.append(eq(exact, ule(p.a, const(width, (2 * top - 1) // p.b.data))))
        for limit in (top - 1, top):
            facts.append(eq(and_(exact, ule(p.value, const(width, limit))), ule(p.a, const(width, limit // p.b.data))))
    return facts


def products_agree(p: Product, q: Product) -> Term:
    """Two products with a common factor `k`: `x == y` makes them equal, and `x < y` gives `x*k + k <= y*k`.

    The second holds only if `y*k` does not overflow.
    """
    facts = []
    for x, factor in ((p.a, p.b), (p.b, p.a)):
        for y, other in ((q.a, q.b), (q.b, q.a)):
            shared = [implies(eq(x, y), and_(eq(p.value, q.value), eq(p.overflows, q.overflows)))]
            for less, smaller, larger in ((ult(x, y), p, q), (ult(y, x), q, p)):
                grows = and_(ule(smaller.value, larger.value), ule(factor, sub(larger.value, smaller.value)))
                shared.append(implies(and_(less, not_(larger.overflows)), and_(not_(smaller.overflows), grows)))
            facts.append(implies(eq(factor, other), all_of(shared)))
    return all_of(facts)


def quotient_facts(q: Quotient, back: Product) -> list[Term]:
    """`back` is the product of the quotient and the divisor."""
    width, by_zero = q.a.width, _is(q.b, 0)
    divides = [
        ult(q.rest, q.b),
        ule(q.rest, q.a),
        ule(q.value, q.a),
        eq(ult(q.a, q.b), _is(q.value, 0)),
        not_(back.overflows),
        eq(add(back.value, q.rest), q.a),
        ule(back.value, q.a),
        implies(eq(q.a, q.b), and_(_is(q.value, 1), _is(q.rest, 0))),
    ]
    facts = [ite(by_zero, and_(_is(q.value, -1), eq(q.rest, q.a)), all_of(divides))]
    if q.b.op == "const" and q.b.data:
        facts.append(ule(q.value, const(width, ((1 << width) - 1) // q.b.data)))
    return facts


def power_facts(q: Quotient) -> Iterator[Term]:
    """That division by each power of two is a shift. There are many, so they are added only if the rest fail."""
    width = q.a.width
    for power in range(width if width <= _WIDEST_TABLE and q.b.op != "const" else 0):
        low = and_(q.a, const(width, (1 << power) - 1))
        yield implies(_is(q.b, 1 << power), and_(eq(q.value, lshr(q.a, const(width, power))), eq(q.rest, low)))


def quotients_agree(p: Quotient, q: Quotient) -> Term:
    same = implies(eq(p.a, q.a), and_(eq(p.value, q.value), eq(p.rest, q.rest)))
    rising = ite(ult(p.a, q.a), ule(p.value, q.value), ule(q.value, p.value))
    return implies(eq(p.b, q.b), and_(same, rising))
