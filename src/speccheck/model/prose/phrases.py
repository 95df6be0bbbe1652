"""The table of phrases: patterns of expressions, each with its English."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from speccheck import shipped
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.yamlfile import plain
from speccheck.model.yamlload import shipped_documents
from speccheck.record import record

Slots = dict[str, ast.expr]

SLOT = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_CHOICE = re.compile(r"\[([^][|]*)\|([^][|]*)\]")
TRUTHS = ("true", "false")


@record
class Phrase:
    pattern: ast.expr
    template: str
    is_statement: bool
    """Whether it is true or false, and not a thing."""

    def text(self, *, denied: bool) -> str:
        """With its slots still open."""
        if denied and not _CHOICE.search(self.template):
            return f"it is not the case that {self.template}"
        return chosen(self.template, denied=denied)


def chosen(template: str, *, denied: bool) -> str:
    return _CHOICE.sub(r"\2" if denied else r"\1", template)


def phrase_of(pattern: str, template: str) -> Phrase:
    return Phrase(ast.parse(pattern, mode="eval").body, template, bool(_CHOICE.search(template)))


@cache
def table() -> Mapping[str, Mapping[str, str]]:
    file = shipped.PHRASES
    (document,) = shipped_documents(file.name, file.read_text(encoding="utf-8"))
    return dict(plain(document))


def largest_first(phrases: Iterable[Phrase]) -> list[Phrase]:
    """A name that stands for anything adds nothing to the size."""
    return sorted(phrases, key=lambda each: -sum(not _is_variable(part) for part in ast.walk(each.pattern)))


def _is_variable(node: object) -> bool:
    """`the result` and its like are no identifiers."""
    return isinstance(node, ast.Name) and node.id.isidentifier() and node.id not in TRUTHS


def _head(node: ast.expr) -> object:
    return ast.unparse(node.func) if isinstance(node, ast.Call) else type(node)


@cache
def _by_head() -> Mapping[object, Sequence[Phrase]]:
    found: dict[object, list[Phrase]] = {}
    for each in largest_first(phrase_of(*entry) for entry in table()["phrases"].items()):
        found.setdefault(_head(each.pattern), []).append(each)
    return found


def phrases_for(node: ast.expr) -> Sequence[Phrase]:
    """Those that may fit it."""
    return _by_head().get(_head(node), ())


def fitting(node: ast.expr, phrases: Iterable[Phrase]) -> tuple[Phrase, Slots] | None:
    for each in phrases:
        slots: Slots = {}
        if _fits(each.pattern, node, slots):
            return each, slots
    return None


def _fits(pattern: object, node: object, slots: Slots) -> bool:
    """A name stands for any expression, and for the same one each time."""
    match pattern, node:
        case ast.Name(name), ast.expr() as part if _is_variable(pattern):
            return ast.unparse(slots.setdefault(name, part)) == ast.unparse(part)
        case ast.Call(), ast.Call() if _head(pattern) != _head(node):
            return False
        case ast.AST(), ast.AST() if type(pattern) is type(node):
            fields = (name for name in pattern._fields if name not in ("ctx", "func", "kind"))
            return all(_fits(getattr(pattern, name), getattr(node, name), slots) for name in fields)
        case list(), list():
            return len(pattern) == len(node) and all(_fits(*both, slots) for both in zip(pattern, node, strict=True))
    return not isinstance(pattern, ast.AST) and pattern == node


Functions = Callable[[str], Sequence[str]]
"""For the name of a function that is defined in YAML: its `phrase`, its `says`, and then its parameters."""


def function_phrase(name: str, functions: Functions) -> Phrase | None:
    """Its `phrase`, or else how its `says` begins, if that is with "Whether" or "The" and names each parameter."""
    if name in BUILTINS or not (found := functions(name)):
        return None
    template, says, *parameters = found
    if not all(each.isidentifier() for each in (name, *parameters)):
        return None
    call = ast.Call(ast.Name(name), [ast.Name(each) for each in parameters], [])
    if template:
        return Phrase(call, template, bool(_CHOICE.search(template)))
    first = re.match(r"(Whether|The) ([^][{}|]+?)\.(?: |$)", says)
    if not first or any(f"`{each}`" not in first[2] for each in parameters):
        return None
    text = re.sub(r"`(\w+)`", lambda word: f"{{{word[1]}}}" if word[1] in parameters else word[0], first[2])
    return Phrase(call, text if first[1] == "Whether" else f"the {text}", first[1] == "Whether")
