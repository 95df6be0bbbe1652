"""How two models are written differently. Reports say so, and no result is reused on the strength of it."""

from __future__ import annotations

import re
from collections.abc import Iterable

from speccheck.model.semantics.derivation import Derived, origins
from speccheck.model.semantics.model import Model
from speccheck.model.yamlfile import plain


def is_written_alike(name: str, a: Model, b: Model) -> bool:
    """Whether both have the entry, or neither, with the same text in it and in all that it uses."""
    return _in_full(a, name) == _in_full(b, name)


def _in_full(model: Model, name: str) -> list[str]:
    return [model.text(part) for part in (name, *sorted(model.uses(name)))] if name in model.kinds else []


def changed_entries(a: Model, b: Model) -> frozenset[str]:
    names = {*a.kinds, *b.kinds}
    return frozenset(name for name in names if a.owner(name) is not b.owner(name) and not is_written_alike(name, a, b))


def stand_ins(names: Iterable[str], a: Model, b: Model) -> dict[str, str]:
    """For derived definitions that differ for the same reason as some other definition: that other one.

    It is the plain definition if only that differs. Of those whose derivations differ alike, it is the first.
    """
    found: dict[str, str] = {}
    firsts: dict[object, str] = {}
    # Those whose plain definition is unchanged come first: they show what the derivations alone do.
    derived = [name for name in names if all(isinstance(model.tree.get(name), Derived) for model in (a, b))]
    for name in sorted(derived, key=lambda name: not is_written_alike(origins(a.tree[name])[0], a, b)):
        ours, theirs = a.tree.get(name), b.tree.get(name)
        if not (isinstance(ours, Derived) and isinstance(theirs, Derived)) or _own(ours) != _own(theirs):
            continue
        texts = tuple(tuple(map(model.text, origins(model.tree[name])[1:])) for model in (a, b))
        found[name] = origins(ours)[0] if texts[0] == texts[1] else firsts.setdefault(texts, name)
    return {name: other for name, other in found.items() if other != name}


def _own(entry: Derived) -> object:
    written = {key: plain(node) for key, node in entry.written.values.items() if key != "by"}
    return written, [(path, value and plain(value)) for path, value in entry.edits]


def changed_clauses(a: Model, b: Model) -> dict[str, str]:
    """The entry of each path whose value differs. What is only for people to read is left out."""
    changed = {}
    for name in sorted(changed_entries(a, b)):
        ours, theirs = a.clauses(name), b.clauses(name)
        for path in {**ours, **theirs}:
            # A section that a wording empties says no more than one that is absent.
            differs = ours.get(path, {}) != theirs.get(path, {})
            if differs and path not in (f"{name}.says", f"{name}.langref", f"{name}.phrase"):
                changed[path] = name
    return changed


def changed_options(a: Model, b: Model) -> list[str]:
    """Those that differ themselves, or that call a function which does."""
    functions = {name for name in a.uses("options") | b.uses("options") if not is_written_alike(name, a, b)}
    theirs = b.tree["options"].values
    return [
        key
        for key, node in a.tree["options"].values.items()
        if key not in ("says", "langref")
        and (plain(node) != plain(theirs[key]) or functions.intersection(re.findall(r"\w+", str(plain(node)))))
    ]
