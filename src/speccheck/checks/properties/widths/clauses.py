"""Evaluate clauses at a symbolic width: each step goes the usual way only if all that it touches is fixed."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from functools import partial

from speccheck.checks.properties.widths.operations import Operations, is_fixed
from speccheck.checks.properties.widths.symbolic import NotGeneric, Width
from speccheck.model.language import numbers, operators
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.language.evaluator import Compiler
from speccheck.model.language.expression import Expression, callee, is_type_name
from speccheck.model.language.numbers import Number
from speccheck.model.language.scope import Scope, Thunk
from speccheck.model.language.values import Value, boolean
from speccheck.term.logic import all_of

# fmt: off
_WIDTH_BLIND = frozenset((
    "poison", "undef", "may_be", "filled", "choose", "frozen", "shared", "type_of", "is_float", "is_scalable", "bits",
    "is_pointer", "lanes", "among", "flatten", "reversed", "first", "approximated",
))
"""Built-in functions that only move values about, or make one of the same type."""
_STRUCTURE = (ast.Constant, ast.Name, ast.BoolOp, ast.List, ast.Tuple, ast.ListComp, ast.GeneratorExp)
# fmt: on


class SymbolicCompiler(Compiler):
    def __init__(self, width: Width, expression: Expression) -> None:
        super().__init__(expression)
        self.width, self.operations = width, Operations(width)

    def compile(self, node: ast.expr) -> Thunk:
        run = self._compile(node)
        return lambda scope: self._noted(run(scope))

    def _noted(self, value: Value) -> Value:
        """Any number may go on to become a constant of the symbolic type."""
        if isinstance(value, int | Number):
            for bound in numbers.bounds(value):
                self.width.holds(bound)
        return value

    def _compile(self, node: ast.expr) -> Thunk:
        operations = self.operations
        match node:
            case ast.Name(name) if is_type_name(name):
                return self._either(node, super().compile(node), _refused(name), (), with_scope=True)
            case _ if isinstance(node, _STRUCTURE):
                return super().compile(node)
            case ast.UnaryOp(ast.Not()):
                return super().compile(node)
            case ast.UnaryOp(op, operand):
                kind: type = type(op)
                return self._either(node, partial(operators.unary, kind), partial(operations.unary, kind), [operand])
            case ast.BinOp(left, op, right):
                kind = type(op)
                fixed = partial(operators.binary, kind)
                return self._either(node, fixed, partial(operations.binary, kind), [left, right])
            case ast.Compare(left, ops, rest):

                def compare(*sides: Value) -> Value:
                    return boolean(all_of(map(operations.compare, map(type, ops), sides, sides[1:])))

                return self.placed(node, compare, *map(self.compile, (left, *rest)))
            case ast.IfExp():
                return self.placed(node, partial(self._conditional, node), lambda scope: scope)
            case ast.Subscript(sequence, position) if not isinstance(position, ast.Slice):
                return self.placed(node, _item, self.compile(sequence), self.compile(position))
            case ast.Subscript():
                # The ends of a slice must be plain numbers, and anything else is a type error.
                return super().compile(node)
            case ast.Call():
                return self._call(node)
        return _refused(ast.unparse(node))

    def _conditional(self, node: ast.IfExp, scope: Scope) -> Value:
        test = self.test(node.test)(scope)
        if test.op == "const":
            return self.compile(node.body if test.data else node.orelse)(scope)
        return self.operations.select(test, self.compile(node.body)(scope), self.compile(node.orelse)(scope))

    def _call(self, node: ast.Call) -> Thunk:
        name = callee(node)
        builtin = BUILTINS.get(name)
        if builtin is None or name in _WIDTH_BLIND:
            return super().compile(node)

        def symbolic(*args: Value) -> Value:
            return self.operations.call(name, args)

        return self._either(node, builtin.run, symbolic, node.args, with_scope=builtin.wants_scope)

    def _either(
        self,
        node: ast.expr,
        fixed: Callable[..., Value],
        symbolic: Callable[..., Value],
        parts: Sequence[ast.expr],
        *,
        with_scope: bool = False,
    ) -> Thunk:
        def run(scope: Scope, *values: Value) -> Value:
            if not is_fixed(values):
                return symbolic(*values)
            result = fixed(scope, *values) if with_scope else fixed(*values)
            if not is_fixed(result):
                raise NotGeneric(f"`{ast.unparse(node)}`, which is too wide or of a kind that is not modelled")
            return result

        return self.placed(node, run, lambda scope: scope, *map(self.compile, parts))


def _item(sequence: Value, position: Value) -> Value:
    if not is_fixed(position):
        raise NotGeneric("an index that depends on the width")
    return operators.index(sequence, position)


def _refused(text: str) -> Callable[..., Value]:
    def refuse(*_: Value) -> Value:
        raise NotGeneric(f"`{text}`")

    return refuse
