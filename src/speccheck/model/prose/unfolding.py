"""Make a clause read by itself: write out the names that only stand for another clause, and drop what is settled."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping, Sequence

from speccheck.model.prose.english import rebuilt
from speccheck.model.semantics.definition import Clause

RESULT, OPERAND = "the result", "an operand"
"""Names with a space, which no expression can have. They are shown as words."""
TRUE, FALSE = ast.Name("true"), ast.Name("false")


def size(node: ast.expr) -> int:
    return sum(isinstance(part, ast.expr) for part in ast.walk(node))


def is_truth(node: ast.expr, truth: ast.Name) -> bool:
    return isinstance(node, ast.Name) and node.id == truth.id


def bound_in(node: ast.expr) -> set[str]:
    """The names of its loops and folds."""
    loops = (part.target for part in ast.walk(node) if isinstance(part, ast.comprehension))
    folds = (part for part in ast.walk(node) if isinstance(part, ast.Call) and ast.unparse(part.func) == "fold")
    named = {name.id for target in loops for name in ast.walk(target) if isinstance(name, ast.Name)}
    return named | {each.arg or "" for fold in folds for each in fold.keywords}


def free_in(node: ast.expr) -> set[str]:
    callees = {id(part.func) for part in ast.walk(node) if isinstance(part, ast.Call)}
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and id(part) not in callees} - bound_in(
        node
    )


def substituted(node: ast.expr, values: Mapping[str, ast.expr]) -> ast.expr:
    """A loop's variable is renamed where it would capture a name in one of the values."""
    bound = bound_in(node)
    values = {name: value for name, value in values.items() if name not in bound}
    taken = {name for value in values.values() for name in free_in(value)}
    primed = {name: f"{name}'" for name in bound & taken}

    def change(part: ast.expr) -> ast.expr:
        if isinstance(part, ast.Call) and ast.unparse(part.func) == "fold":
            part.keywords = [ast.keyword(primed.get(each.arg or "", each.arg), each.value) for each in part.keywords]
        if isinstance(part, ast.Name):
            return ast.Name(primed[part.id]) if part.id in primed else values.get(part.id, part)
        return part

    return rebuilt(node, change)


class Unfolder:
    """For one scope. `wanted` says whether a name is to be written out, given the tree that it stands for."""

    def __init__(
        self,
        sources: Mapping[str, Clause],
        wanted: Callable[[str, ast.expr], bool],
        outside: Mapping[str, tuple[ast.expr, frozenset[str]]] | None = None,
    ) -> None:
        """`outside` has the names whose trees another scope has unfolded, as a rule's parameters are."""
        self.sources, self.wanted = sources, wanted
        self.done = dict(outside or {})
        self.forced = set(self.done)

    def unfold(self, tree: ast.expr, *, always: bool = False) -> tuple[ast.expr, frozenset[str]]:
        """The tree, and the paths of the clauses that were written into it. `always` is for the tree's own names."""
        values, paths = {}, frozenset[str]()
        for name in sorted(free_in(tree) & {*self.sources, *self.forced}):
            if name not in self.done:
                # Names in a faulty file may form a circle. The first to be met again stays a name.
                self.done[name] = ast.Name(name), frozenset()
                inner, read = self.unfold(self.sources[name].expression.tree)
                self.done[name] = inner, read | {self.sources[name].path}
            inner, read = self.done[name]
            if name in self.forced or always or self.wanted(name, inner):
                values[name], paths = inner, paths | read
        return substituted(tree, values), paths


def simplified(node: ast.expr, operands: Sequence[str] | None) -> ast.expr:
    """`operands` are those of the instruction, where it is known."""
    tree = rebuilt(node, _settled)
    if operands is None:
        return tree
    return rebuilt(substituted(tree, {"operands": ast.List([ast.Name(each) for each in operands])}), _settled)


def _settled(node: ast.expr) -> ast.expr:
    match node:
        case ast.UnaryOp(ast.Not(), ast.Name("true" | "false" as truth)):
            return FALSE if truth == "true" else TRUE
        case ast.BoolOp(op, parts):
            neutral, decisive = (TRUE, FALSE) if isinstance(op, ast.And) else (FALSE, TRUE)
            flat = [
                each
                for part in parts
                for each in (part.values if isinstance(part, ast.BoolOp) and type(part.op) is type(op) else [part])
            ]
            kept = list({ast.unparse(each): each for each in flat if not is_truth(each, neutral)}.values())
            if any(is_truth(each, decisive) for each in kept):
                return decisive
            return ast.BoolOp(op, kept) if kept[1:] else kept[0] if kept else neutral
        case ast.IfExp(ast.Name("true" | "false" as truth), then, otherwise):
            return then if truth == "true" else otherwise
        case ast.BinOp(ast.List(first), ast.Add(), ast.List(second)):
            return ast.List([*first, *second])
        case ast.Subscript(ast.List(items), ast.Constant(int(position))) if 0 <= position < len(items):
            return items[position]
        case ast.Compare(ast.Name("true" | "false" as truth), [ast.Eq()], [other]) | ast.Compare(
            other, [ast.Eq()], [ast.Name("true" | "false" as truth)]
        ):
            return other if truth == "true" else ast.UnaryOp(ast.Not(), other)
        case ast.Call(ast.Name("among"), [ast.Name(name), ast.Name("operands")]) if name == OPERAND:
            return TRUE
        case ast.Call(ast.Name("among"), [_, ast.List([])]):
            return FALSE
        case ast.Call(ast.Name("any"), [ast.GeneratorExp(_, [ast.comprehension(_, ast.List([]))])]):
            return FALSE
        case ast.Call(
            ast.Name("any"), [ast.GeneratorExp(_, [ast.comprehension(_, ast.Call(_, [ast.List([])]) as of)])]
        ):
            return FALSE if ast.unparse(of.func) == "flatten" else node
        case ast.Call(ast.Name("when"), [ast.Name("true" | "false" as truth), effect]):
            return effect if truth == "true" else FALSE
        case ast.Call(ast.Name("is_aligned"), [_, ast.Constant(1)]):
            return TRUE
        case ast.Call(ast.Name("approximated"), [value, _, ast.Name("false")]):
            return value
    return node


def as_condition(node: ast.expr) -> ast.expr:
    """A `doubt` may be a list of conditions, of which any is enough."""
    match node:
        case ast.Call(ast.Name("when"), [test, then]) | ast.IfExp(test, then, ast.List([])):
            return _settled(ast.BoolOp(ast.And(), [test, as_condition(then)]))
        case ast.BinOp(left, ast.Add(), right):
            return ast.BoolOp(ast.Or(), [as_condition(left), as_condition(right)])
        case ast.ListComp():
            return ast.Call(ast.Name("any"), [node], [])
    return node


def cases(node: ast.expr) -> list[tuple[ast.expr, ast.expr]]:
    """A nest of conditionals as conditions with their values. The first whose condition holds is the one."""
    if not isinstance(node, ast.IfExp):
        return [(TRUE, node)]
    inner = [(_settled(ast.BoolOp(ast.And(), [node.test, test])), value) for test, value in cases(node.body)]
    return [*inner, *cases(node.orelse)]
