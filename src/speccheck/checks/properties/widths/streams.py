"""Decide a formula at every width: its integers become streams of an automaton, and the rest goes to a solver."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from functools import reduce
from itertools import product

from speccheck.checks.properties.widths.automaton import Automaton
from speccheck.checks.properties.widths.bdd import ONE, ZERO
from speccheck.checks.properties.widths.symbolic import LARGEST_FIXED, STAND_IN, NotGeneric, Width, literal_of, name_of
from speccheck.solve.budget import Budget
from speccheck.solve.satisfy import satisfy
from speccheck.term.bits import extract
from speccheck.term.logic import all_of, and_, conjuncts, ite, not_
from speccheck.term.node import FALSE, OUTER, TRUE, Term, Variable, variable
from speccheck.term.rewrite import rebuild

Polynomial = dict[tuple[int, ...], int]
"""The coefficient of each product of streams."""
_MOST_MONOMIALS = 200


class Streams:
    def __init__(self, width: Width, budget: Budget) -> None:
        self.width, self.budget = width, budget
        self.automaton = Automaton(budget)
        self.bdd = self.automaton.bdd
        self.unknown: list[str] = []
        """The operations that are taken to be any function. That keeps a proof sound, but not a counterexample."""
        self._outputs: dict[int, Term] = {}
        """The truth value that each of some variables of the automaton stands for at the end."""
        self._streams: dict[Hashable, int] = {}
        self._fixed: dict[Hashable, Term] = {}
        self._polynomials: dict[Term, Polynomial] = {}

    def first_width(self, formula: Term) -> int | None:
        """The least width, from the floor on, at which the formula may hold. With `None` it holds at none."""
        bdd, parts = self.bdd, []
        for part in conjuncts(formula):
            if part.op == "eq" and part.args[0].width == STAND_IN:
                self.automaton.always(bdd.same(*map(self.stream, part.args)))
            else:
                parts.append(self.fixed(part))
        rest, seen = all_of(parts), ZERO
        if satisfy(rest, self.budget) is None:
            return None
        for width, values in self.automaton.endings(self.width.floor, frozenset(self._outputs)):
            if (new := bdd.and_(values, bdd.not_(seen))) != ZERO:
                seen = bdd.or_(seen, new)
                possible = bdd.fold(new, (FALSE, TRUE), lambda each, low, high: ite(self._outputs[each], high, low))
                if satisfy(and_(rest, possible), self.budget) is not None:
                    return width
        return None

    def fixed(self, term: Term) -> Term:
        """A term of a fixed width, with a new variable for each thing that it asks about a symbolic integer."""
        if term not in self._fixed:
            if term.width > 4 * LARGEST_FIXED or term.width == STAND_IN:
                raise NotGeneric("a value whose width depends on the type's")
            if any(arg.width == STAND_IN for arg in term.args):
                self._fixed[term] = self._question(term)
            else:
                self._fixed[term] = rebuild(term, tuple(map(self.fixed, term.args))) if term.args else term
        return self._fixed[term]

    def _question(self, term: Term) -> Term:
        bdd, name = self.bdd, "eq" if term.op == "eq" else name_of(term)
        if name not in ("eq", "ult", "sign") and not name.startswith("bit "):
            key = self._unknown(term)
            return self._fixed.setdefault(key, variable(term.width, OUTER, Variable("unknown")))
        a, b = self.stream(term.args[0]), self.stream(term.args[-1])
        if name == "sign":
            return self._output(self.automaton.delay(a))
        if name == "ult":
            differs = bdd.xor(a, b)
            return self._output(self._register(("ult", a, b), lambda below: bdd.ite(differs, b, below)))
        if name == "eq":
            return not_(self._ever(bdd.xor(a, b)))
        return self._ever(bdd.and_(a, self._literal(1 << int(name.split()[1]))))

    def _ever(self, stream: int) -> Term:
        if stream == ZERO:
            return FALSE
        return self._output(self._register(("ever", stream), lambda before: self.bdd.or_(before, stream)))

    def _output(self, register: int) -> Term:
        if register == ZERO:
            return FALSE
        return self._outputs.setdefault(self.bdd.top(register), variable(1, OUTER, Variable("answer")))

    def _once(self, key: Hashable, make: Callable[[], int]) -> int:
        if key not in self._streams:
            self._streams[key] = make()
        return self._streams[key]

    def _register(self, key: Hashable, update: Callable[[int], int]) -> int:
        return self._once(key, lambda: self.automaton.register(update))

    def _unknown(self, term: Term) -> Hashable:
        """What makes two uses of an unknown function the same."""
        if term.op != "apply":
            raise NotGeneric("an operation of the engine itself")
        name = name_of(term)
        self.unknown.append("a comparison with the width" if name == "width" else name or "an unknown function")
        args = [self.stream(arg) if arg.width == STAND_IN else self.fixed(arg) for arg in term.args]
        return term.data, frozenset(args) if name.endswith("product") else tuple(args)

    def _constant(self, truth: Term) -> int:
        """The stream that has this truth value in every bit."""
        if truth.op == "const":
            return ONE if truth is TRUE else ZERO
        if truth.op == "not":
            return self.bdd.not_(self._constant(truth.args[0]))
        guess = self._once(("guess", truth), self.automaton.guess)
        self._outputs[self.bdd.top(guess)] = truth
        return guess

    def _joined(self, low: list[int], rest: int) -> int:
        """One bit from each of `low`, and then `rest` for ever."""
        for position in reversed(range(len(low))):
            rest = self.bdd.ite(self.automaton.delay(ONE, position + 1), rest, low[position])
        return rest

    def _literal(self, n: int) -> int:
        if n.bit_length() > LARGEST_FIXED:
            raise NotGeneric(f"a constant of more than {LARGEST_FIXED} bits")
        return self._joined([n >> position & 1 for position in range(n.bit_length())], ONE if n < 0 else ZERO)

    def stream(self, term: Term) -> int:
        return self._once(term, lambda: self._stream(term))

    def _stream(self, term: Term) -> int:
        bdd, args = self.bdd, term.args
        match name_of(term).split() or term.op:
            case "const":
                return self._literal(literal_of(term) or 0)
            case "var":
                return self.automaton.input()
            case "not":
                return bdd.not_(self.stream(args[0]))
            case "and":
                return reduce(bdd.and_, map(self.stream, args))
            case "xor":
                return bdd.xor(*map(self.stream, args))
            case "ite":
                return bdd.ite(self._constant(self.fixed(args[0])), self.stream(args[1]), self.stream(args[2]))
            case "sext" | "concat" if term.op == "sext" or literal_of(args[0]) == 0:
                narrow = self.fixed(args[-1])
                self.width.exceeds(narrow.width)
                low = [self._constant(extract(narrow, n, n)) for n in range(narrow.width)]
                return self._joined(low, low[-1] if term.op == "sext" else ZERO)
            case ["add" | "mul"]:
                return self._sum(self._polynomial(term))
            case ["lshr" | "ashr" as kind, amount]:
                x = self.stream(args[0])
                return self._once((kind, amount, x), lambda: self._shifted_right(x, int(amount), signed=kind == "ashr"))
            case ["sign", "mask"]:
                mask = self.automaton.input()
                self.automaton.always(bdd.not_(self.automaton.delay(mask)))
                self.automaton.at_end(self.automaton.delay(mask))
                return mask
        return self._once(self._unknown(term), self.automaton.input)

    def _shifted_right(self, x: int, amount: int, *, signed: bool) -> int:
        """The result needs bits that are still to come. So it is guessed, and checked when they do."""
        bdd, automaton, result = self.bdd, self.automaton, self.automaton.input()
        automaton.always(bdd.ite(automaton.delay(ONE, amount), bdd.same(automaton.delay(result, amount), x), ONE))
        for position in range(1, amount + 1):
            automaton.at_end(bdd.same(automaton.delay(result, position), automaton.delay(x) if signed else ZERO))
        return result

    def _polynomial(self, term: Term) -> Polynomial:
        """Its normal form over the whole numbers, which is therefore right modulo any power of two."""
        if term in self._polynomials:
            return self._polynomials[term]
        total = Counter[tuple[int, ...]]()
        if term.op == "const":
            total[()] = literal_of(term) or 0
        elif term.op == "not":
            total[()] = -1
            total.subtract(self._polynomial(term.args[0]))
        elif name_of(term) == "add":
            for arg in term.args:
                total.update(self._polynomial(arg))
        elif name_of(term) == "mul":
            for (a, m), (b, n) in product(*(self._polynomial(arg).items() for arg in term.args)):
                total[tuple(sorted(a + b))] += m * n
        else:
            total[self.stream(term),] = 1
        if len(total) > _MOST_MONOMIALS or any(n.bit_length() > LARGEST_FIXED for n in total.values()):
            raise NotGeneric("a polynomial that is too large")
        return self._polynomials.setdefault(term, {factors: n for factors, n in total.items() if n})

    def _sum(self, polynomial: Polynomial) -> int:
        parts, constant = [], polynomial.get((), 0)
        for factors, n in sorted(item for item in polynomial.items() if item[0]):
            if len(factors) > 1:
                self.unknown.append("a product of variables")
            stream = self._once(("product", factors), self.automaton.input) if len(factors) > 1 else factors[0]
            if n < 0:
                # -x is ~x + 1.
                stream, n, constant = self.bdd.not_(stream), -n, constant - n
            parts += [self.automaton.delay(stream, shift) for shift in range(n.bit_length()) if n >> shift & 1]
        return reduce(self._add, [*parts, self._literal(constant)])

    def _add(self, a: int, b: int) -> int:
        if ZERO in (a, b):
            return a if b == ZERO else b
        differs = self.bdd.xor(a, b)
        carry = self._register(("carry", a, b), lambda carry: self.bdd.ite(differs, carry, a))
        return self.bdd.xor(differs, carry)
