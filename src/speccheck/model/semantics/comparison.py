"""How two models are written differently. Reports say so, and no result is reused on the strength of it."""

from __future__ import annotations

import re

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


def changed_clauses(a: Model, b: Model) -> dict[str, str]:
    """The entry of each path whose value differs. What is only for people to read is left out."""
    changed = {}
    for name in sorted(changed_entries(a, b)):
        ours, theirs = a.clauses(name), b.clauses(name)
        for path in {**ours, **theirs}:
            # A section that a wording empties says no more than one that is absent.
            differs = ours.get(path, {}) != theirs.get(path, {})
            if differs and path not in (f"{name}.says", f"{name}.langref"):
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
