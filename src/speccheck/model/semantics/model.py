"""The semantics under one wording."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from speccheck import limits
from speccheck.errors import InputError, Place
from speccheck.ir.syntax import Syntax
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.language.evaluator import evaluator
from speccheck.model.language.expression import parse_expression
from speccheck.model.semantics import schema
from speccheck.model.semantics.definition import (
    ENDING_NAMES,
    Body,
    Clause,
    Compiler,
    Definition,
    Function,
    Rule,
    compile_definition,
    compile_function,
    compile_rule,
)
from speccheck.model.semantics.derivation import origins
from speccheck.model.semantics.edits import Change, leaves
from speccheck.model.semantics.signature import is_true, read_attribute_syntax, read_signature, words
from speccheck.model.yamlfile import Fields, choice_of, plain
from speccheck.record import record

_CALL = re.compile(r"(\w+)\s*\(")
_ATTRIBUTE = re.compile(r"""attribute\(\s*\\?["']([^"'\\]+)""")
# The engine itself reads these two, to tell which calls are observed and which values `vscale` takes.
PLUMBING = ("memory", "vscale_range")
_Literal = TypeVar("_Literal", int, str)


@lru_cache(maxsize=4096)
def _has_word(text: str, identifiers: tuple[str, ...]) -> bool:
    return bool(re.search(rf"\b(?:{'|'.join(identifiers)})\b", text))


@record
class Options:
    """What is not about one instruction."""

    undef_inputs: bool
    undef_by_bit: bool
    undef_call_results: bool
    calls_unwind: bool
    poison_per_lane: bool
    undef_constant: str
    same_result: Clause
    same_argument: Clause
    harmless_call: Clause
    abi_attributes: tuple[str, ...]
    unsupported_gains: tuple[str, ...]


class Model:
    def __init__(self, tree: schema.Tree, changes: Sequence[Change] = (), base: Model | None = None) -> None:
        """`base` is the model that the changes were made to. What they leave alone is shared with it."""
        self.tree = tree
        self.changes = changes
        self._base = base
        edited = {change.path[0] for change in changes}
        self._kept = (
            {name for name in base.tree if name not in edited and edited.isdisjoint(base.uses(name))} if base else set()
        )
        self.kinds: dict[str, str] = {
            name: self.owner(name).kinds[name] if name in self._kept else schema.kind_of(entry)
            for name, entry in tree.items()
        }
        self._functions = self.named("function")
        self._texts: dict[str, str] = {}
        self._compiled: dict[str, Any] = {}
        self._uses: dict[str, frozenset[str]] = {}
        self._fingerprints: dict[str, str] = {}
        self._expressions: dict[str, list[Clause]] = {}
        self._nodes: dict[str, list[ast.AST]] = {}
        rules = self.named("rule")
        for name, entry in tree.items():
            if name in self._kept:
                continue
            entry.allow(schema.keys_of(entry, rules), f"`{name}`")
            if self.kinds[name] == "function" and name in BUILTINS:
                raise InputError(f"`{name}` is a built-in function", entry.place)
        self.syntax = self._syntax()

    def owner(self, name: str) -> Model:
        """The model that an entry is compiled in: the base, if the entry is the same there."""
        return self._base if self._base and name in self._kept else self

    def named(self, *kinds: str) -> list[str]:
        return [name for name, kind in self.kinds.items() if kind in kinds]

    def _syntax(self) -> Syntax:
        names = self.named("instruction", "attribute")
        signatures = {
            name: self.owner(name).syntax.signatures[name]
            if name in self._kept
            else read_signature(name, self.tree[name], self.tree)
            for name in names
        }
        attributes = {
            name: read_attribute_syntax(self.tree[name], signatures[name]) for name in self.named("attribute")
        }
        mentioned = self._asked_attributes()
        listed = [word for key in schema.WORD_LISTS for word in words(self._single("options"), key)]
        return Syntax(signatures, attributes, frozenset({*mentioned, *listed, *PLUMBING}))

    def _text(self, name: str) -> str:
        """An entry without what is only for people to read."""
        owner = self.owner(name)
        if name not in owner._texts:
            written = self.tree[name].values.items()
            owner._texts[name] = repr({key: plain(node) for key, node in written if key not in ("says", "langref")})
        return owner._texts[name]

    def _asked_attributes(self) -> set[str]:
        """The function attributes that some clause asks about. Only an edited entry, or its file's words, can."""
        files = {entry.span.file: entry.span.lines for entry in self.tree.values()}
        asking = {file for file, lines in files.items() if any("attribute" in line for line in lines)}
        names = [name for name, entry in self.tree.items() if entry.span.file in asking or name in self._edited]
        return {word for name in names for word in _ATTRIBUTE.findall(self._text(name))}

    def _single(self, kind: str) -> Fields:
        if self.named(kind) != [kind]:
            raise InputError(f"there must be one entry of kind `{kind}`, under that name", Place())
        return self.tree[kind]

    def definition(self, name: str) -> Definition:
        if name in self._kept:
            return self.owner(name).definition(name)
        if name not in self._compiled:
            signature = self.syntax.signatures[name]
            self._compiled[name] = compile_definition(signature, self.tree[name], self._functions, self.rule)
        definition: Definition = self._compiled[name]
        return definition

    def of_form(self, form: str) -> Definition:
        """The definition of a piece of control flow."""
        return self.definition(self.with_form(form)[0])

    def with_form(self, form: str) -> Sequence[str]:
        """The instructions that are written in this way."""
        return self._forms.get(form, ())

    @cached_property
    def _forms(self) -> dict[str, list[str]]:
        forms: dict[str, list[str]] = {}
        for name in self.named("instruction"):
            forms.setdefault(self.syntax.signatures[name].form, []).append(name)
        return forms

    def rule(self, name: str) -> Rule | None:
        if self.kinds.get(name) == "rule" and name not in self._compiled:
            self._compiled[name] = compile_rule(name, self.tree[name], self._functions)
        return self._compiled[name] if self.kinds.get(name) == "rule" else None

    def function(self, name: str) -> Function:
        if name in self._kept:
            return self.owner(name).function(name)
        if name not in self._compiled:
            if name in self.uses(name):
                raise InputError(f"the function `{name}` calls itself: write a fold", self.tree[name].place)
            if len(self.uses(name)) > limits.NESTING:
                message = f"`{name}` rests on more than {limits.NESTING} functions, which is the limit"
                raise InputError(message, self.tree[name].place)
            self._compiled[name] = compile_function(name, self.tree[name], self._functions)
        function: Function = self._compiled[name]
        return function

    @cached_property
    def ending(self) -> Body:
        return Compiler("ending", self._single("ending"), ENDING_NAMES, self._functions).body()

    @cached_property
    def options(self) -> Options:
        entry = self._single("options")
        compiler = Compiler("options", entry, (), self._functions)

        def clause(key: str, *names: str) -> Clause:
            return compiler.clause(entry.need(key, "`options`"), key, also=names)

        fields: dict[str, Any] = {key: is_true(entry.need(key, "`options`"), f"`{key}`") for key in schema.SWITCHES}
        fields |= {key: clause(key, "source", "target") for key in schema.COMPARISONS}
        fields |= {key: words(entry, key) for key in schema.WORD_LISTS}
        constant = choice_of(entry.need("undef_constant", "`options`"), "`undef_constant`", schema.UNDEF_CONSTANT)
        return Options(**fields, undef_constant=constant, harmless_call=clause("harmless_call"))

    def uses(self, name: str) -> frozenset[str]:
        """The rules and functions that an entry depends on, and what it is derived from, at any depth."""
        if name in self._kept:
            return self.owner(name).uses(name)
        if name not in self._uses:
            found: set[str] = set()
            waiting = [name]
            while waiting:
                entry = waiting.pop()
                direct = {key for key in self.tree[entry].values if self.kinds.get(key) == "rule"}
                direct |= {word for word in _CALL.findall(self._text(entry)) if self.kinds.get(word) == "function"}
                direct.update(origins(self.tree[entry]))
                waiting += direct - found
                found |= direct
            self._uses[name] = frozenset(found)
        return self._uses[name]

    def mentions(self, name: str, *identifiers: str) -> bool:
        """Whether an entry, or anything that it uses, has one of these words."""
        return _has_word(self.fingerprint(name), identifiers)

    def nodes(self, name: str) -> list[ast.AST]:
        """Of every expression in an entry, and in all that it uses."""
        if name in self._kept:
            return self.owner(name).nodes(name)
        if name not in self._nodes:
            clauses = [clause for part in (name, *sorted(self.uses(name))) for clause in self.expressions(part)]
            self._nodes[name] = [node for clause in clauses for node in ast.walk(clause.expression.tree)]
        return self._nodes[name]

    def literals(self, name: str, kind: type[_Literal]) -> list[_Literal]:
        """The whole numbers or the strings that an entry mentions, itself or through what it uses."""
        constants = [node.value for node in self.nodes(name) if isinstance(node, ast.Constant)]
        return list(dict.fromkeys(value for value in constants if isinstance(value, kind)))

    def is_edited(self, name: str) -> bool:
        return name in self._edited or not self.uses(name).isdisjoint(self._edited)

    @cached_property
    def _edited(self) -> frozenset[str]:
        return frozenset(change.path[0] for change in self.changes)

    def fingerprint(self, name: str) -> str:
        """Equal in two models if the entry is written the same in both, with all that it uses. Options aside."""
        if name in self._kept:
            return self.owner(name).fingerprint(name)
        if name not in self._fingerprints:
            parts = (name, *sorted(self.uses(name))) if name in self.tree else ()
            self._fingerprints[name] = "\n".join(self._text(part) for part in parts)
        return self._fingerprints[name]

    @cached_property
    def option_fingerprints(self) -> dict[str, str]:
        """As `fingerprint`, for each option."""
        texts = {key: repr(plain(node)) for key, node in self._single("options").values.items()}
        return {
            key: "\n".join([key, text, *(self.fingerprint(word) for word in _CALL.findall(text))])
            for key, text in texts.items()
            if key not in ("says", "langref")
        }

    @cached_property
    def edited_definitions(self) -> frozenset[str]:
        """The entries that the wordings add, remove or change, themselves or through what they use."""
        edited = {change.path[0] for change in self.changes}
        if self._base:
            return frozenset(edited | (self.tree.keys() - self._kept))
        return frozenset(edited | {name for name in self.tree if not edited.isdisjoint(self.uses(name))})

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The entry that each word of IR stands for. A function's word is its name and `()`."""
        spellings = {word: name for name, each in self.syntax.signatures.items() for word in (*each.aliases, name)}
        return spellings | {f"{name}()": name for name in self._functions}

    def clauses(self, *names: str) -> Mapping[str, Any]:
        """The values in these entries, or in all, by path: strings, and lists of strings."""
        chosen = {name: self.tree[name] for name in names if name in self.tree} if names else self.tree
        return {".".join(path): plain(node) for path, node in leaves(chosen)}

    def expressions(self, name: str) -> list[Clause]:
        """The clauses of an entry that are expressions, in the order written."""
        if name not in self._expressions:
            self._expressions[name] = self.owner(name).expressions(name) if name in self._kept else self._parsed(name)
        return self._expressions[name]

    def _parsed(self, name: str) -> list[Clause]:
        sections = {*schema.EXPRESSIONS, *self.named("rule")} - (
            {"parameters"} if self.kinds[name] != "rule" else set()
        )
        clauses = []
        for path, node in leaves({name: self.tree[name]}):
            if len(path) > 1 and path[1] in sections and plain(node) not in ("", {}):
                expression = parse_expression(node, ".".join(path))
                clauses.append(Clause(".".join(path), path[1], expression, evaluator(expression)))
        return clauses
