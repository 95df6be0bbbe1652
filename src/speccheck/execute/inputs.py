"""What both sides of a check share: arguments, what callees do, and hidden inputs."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from speccheck.execute.doubts import Doubt, Remedy
from speccheck.execute.object_table import Table
from speccheck.ir.types import ScalarType, Type, lane_types
from speccheck.model.language.scope import FreeKind
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.model import Model
from speccheck.record import record
from speccheck.term.node import FALSE, OUTER, RARE, Domain, Term, Variable, variable


@record
class InputLane:
    type: ScalarType
    base: Term
    poison: Term
    domain: Domain | None
    """Its readings, where it may be undef."""
    hidden: Term | None = None
    """The bits above `base` that take no room in memory, such as provenance. They are never undef."""


def new_lane(name: str, type_: ScalarType, index: int, *, undef_bits: int, poison: bool) -> InputLane:
    """`undef_bits` is the width of its mask: 0 if it is never undef, and 1 if it is so wholly or not at all."""
    base = variable(type_.stored_bits, OUTER, Variable(name, None, type_.hint), index)
    flag = variable(1, OUTER, Variable(f"{name} poison", None, RARE), index) if poison else FALSE
    mask = variable(undef_bits, OUTER, Variable(f"{name} undef", None, RARE), index) if undef_bits else None
    above = type_.width - type_.stored_bits
    hidden = variable(above, OUTER, Variable(f"{name} hidden"), index) if above else None
    return InputLane(type_, base, flag, Domain(base, mask) if mask else None, hidden)


@record
class Input:
    name: str
    type: Type
    lanes: Sequence[InputLane]


@record
class Notes:
    """What comes with a run, beside what can be observed of it."""

    doubts: Sequence[Doubt]
    assumed: Term
    """Facts that are true of every input, such as that two objects do not overlap."""
    constraint: Term
    """What this side's own frozen values and choices must satisfy."""
    unknown_functions: frozenset[str]
    """Those that stand for what is not modelled, such as `sin`."""
    free: frozenset[FreeKind]
    """The kinds of free value that it made."""
    settled: frozenset[Domain]
    """Inputs that are excluded, or make the source UB, whenever they are undef. A shortcut takes them not to be."""
    checked: Mapping[int, Term]
    """By their shapes, terms whose readings must all agree, or else the source has UB."""
    copies: Sequence[tuple[Term, Term]]
    """Each variable with each copy of it, so that a trace can show the one that mattered."""
    ties: Mapping[Term, Term]
    """Variables that `constraint` makes equal to others in every run. A shortcut replaces them."""


@dataclass(slots=True)
class World:
    """What both sides are run under. A property's set-up fills it in, and a run changes nothing that another can see.

    An input is made when it is first asked for, and is the same whoever asks.
    """

    model: Model
    vscale: int = 1
    remedies: frozenset[Remedy] = frozenset()
    takes_shortcuts: bool = True
    """Whether to take those that are sound in both directions."""
    withholds_vscale: bool = False
    """Whether a clause that asks for `vscale` raises `Withheld`. If none does, its value plays no part."""
    flag_sets: Mapping[str, Mapping[str, Term]] = field(default_factory=dict)
    """What each `$F` stands for: a truth value for each flag."""
    symbols: dict[str, Sequence[Scalar]] = field(default_factory=dict)
    """The lanes of each `$C`. One lane stands for all."""
    premises: list[Callable[[], Notes]] = field(default_factory=list)
    """The notes of the runs that a `given` speaks of."""
    tells_lanes_apart: bool = False
    """Whether a property speaks of a lane's number."""
    functions_are_inputs: bool = False
    """Whether the claim is about every function that `unknown` may stand for, so that any one of them refutes it."""
    ignores_exceptions: bool = False
    """Whether the claim is about results alone, whatever floating-point exceptions are raised."""
    inputs: dict[object, Input] = field(default_factory=dict)
    """An argument's key is its position."""
    switches: dict[str, Term] = field(default_factory=dict)
    """What callees do other than return, by a description of it."""
    table: Table = field(default_factory=Table)

    @property
    def without_undef(self) -> bool:
        return Remedy.NO_UNDEF_INPUTS in self.remedies

    def input(self, key: object, name: str, type_: Type, *, undef: bool = True, poison: bool = True) -> Input:
        if key not in self.inputs:
            options = self.model.options
            undef = undef and options.undef_inputs and not self.without_undef
            poison = poison and (options.poison_inputs or not isinstance(key, int))
            lanes = []
            for index, lane in enumerate(lane_types(type_, self.vscale)):
                width = lane.stored_bits if options.undef_by_bit else 1
                lanes.append(new_lane(name, lane, index, undef_bits=width * undef, poison=poison))
            self.inputs[key] = Input(name, type_, lanes)
        return self.inputs[key]

    def switch(self, description: str) -> Term:
        if description not in self.switches:
            self.switches[description] = variable(1, OUTER, Variable(description, None, RARE))
        return self.switches[description]

    def oddities(self) -> list[Term]:
        """The masks of undef bits, then the poison flags. Plain inputs have 0 for all of them."""
        lanes = [lane for each in self.inputs.values() for lane in each.lanes]
        terms = [*(lane.domain.mask for lane in lanes if lane.domain), *(lane.poison for lane in lanes)]
        return [term for term in terms if term.op == "var"]

    def variables(self) -> list[Term]:
        """In the order in which a counterexample is best simplified."""
        chosen = [term for flag_set in self.flag_sets.values() for term in flag_set.values()]
        lanes = [lane for each in self.inputs.values() for lane in each.lanes]
        values = [term for lane in lanes for term in (lane.hidden, lane.base) if term]
        return [term for term in (*self.oddities(), *self.switches.values(), *chosen, *values) if term.op == "var"]
