"""The expression language's syntax: a small subset of Python, parsed with `ast` and never run by Python."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

from speccheck import limits
from speccheck.errors import InputError, Place, nearest
from speccheck.model.yamlfile import Fields, Items, Node, Text, plain, texts_of

# fmt: off
_ALLOWED = (
    ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Call, ast.keyword,
    ast.List, ast.Tuple, ast.ListComp, ast.GeneratorExp, ast.comprehension, ast.Subscript, ast.Slice, ast.Attribute,
    ast.Load, ast.Store, ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.LShift, ast.RShift, ast.BitAnd,
    ast.BitOr, ast.BitXor, ast.USub, ast.Invert, ast.Not, ast.And, ast.Or, ast.Eq, ast.NotEq, ast.Lt, ast.LtE,
    ast.Gt, ast.GtE, ast.In, ast.NotIn,
)
# fmt: on
_INSTEAD: dict[type, str] = {
    ast.Div: "`/` is not in the language: write udiv, sdiv or fdiv, or `//` on whole numbers",
    ast.Pow: "`**` is not in the language: write `1 << n` for a power of two",
    ast.Lambda: "`lambda` is not in the language: write fold([total + x for x in v], total=0)",
}
_ASKING = ("attribute", "has_attribute", "part_of_attribute", "call_attribute", "call_has_attribute")
_FROM_PYTHON = {"len": "lanes(v)", "int": "signed(x) or unsigned(x)", "bool": "x != 0", "list": "flatten(v)"}
_TYPE_NAME = re.compile(r"i[1-9]\d{0,4}|half|bfloat|float|double|x86_fp80|fp128")


@dataclass(frozen=True, slots=True, eq=False)
class Expression:
    text: str
    tree: ast.expr
    origin: Text

    def place(self, node: ast.AST) -> Place:
        start, end = getattr(node, "col_offset", 0), getattr(node, "end_col_offset", None) or len(self.text)
        return self.origin.place_of(start, end - start)

    def error(self, message: str, node: ast.AST | None = None) -> InputError:
        return InputError(message, self.place(node or self.tree))

    def calls(self) -> Iterator[ast.Call]:
        return (node for node in ast.walk(self.tree) if isinstance(node, ast.Call))

    def names(self) -> set[str]:
        """The values and functions that it mentions."""
        return {node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name)}


def callee(call: ast.Call) -> str:
    assert isinstance(call.func, ast.Name)
    return call.func.id


def parse_expression(node: Node, what: str) -> Expression:
    if isinstance(node, Fields):
        raise InputError(f"{what} must be an expression, not a mapping", node.place)
    if isinstance(node, Items):
        # YAML has split `[f(x, y)]` at every comma, so the pieces are put together again.
        node = Text(f"[{', '.join(item.value for item in texts_of(node, what))}]", node.span)
    node = node.without_comments("#")
    text = plain(node)
    origin = Text(text, node.span)
    if not text:
        raise InputError(f"{what} is empty", node.place)
    if len(text) > limits.EXPRESSION_LENGTH:
        raise InputError(f"{what} is longer than {limits.EXPRESSION_LENGTH} characters, which is the limit", node.place)
    try:
        tree, fault = _parse(text)
    except SyntaxError as error:
        offset = min((error.offset or len(text)) - 1, len(text) - 1)
        hint = "; names have no `%` or `$` here" if text[offset] in "%$" else ""
        if re.search(r"&&|\|\||!(?!=)|\?", text):
            hint = "; write `and`, `or`, `not` and `a if c else b`"
        raise InputError(f"{what} does not parse: {error.msg}{hint}", origin.place_of(offset, 1)) from None
    except (RecursionError, MemoryError, ValueError):
        raise InputError(f"{what} is nested more than {limits.NESTING} deep, which is the limit", node.place) from None
    expression = Expression(text, tree, origin)
    if fault:
        raise expression.error(*fault)
    return expression


@lru_cache(maxsize=4096)
def _parse(text: str) -> tuple[ast.expr, tuple[str, ast.AST] | None]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(text, mode="eval").body
    stack: list[tuple[ast.AST, ast.AST, int]] = [(tree, tree, 0)]
    while stack:
        node, located, depth = stack.pop()
        located = node if isinstance(node, ast.expr) else located
        if depth > limits.NESTING:
            raise RecursionError
        if fault := _fault(node):
            return tree, (fault, located)
        stack.extend((child, located, depth + 1) for child in ast.iter_child_nodes(node))
    return tree, None


def _fault(node: ast.AST) -> str | None:
    match node:
        case _ if not isinstance(node, _ALLOWED):
            return _INSTEAD.get(type(node), "this is not in the expression language")
        case ast.Constant(value) if not isinstance(value, int | float | str):
            return "this constant is not in the expression language"
        case ast.Call(func) if not isinstance(func, ast.Name):
            return "only a named function can be called"
        case ast.Call(ast.Name("fold"), args, keywords):
            if len(args) != 1 or not isinstance(args[0], ast.ListComp) or len(keywords) != 1 or not keywords[0].arg:
                return "a fold is written fold([total + x for x in v], total=0)"
        case ast.Call(ast.Name("changed"), args, keywords) if keywords:
            if len(args) != 1 or not all(keyword.arg for keyword in keywords):
                return "a record is changed with changed(x, field=value)"
        case ast.Call(_, args, keywords) if keywords and (args or not all(keyword.arg for keyword in keywords)):
            return "only `fold`, `changed` and a declared type take named arguments"
        case ast.Subscript(_, ast.UnaryOp(ast.USub(), ast.Constant())):
            return "an index does not count from the end: write v[lanes(v) - 1] for the last lane"
        case ast.comprehension(target) if not isinstance(target, ast.Name) or node.is_async:
            return "`for` takes one name"
    return None


def is_type_name(name: str) -> bool:
    return bool(_TYPE_NAME.fullmatch(name))


def _hint(expression: Expression, node: ast.Name, known: Collection[str], operands: Collection[str]) -> str:
    """What an unknown name may have been meant as."""
    if not operands:
        return nearest(node.id, known)
    if node.id in ("poison", "undef"):
        return f"; it is no value: say when the result is {node.id} in a clause under `{node.id}`"
    is_tested = any(isinstance(part, ast.BoolOp) and node in part.values for part in ast.walk(expression.tree))
    otherwise = "a new flag is added to `flags`" if is_tested else f"the operands are {', '.join(operands)}"
    return nearest(node.id, known) or f"; {otherwise}"


def check_names(
    expression: Expression, values: Collection[str], functions: Collection[str], operands: Collection[str] = ()
) -> None:
    """Refuse a name that is not in scope, on every branch, whether or not it is ever taken."""

    def visit(node: ast.AST, bound: frozenset[str]) -> None:
        match node:
            case ast.Name(name):
                if (
                    name not in values
                    and name not in bound
                    and name not in ("true", "false")
                    and not is_type_name(name)
                ):
                    hint = _hint(expression, node, [*values, *bound], operands)
                    raise expression.error(f"`{name}` is not defined here{hint}", node)
            case ast.Call(ast.Name(name), [asked, *_]) if name in _ASKING and not isinstance(asked, ast.Constant):
                # Asking is what declares an attribute, and what makes the laws and `diff` try it.
                raise expression.error("an attribute's name is written out, in quotes", asked)
            case ast.Call(ast.Name(name), args, keywords):
                if name not in functions and name != "fold" and not (name == "changed" and keywords):
                    hint = f"; write {_FROM_PYTHON[name]}" if name in _FROM_PYTHON else nearest(name, functions)
                    raise expression.error(f"there is no function `{name}`{hint}", node.func)
                for keyword in keywords:
                    visit(keyword.value, bound)
                for arg in args:
                    visit(arg, bound | {keyword.arg or "" for keyword in keywords if name == "fold"})
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                for loop in loops:
                    visit(loop.iter, bound)
                    bound |= {ast.unparse(loop.target)}
                    for test in loop.ifs:
                        visit(test, bound)
                visit(item, bound)
            case _:
                for child in ast.iter_child_nodes(node):
                    visit(child, bound)

    visit(expression.tree, frozenset())


def check_undef_tests(expression: Expression, *, allowed_when: bool | None) -> None:
    """`undef(x)` says that two readings differ. That can be shown, but never denied, by picking readings.

    So it may stand only where its being true helps the whole expression to be `allowed_when`; with `None`, nowhere.
    """

    def visit(node: ast.AST, sense: bool | None) -> None:
        match node:
            case ast.Call(ast.Name("undef")) if sense is None or sense != allowed_when:
                where = "as a reason for `ub` or `undef`, or under `not` in a fact; `pins` does the rest"
                raise expression.error(f"`undef(...)` may stand only {where}", node)
            case ast.UnaryOp(ast.Not(), operand):
                visit(operand, None if sense is None else not sense)
            case ast.BoolOp(_, parts) | ast.Call(ast.Name("any" | "all"), parts) | ast.List(parts):
                for part in parts:
                    visit(part, sense)
            case _:
                kept = [getattr(node, name, None) for name in ("elt", "body", "orelse")]
                for child in ast.iter_child_nodes(node):
                    visit(child, sense if child in kept else None)

    if "undef" in expression.text:
        visit(expression.tree, True)
