"""Hooks: functions that the engine calls, where a definition's clauses are not the right place for a decision."""

from __future__ import annotations

from collections.abc import Sequence

from speccheck.errors import InputError
from speccheck.ir.types import ScalarType
from speccheck.model.language.scope import Context, Scope
from speccheck.model.language.values import Scalar, Value
from speccheck.model.semantics.definition import Function
from speccheck.model.semantics.effect import Doubted, Fired, doubts_in, holds, typed
from speccheck.record import record
from speccheck.term.node import FALSE, Term


@record
class Answer:
    hook: Function
    value: Value
    """None if it has no `value`."""
    ub: Sequence[Fired]
    doubts: Sequence[Doubted]

    @property
    def holds(self) -> Term:
        """Its value, which is a truth value."""
        if self.hook.body.value is None:
            raise InputError(f"`{self.hook.name}` needs a `value`")
        return holds(self.hook.body.value, self.value)

    def of_type(self, type_: ScalarType) -> Scalar:
        if self.hook.body.value is None:
            raise InputError(f"`{self.hook.name}` needs a `value`")
        return typed(self.hook.body.value, self.value, type_)


def answer(hook: Function, context: Context, arguments: Sequence[Value], family: int = 0) -> Answer:
    if len(arguments) != len(hook.parameters):
        raise InputError(f"the engine gives `{hook.name}` {len(arguments)} arguments, so it must keep its `parameters`")
    body = hook.body
    scope = Scope(context, dict(zip(hook.parameters, arguments, strict=True)), body.lets)
    scope.family = family
    value = scope["value"] = body.value.run(scope) if body.value else None
    fired = (Fired(clause, holds(clause, clause.run(scope)), scope, body.sources) for clause in body.bad)
    return Answer(hook, value, [each for each in fired if each.condition is not FALSE], list(doubts_in(body, scope)))
