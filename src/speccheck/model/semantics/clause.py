"""A clause, which is one named expression of an entry, and the list of those that say when something goes wrong."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping, Sequence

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


class Conditions:
    """The `poison`, `undef`, `arbitrary` and `ub` clauses of an entry. Which ones it has is a read of its own."""

    def __init__(self, entry: str, clauses: Sequence[Clause], lets: Mapping[str, Clause | None]) -> None:
        """`lets` has the entry's own names, each with its expression if it is a single one."""
        self._entry = entry
        self._guarded = [(clause, _guard(clause.expression.tree, lets)) for clause in clauses]

    def __iter__(self) -> Iterator[Clause]:
        return iter(self.without(()))

    def without(self, flags: tuple[str, ...]) -> list[Clause]:
        """Those to evaluate where these flags are off. `nsw and ...` is left out with `nsw`, and so is never read."""
        note(("conditions", self._entry, *flags))
        return [clause for clause, guard in self._guarded if guard not in flags]


def _guard(node: ast.expr, lets: Mapping[str, Clause | None]) -> str | None:
    """The name that an expression evaluates first, if the expression is false at once when that name is."""
    match node:
        case ast.BoolOp(ast.And(), [first, *_]):
            return _guard(first, lets)
        case ast.Name(name) if name in lets:
            let = lets[name]
            return _guard(let.expression.tree, lets) if let else None
        case ast.Name(name):
            return name
    return None
