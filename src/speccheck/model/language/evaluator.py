"""Turn an expression into a function from a scope to its value. Terms come out, for solver and interpreter alike."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from operator import itemgetter

from speccheck import limits
from speccheck.ir.types import FLOAT_TYPES, IntType
from speccheck.model.language import operators
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.language.expression import Expression, callee, is_type_name
from speccheck.model.language.scope import Scope, Thunk
from speccheck.model.language.values import Guarded, Mismatch, Value, boolean, condition, items, select
from speccheck.term.logic import all_of, and_, any_of
from speccheck.term.node import FALSE, TRUE, Term

_replacements: list[Callable[[Expression], Compiler]] = []


@contextmanager
def evaluated_by(compiler: Callable[[Expression], Compiler]) -> Iterator[None]:
    """For a while, every expression goes through this compiler, those that are already compiled too."""
    _replacements.append(compiler)
    try:
        yield
    finally:
        _replacements.pop()


def evaluator(expression: Expression, node: ast.expr | None = None) -> Thunk:
    """For the whole expression, or one node of it."""
    tree = node or expression.tree
    usual = Compiler(expression).compile(tree)
    return lambda scope: (_replacements[-1](expression).compile(tree) if _replacements else usual)(scope)


def test(expression: Expression, node: ast.expr | None = None) -> Callable[[Scope], Term]:
    """As `evaluator`, for a truth value."""
    tree = node or expression.tree
    usual = Compiler(expression).test(tree)
    return lambda scope: (_replacements[-1](expression).test(tree) if _replacements else usual)(scope)


def loop_scopes(
    expression: Expression, loops: Sequence[ast.comprehension], scope: Scope
) -> Iterator[tuple[Term, Scope]]:
    return (_replacements[-1] if _replacements else Compiler)(expression).loops(loops)(scope)


class Compiler:
    def __init__(self, expression: Expression) -> None:
        self.expression = expression

    def placed(self, node: ast.AST, run: Callable[..., Value], *parts: Thunk) -> Thunk:
        """Apply `run` to the parts' values, and blame this node for a type error."""
        a, b, c = (*parts, _itself, _itself, _itself)[:3]
        count = len(parts)

        def thunk(scope: Scope) -> Value:
            try:
                # Spelled out, the common cases take half the time.
                if count == 2:
                    return run(a(scope), b(scope))
                if count == 1:
                    return run(a(scope))
                if count == 3:
                    return run(a(scope), b(scope), c(scope))
                return run(*[part(scope) for part in parts])
            except Mismatch as mismatch:
                raise self.expression.error(str(mismatch), node) from None

        return thunk

    def test(self, node: ast.expr) -> Callable[[Scope], Term]:
        value = self.compile(node)

        def thunk(scope: Scope) -> Term:
            try:
                found = value(scope)
                return TRUE if found is True else FALSE if found is False else condition(found)
            except Mismatch as mismatch:
                raise self.expression.error(str(mismatch), node) from None

        return thunk

    def compile(self, node: ast.expr) -> Thunk:
        match node:
            case ast.Constant(value):
                return lambda _: value
            case ast.Name("true" | "false" as name):
                return lambda _: name == "true"
            case ast.Name(name) if is_type_name(name):
                type_ = FLOAT_TYPES.get(name) or IntType(int(name[1:]))
                return lambda _: type_
            case ast.Name(name):
                return itemgetter(name)
            case ast.BoolOp(op, parts):
                return self.connective(op, [self.test(part) for part in parts])
            case ast.UnaryOp(ast.Not(), operand):
                denied = self.test(operand)
                return lambda scope: operators.negation(denied(scope))
            case ast.UnaryOp(op, operand):
                return self.placed(node, partial(operators.unary, type(op)), self.compile(operand))
            case ast.BinOp(left, op, right):
                return self.placed(node, partial(operators.binary, type(op)), *map(self.compile, (left, right)))
            case ast.Compare(left, [op], [right]):
                kind = type(op)
                return self.placed(
                    node, lambda a, b: boolean(operators.compare(kind, a, b)), *map(self.compile, (left, right))
                )
            case ast.Compare(left, ops, rest):
                kinds = [type(op) for op in ops]
                return self.placed(
                    node,
                    lambda *sides: boolean(all_of(map(operators.compare, kinds, sides, sides[1:]))),
                    *map(self.compile, (left, *rest)),
                )
            case ast.IfExp():
                return self.conditional(node)
            case ast.List(elements) | ast.Tuple(elements):
                return self.placed(node, lambda *values: values, *map(self.compile, elements))
            case ast.ListComp(element, loops) | ast.GeneratorExp(element, loops):
                item, scopes = self.compile(element), self.loops(loops)
                return lambda scope: tuple([operators.guarded(there, item(inner)) for there, inner in scopes(scope)])
            case ast.Subscript(sequence, ast.Slice(start, stop, step)):
                ends = [self.compile(end or ast.Constant(None)) for end in (start, stop, step)]
                return self.placed(node, operators.sliced, self.compile(sequence), *ends)
            case ast.Subscript(sequence, position):
                return self.placed(node, operators.index, self.compile(sequence), self.compile(position))
            case ast.Attribute(record, name):
                return self.placed(node, lambda value: operators.field(value, name), self.compile(record))
            case ast.Call(_, _, [_, *_]) if callee(node) != "fold":
                return self.changed(node)
            case ast.Call(ast.Name("when"), [test, _]):
                # As with `and`, what cannot happen is not evaluated.
                happens, whole = self.test(test), self.call(node)
                return lambda scope: () if happens(scope) is FALSE else whole(scope)
            case ast.Call():
                return self.fold(node) if callee(node) == "fold" else self.call(node)
        raise self.expression.error("this cannot stand here", node)

    @staticmethod
    def connective(op: ast.boolop, parts: list[Callable[[Scope], Term]]) -> Thunk:
        # Stopping early is part of the language: `is_float(x) and is_nan(x)` must pass for an integer.
        decisive, combine = (FALSE, all_of) if isinstance(op, ast.And) else (TRUE, any_of)

        def thunk(scope: Scope) -> Value:
            terms = []
            for part in parts:
                term = part(scope)
                if term is decisive:
                    return decisive is TRUE
                terms.append(term)
            return boolean(combine(terms))

        return thunk

    def conditional(self, node: ast.IfExp) -> Thunk:
        test, then, otherwise = self.test(node.test), self.compile(node.body), self.compile(node.orelse)

        def thunk(scope: Scope) -> Value:
            term = test(scope)
            if term is TRUE or term is FALSE:
                return then(scope) if term is TRUE else otherwise(scope)
            try:
                return select(term, then(scope), otherwise(scope))
            except Mismatch as mismatch:
                raise self.expression.error(f"the two arms differ: {mismatch}", node) from None

        return thunk

    def loops(self, loops: Sequence[ast.comprehension]) -> Callable[[Scope], Iterator[tuple[Term, Scope]]]:
        """Each round's scope, with the condition under which the round counts."""
        loop = loops[0]
        name, tests = ast.unparse(loop.target), [self.test(test) for test in loop.ifs]
        sequence = self.placed(loop.iter, items, self.compile(loop.iter))
        inner_loops = self.loops(loops[1:]) if loops[1:] else None

        def rounds(scope: Scope) -> Iterator[tuple[Term, Scope]]:
            listed, start = sequence(scope), scope.context.steps
            for done, item in enumerate(listed):
                scope.context.steps += 1
                if scope.context.steps > limits.INSTRUCTION_STEPS or _is_hopeless(
                    scope.context.steps - start, done, len(listed)
                ):
                    raise self.expression.error(
                        f"more than {limits.INSTRUCTION_STEPS} rounds, which is the limit", loop.iter
                    )
                there, value = (item.condition, item.value) if type(item) is Guarded else (TRUE, item)
                inner = scope.child({name: value})
                for test in tests:
                    there = there if there is FALSE else test(inner) if there is TRUE else and_(there, test(inner))
                if there is FALSE:
                    continue
                if inner_loops:
                    yield from ((and_(there, also), innermost) for also, innermost in inner_loops(inner))
                else:
                    yield there, inner

        return rounds

    def fold(self, node: ast.Call) -> Thunk:
        (comprehension,), (keyword,) = node.args, node.keywords
        assert isinstance(comprehension, ast.ListComp)
        start, step, name = self.compile(keyword.value), self.compile(comprehension.elt), keyword.arg or ""
        scopes = self.loops(comprehension.generators)

        def run(scope: Scope) -> Value:
            total = start(scope)
            for there, inner in scopes(scope):
                inner[name] = total
                total = select(there, step(inner), total)
            return total

        return self.placed(node, run, _itself)

    def changed(self, node: ast.Call) -> Thunk:
        """`changed(x, field=value)`, or `TYPE(field=value)`, which starts from zeros."""
        names = [keyword.arg or "" for keyword in node.keywords]
        start = self.compile(node.args[0]) if node.args else self.call(node)
        values = [self.compile(keyword.value) for keyword in node.keywords]
        return self.placed(
            node, lambda x, *new: operators.changed(x, dict(zip(names, new, strict=True))), start, *values
        )

    def call(self, node: ast.Call) -> Thunk:
        name, args = callee(node), [self.compile(arg) for arg in node.args]
        builtin = BUILTINS.get(name)
        if builtin is None:
            return self.placed(node, lambda scope, *values: scope.context.function(name)(scope, values), _itself, *args)
        extra = len(args) - len(builtin.parameters)
        if extra and not (name == "range" and len(args) == 1) and not (builtin.rounds and extra == 1):
            raise self.expression.error(f"write {name}({', '.join(builtin.parameters)})", node)
        return self.placed(node, builtin.run, *([_itself] if builtin.wants_scope else []), *args)


def _itself(scope: Scope) -> Scope:
    return scope


def _is_hopeless(steps: int, done: int, total: int) -> bool:
    """Whether a loop that has already run long will, at this pace, pass the limit twice over."""
    return steps > limits.INSTRUCTION_STEPS >> 7 and steps * total > 2 * limits.INSTRUCTION_STEPS * done > 0
