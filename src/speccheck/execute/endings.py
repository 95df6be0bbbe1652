"""The ways in which a function or a call can end, and the attributes that make one UB."""

from __future__ import annotations

from collections.abc import Sequence

from speccheck.execute.instructions import Stepper
from speccheck.execute.outcome import Record
from speccheck.ir.function import Attribute
from speccheck.ir.types import VOID
from speccheck.model.language.scope import Scope
from speccheck.model.language.values import boolean
from speccheck.model.semantics.definition import ENDING_NAMES
from speccheck.model.semantics.effect import Fired, holds
from speccheck.term.logic import and_, any_of
from speccheck.term.node import FALSE, Term


def forbidden(stepper: Stepper, attributes: Sequence[Attribute], **ending: Term) -> list[Fired]:
    """The clauses under which these attributes make an ending UB."""
    body = stepper.model.ending
    names = {name: boolean(ending.get(name, FALSE)) for name in ENDING_NAMES}
    scope = Scope(stepper.context(attributes), names, body.lets)
    fired = (Fired(clause, holds(clause, clause.run(scope)), scope, body.sources) for clause in body.bad)
    return [each for each in fired if each.condition is not FALSE]


def end(stepper: Stepper, text: str, guard: Term, attributes: Sequence[Attribute], **ending: Term) -> None:
    if fired := forbidden(stepper, attributes, **ending):
        stepper.ub.append(and_(guard, any_of([each.condition for each in fired])))
        stepper.records.append(Record(guard, text, VOID, (), fired, is_attribute=True))
