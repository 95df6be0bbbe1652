"""Apply a wording's `add`, `replace` and `remove` to the semantics. An edit that matches nothing is an error."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase

from speccheck import limits
from speccheck.errors import NOWHERE, InputError, Place, nearest
from speccheck.model.semantics import schema
from speccheck.model.semantics.derivation import is_reached_by_glob, with_derived
from speccheck.model.semantics.formats import CURRENT
from speccheck.model.semantics.schema import Tree
from speccheck.model.semantics.shadowing import Path as Path
from speccheck.model.semantics.shadowing import Shadowing, child, node_at
from speccheck.model.semantics.wording import Edit, Wording, is_entry
from speccheck.model.yamlfile import Fields, Items, Node, Text, fields_of, plain, texts_of
from speccheck.record import record

_BRACES = re.compile(r"\{([^{}]*)\}")
# These have a value even where a definition does not write one, so they can be replaced there too.
_DEFAULTED = ("strict", "pins", "rereads", "laws", "applies")
_LISTS = (
    "flags",
    "aliases",
    "laws",
    "pins",
    "rereads",
    "immediates",
    "broadcast",
    "scalars",
    "once",
    *schema.WORD_LISTS,
)


@record
class Change:
    """One edit at one path."""

    wording: str
    action: str
    path: Path
    value: Node | None
    place: Place = NOWHERE
    """Of the edit."""

    @property
    def name(self) -> str:
        return ".".join(self.path)


def leaves(tree: Tree) -> Iterator[tuple[Path, Node]]:
    """Every value that is not a mapping with keys, by its path."""
    stack: list[tuple[Path, Node]] = [((name,), entry) for name, entry in reversed(list(tree.items()))]
    while stack:
        path, node = stack.pop()
        if isinstance(node, Fields) and node.values:
            stack.extend(((*path, key), value) for key, value in reversed(list(node.values.items())))
        else:
            yield path, node


def apply_wordings(baseline: Tree, wordings: Sequence[Wording]) -> tuple[Tree, list[Change], Shadowing]:
    """Those that a wording includes come before it."""
    editor = _Editor(baseline)
    for wording in wordings:
        # Entries that the wording adds come first, so that its other edits can name them.
        for edit in sorted(wording.edits, key=lambda edit: not editor.adds_entry(edit)):
            editor.apply(wording, edit)
        edited = {change.path[0] for change in editor.changes if change.wording == wording.name}
        for name in sorted(edited & editor.tree.keys()) if wording.format < CURRENT else ():
            editor.tree[name] = editor.shadowing.renamed(name, editor.tree[name], wording)
        editor.tree = with_derived(editor.tree)
    return editor.tree, editor.changes, editor.shadowing


def _alternatives(text: Text) -> list[str]:
    done, waiting = [], [text.value.replace(" ", "")]
    while waiting:
        pattern = waiting.pop(0)
        if braces := _BRACES.search(pattern):
            waiting += [pattern[: braces.start()] + word + pattern[braces.end() :] for word in braces[1].split(",")]
        else:
            done.append(pattern)
        if len(done) + len(waiting) > limits.PATH_ALTERNATIVES:
            raise InputError(
                f"this path has more than {limits.PATH_ALTERNATIVES} alternatives, which is the limit", text.place
            )
    return list(dict.fromkeys(done))


def _matching(names: Iterable[str], pattern: str) -> list[str]:
    return [name for name in names if fnmatchcase(name, pattern)]


class _Editor:
    def __init__(self, baseline: Tree) -> None:
        self.tree = dict(baseline)
        self.shadowing = Shadowing(baseline)
        self.changes: list[Change] = []

    def adds_entry(self, edit: Edit) -> bool:
        return edit.action == "add" and is_entry(edit.value)

    def apply(self, wording: Wording, edit: Edit) -> None:
        for pattern in _alternatives(edit.path):
            paths = self._paths(pattern, wording, edit)
            if not paths:
                self._refuse_conflict(wording, edit, pattern, edit.value)
                if any(change.name == pattern and change.value is edit.value is None for change in self.changes):
                    continue
                known = {".".join(path[:end]) for path, _ in leaves(self.tree) for end in range(1, len(path) + 1)}
                hint = nearest(pattern, sorted(known))
                if edit.action == "add" and "." in pattern:
                    parent, _, last = pattern.rpartition(".")
                    hint = nearest(parent, sorted(known - {parent})).replace("`?", f".{last}`?") or hint
                parent, _, _ = pattern.rpartition(".")
                if edit.action == "replace" and parent in known and hint.endswith(f"`{parent}`?"):
                    hint = "; a new one goes under `add`"
                raise InputError(f"`{pattern}` matches no clause{hint}", edit.path.place)
            for path in paths:
                self._change(wording, edit, path, edit.value)

    def _paths(self, pattern: str, wording: Wording, edit: Edit) -> list[Path]:
        shadowing, place = self.shadowing, edit.path.place
        if self.adds_entry(edit):
            return [(shadowing.name_for(pattern, fields_of(edit.value, pattern), wording, place, self.tree),)]
        matches = list(self._matches(shadowing.pattern_for(pattern, wording), edit))
        return shadowing.globbed(pattern, matches, wording, self.tree, place)

    def _matches(self, pattern: str, edit: Edit) -> Iterator[Path]:
        """Entries have dots in their names, so every split of the pattern is tried."""
        segments, rules = pattern.split("."), schema.rule_names(self.tree)
        for split in range(1, len(segments) + 1):
            head, rest = ".".join(segments[:split]), segments[split:]
            for name in self._entries(head):
                entry = self.tree[name]
                if not rest or "*" in rest[0] or rest[0] in schema.keys_of(entry, rules):
                    yield from self._beneath((name,), entry, rest, edit)

    def _entries(self, pattern: str) -> list[str]:
        if "*" not in pattern:
            return [pattern] if pattern in self.tree else []
        matched = _matching(self.tree, pattern)
        return [name for name in matched if is_reached_by_glob(name, matched, self.tree)]

    def _beneath(self, path: Path, node: Node | None, rest: Sequence[str], edit: Edit) -> Iterator[Path]:
        if not rest:
            if node is not None or edit.action == "add" or (edit.action == "replace" and self._has_default(path)):
                yield path
            return
        keys = [rest[0]]
        if "*" in rest[0]:
            keys = _matching(node.values, rest[0]) if isinstance(node, Fields) else []
        elif node is None and path[-1] in self.tree and len(path) == 2:
            # Giving a parameter must not opt an instruction into a rule by the way.
            keys = []
        for key in keys:
            yield from self._beneath((*path, key), child(node, key), rest[1:], edit)

    def _has_default(self, path: Path) -> bool:
        if len(path) == 3 and path[1] in self.tree:
            return child(self.tree[path[1]].get("parameters"), path[2]) is not None
        return len(path) == 2 and path[1] in _DEFAULTED

    def _refuse_conflict(self, wording: Wording, edit: Edit, name: str, value: Node | None) -> bool:
        """Whether another wording has made this very change already."""
        for change in self.changes:
            if change.wording == wording.name or change.wording in wording.builds_on:
                continue
            if change.name == name and (change.value and plain(change.value)) == (value and plain(value)):
                return True
            inside = name.startswith(f"{change.name}.") and not (change.action == "add" and edit.action == "add")
            if change.name == name or change.name.startswith(f"{name}.") or inside:
                message = f"`{wording.name}` and `{change.wording}` do not compose: both edit `{name}`"
                raise InputError(message, edit.path.place)
        return False

    def _change(self, wording: Wording, edit: Edit, path: Path, value: Node | None) -> None:
        path = self.shadowing.path_for(path, edit.action, wording, edit.path.place)
        present, name = node_at(self.tree, path), ".".join(path)
        if edit.action == "add" and len(path) == 2 and value and (path[1] in _LISTS or isinstance(present, Items)):
            listed = Items(texts_of(present, f"`{name}`"), (present or value).span)
            self.tree[path[0]] = self.tree[path[0]].changed(path[1], Text(path[1], edit.path.span), listed)
            for item in texts_of(value, f"`{name}`"):
                self._record(wording, edit, (*path, item.value), item)
        elif edit.action == "add" and isinstance(present, Fields) and isinstance(value, Fields) and len(path) > 1:
            for key, inner in value.values.items():
                self._change(wording, Edit("add", value.keys[key], inner), (*path, key), inner)
        else:
            self._record(wording, edit, path, value)

    def _record(self, wording: Wording, edit: Edit, path: Path, value: Node | None) -> None:
        name = ".".join(path)
        if self._refuse_conflict(wording, edit, name, value):
            return
        if edit.action == "add" and node_at(self.tree, path) is not None:
            is_own = any(change.path == path[: len(change.path)] for change in self.changes)
            if is_own or not self.shadowing.is_gained(path, wording):
                raise InputError(f"`{name}` exists already: use `replace` to change it", edit.path.place)
            self.shadowing.note(edit.path.place, f"the baseline has gained `{name}`; yours takes its place")
            if len(path) == 1:
                # What the baseline derives from its own entry goes with that entry.
                self.tree = with_derived({key: entry for key, entry in self.tree.items() if key != name})
        if len(path) > 1:
            self.tree[path[0]] = fields_of(_with(self.tree[path[0]], path[1:], value, edit.path), name)
        elif value is None:
            del self.tree[name]
        elif not is_entry(value):
            key = next(iter(value.values), "value") if isinstance(value, Fields) else "value"
            message = f"this would replace all of `{name}`: name one clause by its path, as in `{name}.{key}`"
            raise InputError(message, edit.path.place)
        else:
            self.tree[name] = fields_of(value, f"`{name}`")
        self.changes.append(Change(wording.name, edit.action, path, value, edit.path.place))


def _with(node: Node | None, keys: Path, value: Node | None, written: Text) -> Node | None:
    if not keys:
        return value
    if isinstance(node, Items):
        items = [item for item in node.items if item is not child(node, keys[0])]
        return Items((*items, value) if value else tuple(items), node.span)
    if isinstance(node, Text) and node.value:
        raise InputError(f"`{written.value}` goes inside a clause, which has no parts", written.place)
    fields = node if isinstance(node, Fields) else Fields({}, {}, written.span)
    key = Text(keys[0], written.span)
    return fields.changed(keys[0], key, _with(fields.get(keys[0]), keys[1:], value, written))
