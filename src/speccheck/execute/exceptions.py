"""The operations whose floating-point exceptions count. Which exceptions one raises is not modelled."""

from __future__ import annotations

from collections.abc import Sequence

from speccheck.execute.doubts import Remedy
from speccheck.execute.history import Tally
from speccheck.execute.side import Side
from speccheck.ir.types import ScalarType, lane_types
from speccheck.model.language.scope import Context
from speccheck.model.language.values import Scalar, flatten
from speccheck.model.semantics.effect import Use, raised
from speccheck.record import record
from speccheck.term.logic import and_, any_of, not_
from speccheck.term.node import FALSE, Term


@record
class Raising:
    """One lane of an operation that may raise an exception."""

    operation: tuple[str, tuple[ScalarType, ...]]
    """Its name, with the types of its operands and result."""
    operands: Sequence[Scalar]
    commutes: bool
    when: Term
    position: Tally
    """Among the observed calls, any of which may read the status flags."""
    watched: Term
    """Whether the program may notice an exception that is added here."""
    kept: Term
    """Whether it may also notice one that is dropped."""


def raisings(
    use: Use, operands: Sequence[Sequence[Scalar]], context: Context, guard: Term, position: Tally, side: Side
) -> list[Raising]:
    found, definition = [], use.definition
    for values, clauses in raised(use, operands, context):
        lanes = flatten(values)
        types = (*(lane.type for lane in lanes), *lane_types(use.binding.result)[:1])
        # Poison may become any value, so its bits cannot show that nothing is raised.
        never = and_(clauses.get("never", FALSE), not_(any_of([lane.is_poison for lane in lanes])))
        watched, kept = clauses.get("watched", FALSE), clauses.get("kept", FALSE)
        commutes = "commutative" in definition.laws
        found.append(
            Raising((definition.name, types), lanes, commutes, and_(guard, not_(never)), position, watched, kept)
        )
        if watched is not FALSE:
            is_matched = Remedy.MATCHED_EXCEPTIONS in side.world.remedies
            about = "which floating-point exceptions are raised"
            side.doubt(about, "proving" if is_matched else "refuting", Remedy.MATCHED_EXCEPTIONS)
    return found
