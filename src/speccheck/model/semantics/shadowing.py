"""Keep the meaning of a stored wording whose own names speccheck has since taken for itself.

An instruction, an attribute or a clause of the wording takes the place of the baseline's. A function, a rule or a
value cannot, because the baseline's clauses refer to theirs by name. It is renamed throughout the wording instead,
as a hygienic macro's variables are.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from speccheck.errors import Place
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.language.expression import is_type_name
from speccheck.model.semantics import schema
from speccheck.model.semantics.definition import PREDEFINED
from speccheck.model.semantics.formats import CURRENT, is_newer, without_newer
from speccheck.model.semantics.schema import Tree
from speccheck.model.semantics.wording import Wording
from speccheck.model.yamlfile import Fields, Items, Node, Text

Path = tuple[str, ...]
"""An entry's name, then keys."""

_KEYS = schema.KEYS["instruction"]
_BINDING = ("let", "operands", "types", "parameters", *schema.FREE)
# The words under these keys are syntax of the IR, or are for people.
_NOT_NAMES = (
    "kind",
    "says",
    "phrase",
    "langref",
    "form",
    "flags",
    "aliases",
    "laws",
    "opaque",
    "argument",
    "words",
    "shorthands",
)
_TOKEN = re.compile(r"""(?:"[^"]*"|'[^']*')|\b([A-Za-z_]\w*)(\s*\()?""")
_LOOP_NAME = re.compile(r"\bfor\s+(\w+)|(\w+)\s*=(?!=)")


def renamed_in(text: str, functions: Mapping[str, str], values: Mapping[str, str]) -> str:
    """An expression with other names for these functions and values. Strings are left alone."""

    def renamed(token: re.Match[str]) -> str:
        name, call = token.groups()
        return (functions if call else values).get(name, name) + (call or "") if name else token[0]

    return _TOKEN.sub(renamed, text)


@dataclass
class Shadowing:
    """The clashes between the baseline and the wordings of one column, and how each was settled."""

    baseline: Tree
    entries: dict[str, str] = field(default_factory=dict)
    """The new names of the wordings' functions and rules."""
    rules: set[str] = field(default_factory=set)
    """Which of those are rules, by their old names."""
    values: dict[str, dict[str, str]] = field(default_factory=dict)
    """The new names of their values, by entry."""
    notes: list[str] = field(default_factory=list)

    def note(self, place: Place, message: str) -> None:
        self.notes.append(f"{place.file}:{place.line}: {message}")

    def is_gained(self, path: Path, wording: Wording) -> bool:
        """Whether the baseline has gained this path since the wording's format."""
        return node_at(self.baseline, path) is not None and is_newer("path", ".".join(path), wording.format)

    def globbed(self, pattern: str, paths: Sequence[Path], wording: Wording, tree: Tree, place: Place) -> list[Path]:
        """Those of a glob's matches that it had in the wording's format."""
        stars = [index for index, segment in enumerate(pattern.split(".")) if "*" in segment]

        def is_new(path: Path) -> bool:
            # The part of the path that reaches the last star, if it is still the baseline's own.
            starred = path[: max(1, len(path) - (pattern.count(".") - stars[-1]))]
            is_own = tree[path[0]].span.file != self.baseline.get(path[0], tree[path[0]]).span.file
            return not is_own and self.is_gained(starred, wording)

        kept = without_newer(paths, is_new) if stars else list(paths)
        if left := [".".join(path) for path in paths if path not in kept]:
            more = f" and {len(left) - 1} more" * (len(left) > 1)
            advice = f"to edit those too, write `format: {CURRENT}`"
            self.note(place, f"`{pattern}` leaves out `{left[0]}`{more}, which the baseline has gained; {advice}")
        return kept

    def name_for(self, name: str, entry: Fields, wording: Wording, place: Place, taken: Collection[str]) -> str:
        """The name under which an entry that the wording adds is kept."""
        is_builtin = name in BUILTINS and is_newer("function", name, wording.format)
        kind = schema.kind_of(entry)
        if kind not in ("function", "rule") or not (is_builtin or self.is_gained((name,), wording)):
            return name
        if name not in self.entries:
            self.entries[name] = self._fresh(name, place, taken)
        self.rules.update([name] * (kind == "rule"))
        return self.entries[name]

    def pattern_for(self, pattern: str, wording: Wording) -> str:
        """A path of the wording, with the new name of the function or rule that it goes through."""
        segments = pattern.split(".")
        if wording.format == CURRENT or not self.entries:
            return pattern
        # A function is named first in its path. A rule is also named straight after an entry that uses it.
        for index, segment in enumerate(segments):
            follows_entry = segment in self.rules and segments[index - 1] not in _KEYS
            if segment in self.entries and (index == 0 or follows_entry):
                segments[index] = self.entries[segment]
                break
        return ".".join(segments)

    def path_for(self, path: Path, action: str, wording: Wording, place: Place) -> Path:
        """The path of a value that the wording adds or has added, under its new name if it needs one."""
        if len(path) < 3 or path[1] not in _BINDING or wording.format == CURRENT:
            return path
        entry, section, name, *rest = path
        if action == "add":
            is_bound = any(self.is_gained((entry, each, name), wording) for each in _BINDING)
            self._settle(entry, name, wording, place, is_bound=is_bound)
        return (entry, section, self.values.get(entry, {}).get(name, name), *rest)

    def _settle(self, entry: str, name: str, wording: Wording, place: Place, *, is_bound: bool = False) -> None:
        """Find a value a new name, if the entry has since bound its old one or the language has taken it."""
        is_predefined = name in PREDEFINED or (is_type_name(name) and not re.fullmatch(r"i\d+", name))
        known = self.values.setdefault(entry, {})
        if name not in known and (is_bound or (is_predefined and is_newer("value", name, wording.format))):
            known[name] = self._fresh(name, place, re.findall(r"\w+", " ".join(wording.edits[0].path.span.lines)))

    def _fresh(self, name: str, place: Place, taken: Collection[str]) -> str:
        new = f"my_{name}"
        while new in taken:
            new += "_"
        self.note(place, f"speccheck now has a `{name}` of its own; yours keeps its meaning, and is shown as `{new}`")
        return new

    def renamed(self, name: str, entry: Fields, wording: Wording) -> Fields:
        """An entry with the new names in all that this wording's file wrote there."""
        file = wording.place.file
        for text in _bound_in(entry):
            if text.span.file == file:
                self._settle(name, text.value, wording, text.place)
        values = self.values.get(name, {})
        if not values and not self.entries:
            return entry
        variables = entry.get("types")
        types = {key: new for key, new in values.items() if isinstance(variables, Fields) and key in variables.values}

        def rename(node: Node, keys: Mapping[str, str], words: Mapping[str, str]) -> Node:
            if isinstance(node, Text):
                return (
                    replace(node, value=renamed_in(node.value, self.entries, words)) if node.span.file == file else node
                )
            if isinstance(node, Items):
                return replace(node, items=tuple(rename(item, {}, words) for item in node.items))
            new = {key: keys.get(key, key) if text.span.file == file else key for key, text in node.keys.items()}
            written = {new[key]: replace(text, value=new[key]) for key, text in node.keys.items()}
            return Fields({new[key]: rename(each, {}, words) for key, each in node.values.items()}, written, node.span)

        for key, node in list(entry.values.items()):
            if key in _NOT_NAMES:
                continue
            written = entry.keys[key]
            new_key = self.entries.get(key, key) if written.span.file == file and key in self.rules else key
            words = {} if key == "types" else types if key in ("operands", "result") else values
            new = rename(node, values if key in _BINDING else self.values.get(new_key, {}), words)
            if new_key != key:
                entry = entry.changed(key, written, None)
            if new_key != key or new != node:
                entry = entry.changed(new_key, replace(written, value=new_key), new)
        return entry


def node_at(tree: Tree, path: Path) -> Node | None:
    node: Node | None = tree.get(path[0])
    for key in path[1:]:
        node = child(node, key)
    return node


def child(node: Node | None, key: str) -> Node | None:
    """A mapping's value for a key, or a list's item that is this word."""
    if isinstance(node, Items):
        return next((item for item in node.items if isinstance(item, Text) and item.value == key), None)
    return node.get(key) if isinstance(node, Fields) else None


def _bound_in(entry: Fields) -> Iterator[Text]:
    """The names that an entry gives to values, those of loops and folds included."""
    for section in _BINDING:
        node = entry.get(section)
        names = node.keys.values() if isinstance(node, Fields) else node.items if isinstance(node, Items) else [node]
        yield from (name for name in names if isinstance(name, Text))
    waiting = [node for key, node in entry.values.items() if key not in _NOT_NAMES]
    for node in waiting:
        if isinstance(node, Text):
            yield from (replace(node, value=loop or total) for loop, total in _LOOP_NAME.findall(node.value))
        else:
            waiting += node.items if isinstance(node, Items) else node.values.values()
