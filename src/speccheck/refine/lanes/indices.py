"""Lane numbers and lane counts as terms, and the inputs' lanes at those numbers."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from speccheck.execute.inputs import World
from speccheck.execute.side import TARGET, Side
from speccheck.ir.function import Parameter
from speccheck.ir.types import ScalarType, Type, VectorType
from speccheck.model.language import numbers
from speccheck.model.language.numbers import Whole
from speccheck.model.language.values import Scalar
from speccheck.solve.budget import Budget
from speccheck.solve.satisfy import satisfy
from speccheck.term.arithmetic import eq, sub
from speccheck.term.logic import all_of, and_, implies, not_
from speccheck.term.node import FALSE, OUTER, TRUE, Term, Variable, const, variable, variables

VSCALE_BITS = 64
_INDEX_BITS = VSCALE_BITS + 32
ONLY = const(_INDEX_BITS, 0)
"""The number of a scalar's one lane."""


class NotSymbolic(Exception):
    """The rewrite has something that cannot be followed at a symbolic length."""


def element(type_: Type) -> ScalarType:
    if not isinstance(type_, ScalarType | VectorType):
        raise NotSymbolic
    return type_.element if isinstance(type_, VectorType) else type_


class Indices:
    """Two lane numbers that are always equal get one term, so that the two sides share what they compute from it."""

    def __init__(self, world: World, limits: tuple[int, int | None] | None, budget: Budget) -> None:
        self.world, self.budget = world, budget
        bits = variable(VSCALE_BITS, OUTER, Variable("vscale"))
        low, high = (limits[0], limits[1] or (1 << VSCALE_BITS) - 1) if limits else (1, (1 << VSCALE_BITS) - 1)
        whole = numbers.unsigned(bits)
        assert isinstance(whole, numbers.Number)
        self.vscale = numbers.Number(low, high, whole.at)
        self.premises = [not_(numbers.less(whole, low)), not_(numbers.less(high, whole))]
        if limits or not world.model.options.any_vscale:
            self.premises.append(eq(and_(bits, sub(bits, const(VSCALE_BITS, 1))), const(VSCALE_BITS, 0)))
        self.known: list[Term] = []
        self._own = {bits}
        self._answers: dict[Term, bool] = {}
        self._inputs: dict[int, dict[Term, tuple[Scalar, list[Term]]]] = {}
        self._reader = Side(world, TARGET)

    def count(self, type_: Type) -> Whole:
        if not isinstance(type_, VectorType):
            return 1
        return numbers.ring("*", self.vscale, type_.count) if type_.scalable else type_.count

    def any_lane(self, type_: Type) -> list[Term]:
        """Numbers that stand for all the lanes of a type: one new variable, or each of a fixed few."""
        count = self.count(type_)
        if isinstance(count, int):
            return [const(_INDEX_BITS, lane) for lane in range(count)]
        lane = variable(count.high.bit_length(), OUTER, Variable("lane"))
        self._own.add(lane)
        self.premises.append(numbers.less(numbers.unsigned(lane), count))
        return [self.term(numbers.unsigned(lane))]

    def is_own(self, term: Term) -> bool:
        """Whether it depends only on `vscale` and on the lanes that were picked."""
        return self._own.issuperset(variables([term]))

    def always(self, condition: Term) -> bool:
        if condition not in self._answers:
            failure = and_(all_of(self.premises), not_(condition))
            self._answers[condition] = self.is_own(condition) and satisfy(failure, self.budget) is None
        return self._answers[condition]

    def inside(self, type_: Type, at: Whole) -> Term:
        inside = and_(not_(numbers.less(at, 0)), numbers.less(at, self.count(type_)))
        return TRUE if self.always(inside) else FALSE if self.always(not_(inside)) else inside

    def term(self, at: Whole) -> Term:
        """For a number that is inside some vector."""
        term = numbers.to_bits(at, _INDEX_BITS)
        if term.op == "const" or term in self.known:
            return term
        for other in self.known:
            if self.always(eq(term, other)):
                return other
        self.known.append(term)
        return term

    def input(self, position: int, parameter: Parameter, at: Term) -> Scalar:
        """A lane of an argument, in one reading of the whole argument that both sides may use."""
        lanes = self._inputs.setdefault(position, {})
        if at not in lanes:
            key = (position, at) if isinstance(parameter.type, VectorType) else position
            given = self.world.input(key, parameter.name, element(parameter.type))
            (lane,), (reading,) = given.lanes, self._reader.input(given).lanes
            lanes[at] = reading, [reading.bits, lane.base, lane.poison, *([lane.domain.mask] if lane.domain else [])]
        return lanes[at][0]

    def behind(self, term: Term) -> list[Term]:
        """The lane numbers that are made of the same variables as those at which the term reads its arguments."""
        present = variables([term])
        mentioned = {*present, *(var.data.domain.base for var in present if var.data.domain)}
        read = [at for lanes in self._inputs.values() for at, (_, parts) in lanes.items() if mentioned & set(parts)]
        own = mentioned.union(variables(read))
        return [at for at in self.known if own.issuperset(variables([at]))]

    def consistency(self) -> Iterator[Term]:
        """Ackermann's reduction: two lanes of an argument with the same number are the same."""
        for lanes in self._inputs.values():
            for (a, (_, ours)), (b, (_, theirs)) in combinations(lanes.items(), 2):
                yield implies(eq(a, b), all_of(map(eq, ours, theirs)))
