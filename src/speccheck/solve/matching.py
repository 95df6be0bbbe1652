"""Guess terms for existential variables (quantifier instantiation), by matching the source against the target.

If the source is `x + undef` and the target is too, the best guess for the source's reading is the target's. A bad guess
costs only time, since it is one more instance for the loop in `forall.py`. A good one ends that loop at once.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import filterfalse
from typing import Any

from speccheck.solve.budget import Budget
from speccheck.solve.recombining import recombined
from speccheck.solve.unifying import Unifier, rejoined, same_nans
from speccheck.term.arithmetic import mul, neg, sub
from speccheck.term.bits import concat, extract, shl, sign_extend, top_bit, zero_extend
from speccheck.term.domains import restricted
from speccheck.term.evaluate import Assignment
from speccheck.term.floats import negate
from speccheck.term.logic import ite, not_, ones, or_, xor
from speccheck.term.node import EARLY, LATE, RARE, VARIABLE, Domain, Term, const, variables, walk
from speccheck.term.rewrite import substitute
from speccheck.term.softfloat import Format

Instance = dict[Term, Term]
"""A term for each existential variable."""
Pairs = Sequence[tuple[Term, Term]]
"""Hints: terms that the claim wants equal, such as the two results. The existential variables are in the first."""

_MOST_CANDIDATES = 16
_DEEPEST = 8


class Guesses:
    """Terms for the `unknowns`, made only of variables that carry none of the `forbidden` marks."""

    def __init__(
        self,
        formula: Term,
        unknowns: Sequence[Term],
        pairs: Pairs,
        budget: Budget | None = None,
        forbidden: int = EARLY | LATE,
    ) -> None:
        self.paced: Callable[[Iterable[Any]], Iterator[Any]] = budget.paced if budget else iter
        self.unknowns = unknowns
        self._wholes = list(rejoined(pairs))
        self.pairs = [*self._wholes, *pairs]
        self.forbidden = forbidden
        self.known = [var for var in variables([formula, *(b for _, b in pairs)]) if self._allowed(var)]
        self._by_domain: dict[Domain | None, list[Term]] = defaultdict(list)
        for var in self.known:
            self._by_domain[var.data.domain].append(var)
        self.first = self._guess(whole_parts=True)

    def _allowed(self, term: Term) -> bool:
        return not term.marks & self.forbidden

    def _guess(self, *, whole_parts: bool) -> Instance:
        """Give each unknown its counterpart in the target.

        With `whole_parts`, subterms of the same shape are paired, the largest first, and their variables with them.
        Without it, only variables are paired, in order. An unknown that finds no counterpart gets `_nearest`.
        """
        wanted, used = set(self.unknowns), set[Term]()
        instance = {var: term for var, term in self._wholes if var in wanted and self._allowed(term)}
        leftovers: list[tuple[Term, Term, list[Term]]] = []
        for source, target in self.paced(self.pairs):
            if not source.marks & (EARLY | LATE):
                continue
            ours, theirs = _by_shape(source, EARLY | LATE), _by_shape(target, VARIABLE)
            queue, seen = [source], {source}
            for term in self.paced(queue):
                alike = theirs.get(term.shape, [])
                if term.op == "var":
                    leftovers.append((term, target, alike))
                elif whole_parts and (unused := next(filterfalse(used.__contains__, alike), None)):
                    # Where both sides have a part equally often, they made the copies in the same order.
                    twins = ours[term.shape]
                    partner = alike[twins.index(term)] if len(twins) == len(alike) else unused
                    used.add(partner)
                    for var, counterpart in _align(term, partner):
                        if var in wanted and var not in instance and self._allowed(counterpart):
                            instance[var] = counterpart
                            used.add(counterpart)
                        else:
                            leftovers.append((var, target, []))
                else:
                    fresh = [arg for arg in term.args if arg.marks & (EARLY | LATE) and arg not in seen]
                    seen.update(fresh)
                    queue.extend(fresh)
        leftovers.sort(key=lambda leftover: leftover[0].serial)
        for var, target, alike in self.paced(leftovers + [(var, var, []) for var in self.unknowns]):
            if var in wanted and var not in instance:
                instance[var] = self._nearest(var, target, alike, used)
                used.add(instance[var])
        return {var: restricted(var, term) for var, term in instance.items()}

    def _nearest(self, var: Term, target: Term, alike: list[Term], used: set[Term]) -> Term:
        # An input's base has the shape of its readings, but it is the same in every run, and so the last choice.
        alike = sorted(filter(self._allowed, alike), key=lambda other: other.op == "var" and not other.data.domain)
        if not alike and var.data.domain:
            alike = self._by_domain.get(var.data.domain) or [var.data.domain.base]
        if alike:
            return next(filterfalse(used.__contains__, alike), alike[0])
        if target.width == var.width and self._allowed(target):
            return target
        # If an instruction's operands were rewritten, its choices have another shape in the target, but the same name.
        namesakes = [other for other in self.known if (other.data.name, other.width) == (var.data.name, var.width)]
        alike = [other for other in self.known if other.shape == var.shape] or namesakes
        return next(filterfalse(used.__contains__, alike), alike[0]) if alike else const(var.width, 0)

    def candidates(self) -> dict[Term, list[Term]]:
        """For each unknown, terms worth trying, the likeliest first."""
        targets = [target for _, target in self.pairs if self._allowed(target)]
        found = {}
        for var in self.paced(self.unknowns):
            width, domain, hint = var.width, var.data.domain, var.data.hint
            terms = [self.first[var], *(other for other in self.known if other.shape == var.shape)]
            if domain:
                terms.append(domain.base)
            terms += [target for target in targets if target.width == width]
            if isinstance(hint, Format):
                terms += [nan for source in (*targets, *self.known) for nan in self._payloads(source, hint)]
            else:
                terms += [sign_extend(target, width) for target in targets if 1 < target.width != width]
            if isinstance(hint, Format) and not domain:
                terms += [negate(target) for target in targets if target.width == width]
                terms += [concat(top_bit(target), const(width - 1, hint.nan)) for target in targets]
                terms += [other for other in self.known if other.data.hint == hint]
            fixed = (hint.nan, hint.nan | hint.sign, 0, hint.one) if isinstance(hint, Format) else (0, -1, 1)
            terms = [*dict.fromkeys(terms)][:_MOST_CANDIDATES] + ([domain.base] if domain else [])
            terms += [const(width, value) for value in fixed]
            terms += [other for other in self.known if other.width == width and other.data.hint != RARE][:6]
            found[var] = [*dict.fromkeys(restricted(var, term) for term in terms)]
        return found

    def _payloads(self, source: Term, fmt: Format) -> Iterator[Term]:
        """The NaN that keeps the sign and the high fraction bits of a float of another format."""
        formats = {source.data.hint} if source.op == "var" else {var.data.hint for var in self.known}
        for other in formats:
            if isinstance(other, Format) and other.width == source.width and other != fmt:
                padded = concat(extract(source, other.fraction - 1, 0), const(fmt.fraction, 0))
                fraction = extract(padded, padded.width - 1, other.fraction)
                yield concat(top_bit(source), concat(ones(fmt.exponent), fraction))

    def recombinations(self) -> list[Instance]:
        return recombined(self.unknowns, [target for _, target in self.pairs if self._allowed(target)])

    @cached_property
    def _unifier(self) -> Unifier:
        return Unifier(self.pairs, self._allowed)

    def unification(self, run: Assignment | None = None) -> Instance:
        """Another guess, as a change to the first. With a `run`, it is one for the path that the run takes."""
        found = self._unifier.guess(run)
        found = {var: restricted(var, term) for var, term in found.items() if var in self.first}
        nans = same_nans(self.pairs, self.first | found)
        return found | {var: restricted(var, term) for var, term in nans.items() if self._allowed(term)}

    def inversions(self) -> list[Instance]:
        """Other guesses, as changes to the first: pair the variables in order, or solve a hint for an unknown.

        For the hint `u + 1 == t`, that is `u = t - 1`.
        """
        changes = [self._guess(whole_parts=False)]
        for source, target in self.paced(self.pairs):
            if source.width == target.width and self._allowed(target):
                for _, change in zip(range(_MOST_CANDIDATES), _invert(source, target, _DEEPEST), strict=False):
                    terms = substitute(list(change.values()), self.first, EARLY | LATE)
                    if change.keys() <= self.first.keys() and all(map(self._allowed, terms)):
                        changes.append({var: restricted(var, term) for var, term in zip(change, terms, strict=True)})
        return changes


def _by_shape(root: Term, marks: int) -> dict[int, list[Term]]:
    parts = defaultdict(list)
    for part in walk([root], marks):
        parts[part.shape].append(part)
    return parts


def _align(source: Term, target: Term) -> Iterator[tuple[Term, Term]]:
    """The variables of `source`, each with what stands in its place in a term of the same shape."""
    stack, seen = [(source, target)], set()
    while stack:
        a, b = stack.pop()
        if a in seen or not a.marks & (EARLY | LATE) or a.width != b.width:
            continue
        seen.add(a)
        if a.op == "var":
            yield a, b
        elif len(a.args) == len(b.args):
            stack.extend(reversed(list(zip(a.args, b.args, strict=True))))


def _invert(term: Term, goal: Term, depth: int) -> Iterator[Instance]:
    """Values for variables beneath `term` that would, or might, make it equal `goal`."""
    if not term.marks & (EARLY | LATE) or not depth:
        return
    args, width = term.args, term.width
    if term.op == "var":
        yield {term: goal}
        return
    if term.op == "mul" and args[1].op == "const" and args[1].data % 2:
        yield from _invert(args[0], mul(goal, const(width, pow(args[1].data, -1, 1 << width))), depth - 1)
        return
    if term.op in ("and", "mul", "udiv", "sdiv") and len(args) == 2:
        neutral = ones(width) if term.op == "and" else const(width, 1)
        for a, b in (args, args[::-1]):
            for first in _invert(a, goal, depth - 1):
                yield next(_invert(b, neutral, depth - 1), {}) | first
        return
    if term.op == "concat":
        split = args[1].width
        upper = list(_invert(args[0], extract(goal, width - 1, split), depth - 1))[:2] or [{}]
        lower = list(_invert(args[1], extract(goal, split - 1, 0), depth - 1))[:2] or [{}]
        # Slices of one variable each leave zeros in the rest of it.
        yield from (a | b | {var: or_(a[var], b[var]) for var in a.keys() & b.keys()} for a in upper for b in lower)
        return
    for index, arg in enumerate(args):
        other = args[1 - index] if len(args) == 2 else arg
        match term.op:
            case "not":
                wanted = not_(goal)
            case "neg":
                wanted = neg(goal)
            case "add":
                wanted = sub(goal, other)
            case "xor":
                wanted = xor(goal, other)
            case "eq":
                wanted = ite(goal, other, not_(other))
            case "ult" | "slt":
                least = const(arg.width, 0 if term.op == "ult" else 1 << (arg.width - 1))
                wanted = ite(xor(goal, const(1, index)), least, not_(least))
            case "extract":
                wanted = shl(zero_extend(goal, arg.width), const(arg.width, term.data[1]))
            case _:
                wanted = zero_extend(goal, arg.width)
        yield from _invert(arg, wanted, depth - 1)
