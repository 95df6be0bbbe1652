"""What is left of a definition once some flags are known to be off. Most wordings change nothing in that."""

from __future__ import annotations

import ast
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from speccheck.model.semantics import schema
from speccheck.model.semantics.definition import Clause
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.signature import words
from speccheck.model.yamlfile import plain

_NAMING = ("let", "parameters", *schema.FREE)
_NO_MEANING = ("says", "langref", "laws", "flags")
_UNCHANGED = {"before": "x", "after": "value"}
_Folded = bool | str


@lru_cache(maxsize=16384)
def residue(model: Model, name: str, possible: frozenset[str]) -> str:
    """Equal in two models if the definition means the same in both, wherever it has none but these flags."""
    signature = model.syntax.signatures[name]
    rules = [key for key in model.tree[name].values if model.kinds.get(key) == "rule"]
    naming = {*_NAMING, *rules}
    roots: list[tuple[str, _Folded, set[str]]] = []
    named: dict[str, list[tuple[str, _Folded, set[str]]]] = {}
    for owner in (name, *rules):
        flags = signature.flags if owner == name else words(model.tree[owner], "flags")
        for clause, folded, mentioned in _clauses(model.owner(owner), owner, frozenset(flags) - possible):
            if clause.section in naming:
                named.setdefault(clause.path[len(owner) + 1 :].split(".")[1], []).append(
                    (clause.path, folded, mentioned)
                )
            elif folded != (False if clause.section in schema.BAD else _UNCHANGED.get(clause.section)):
                roots.append((clause.path, folded, mentioned))
    reached: set[str] = set()
    for _, _, mentioned in roots:
        for word in sorted(mentioned - reached):
            reached.add(word)
            roots += named.get(word, ())
    skipped = (*_NO_MEANING, *schema.EXPRESSIONS, *rules)
    rest = [(key, plain(node)) for key, node in model.tree[name].values.items() if key not in skipped]
    functions = [model.fingerprint(word) for word in sorted(reached) if model.kinds.get(word) == "function"]
    flags_said = [(flag, flag in signature.float_flags) for flag in sorted(possible)]
    return repr((rest, flags_said, [(path, folded) for path, folded, _ in roots], functions))


@lru_cache(maxsize=4096)
def _clauses(model: Model, name: str, off: frozenset[str]) -> list[tuple[Clause, _Folded, set[str]]]:
    """Each clause of an entry, what it folds to, and the names that are left in that."""
    known, folded = _constants(name, model.expressions(name), dict.fromkeys(off, False)), []
    for clause in model.expressions(name):
        mentioned: set[str] = set()
        folded.append((clause, _fold(clause.expression.tree, known, mentioned), mentioned))
    return folded


def without_floats(clause: Clause) -> str:
    """An option that compares `source` and `target`, for lanes that are integers."""
    return str(_fold(clause.expression.tree, {"is_float(source)": False, "is_float(target)": False}, set()))


def _constants(owner: str, clauses: Sequence[Clause], flags: Mapping[str, bool]) -> dict[str, bool]:
    """The flags, and each `let` that they decide."""
    known = {"true": True, "false": False, **flags}
    for clause in clauses:
        name = clause.path.removeprefix(f"{owner}.let.")
        if name.isidentifier() and isinstance(folded := _fold(clause.expression.tree, known, set()), bool):
            known[name] = folded
    return known


def _fold(node: ast.expr, known: Mapping[str, bool], mentioned: set[str]) -> _Folded:
    """A truth value where `known` decides it, and otherwise text, whose names are added to `mentioned`."""
    inner: set[str] = set()
    folded = _folded(node, known, inner)
    if isinstance(folded, str):
        mentioned |= inner
    return folded


def _folded(node: ast.expr, known: Mapping[str, bool], mentioned: set[str]) -> _Folded:
    def fold(part: ast.expr) -> _Folded:
        return _fold(part, known, mentioned)

    match node:
        case ast.BoolOp(op, parts):
            decisive, folded = isinstance(op, ast.Or), [fold(part) for part in parts]
            left = [each for each in folded if isinstance(each, str)]
            if decisive in folded or not left:
                return decisive if decisive in folded else not decisive
            return (" or " if decisive else " and ").join(f"({each})" for each in left) if left[1:] else left[0]
        case ast.UnaryOp(ast.Not(), operand):
            denied = fold(operand)
            return not denied if isinstance(denied, bool) else f"not ({denied})"
        case ast.IfExp(test, then, otherwise):
            if isinstance(taken := fold(test), bool):
                return fold(then if taken else otherwise)
            return f"({fold(then)}) if ({taken}) else ({fold(otherwise)})"
        case ast.Call(ast.Name("approximated"), [value, _, flag]) if _fold(flag, known, set()) is False:
            return fold(value)
    # Nothing is folded inside anything else, so a comprehension's own names are never taken for flags.
    text, names = _spelled(node)
    mentioned.update(names)
    return known.get(text, text)


@lru_cache(maxsize=8192)
def _spelled(node: ast.expr) -> tuple[str, Collection[str]]:
    return ast.unparse(node), {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
