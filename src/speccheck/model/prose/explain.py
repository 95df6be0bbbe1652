"""Say why a clause holds in one run: the few facts in it that decide the matter, in the IR's own names."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from dataclasses import replace

from speccheck.ir.types import RecordType
from speccheck.model.language.evaluator import evaluator, loop_scopes
from speccheck.model.language.expression import Expression
from speccheck.model.language.scope import Scope
from speccheck.model.language.values import Scalar, flatten
from speccheck.model.prose.english import Speaker
from speccheck.model.semantics.effect import Fired
from speccheck.term.logic import truth
from speccheck.term.node import Term


def explain(
    fired: Fired, holds: Callable[[Term], bool], operands: Mapping[str, str], speaker: Speaker
) -> tuple[str, str]:
    """The path to blame, and the reason. `operands` gives the IR's name for each of the definition's."""
    explainer = _Explainer(fired, holds, operands, speaker)
    reasons = explainer.reasons(fired.clause.expression, fired.clause.expression.tree, fired.scope)
    # An operand that is a literal would give "-1 is -1".
    telling = [reason for reason in reasons if len(set(reason.split(" is "))) > 1 or " is " not in reason]
    return explainer.path, " and ".join(dict.fromkeys(telling or reasons)).replace("`", "")


class _Explainer:
    def __init__(
        self, fired: Fired, holds: Callable[[Term], bool], operands: Mapping[str, str], speaker: Speaker
    ) -> None:
        self.fired, self.holds, self.operands, self.speaker = fired, holds, operands, speaker
        self.path = fired.clause.path

    def is_true(self, expression: Expression, node: ast.expr, scope: Scope) -> bool:
        values = flatten(evaluator(expression, node)(scope))
        return any(self.holds(x.bits if isinstance(x, Scalar) else truth(x)) for x in values)

    def reasons(self, expression: Expression, node: ast.expr, scope: Scope) -> list[str]:
        match node:
            case ast.BoolOp(ast.And(), parts):
                telling = [part for part in parts if not self._is_routine(part, scope)] or parts
                return [reason for part in telling for reason in self.reasons(expression, part, scope)]
            case ast.BoolOp(ast.Or(), parts):
                for part in parts:
                    if self.is_true(expression, part, scope):
                        return self.reasons(expression, part, scope)
            case ast.IfExp(test, then, otherwise):
                return self.reasons(expression, then if self.is_true(expression, test, scope) else otherwise, scope)
            case ast.Call(ast.Name("any"), [ast.GeneratorExp(item, loops) | ast.ListComp(item, loops)]) | ast.ListComp(
                item, loops
            ):
                for there, inner in loop_scopes(expression, loops, scope):
                    if self.holds(there) and self.is_true(expression, item, inner):
                        self._blame_parameter(loops[0].iter)
                        return self.reasons(expression, item, inner)
            case ast.Name(name) if name in self.fired.body_sources:
                source = self.fired.body_sources[name].expression
                return self.reasons(source, source.tree, self.fired.scope)
            case ast.Name("true"):
                return []
        return [replace(self.speaker, name=lambda name: self._name(name, scope)).statement(node)]

    def _is_routine(self, node: ast.expr, scope: Scope) -> bool:
        """Flags and fixed sizes are visible in the instruction, and an operand that is not poison needs no mention."""
        match node:
            case ast.Compare(ast.Name(name), [ast.NotEq()], [ast.Constant(0)]):
                return _is_bound(name, scope) and type(scope[name]) is int
            case ast.Name(name):
                source = self.fired.body_sources.get(name)
                is_size = source and isinstance(test := source.expression.tree, ast.Compare)
                return name in self.speaker.flags or bool(is_size and self._is_routine(test, self.fired.scope))
            case ast.UnaryOp(ast.Not(), ast.Call(ast.Name("poison")) | ast.Name()) | ast.Call(ast.Name("is_float")):
                return True
        return False

    def _blame_parameter(self, listed: ast.expr) -> None:
        """Where an instruction tells a shared rule what to look at, that choice is the clause to edit."""
        waiting = [listed]
        for node in waiting:
            for name in (part.id for part in ast.walk(node) if isinstance(part, ast.Name)):
                source = self.fired.body_sources.get(name)
                if source and source.section == "let":
                    waiting.append(source.expression.tree)
                elif source and source.section != "parameters":
                    self.path = source.path

    def _name(self, name: str, scope: Scope) -> str:
        value = scope[name] if name not in ("true", "false") and _is_bound(name, scope) else None
        if isinstance(value, int) and not isinstance(value, bool):
            return str(value)
        instruction = self.fired.scope.parent or self.fired.scope
        record = value if isinstance(value, Scalar) and isinstance(value.type, RecordType) else None
        for operand, written in self.operands.items():
            if value is not None and _is_bound(operand, instruction):
                lanes = flatten(instruction[operand])
                # A rule moves its pointer by an offset, which is mostly 0.
                is_copy = record and any(isinstance(lane, Scalar) and lane.bits is record.bits for lane in lanes)
                if is_copy or any(value is lane for lane in (instruction[operand], *lanes)):
                    return written
        results = [x for x in flatten(instruction.get("value", ())) if isinstance(x, Scalar)]
        if isinstance(value, Scalar) and any(value.bits is x.bits for x in results):
            return "the result"
        if record and (let := self.fired.body_sources.get(name)):
            match let.expression.tree:
                case ast.Call(_, [ast.Name()]) as call:
                    return replace(self.speaker, name=lambda name: self._name(name, self.fired.scope)).noun(call)
            return f"the {record.type.kind}"
        return str(value) if hasattr(value, "width") and not hasattr(value, "at") else name


def _is_bound(name: str, scope: Scope | None) -> bool:
    while scope is not None and name not in scope:
        scope = scope.parent
    return scope is not None
