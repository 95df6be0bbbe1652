"""The examples that have been judged, and the truth of every simple condition at each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby

from speccheck.checks.infer import vocabulary
from speccheck.checks.infer.formula import Formula
from speccheck.checks.infer.oracle import Oracle
from speccheck.checks.infer.points import Point
from speccheck.checks.infer.vocabulary import Group, Phrase
from speccheck.ir.types import IntType
from speccheck.solve.budget import Budget
from speccheck.term.node import FALSE

_MOST_PAIRS = 4000
_COSTLIEST_PAIR = 6.5
# In the order of `_compared`: a condition, its opposite, and what it costs.
_COMPARISONS = (
    ("{a} == {b}", "{a} != {b}", 0.9),
    ("ult({a}, {b})", "uge({a}, {b})", 1),
    ("ugt({a}, {b})", "ule({a}, {b})", 1),
    ("slt({a}, {b})", "sge({a}, {b})", 1.05),
    ("sgt({a}, {b})", "sle({a}, {b})", 1.05),
    ("no_common_bits({a}, {b})", "", 1.1),
    ("is_subset_of({a}, {b})", "", 1.1),
    ("is_subset_of({b}, {a})", "", 1.1),
)
_NEGATION = 0.05


def _as_bits(column: Sequence[int], position: int = 0) -> int:
    """One bit of each value, the first example lowest."""
    return int("".join(["01"[value >> position & 1] for value in reversed(column)]), 2)


def _compared(a: Sequence[int], b: Sequence[int]) -> tuple[int, ...]:
    """By bit-slicing: each item holds one bit position of every example, so a step compares them all."""
    below = differ = common = only_a = only_b = change = 0
    for x, y in zip(a, b, strict=True):
        change = x ^ y
        below = (change & y) | (below & ~change)
        differ, common, only_a, only_b = differ | change, common | (x & y), only_a | (change & x), only_b | (change & y)
    above = differ & ~below
    return ~differ, below, above, below ^ change, above ^ change, ~common, ~only_a, ~only_b


class Examples:
    def __init__(
        self, oracles: Sequence[Oracle], groups: Sequence[Group], more: Sequence[Phrase], literals: Sequence[int]
    ) -> None:
        """`more` are further conditions. Whatever has no meaning in one of the instances is left out."""
        self.count = 0
        self.bad = self.useful = self.idle = 0
        """Where the rewrite fails; where it holds; and where it holds only because the source is poison or UB."""
        self.known: dict[tuple[Oracle, Point], int] = {}
        """The number of each one's bit."""
        stated = [*more, *(each for group in groups for each in vocabulary.conditions(group, groups))]
        self._stated = [each for each in stated if all(oracle.condition(each.text) for oracle in oracles)]
        self._values: list[tuple[Phrase, Group]] = []
        self._pairs: list[tuple[int, int]] = []
        for group in (each for each in groups if each.kind == "int" and each.names):
            start = len(self._values)
            for value in vocabulary.values(group, groups, literals):
                if all(oracle.value(value.text, group.type) for oracle in oracles):
                    self._values.append((value, group))
            self._pairs += self._cheapest_pairs(range(start, len(self._values)))
        self._phrases = list(self._all_phrases())
        self._truths = [0] * len(self._phrases)
        self._order = sorted(range(len(self._phrases)), key=lambda index: self._phrases[index].cost)

    def _cheapest_pairs(self, indices: range) -> list[tuple[int, int]]:
        found = []
        for i, j in combinations(indices, 2):
            a, b = self._values[i][0], self._values[j][0]
            if a.cost + b.cost <= _COSTLIEST_PAIR and not (a.is_literal and b.is_literal):
                found.append((a.cost + b.cost, *((j, i) if a.is_literal else (i, j))))
        return [(i, j) for _, i, j in sorted(found)[:_MOST_PAIRS]]

    def _all_phrases(self) -> Iterator[Phrase]:
        yield from self._stated
        for value, _ in self._values:
            for name, cost in () if value.is_literal else vocabulary.PATTERNS.items():
                yield Phrase(f"{name}({value.text})", value.cost + cost)
        for i, j in self._pairs:
            a, b = self._values[i][0], self._values[j][0]
            for text, opposite, cost in _COMPARISONS:
                # In C, `==` binds more tightly than `&`. The brackets spare a reader the doubt.
                x, y = (f"({v.text})" if "==" in text and set(v.text) & set("&|^") else v.text for v in (a, b))
                yield Phrase(text.format(a=x, b=y), a.cost + b.cost + cost, opposite.format(a=x, b=y))

    def _all_truths(self, oracle: Oracle, points: Sequence[Point]) -> Iterator[int]:
        """In the order of `_all_phrases`."""
        stated = [oracle.condition(each.text) for each in self._stated]
        values = [oracle.value(value.text, group.type) for value, group in self._values]
        terms = [term for term in (*stated, *values) if term]
        columns = oracle.columns(terms, points)
        yield from map(_as_bits, columns[: len(stated)])
        sliced = []
        for (value, _), term, column in zip(self._values, terms[len(stated) :], columns[len(stated) :], strict=True):
            sliced.append([_as_bits(column, position) for position in range(term.width)])
            for name in () if value.is_literal else vocabulary.PATTERNS:
                yield _as_bits(oracle.applied(name, IntType(term.width), column))
        for i, j in self._pairs:
            yield from _compared(sliced[i], sliced[j])

    def add(self, oracle: Oracle, points: Sequence[Point], budget: Budget) -> None:
        """Those that are new, and that can be judged in good time."""
        fresh = [point for point in dict.fromkeys(points) if (oracle, point) not in self.known]
        judged = dict(oracle.judged(fresh, budget))
        if not judged:
            return
        everywhere = (1 << len(judged)) - 1
        truths = zip(self._truths, self._all_truths(oracle, list(judged)), strict=True)
        self._truths = [before | (new & everywhere) << self.count for before, new in truths]
        for point, judgement in judged.items():
            self.known[oracle, point] = self.count
            self.bad |= (judgement == "bad") << self.count
            self.useful |= (judgement == "useful") << self.count
            self.idle |= (judgement == "idle") << self.count
            self.count += 1

    def at(self, chosen: int) -> list[tuple[Oracle, Point]]:
        return [example for example, number in self.known.items() if chosen >> number & 1]

    def truth_of(self, text: str) -> int:
        truth = 0
        for oracle, batch in groupby(self.known, key=lambda example: example[0]):
            points = [point for _, point in batch]
            (column,) = oracle.columns([oracle.condition(text) or FALSE], points)
            truth |= _as_bits(column) << self.known[oracle, points[0]]
        return truth

    def conditions(self) -> list[Formula]:
        """Each simple condition and its opposite, cheapest first, but for those that a cheaper one agrees with."""
        everywhere = (1 << self.count) - 1
        seen, found = {0, everywhere}, []
        for index in self._order:
            truth, phrase = self._truths[index], self._phrases[index]
            if truth not in seen:
                seen |= {truth, truth ^ everywhere}
                opposite = phrase.opposite or f"not {phrase.text}"
                found.append(Formula(phrase.text, phrase.cost, truth))
                found.append(Formula(opposite, phrase.cost + _NEGATION * (not phrase.opposite), truth ^ everywhere))
        return found
