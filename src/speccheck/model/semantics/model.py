"""The semantics under one wording, compiled: its definitions, functions and options, and the syntax that they give."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from speccheck import limits
from speccheck.errors import InputError, Place
from speccheck.ir.syntax import Signature, Syntax
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.language.scope import Scope
from speccheck.model.language.values import Value
from speccheck.model.semantics import schema
from speccheck.model.semantics.declared import Declared, compile_type, constructor, read_type_syntax
from speccheck.model.semantics.deferred import OnDemand
from speccheck.model.semantics.definition import (
    ENDING_NAMES,
    Body,
    Compiler,
    Definition,
    Function,
    Rule,
    compile_definition,
    compile_function,
    compile_rule,
)
from speccheck.model.semantics.derivation import own_part
from speccheck.model.semantics.edits import Change
from speccheck.model.semantics.entries import FLAGGED_KINDS, FOR_PEOPLE, Entries
from speccheck.model.semantics.options import Options, compile_options
from speccheck.model.semantics.reads import Table, lookup, memoised, note_all, recording, watched
from speccheck.model.semantics.rewriting import Rewriting, read_rewriting
from speccheck.model.semantics.shadowing import Shadowing
from speccheck.model.semantics.signature import read_attribute_syntax, read_signature, words
from speccheck.model.yamlfile import Fields, texts_in

_ATTRIBUTE = re.compile(r"""attribute\(\s*["']([^"']+)""")
# The engine itself reads these two, to tell which calls are observed and which values `vscale` takes.
PLUMBING = ("memory", "vscale_range")
_T = TypeVar("_T")


class Model(Entries):
    __slots__ = ()

    def __init__(
        self,
        tree: schema.Tree,
        changes: Sequence[Change] = (),
        base: Model | None = None,
        shadowing: Shadowing | None = None,
    ) -> None:
        self.notes = list(dict.fromkeys(shadowing.notes)) if shadowing else []
        """For the author of a stored wording: how its clashes with names that are new since were settled."""
        self.renamed = Table("renamed", shadowing.entries if shadowing else {})
        """The names under which such a wording's functions are kept."""
        with recording(alone=True):
            super().__init__(tree, changes, base)
            self._functions = self.named(*schema.CALLABLE)
            rules = self.named("rule")
            for name, entry in tree.items():
                if name in self._kept:
                    continue
                entry.allow(schema.keys_of(entry, rules), f"`{name}`")
                if self.kinds[name] == "function" and name in BUILTINS:
                    raise InputError(f"`{name}` is a built-in function", entry.place)
            self.syntax: Syntax = watched("syntax", self._syntax())

    def _syntax(self) -> Syntax:
        names = self.named("instruction", "attribute")
        signatures = OnDemand(names, self._signature)
        attributes = {
            name: read_attribute_syntax(self.tree[name], signatures[name]) for name in self.named("attribute")
        }
        mentioned = self._asked_attributes()
        listed = [word for key in schema.WORD_LISTS for word in words(self._single("options"), key)]
        last_first = [signatures[name] for name in names[::-1] if not self._is_only_called(name)]
        return Syntax(
            signatures,
            attributes,
            frozenset({*mentioned, *listed, *PLUMBING}),
            types={name: read_type_syntax(name, self.tree[name]) for name in self.named("type")},
            forms={each.form: each for each in last_first},
            aliases={word: each for each in last_first for word in each.aliases},
        )

    def _signature(self, name: str) -> Signature:
        with recording(alone=True):
            if name in self._kept:
                return self.owner(name).syntax.signatures[name]
            return read_signature(name, self._tree[name], self._tree)

    def _is_only_called(self, name: str) -> bool:
        """Whether it is an intrinsic with no other spelling. That is known without reading its signature."""
        entry = self._tree[name]
        return name.startswith("llvm.") and name not in self._edited and not (entry.get("form") or entry.get("aliases"))

    def _asked_attributes(self) -> set[str]:
        """The function attributes that some clause asks about. Only an edited entry, or its file's words, can."""
        files = {entry.span.file: entry.span.lines for entry in self._tree.values()}
        asking = {file for file, lines in files.items() if any("attribute" in line for line in lines)}
        names = [name for name, entry in self._tree.items() if entry.span.file in asking or name in self._edited]
        nodes = (
            node for name in names for key, node in own_part(self._tree[name]).values.items() if key not in FOR_PEOPLE
        )
        return {word for node in nodes for text in texts_in(node) for word in _ATTRIBUTE.findall(text.value)}

    def _single(self, kind: str) -> Fields:
        if self.named(kind) != [kind]:
            raise InputError(f"there must be one entry of kind `{kind}`, under that name", Place())
        return self._tree[kind]

    def _compile(self, name: str, compiler: Callable[[Fields], _T]) -> _T:
        """Compiling reads an entry's outline. It goes through every clause too, but only to refuse a faulty one."""
        self.outline(name)
        with recording(alone=True) as reads:
            compiled = compiler(self._tree[name])
        note_all({read for read in reads if read[0] != "clause"})
        return compiled

    @memoised
    def definition(self, name: str) -> Definition:
        if name in self._kept:
            return self.owner(name).definition(name)
        signature = self.syntax.signatures[name]
        return self._compile(name, lambda entry: compile_definition(signature, entry, self._functions, self.rule))

    @lookup
    def conditions(self, name: str, *flags_off: str) -> list[str]:
        """The paths that `Conditions.without` gives. For other kinds of entry, the outline has them."""
        if self._kinds.get(name) not in FLAGGED_KINDS:
            return []
        body = (self.rule(name) or self.definition(name)).body
        return [clause.path for clause in body.bad.without(flags_off)]

    @memoised
    def of_form(self, form: str) -> Definition:
        """The definition of a piece of control flow."""
        return self.definition(self.with_form(form)[0])

    @lookup
    def with_form(self, form: str) -> Sequence[str]:
        """The instructions that are written in this way."""
        return [
            name
            for name in self.named("instruction")
            if form == ("intrinsic" if self._is_only_called(name) else self.syntax.signatures[name].form)
        ]

    @lookup
    def is_opaque(self, name: str) -> bool:
        """Whether an intrinsic is an opaque call. Asking compiles nothing."""
        return self._tree[name].get("opaque") is not None

    @memoised
    def rule(self, name: str) -> Rule | None:
        if self._kinds.get(name) != "rule":
            return None
        return self._compile(name, lambda entry: compile_rule(name, entry, self._functions))

    @memoised
    def function(self, name: str) -> Callable[[Scope, Sequence[Value]], Value]:
        if name in self._kept:
            return self.owner(name).function(name)
        if self.kinds[name] == "type":
            return partial(constructor, self.syntax.types[name])
        with recording(alone=True):
            used = self.uses(name)
        if name in used:
            raise InputError(f"the function `{name}` calls itself: write a fold", self.tree[name].place)
        if len(used) > limits.NESTING:
            message = f"`{name}` rests on more than {limits.NESTING} functions, which is the limit"
            raise InputError(message, self.tree[name].place)
        return self._compile(name, lambda entry: compile_function(name, entry, self._functions))

    @memoised
    def hook(self, name: str) -> Function:
        if self.kinds.get(name) != "hook":
            raise InputError(f"memory needs an entry `{name}` of the kind `hook`", Place())
        return self._compile(name, lambda entry: compile_function(name, entry, self._functions))

    @memoised
    def declared(self, name: str) -> Declared:
        return self._compile(name, lambda entry: compile_type(name, entry, self._functions))

    @property
    @memoised
    def ending(self) -> Body:
        entry = self._single("ending")
        return self._compile("ending", lambda _: Compiler("ending", entry, ENDING_NAMES, self._functions).body())

    @property
    @memoised
    def rewriting(self) -> Rewriting:
        self._single("rewriting")
        return read_rewriting(self.tree["rewriting"], self.syntax.signatures)

    @property
    @memoised
    def options(self) -> Options:
        with recording(alone=True):
            return watched("options", compile_options(self._single("options"), self._functions))
