"""The table by which the search page puts a definition first. `static/lookup.js` reads it."""

from __future__ import annotations

import json
from collections.abc import Mapping

from speccheck.model.catalogue.column import load_model
from speccheck.model.semantics.signature import words
from speccheck.sphinx.elements import slug
from speccheck.sphinx.site.findings import Findings


def lookup_script(found: Findings, documents: Mapping[str, str]) -> str:
    """`documents` has the page of each definition. A name leads to a title and an address for each meaning."""
    table: dict[str, list[tuple[str, str]]] = {name: [(name, f"{page}.html")] for name, page in documents.items()}
    for name, home in found.definitions.items():
        model, page = load_model(home.column), f"{documents[name]}.html"
        entry = model.tree[name]
        for alias in words(entry, "aliases"):
            table.setdefault(alias, []).append((name, page))
        # A derived definition has its flags from its plain one.
        for flag in () if entry.get("from") else (*words(entry, "flags"), *_shorthands(model.clauses(name), name)):
            clauses = [path for path in model.clauses(name) if path.endswith(f".{flag}")]
            anchor = f"#{slug(clauses[0])}" if clauses else ""
            table.setdefault(flag, []).append((f"{flag}, a flag of {name}", page + anchor))
    return f"const DEFINITIONS = new Map({json.dumps(list(table.items()))});\n"


def _shorthands(clauses: Mapping[str, object], name: str) -> list[str]:
    return [path.rpartition(".")[2] for path in clauses if path.startswith(f"{name}.shorthands.")]
