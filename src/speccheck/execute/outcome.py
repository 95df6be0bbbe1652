"""What running a function gives: every run at once, as terms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from speccheck.execute.side import Side, Value
from speccheck.ir.function import Function, Instruction
from speccheck.ir.types import Type
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.effect import Fired
from speccheck.record import record
from speccheck.term.logic import any_of
from speccheck.term.node import TRUE, Term

Tally = Mapping[int, Term]
"""A small number that depends on the path: the condition for each value that it may have."""
NONE_YET: Tally = {0: TRUE}


@dataclass(slots=True)
class State:
    """The runs that reach one point."""

    guard: Term
    values: dict[str, Value]
    calls: Mapping[str, Tally] = field(default_factory=dict)
    """How many observed calls there have been: of each callee, and of all under the empty name."""


@record
class Record:
    """One instruction, or one attribute of it, for a trace."""

    guard: Term
    text: str
    type: Type
    lanes: Sequence[Scalar]
    fired: Sequence[Fired] = ()
    instruction: Instruction | None = None
    operands: Mapping[str, Sequence[Scalar]] = field(default_factory=dict)
    """What it read, by the definition's names."""
    is_attribute: bool = False
    branches: Sequence[tuple[Term, str]] = ()


@record
class CallMade:
    guard: Term
    callee: str
    position: Tally
    """Among the observed calls."""
    arguments: Sequence[Scalar]
    types: tuple[Type, ...]
    observed: bool


@dataclass(slots=True)
class Outcome:
    function: Function
    side: Side
    ub_causes: list[Term] = field(default_factory=list)
    returns: list[tuple[Term, Sequence[Scalar]]] = field(default_factory=list)
    defined: list[tuple[Term, str, Value]] = field(default_factory=list)
    """Each time that a name gets a value, with the runs in which it does."""
    unwinding: list[Term] = field(default_factory=list)
    cuts: list[Term] = field(default_factory=list)
    """The runs that were stopped at the loop bound."""
    calls: list[CallMade] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    result: Sequence[Scalar] = ()

    @property
    def ub(self) -> Term:
        return any_of(self.ub_causes)

    @property
    def returned(self) -> Term:
        return any_of([guard for guard, _ in self.returns])

    @property
    def unwound(self) -> Term:
        return any_of(self.unwinding)

    @property
    def cut(self) -> Term:
        return any_of(self.cuts)
