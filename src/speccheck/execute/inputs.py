"""What both sides of a check share: arguments, what callees do, and hidden inputs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from speccheck.ir.types import FloatType, ScalarType, Type, lane_types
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


@record
class Input:
    name: str
    type: Type
    lanes: Sequence[InputLane]


def hint_of(type_: ScalarType) -> Any:
    return type_.format if isinstance(type_, FloatType) else None


@dataclass(slots=True)
class World:
    """One model and `vscale`, with the inputs that have been asked for so far."""

    model: Model
    vscale: int = 1
    without_undef: bool = False
    """Leaves out undef inputs, which is sound only for refuting."""
    flag_sets: Mapping[str, Mapping[str, Term]] = field(default_factory=dict)
    """What each `$F` stands for: a truth value for each flag."""
    symbols: dict[str, Sequence[Scalar]] = field(default_factory=dict)
    """The lanes of each `$C`. One lane stands for all."""
    inputs: dict[object, Input] = field(default_factory=dict)
    """An argument's key is its position."""
    switches: dict[str, Term] = field(default_factory=dict)
    """What callees do other than return, by a description of it."""
    settled: set[Domain] = field(default_factory=set)
    """Inputs that make the source UB whenever they are undef, and so can be taken not to be."""
    unknown_functions: set[str] = field(default_factory=set)
    functions_are_inputs: bool = False
    """Whether the claim is about every function that `unknown` may stand for, so that any one of them refutes it."""

    def input(self, key: object, name: str, type_: Type, *, undef: bool = True, poison: bool = True) -> Input:
        if key not in self.inputs:
            options = self.model.options
            undef = undef and options.undef_inputs and not self.without_undef
            lanes = []
            for index, lane in enumerate(lane_types(type_, self.vscale)):
                base = variable(lane.width, OUTER, Variable(name, None, hint_of(lane)), index)
                flag = variable(1, OUTER, Variable(f"{name} poison", None, RARE), index) if poison else FALSE
                width = lane.width if options.undef_by_bit else 1
                domain = (
                    Domain(base, variable(width, OUTER, Variable(f"{name} undef", None, RARE), index))
                    if undef
                    else None
                )
                lanes.append(InputLane(lane, base, flag, domain))
            self.inputs[key] = Input(name, type_, lanes)
        return self.inputs[key]

    def switch(self, description: str) -> Term:
        if description not in self.switches:
            self.switches[description] = variable(1, OUTER, Variable(description, None, RARE))
        return self.switches[description]

    def variables(self) -> list[Term]:
        """Masks, then poison flags, then values: the order in which a counterexample is best simplified."""
        lanes = [lane for each in self.inputs.values() for lane in each.lanes]
        masks = [lane.domain.mask for lane in lanes if lane.domain]
        flags = [lane.poison for lane in lanes if lane.poison.op == "var"]
        chosen = [term for flag_set in self.flag_sets.values() for term in flag_set.values() if term.op == "var"]
        return [
            *masks,
            *flags,
            *self.switches.values(),
            *chosen,
            *(lane.base for lane in lanes if lane.base.op == "var"),
        ]
