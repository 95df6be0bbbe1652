"""The guess-and-refine loop (CEGIS): learn a formula from the examples, then look for an example that it gets wrong."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from speccheck.checks.infer import learner
from speccheck.checks.infer.examples import Examples
from speccheck.checks.infer.formula import Formula, joined
from speccheck.checks.infer.oracle import Oracle
from speccheck.checks.infer.points import Point, around, samples
from speccheck.checks.infer.vocabulary import Group, Phrase
from speccheck.ir.types import I1, FloatType, IntType, Type, VectorType
from speccheck.model.catalogue.property import Property
from speccheck.record import record
from speccheck.solve.budget import Budget, Undecided
from speccheck.term.node import FALSE, NONLINEAR, walk

_FIRST_SAMPLES = (400, 120)
"""At the two narrowest instances."""
_EXACT_ROUNDS = 14
_PARTIAL_ROUNDS = 30
_COSTLIEST = 24
_COSTLIEST_REMAINDER = 13
_MANY = 1000
_TIDIER = 2
"""How much more than its core a formula may cost, to be shown whole and not as the core and a remainder."""


@record
class Learned:
    text: str
    core: str
    """Without the alternatives that only add points where the source is always poison or UB."""
    is_plain: bool
    """Whether its core is one conjunction, which admits every useful point."""
    fewest_values: int
    """That it leaves for one integer. With one or two, it is only a special case of the fold."""


def _groups(prop: Property, oracles: Sequence[Oracle]) -> list[Group]:
    kinds: dict[tuple[Type, ...], tuple[str, list[Phrase]]] = {}
    for name in oracles[0].instance.types:
        types = (each.instance.types[name] for each in oracles)
        kinds.setdefault(tuple(t.element if isinstance(t, VectorType) else t for t in types), (name, []))
    for name in oracles[0].names:
        if all(name in each.names for each in oracles):
            key: tuple[Type, ...] = tuple(each.names[name].type for each in oracles)
            cost = 1 if name in prop.constants or name in prop.inputs else 1.3
            spelling = str(key[0]) if len(set(key)) == 1 else name
            kinds.setdefault(key, (spelling, []))[1].append(Phrase(name, cost))
    terms = walk([oracles[-1].claim.failure()])
    amounts = {term.args[1] for term in terms if term.op in ("shl", "lshr", "ashr")}
    shifts_by = frozenset(name for name, x in oracles[-1].names.items() if x.bits in amounts)
    multiplies = any(term.marks & NONLINEAR for term in terms)
    groups = []
    for key, (spelling, names) in kinds.items():
        if isinstance(key[0], IntType | FloatType):
            kind = "bool" if set(key) == {I1} else key[0].kind
            widths = tuple(getattr(each, "width", 0) for each in key)
            groups.append(Group(spelling, kind, widths, tuple(names), shifts_by, multiplies))
    return groups


def _parts(node: ast.expr) -> Iterator[ast.expr]:
    if isinstance(node, ast.BoolOp):
        yield from (part for value in node.values for part in _parts(value))
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield from _parts(node.operand)
    elif not isinstance(node, ast.IfExp):
        yield node


def _own_conditions(prop: Property, oracle: Oracle) -> Iterator[Phrase]:
    """Its flags, and the parts of the `given` that it came with, which may say what the vocabulary cannot."""
    for name, flags in oracle.world.flag_sets.items():
        yield from (Phrase(f'"{flag}" in {name[1:]}', 1.5, f'"{flag}" not in {name[1:]}') for flag in flags)
    for expression in prop.given.values():
        yield from (Phrase(text, 2 + len(text) / 15) for text in map(ast.unparse, _parts(expression.tree)))


class Search:
    def __init__(self, prop: Property, oracles: Sequence[Oracle], literals: Sequence[int], budget: Budget) -> None:
        """`oracles` come narrowest first."""
        self.oracles, self.budget = oracles, budget
        self.groups = _groups(prop, oracles)
        self.examples = Examples(oracles, self.groups, list(_own_conditions(prop, oracles[0])), literals)
        self._slow: set[tuple[Oracle, bool]] = set()
        roomy = [each for each in oracles if max((var.width for var in each.parameters), default=0) > 2] or oracles
        for oracle, most in zip(roomy, _FIRST_SAMPLES, strict=False):
            with budget.slice(budget.left() / 5):
                self.examples.add(oracle, samples(oracle.parameters, most, literals), budget)

    def _learn_from(self, text: str, *, for_soundness: bool, idle_too: bool = True) -> bool:
        """Whether an example was found that the formula gets wrong. An instance that takes long is not asked again."""
        for oracle in self.oracles:
            if (oracle, for_soundness) in self._slow:
                continue
            ask = oracle.wrongly_admitted if for_soundness else partial(oracle.needlessly_excluded, idle_too=idle_too)
            try:
                with self.budget.slice(self.budget.left() / 6):
                    point = ask(oracle.condition(text) or FALSE, self.budget)
            except Undecided:
                self._slow.add((oracle, for_soundness))
                continue
            if point is not None:
                self._add(oracle, point)
                return True
        self.budget.check()
        return False

    def _add(self, oracle: Oracle, point: Point) -> None:
        if (oracle, point) in self.examples.known:
            raise Undecided("the examples and the solver disagree about a condition")
        self.examples.add(oracle, around(oracle.parameters, point), self.budget)

    def _refined(self, guess: Callable[[], Formula | None], *, idle_too: bool) -> Formula | None:
        """A formula that is right at every point, if one turns up in good time."""
        with suppress(Undecided), self.budget.slice(self.budget.left() * 0.6):
            for _ in range(_EXACT_ROUNDS):
                if (formula := guess()) is None:
                    break
                learn = partial(self._learn_from, formula.text)
                if not learn(for_soundness=True) and not learn(for_soundness=False, idle_too=idle_too):
                    return formula
        return None

    def _sound(self, core: Formula | None = None) -> Formula | None:
        """A formula that admits no bad point, and many good ones. With a core, those are idle ones."""
        for _ in range(_PARTIAL_ROUNDS):
            examples = self.examples
            good = examples.idle & ~examples.truth_of(core.text) if core else examples.useful
            formula = learner.partial(examples.conditions(), good, examples.bad, self.budget, core)
            if formula in (None, core) or not (formula and self._learn_from(formula.text, for_soundness=True)):
                return formula
        return None

    def _exact(self, good: int, costliest: float = _COSTLIEST) -> Formula | None:
        return learner.exact(self.examples.conditions(), good, self.examples.bad, costliest, self.budget)

    def _with_idle(self, core: Formula) -> Formula | None:
        examples = self.examples
        good, holds_at = examples.useful | examples.idle, examples.truth_of(core.text)
        if not good & ~holds_at:
            return core
        if whole := self._exact(good, core.cost + _TIDIER):
            return whole
        rest = self._exact(good & ~holds_at, _COSTLIEST_REMAINDER)
        extended = rest and joined("or", core, rest)
        return extended if extended and len(extended.text) <= learner.LONGEST else None

    def run(self, *, core_only: bool) -> Learned | None:
        """`None` if the rewrite holds nowhere, or if no formula was found. Raises `Undecided`."""
        examples = self.examples
        if not examples.useful:
            self._learn_from("false", for_soundness=False, idle_too=False)
        if not examples.useful:
            return None
        exact = self._refined(lambda: self._exact(examples.useful), idle_too=False)
        if (core := exact or self._sound()) is None:
            return None
        whole = core if core_only else exact and self._refined(partial(self._with_idle, core), idle_too=True)
        with suppress(Undecided):
            whole = whole or self._sound(core)
        whole = whole or core
        is_extended = whole.text.startswith((f"{core.text} or ", f"({core.text}) or "))
        is_plain = bool(exact) and " or " not in core.text
        return Learned(whole.text, core.text if is_extended else whole.text, is_plain, self._fewest())

    def _fewest(self) -> int:
        for oracle in self.oracles:
            useful = [point for at, point in self.examples.at(self.examples.useful) if at is oracle]
            integers = [index for index, var in enumerate(oracle.parameters) if var.width > 2 and not var.data.hint]
            if useful and integers:
                return min(len({point[index] for point in useful}) for index in integers)
        return _MANY
