"""One side of a check: it gives each free value its quantifier, and each use of a value a fresh reading."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal

from speccheck.execute.inputs import Input, World, hint_of
from speccheck.ir.types import ScalarType
from speccheck.model.language.scope import FreeKind
from speccheck.model.language.values import Scalar
from speccheck.record import record
from speccheck.term.arithmetic import eq
from speccheck.term.domains import contains
from speccheck.term.logic import and_, ite, not_, or_, xor
from speccheck.term.node import (
    EARLY,
    FALSE,
    LATE,
    MIDDLE,
    OUTER,
    READING,
    Term,
    Variable,
    const,
    sibling,
    variable,
    variables,
    walk,
)
from speccheck.term.rewrite import apply, rebuild

Approximation = Literal["ignore", "wrap", "free"]
"""What becomes of a result under a flag that is not modelled: nothing, an unknown function of it, or any value."""

# Readings multiply exponentially. Past this many copied terms, uses share a reading.
READING_BUDGET = 30_000


@record
class Role:
    name: str
    reading: int
    frozen: int
    choice: int


SOURCE = Role("source", reading=LATE, frozen=EARLY, choice=LATE)
TARGET = Role("target", reading=MIDDLE, frozen=OUTER, choice=OUTER)


class Value:
    """What a name stands for. Its first use takes the lanes as they are, and each later one takes a copy."""

    __slots__ = ("lanes", "origin", "used")

    def __init__(self, lanes: Sequence[Scalar], origin: Value | None = None) -> None:
        self.lanes = lanes
        self.used = False
        self.origin: Value = origin or self
        """The value before a check on this path showed that all of its readings agree."""

    @property
    def has_readings(self) -> bool:
        return any(lane.marks & READING for lane in self.lanes)


class Side:
    def __init__(
        self, world: World, role: Role, *, big_endian: bool = False, approximation: Approximation = "ignore"
    ) -> None:
        self.world = world
        self.role = role
        self.vscale = world.vscale
        self.big_endian = big_endian
        self.approximation = approximation
        self.approximated: set[str] = set()
        """The flags that are not modelled and that this side has."""
        self.merged = False
        """Whether uses had to share a reading. That loses behaviours of this side."""
        self.differences: dict[tuple[Term, Term], Term] = {}
        """What `differs` answered, by the bits and poison that it was asked about."""
        self.heirs: list[tuple[Term, Term]] = []
        """Each reading with each copy of it, so that a trace can show the reading that mattered."""
        self.freezes = False
        self.chooses = False
        self.passes_a_choice = False
        """Whether a call that is not observed gets a value with both readings and a choice beneath it."""
        self.pins_arguments = False
        """Whether such calls read their arguments once for all. That loses behaviours of this side."""
        self._copied = 0
        self._picks_vary = FALSE

    def input(self, given: Input) -> Value:
        lanes = []
        for lane in given.lanes:
            bits = lane.base
            if lane.domain and lane.domain not in self.world.settled:
                info = Variable(given.name, lane.domain, hint_of(lane.type))
                bits = variable(lane.type.width, self.role.reading | READING, info)
            lanes.append(Scalar(lane.type, bits, lane.poison))
        return Value(lanes)

    def read(self, value: Value) -> Sequence[Scalar]:
        if not value.used:
            value.used = True
            return value.lanes
        return self.reread(value.lanes)

    def reread(self, lanes: Sequence[Scalar]) -> Sequence[Scalar]:
        if not any(lane.marks & READING for lane in lanes):
            return lanes
        copy = self.rereader(lanes)
        return [copy(index) for index in range(len(lanes))]

    def rereader(self, lanes: Sequence[Scalar]) -> Callable[[int], Scalar]:
        """One fresh reading, made lane by lane as it is needed."""
        if self._copied > READING_BUDGET:
            self.merged = self.merged or any(lane.marks & READING for lane in lanes)
            return lanes.__getitem__
        rename = self.renamer(self.role.reading | READING)
        return cache(lambda index: rename_lane(lanes[index], rename))

    def renamer(self, marks: int) -> Callable[[Term], Term]:
        """A function that replaces each reading by a new variable with these marks, the same one every time."""
        done: dict[Term, Term] = {}

        def rename(root: Term) -> Term:
            if not root.marks & READING:
                return root
            for term in walk([root], READING):
                if term not in done:
                    self._copied += 1
                    if term.op != "var":
                        done[term] = rebuild(term, tuple([done.get(arg, arg) for arg in term.args]))
                    elif term.data.domain in self.world.settled:
                        done[term] = term.data.domain.base
                    else:
                        done[term] = sibling(term, marks)
                        self.heirs.append((term, done[term]))
            return done[root]

        return rename

    def pin(self, lanes: Sequence[Scalar]) -> Sequence[Scalar]:
        self.freezes = True
        rename = self.renamer(self.role.frozen)
        return [rename_lane(lane, rename) for lane in lanes]

    def free(self, kind: FreeKind, type_: ScalarType, name: str, family: int) -> Term:
        if kind == "shared":
            return self.world.input((name, type_), f"{name} ({type_})", type_, undef=False, poison=False).lanes[0].base
        self.freezes |= kind == "frozen"
        self.chooses |= kind == "choose"
        marks = {"choose": self.role.choice, "frozen": self.role.frozen, "reading": self.role.reading | READING}[kind]
        return variable(type_.width, marks, Variable(name, None, hint_of(type_)), family)

    def differs(self, x: Scalar) -> Term:
        domain = x.bits.data.domain if x.bits.op == "var" and x.bits.marks & READING else None
        if not x.marks & READING:
            return FALSE
        if domain and not x.is_poison.marks & READING:
            answer = and_(not_(x.is_poison), not_(eq(domain.mask, const(domain.mask.width, 0))))
        else:
            (y,) = self.reread([x])
            answer = or_(xor(x.is_poison, y.is_poison), and_(not_(x.is_poison), not_(eq(x.bits, y.bits))))
        self.differences[x.bits, x.is_poison] = answer
        return answer

    def may_be(self, x: Scalar, bits: Term) -> Term:
        if x.bits.op == "var" and x.bits.marks & READING:
            return contains(x.bits.data.domain, bits)
        return eq(x.bits, bits)

    def unknown(self, name: str, type_: ScalarType, args: Sequence[Term]) -> Term:
        if not self.world.functions_are_inputs:
            self.world.unknown_functions.add(name)
        return apply(name, type_.width, tuple(args))

    def approximate(self, x: Scalar, flag: str, when: Term, family: int) -> Term:
        self.approximated.add(flag)
        if self.approximation == "ignore":
            return x.bits
        if self.approximation == "free":
            return ite(when, self._picked(x, flag, family), x.bits)
        return ite(when, apply(f"{flag}:{x.type}", x.type.width, (x.bits,)), x.bits)

    def _picked(self, x: Scalar, flag: str, family: int) -> Term:
        """Any value. With undef beneath it, each use may see another, as it may of the true result."""
        chosen, readings = self.free("choose", x.type, flag, family), variables([x.bits], READING)
        for var in readings:
            if var.data.name not in self.approximated:
                mask = var.data.domain.mask if var.data.domain else const(1, 1)
                self._picks_vary = or_(self._picks_vary, not_(eq(mask, const(mask.width, 0))))
        return ite(self._picks_vary, self.free("reading", x.type, flag, family), chosen) if readings else chosen


def rename_lane(lane: Scalar, rename: Callable[[Term], Term]) -> Scalar:
    return Scalar(lane.type, rename(lane.bits), rename(lane.is_poison)) if lane.marks & READING else lane
