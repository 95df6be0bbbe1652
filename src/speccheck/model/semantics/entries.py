"""The entries of the semantics under one wording, as they are written. `Model` adds what they compile to."""

from __future__ import annotations

import ast
import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self, TypeVar

from speccheck.model.language.evaluator import evaluator
from speccheck.model.language.expression import parse_expression
from speccheck.model.semantics import schema
from speccheck.model.semantics.clause import Clause
from speccheck.model.semantics.derivation import origins, own_part
from speccheck.model.semantics.edits import Change, leaves
from speccheck.model.semantics.reads import EVERYTHING, RECORDED, Table, lookup, memoised, note
from speccheck.model.yamlfile import Fields, Node, plain, string_of, texts_of

_CALL = re.compile(r"(\w+)[\s)]*\(")
_Literal = TypeVar("_Literal", int, str)
FOR_PEOPLE = ("says", "langref", "phrase")
# The engine reaches the expressions under these keys through a `Clause` alone, which records each use.
_EVALUATED = (
    "let",
    "value",
    "predicates",
    "applies",
    "before",
    "after",
    *schema.BAD,
    *schema.CONDITIONS,
    *schema.MEMORY,
)
FLAGGED_KINDS = ("instruction", "attribute", "rule")

RECORDED.update(("tree", "kinds", "syntax", "renamed", "owner"))


@lru_cache(maxsize=2048)
def _searchable(text: str) -> str:
    """The line break after a comment is spelled `\\n` here, and Python's parser normalises identifiers."""
    return unicodedata.normalize("NFKC", text).replace("\\n", " ")


class Entries:
    """Every look-up is recorded, as `reads` describes. A new method needs `@lookup` or `@memoised` to be a fine one."""

    # Without `__weakref__`, since a memo with weak keys would skip `__hash__`.
    __slots__ = ("__dict__",)

    def __init__(self, tree: schema.Tree, changes: Sequence[Change], base: Self | None) -> None:
        """`base` is what the changes were made to. The entries that they leave alone are compiled once, there."""
        self.changes = changes
        self._tree, self._base = tree, base
        self._memo: dict[object, Any] = {}
        self._edited = edited = frozenset(change.path[0] for change in changes)
        self._kept = (
            {name for name in tree if name in base.tree and name not in edited and edited.isdisjoint(base.uses(name))}
            if base
            else set()
        )
        self._kinds: dict[str, str] = {
            name: base._kinds[name] if base and name in self._kept else schema.kind_of(entry)
            for name, entry in tree.items()
        }
        self.tree: schema.Tree = Table("tree", tree)
        self.kinds: Mapping[str, str] = Table("kinds", self._kinds)

    if not TYPE_CHECKING:

        def __getattribute__(self, name: str) -> Any:
            if name[0] != "_" and name not in RECORDED:
                note(EVERYTHING)
            return object.__getattribute__(self, name)

    def __hash__(self) -> int:
        """A memo that has a model in its key would hide the reads of every run but the first."""
        note(EVERYTHING)
        return id(self)

    def owner(self, name: str) -> Self:
        """The model that an entry is compiled in: the base, if the entry is the same there."""
        return self._base if self._base and name in self._kept else self

    @lookup
    def named(self, *kinds: str) -> list[str]:
        return [name for name, kind in self._kinds.items() if kind in kinds]

    @lookup
    def clause(self, path: str) -> list[Node]:
        """What is written at a path. Entries have dots in their names, so every split of it is tried."""
        keys = path.split(".")
        names = [name for end in range(1, len(keys)) if (name := ".".join(keys[:end])) in self._tree]
        found = [node for name in names if (node := self.owner(name)._leaves(name).get(path))]
        return found or [self._tree[name] for name in names]

    @memoised
    def _leaves(self, name: str) -> dict[str, Node]:
        return {".".join(path): node for path, node in leaves({name: self._tree[name]})}

    @lookup
    def outline(self, name: str) -> str:
        """An entry without the texts of its clauses: all that a run learns of it before it evaluates one."""
        if name in self._kept:
            return self.owner(name).outline(name)
        hidden = {*_EVALUATED, *self.named("rule"), *["parameters"] * (self._kinds[name] == "rule")}
        # `Model.conditions` answers for which clauses these sections have.
        omitted = schema.BAD if self._kinds[name] in FLAGGED_KINDS else ()
        return repr(
            [
                (path, type(node) is Fields if hidden.intersection(path[1:2]) else plain(node))
                for path, node in leaves({name: self._tree[name]})
                if not path[1:] or path[1] not in omitted
            ]
        )

    @lookup
    def text(self, name: str) -> str:
        """An entry without what is only for people to read."""
        if name in self._kept:
            return self.owner(name).text(name)
        return repr({key: plain(node) for key, node in self._tree[name].values.items() if key not in FOR_PEOPLE})

    @lookup
    def phrase(self, name: str) -> list[str]:
        """What prose needs of a function: its `phrase`, its `says`, and then its parameters. Empty if it is none."""
        if self._kinds.get(name) not in ("function", "hook"):
            return []
        entry = self._tree[name]
        said = (" ".join(string_of(entry.get(key), f"`{key}`").split()) for key in ("phrase", "says"))
        return [*said, *(each.value for each in texts_of(entry.get("parameters"), "`parameters`"))]

    @lookup
    def uses(self, name: str) -> frozenset[str]:
        """The rules and functions that an entry refers to, and what it is derived from, at any depth."""
        if name in self._kept:
            return self.owner(name).uses(name)
        found: set[str] = set()
        waiting = [name]
        while waiting:
            direct = self._uses_directly(waiting.pop())
            waiting += direct - found
            found |= direct
        return frozenset(found)

    @memoised
    def _uses_directly(self, name: str) -> set[str]:
        entry = own_part(self._tree[name])
        text = self.text(name) if entry is self._tree[name] else repr(plain(entry))
        called = _CALL.findall(_searchable(text))
        direct = {key for key in entry.values if self._kinds.get(key) == "rule"}
        direct.update(origins(self._tree[name]))
        return direct | {word for word in called if self._kinds.get(word) in schema.CALLABLE}

    @lookup
    def mentions(self, name: str, *identifiers: str) -> bool:
        """Whether an entry, or anything that it uses, has one of these words. Each is a regular expression."""
        if name in self._kept:
            return self.owner(name).mentions(name, *identifiers)
        word = re.compile(rf"\b(?:{'|'.join(identifiers)})\b")
        return name in self._tree and any(
            word.search(_searchable(self.text(part))) for part in (name, *self.uses(name))
        )

    @memoised
    def nodes(self, name: str) -> list[ast.AST]:
        """Of every expression in an entry, and in all that it uses."""
        if name in self._kept:
            return self.owner(name).nodes(name)
        clauses = [clause for part in (name, *sorted(self.uses(name))) for clause in self.expressions(part)]
        return [node for clause in clauses for node in ast.walk(clause.expression.tree)]

    @memoised
    def literals(self, name: str, kind: type[_Literal]) -> list[_Literal]:
        """The whole numbers or the strings that an entry mentions, itself or through what it uses."""
        constants = [node.value for node in self.nodes(name) if isinstance(node, ast.Constant)]
        return list(dict.fromkeys(value for value in constants if isinstance(value, kind)))

    @lookup
    def is_edited(self, name: str) -> bool:
        """Whether a wording adds, removes or changes the entry, or something that it uses."""
        return name in self._edited or (name in self._tree and not self.uses(name).isdisjoint(self._edited))

    def clauses(self, *names: str) -> Mapping[str, Any]:
        """The values in these entries, or in all, by path: strings, and lists of strings."""
        chosen = {name: self.tree[name] for name in names if name in self.tree} if names else self.tree
        return {".".join(path): plain(node) for path, node in leaves(chosen)}

    @lookup
    def expressions(self, name: str) -> list[Clause]:
        """The clauses of an entry that are expressions, in the order written."""
        if name in self._kept:
            return self.owner(name).expressions(name)
        sections = {*schema.EXPRESSIONS, *self.named("rule")} - (
            {"parameters"} if self._kinds[name] != "rule" else set()
        )
        sections |= {"laws"} if self._kinds[name] == "type" else set()
        clauses = []
        for path, node in leaves({name: self._tree[name]}):
            if len(path) > 1 and path[1] in sections and plain(node) not in ("", {}):
                expression = parse_expression(node, ".".join(path))
                clauses.append(Clause(".".join(path), path[1], expression, evaluator(expression)))
        return clauses
