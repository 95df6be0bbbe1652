"""Derive definitions from plain ones by a shared rule, as `llvm.vp.add` is `add` under a mask and a length.

Deriving only rearranges the YAML tree, so the rest of the program sees an ordinary definition. It is put off until
something looks inside that definition, so that start-up does not pay for those that a run never uses.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache

from speccheck.errors import InputError, nearest
from speccheck.model.semantics import schema
from speccheck.model.semantics.deferred import Deferred
from speccheck.model.semantics.schema import Tree
from speccheck.model.yamlfile import Fields, Items, Node, Text, fields_of, text_of, texts_in, texts_of
from speccheck.record import record

_PLAIN = re.compile(r"\bplain\b")
_EACH = "each"
_NEVER_INHERITED = ("kind", "form", "aliases", *schema.DERIVING)
_NOT_INHERITED = ("says", "aliases", "form", "laws", "flags")
_NOT_PASSED_ON = ("kind", "form", "aliases", "langref", "says", "without", "checked_on")
_OPERAND_LISTS = ("strict", "pins", "rereads", "immediates", "broadcast", "scalars")
_NAMING = ("operands", "let", *schema.FREE)
_NO_CLAUSES = {"from", "by", "langref", "says", "operands", "result", "requires", "raises", "laws"}

_Path = tuple[str, ...]
_Edits = tuple[tuple[_Path, Node | None], ...]


@record
class Derived(Fields):
    """A derived definition in full. It remembers how it was made, so that it can follow an edit to any part."""

    written: Fields
    parts: tuple[Fields, ...]
    """The plain definition, then each derivation."""
    edits: _Edits = ()
    """What wordings have changed in this definition alone."""

    def get(self, key: str) -> Node | None:
        is_own = key in _NEVER_INHERITED and not any(path[0] == key for path, _ in self.edits)
        return self.written.get(key) if is_own else self.values.get(key)

    def allow(self, valid: Collection[str], owner: str) -> None:
        """What it inherits is checked where that is written."""
        self.written.allow(valid, owner)

    def changed(self, key: str, written: Text, value: Node | None) -> Fields:
        full = Fields.changed(self, key, written, value)
        if key in schema.DERIVING:
            # With no parts, `with_derived` looks them up again.
            return Derived(full.values, full.keys, self.span, self.written.changed(key, written, value), (), self.edits)
        edits = tuple(_differences((key,), self.get(key), value))
        full = _edited(Fields(self.values, self.keys, self.span), edits)
        return Derived(full.values, full.keys, self.span, self.written, self.parts, (*self.edits, *edits))

    @property
    def has_own_clauses(self) -> bool:
        return bool(self.edits) or not self.written.values.keys() <= _NO_CLAUSES


def own_part(entry: Fields) -> Fields:
    """An entry without what it only inherits from its `origins`, so that reading it derives nothing."""
    return entry.written if isinstance(entry, Derived) and not entry.edits else entry


def origins(entry: Fields) -> list[str]:
    """The names of the plain definition and the derivations that an entry is made from, if it is derived."""
    return [text.value for key in ("from", "by") for text in texts_of(entry.get(key), f"`{key}`")]


def is_reached_by_glob(name: str, matched: Collection[str], tree: Tree) -> bool:
    """An edit reaches a derived definition through its plain one, so a glob must not make it a second time."""
    entry = tree[name]
    return schema.kind_of(entry) != "derivation" and not (isinstance(entry, Derived) and origins(entry)[0] in matched)


def with_derived(tree: Tree) -> dict[str, Fields]:
    """The tree with each derived definition in full and up to date. One whose origin was removed goes with it."""
    done: dict[str, Fields | None] = {}

    def resolve(name: str, within: tuple[str, ...]) -> Fields | None:
        entry = tree.get(name)
        if entry is None or not (entry.get("from") or entry.get("by")):
            return entry
        if name in within:
            raise InputError(f"`{name}` is derived from itself", entry.place)
        if name not in done:
            parts = [resolve(each, (*within, name)) for each in origins(entry)]
            done[name] = _brought_up_to_date(name, entry, parts, tree)
        return done[name]

    return {name: entry for name in tree if (entry := resolve(name, ())) is not None}


def _brought_up_to_date(name: str, entry: Fields, parts: list[Fields | None], tree: Tree) -> Fields | None:
    if isinstance(entry, Derived) and entry.parts:
        if all(old is new for old, new in zip(entry.parts, parts, strict=True)):
            return entry
        if any(part is None for part in parts):
            return None
    written, edits = (entry.written, entry.edits) if isinstance(entry, Derived) else (entry, ())
    named = [text_of(written.need("from", f"`{name}`"), "`from`"), *texts_of(written.get("by"), "`by`")]
    found: list[Fields] = []
    for text, part in zip(named, parts, strict=True):
        kind = "derivation" if found else "instruction"
        if part is None or schema.kind_of(part) != kind:
            known = [each for each in tree if each != name and schema.kind_of(tree[each]) == kind]
            raise InputError(f"there is no {kind} `{text.value}`{nearest(text.value, known)}", text.place)
        found.append(part)
    full = cache(lambda: _edited(_derive(written, found[0], found[1:]), edits))
    return Derived(
        Deferred(lambda: full().values), Deferred(lambda: full().keys), written.span, written, tuple(found), edits
    )


def _edited(entry: Fields, edits: _Edits) -> Fields:
    for path, value in edits:
        old: Node | None = entry
        for key in path:
            old = old.get(key) if isinstance(old, Fields) else None
        entry = _set(entry, path, _laid_over(old, value) if isinstance(value, Text) else value)
    return entry


def _derive(written: Fields, plain: Fields, derivations: list[Fields]) -> Fields:
    entry = _inherited(plain)
    strict = _words(entry.get("strict"))
    for derivation in derivations:
        entry = _without(entry, derivation)
        for name in _names(derivation) & _names(entry):
            # A wording may have given the plain definition a `let` with this name. Both keep their meaning.
            derivation, written = _renamed(derivation, name), _renamed(written, name)
        entry = _merged(entry, derivation, is_shared=True)
    entry = _merged(_without(entry, written), written, is_shared=False)
    operands, lets = (fields_of(entry.get(key), f"`{key}`").values for key in ("operands", "let"))
    for name in strict:
        if name not in operands and name in lets:
            entry = _set(entry, ("poison", name), Text(f"poison({name})", lets[name].span))
    for key in _OPERAND_LISTS:
        if (node := entry.get(key)) and not operands.keys() >= set(_words(node)) and key not in written.values:
            kept = tuple(text for text in texts_of(node, key) if text.value in operands)
            entry = _set(entry, (key,), Items(kept, node.span))
    # Its own keys come first, because an error about the whole entry points at its first key.
    order = [key for key in dict.fromkeys([*written.values, *entry.values]) if key in entry.values]
    keys = {key: written.keys.get(key) or entry.keys[key] for key in order}
    return Fields({key: entry.values[key] for key in order}, keys, written.span)


def _inherited(plain: Fields) -> Fields:
    """A call cannot carry a flag such as `nsw`, so those flags are off, and the clauses that need one are left out."""
    kept = [key for key in plain.values if key not in _NOT_INHERITED and key not in schema.DERIVING]
    entry = Fields({key: plain.values[key] for key in kept}, {key: plain.keys[key] for key in kept}, plain.span)
    if "strict" not in entry.values and "opaque" not in entry.values:
        operands = fields_of(entry.get("operands"), "`operands`").keys.values()
        entry = _set(entry, ("strict",), Items(tuple(operands), plain.span))
    if flags := texts_of(plain.get("flags"), "`flags`"):
        for section in schema.BAD:
            for name, clause in fields_of(entry.get(section), f"`{section}`").values.items():
                if isinstance(clause, Text) and _needs_one_of([flag.value for flag in flags], clause.value):
                    entry = _set(entry, (section, name), None)
        rest = repr([text.value for key, node in entry.values.items() for text in texts_in(node)])
        for flag in flags:
            if re.search(rf"\b{re.escape(flag.value)}\b", rest):
                entry = _set(entry, ("let", flag.value), Text("false", flag.span))
    return entry


def _needs_one_of(flags: Collection[str], clause: str) -> bool:
    if not any(flag in clause for flag in flags):
        return False
    try:
        tree = ast.parse(f"({clause}\n)", mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # The plain definition reports it, with its place.
        return False
    parts = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]
    return any(isinstance(part, ast.Name) and part.id in flags for part in parts)


def _without(entry: Fields, layer: Fields) -> Fields:
    for text in texts_of(layer.get("without"), "`without`"):
        path = tuple(text.value.split("."))
        if path[0] not in schema.KEYS["instruction"] and path[0] not in entry.values:
            hint = nearest(path[0], schema.KEYS["instruction"])
            raise InputError(f"`{path[0]}` is no part of a definition{hint}", text.place)
        entry = _set(entry, path, None)
    return entry


def _merged(entry: Fields, layer: Fields, *, is_shared: bool) -> Fields:
    """A derivation adds to the lists of operands. A definition's own list replaces what it would inherit."""
    values, keys = dict(entry.values), {**layer.keys, **entry.keys}
    for key, node in layer.values.items():
        old = values.get(key)
        if is_shared and key in _NOT_PASSED_ON:
            continue
        if is_shared and key not in schema.KEYS["instruction"] and old is None and fields_of(node, f"`{key}`").values:
            # Giving a rule's parameter must not opt a definition into that rule by the way.
            continue
        if is_shared and key in _OPERAND_LISTS:
            values[key] = Items((*texts_of(old, f"`{key}`"), *texts_of(node, f"`{key}`")), node.span)
        else:
            values[key] = _laid_over(old, node)
    return Fields(values, {key: keys[key] for key in values}, entry.span)


def _laid_over(old: Node | None, new: Node) -> Node:
    """Mappings merge. In an expression, `plain` stands for the one that it replaces."""
    if isinstance(new, Text) and isinstance(old, Text) and "plain" in new.value:
        inner = f"({old.value}\n)" if "#" in old.value else f"({old.value.strip()})"
        return Text(_PLAIN.sub(lambda _: inner, new.value), new.span)
    if not isinstance(new, Fields):
        return new
    under = old if isinstance(old, Fields) else Fields({}, {}, new.span)
    values, each = dict(under.values), new.get(_EACH)
    if each:
        values = {key: _laid_over(node, each) for key, node in values.items()}
    values |= {key: _laid_over(under.get(key), node) for key, node in new.values.items() if key != _EACH}
    return Fields(values, {key: under.keys.get(key) or new.keys[key] for key in values}, under.span)


def _words(node: Node | None) -> list[str]:
    return [text.value for text in texts_of(node, "a list of operands")]


def _names(entry: Fields) -> set[str]:
    return {name for key in _NAMING if isinstance(node := entry.get(key), Fields) for name in node.values}


def _renamed(layer: Fields, name: str) -> Fields:
    word = re.compile(rf"(?<![\w\"']){re.escape(name)}(?![\w(])")

    def renamed(node: Node, *, keys_too: bool = False) -> Node:
        if isinstance(node, Text):
            return replace(node, value=word.sub(f"{name}_", node.value))
        if isinstance(node, Items):
            return replace(node, items=tuple(map(renamed, node.items)))
        new = {key: f"{key}_" if keys_too and key == name else key for key in node.values}
        keys = {new[key]: replace(text, value=new[key]) for key, text in node.keys.items()}
        return Fields({new[key]: renamed(value) for key, value in node.values.items()}, keys, node.span)

    values: Mapping[str, Node] = {
        key: node if key in ("from", "by") else renamed(node, keys_too=key in _NAMING)
        for key, node in layer.values.items()
    }
    return Fields(values, layer.keys, layer.span)


def _set(entry: Fields, path: _Path, value: Node | None) -> Fields:
    """With the value at a path set, or removed if it is `None`."""
    key, old = path[0], entry.get(path[0])
    if value is None and (old is None or (path[1:] and not isinstance(old, Fields))):
        return entry
    span = (value or entry).span
    if path[1:]:
        inner = _set(old if isinstance(old, Fields) else Fields({}, {}, span), path[1:], value)
        value = inner if inner.values or key not in schema.BAD else None
    return Fields.changed(entry, key, Text(key, span), value)


def _differences(path: _Path, old: Node | None, new: Node | None) -> Iterator[tuple[_Path, Node | None]]:
    if isinstance(new, Fields) and (isinstance(old, Fields) or (old is None and new.values)):
        before = old.values if old else {}
        for key in {**before, **new.values}:
            yield from _differences((*path, key), before.get(key), new.get(key))
    elif old is not new:
        yield path, new
