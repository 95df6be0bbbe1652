"""What running a function gives: every run at once, as terms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import TYPE_CHECKING

from speccheck.execute.exceptions import Raising
from speccheck.execute.history import Tally
from speccheck.execute.inputs import Notes
from speccheck.execute.side import Side, Value
from speccheck.ir.function import Function, Instruction
from speccheck.ir.types import Type
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.effect import Doubted, Fired
from speccheck.record import record
from speccheck.term.node import Term

if TYPE_CHECKING:
    from speccheck.execute.memory.callees import Callee
    from speccheck.execute.memory.heap import Heap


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
    is_ub: bool = False
    """Whether it is UB wherever its guard holds, with or without a clause to blame."""


@record
class CallMade:
    guard: Term
    callee: str
    position: Tally
    """Among the observed calls."""
    arguments: Sequence[Scalar]
    types: tuple[Type, ...]
    observed: bool
    callee_in_memory: Callee | None = None
    reads_environment: bool = False
    """Whether it may look at the floating-point status flags."""


@record
class Outcome:
    """Each term says in which runs the thing happens. A run that does not return, unwind or get cut goes on forever."""

    function: Function
    side: Side
    """For evaluating more expressions over these runs, such as a fact."""
    ub: Term
    returned: Term
    unwound: Term
    cut: Term
    """Stopped at the loop bound."""
    result: Sequence[Scalar]
    """No lanes if no run returns."""
    calls: Sequence[CallMade]
    defined: Sequence[tuple[Term, str, Value]]
    """Each time that a name gets a value, with the runs in which it does."""
    records: Sequence[Record]
    notes: Notes
    raisings: Sequence[Raising] = ()
    heap: Heap | None = None
    """None where neither side has pointers."""
    doubted: Sequence[Doubted] = ()
    """The `doubt` clauses that may hold."""
    guesses: Sequence[tuple[Term, Term]] = ()
    """Terms that are likely to do for its frozen values."""
