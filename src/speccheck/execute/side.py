"""One side of a check: it gives each free value its quantifier, and each use of a value a fresh reading."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache

from speccheck.errors import Unsupported
from speccheck.execute.doubts import Direction, Doubt, Remedy
from speccheck.execute.inputs import Input, Notes, World
from speccheck.execute.provenance import no_origin, none
from speccheck.execute.steady import input_read, is_covered, steady, variation, with_arms_joined
from speccheck.ir.types import RecordType, ScalarType
from speccheck.model.language.records import with_fields
from speccheck.model.language.scope import FreeKind, Scope
from speccheck.model.language.values import Scalar, flatten
from speccheck.record import record
from speccheck.term.arithmetic import eq, ult
from speccheck.term.bits import concat, extract
from speccheck.term.domains import contains
from speccheck.term.logic import all_of, and_, disjuncts, implies, ite, not_, or_, xor
from speccheck.term.node import (
    EARLY,
    FALSE,
    LATE,
    MIDDLE,
    OUTER,
    READING,
    TRUE,
    Domain,
    Term,
    Variable,
    const,
    sibling,
    variable,
    variables,
    walk,
)
from speccheck.term.rewrite import apply, rebuild

# Readings multiply exponentially. Past this many copied terms, uses share a reading.
READING_BUDGET = 60_000
_MOST_SHARED = 8


@record
class Role:
    name: str
    reading: int
    frozen: int
    choice: int
    fewer_runs: Direction
    """The direction in which it is sound to leave out some of this side's behaviours."""
    more_runs: Direction


SOURCE = Role("source", reading=LATE, frozen=EARLY, choice=LATE, fewer_runs="proving", more_runs="refuting")
TARGET = Role("target", reading=MIDDLE, frozen=OUTER, choice=OUTER, fewer_runs="refuting", more_runs="proving")


class Withheld(Unsupported):
    """A run has asked for something that it was not given. The caller may try each value in turn."""


class VscaleWithheld(Withheld):
    pass


class ByteOrderWithheld(Withheld):
    pass


class Value:
    """What a name stands for. Its first use takes the lanes as they are, and each later one takes a copy.

    Uses on paths that exclude each other share one, since no run sees both. Otherwise the readings would double at
    each branch.
    """

    __slots__ = ("lanes", "origin", "uses")

    def __init__(self, lanes: Sequence[Scalar], origin: Value | None = None) -> None:
        self.lanes = lanes
        self.uses: list[tuple[Sequence[Scalar], list[Term]]] = []
        """The latest readings, each with the guards of the uses that have it."""
        self.origin: Value = origin or self
        """The value before a check on this path showed that all of its readings agree."""

    @property
    def has_readings(self) -> bool:
        return any(lane.marks & READING for lane in self.lanes)


class Side:
    """One for each run, which alone writes to it. `notes` hands on what it has gathered."""

    def __init__(
        self, world: World, role: Role, *, big_endian: bool | None = False, settled: frozenset[Domain] = frozenset()
    ) -> None:
        self.world = world
        self.role = role
        self.vscale = world.vscale
        self.differences: dict[tuple[Term, Term], Term] = {}
        """What `differs` answered for the instruction at hand, by the bits and poison that it was asked about."""
        self.variations: dict[tuple[Term, Term], Term] = {}
        """For each lane that `steadied` gave the instruction at hand, whether other readings differ from it."""
        self._big_endian = big_endian
        self._doubts: dict[Doubt, None] = {}
        self._assumed: list[Term] = []
        self._constraints: list[Term] = []
        self._unknown_functions: set[str] = set()
        self._free: set[FreeKind] = set()
        self._settled = set(settled)
        self.checked: dict[int, Term] = {}
        """As in `Notes`. The target starts with those of the source."""
        self._copies: list[tuple[Term, Term]] = []
        self._ties: dict[Term, Term] = {}
        self._choices: set[Term] = set()
        self._copied = 0
        self._picks: set[str] = set()
        self._picks_vary = FALSE
        if world.without_undef:
            self.doubt("inputs that are undef", "refuting")

    def notes(self) -> Notes:
        return Notes(
            tuple(self._doubts),
            all_of(self._assumed),
            all_of(self._constraints),
            frozenset(self._unknown_functions),
            frozenset(self._free),
            frozenset(self._settled),
            dict(self.checked),
            tuple(self._copies),
            dict(self._ties),
        )

    def doubt(
        self,
        about: str,
        sound_for: Direction,
        remedy: Remedy | None = None,
        when: Term = TRUE,
        *,
        is_bound: bool = False,
    ) -> None:
        if when is not FALSE:
            self._doubts[Doubt(about, sound_for, remedy, when, is_bound)] = None

    def assume(self, fact: Term) -> None:
        """It must be true of the real inputs whatever either side reads or chooses: an instance of an axiom."""
        self._assumed.append(fact)

    def constrain(self, condition: Term) -> None:
        """A target may pick any free values that satisfy it, and a source must pick some that do."""
        self._constraints.append(condition)

    def tie(self, variable_: Term, term: Term) -> None:
        """Fix one of this side's free values. That leaves out its other runs."""
        self._ties[variable_] = term

    def settle(self, domain: Domain) -> None:
        self._settled.add(domain)

    @property
    def big_endian(self) -> bool:
        if self._big_endian is None:
            raise ByteOrderWithheld("a byte order that the input does not show")
        return self._big_endian

    def asked_vscale(self) -> int:
        if self.world.withholds_vscale:
            raise VscaleWithheld("an unknown `vscale`")
        return self.vscale

    def input(self, given: Input) -> Value:
        lanes = []
        for lane in given.lanes:
            bits = lane.base
            if lane.domain and lane.domain not in self._settled:
                info = Variable(given.name, lane.domain, lane.type.hint)
                bits = variable(lane.base.width, self.role.reading | READING, info)
            lanes.append(Scalar(lane.type, concat(lane.hidden, bits) if lane.hidden else bits, lane.poison))
        return Value(lanes)

    def read(self, value: Value, guard: Term) -> Sequence[Scalar]:
        if not value.has_readings:
            return value.lanes
        if guard is not TRUE and self.world.takes_shortcuts:
            for lanes, guards in value.uses:
                if len(guards) < _MOST_SHARED and all(and_(guard, other) is FALSE for other in guards):
                    guards.append(guard)
                    return lanes
        lanes = self.reread(value.lanes) if value.uses else value.lanes
        value.uses = [*value.uses[-_MOST_SHARED:], (lanes, [guard])]
        return lanes

    def reread(self, lanes: Sequence[Scalar]) -> Sequence[Scalar]:
        if not any(lane.marks & READING for lane in lanes):
            return lanes
        copy = self.rereader(lanes)
        return [copy(index) for index in range(len(lanes))]

    def rereader(self, lanes: Sequence[Scalar]) -> Callable[[int], Scalar]:
        """One fresh reading, made lane by lane as it is needed."""
        if self._copied > READING_BUDGET:
            if any(lane.marks & READING for lane in lanes):
                remedy = Remedy.NO_UNDEF_INPUTS if self.role is SOURCE else None
                self.doubt("this many readings of undef", self.role.fewer_runs, remedy)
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
                    elif term.data.domain in self._settled:
                        done[term] = term.data.domain.base
                    else:
                        done[term] = sibling(term, marks)
                        self._copies.append((term, done[term]))
            return done[root]

        return rename

    def pin(self, lanes: Sequence[Scalar], guard: Term) -> Sequence[Scalar]:
        """Freeze one reading, in the runs of `guard`. The choices beneath it are frozen with it, for every use."""
        self._free.add("frozen")
        beneath = self.choices_beneath(lanes) if self.role.choice != self.role.frozen else []
        for choice in (each for each in beneath if each not in self._ties):
            frozen = sibling(choice, self.role.frozen)
            self.constrain(implies(guard, eq(choice, frozen)))
            if guard is TRUE:
                self._ties[choice] = frozen
                self._copies.append((choice, frozen))
        rename = self.renamer(self.role.frozen)
        return [rename_lane(lane, rename) for lane in lanes]

    def choices_beneath(self, lanes: Sequence[Scalar]) -> list[Term]:
        terms = [term for lane in lanes for term in (lane.bits, lane.is_poison)] if self._choices else []
        return [var for var in variables(terms, self.role.choice) if var in self._choices]

    def free(self, kind: FreeKind, type_: ScalarType, name: str, family: int) -> Term:
        if kind == "shared":
            return self.world.input((name, type_), f"{name} ({type_})", type_, undef=False, poison=False).lanes[0].base
        self._free.add(kind)
        marks = {"choose": self.role.choice, "frozen": self.role.frozen, "reading": self.role.reading | READING}[kind]
        made = variable(type_.width, marks, Variable(name, None, type_.hint), family)
        if kind == "choose":
            self._choices.add(made)
        if isinstance(type_, RecordType) and type_.space is not None:
            # It is based on no parameter. Otherwise a source could pick one whose promises it then breaks.
            fields = {"origin": no_origin()}
            if kind == "reading" and self.role is TARGET and Remedy.EXACT_MEMORY in self.world.remedies:
                # A cast of an undef integer has no provenance, and LLVM takes it for an undef pointer.
                self.doubt("the provenance of an undef pointer", "refuting")
                fields["provenance"] = none()
            return with_fields(type_, made, fields)
        return made

    def with_fewer_readings(self, lanes: Sequence[Scalar]) -> Sequence[Scalar]:
        """A new value's lanes, after the shortcuts that keep its readings from doubling at each branch."""
        if self.checked:
            lanes = list(map(self._as_checked, lanes))
        is_choice = len(lanes) == 1 and lanes[0].bits.op == "ite" and not lanes[0].is_poison.marks & READING
        if is_choice and self.world.takes_shortcuts and (bits := with_arms_joined(lanes[0].bits)) is not lanes[0].bits:
            # Another value may have one of these readings on a path where this one had no use for it until now.
            return self.reread([Scalar(lanes[0].type, bits, lanes[0].poison)])
        return lanes

    def _as_checked(self, x: Scalar) -> Scalar:
        """One plain reading, if the source has branched on the same thing: as when a branch becomes a `select`."""
        twin = self.checked.get(x.bits.shape) if x.bits.marks & READING else None
        return Scalar(x.type, steady([x.bits])[0], x.poison) if twin and is_covered(x.bits, twin) else x

    def steadied(self, x: Scalar) -> Scalar:
        """One plain reading, for an instruction that has UB if there are others. `differs` still tells of those."""
        if not x.marks & READING:
            return x
        bits, poison = steady([x.bits, x.is_poison])
        surely, maybe = variation(x.bits)
        maybe = or_(maybe, variation(x.is_poison)[1])
        if not (self.world.takes_shortcuts and set(disjuncts(maybe)) <= set(disjuncts(surely))):
            is_other = or_(xor(x.is_poison, poison), and_(not_(poison), not_(eq(x.bits, bits))))
            surely = or_(surely, and_(maybe, is_other))
        self.variations[bits, poison] = or_(surely, self.variations.get((bits, poison), FALSE))
        return Scalar(x.type, bits, poison)

    def differs(self, x: Scalar) -> Term:
        if (varies := self.variations.get((x.bits, x.is_poison))) is not None:
            return varies
        domain = input_read(x.bits)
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
        domain = input_read(x.bits)
        if domain is None:
            return eq(x.bits, bits)
        # A pointer has its provenance above the part that may be undef.
        low, top = domain.base.width, bits.width - 1
        above = eq(extract(x.bits, top, low), extract(bits, top, low)) if low <= top else TRUE
        return and_(above, contains(domain, extract(bits, low - 1, 0)))

    def unknown(self, name: str, type_: ScalarType, args: Sequence[Term]) -> Term:
        self._unknown_functions.add(name)
        if not self.world.functions_are_inputs:
            for_refuting = Remedy.EVERY_FUNCTION in self.world.remedies
            self.doubt(name.partition(":")[0], "refuting" if for_refuting else "proving", Remedy.EVERY_FUNCTION)
        return apply(name, type_.width, tuple(args))

    def approximate(self, x: Scalar, flag: str, when: Term, scope: Scope) -> Term:
        is_source, remedies = self.role is SOURCE, self.world.remedies
        if (Remedy.FREE_SOURCE_APPROXIMATIONS if is_source else Remedy.FREE_TARGET_APPROXIMATIONS) in remedies:
            self.doubt(flag, self.role.more_runs)
            return ite(when, self._picked(x, flag, scope.family), x.bits)
        if Remedy.UNKNOWN_APPROXIMATIONS in remedies:
            self.doubt(flag, "proving")
            name = f"{flag}:{scope.context.operation}:{x.type}"
            return ite(when, apply(name, x.type.width, (x.bits, *_operands(scope))), x.bits)
        remedy = Remedy.FREE_SOURCE_APPROXIMATIONS if is_source else Remedy.UNKNOWN_APPROXIMATIONS
        self.doubt(flag, self.role.fewer_runs, remedy)
        return x.bits

    def _picked(self, x: Scalar, flag: str, family: int) -> Term:
        """Any value. With undef beneath it, each use may see another, as it may of the true result."""
        chosen, readings = self.free("choose", x.type, flag, family), variables([x.bits], READING)
        self._picks.add(flag)
        for var in readings:
            if var.data.name not in self._picks:
                mask = var.data.domain.mask if var.data.domain else const(1, 1)
                self._picks_vary = or_(self._picks_vary, not_(eq(mask, const(mask.width, 0))))
        return ite(self._picks_vary, self.free("reading", x.type, flag, family), chosen) if readings else chosen


def _operands(scope: Scope) -> list[Term]:
    """Of the operation at hand. Two that may swap come smaller first, so that swapping them changes nothing."""
    terms = [lane.bits for lane in flatten(scope["operands"])]
    if scope.context.commutes and len(terms) > 1 and terms[0].width == terms[1].width:
        a, b = sorted(terms[:2], key=lambda term: term.shape)
        terms[:2] = ite(ult(a, b), a, b), ite(ult(a, b), b, a)
    return terms


def rename_lane(lane: Scalar, rename: Callable[[Term], Term]) -> Scalar:
    return Scalar(lane.type, rename(lane.bits), rename(lane.is_poison)) if lane.marks & READING else lane
