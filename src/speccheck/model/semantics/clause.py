"""A clause: one named expression of an entry."""

from __future__ import annotations

from speccheck.model.language.expression import Expression
from speccheck.model.language.scope import Scope, Thunk
from speccheck.model.language.values import Value
from speccheck.model.semantics.reads import note


class Clause:
    """Its text counts as read when it is evaluated or inspected, and not when its entry is looked up.

    So a `let` that only `nnan` leads to is no read of an instruction that lacks the flag.
    """

    __slots__ = ("_expression", "_read", "_run", "path", "section")

    def __init__(self, path: str, section: str, expression: Expression, run: Thunk) -> None:
        self.path, self.section = path, section
        self._expression, self._run, self._read = expression, run, ("clause", path)

    @property
    def expression(self) -> Expression:
        note(self._read)
        return self._expression

    def run(self, scope: Scope) -> Value:
        note(self._read)
        return self._run(scope)
