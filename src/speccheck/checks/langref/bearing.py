"""The questions and properties that bear on some definitions, and a wording to start from."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

from speccheck.checks.langref.touched import definitions_in
from speccheck.ir.syntax import Syntax
from speccheck.model.catalogue.collection import Catalogue
from speccheck.model.catalogue.column import column_of, load_model
from speccheck.model.catalogue.instances import Instance
from speccheck.model.catalogue.property import Property
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.signature import words
from speccheck.record import record


@record
class Bearing:
    definitions: tuple[str, ...]
    questions: tuple[str, ...]
    """Those whose wordings edit one of the definitions, then those that edit something which one uses."""
    properties: tuple[str, ...]


def bearing(definitions: Sequence[str], model: Model, catalogue: Catalogue) -> Bearing:
    used = {part for name in definitions for part in model.uses(name)}
    edited: dict[str, set[str]] = {}
    for name, wording in catalogue.wordings.items() if definitions else ():
        changes = load_model(column_of(catalogue.wording_sources[name], name)).changes
        edited.setdefault(wording.question, set()).update(change.path[0] for change in changes)
    questions = [name for among in (set(definitions), used) for name in edited if name and edited[name] & among]
    properties = [name for name, prop in catalogue.properties.items() if _entries_of(prop, model) & set(definitions)]
    return Bearing(tuple(definitions), tuple(dict.fromkeys(questions)), tuple(properties))


def _entries_of(prop: Property, model: Model) -> set[str]:
    """Its instructions, the functions that they use, its attributes, and the rules whose flags it has."""
    lines = [*prop.source, *prop.target, *(line for example in prop.examples for line in example.lines)]
    code = {Instance({}, row, "", Syntax({}, {}, frozenset())).fill(text) for row in prop.rows for _, text in lines}
    instructions, written = definitions_in(code, model), set(re.findall(r"\w+", prop.written))
    return {
        *instructions,
        *(part for name in instructions for part in model.uses(name) if model.kinds[part] == "function"),
        *(name for name in model.named("attribute") if name in written),
        *(name for name in model.named("rule") if written.intersection(words(model.tree[name], "flags"))),
    }


def wording_stub(name: str, prose: Sequence[str], found: Bearing, model: Model, base: str | None = None) -> str:
    """It holds the prose and no edit, so it means what its base does until its author writes one."""
    lines = [f"wording: {name}", *[f"base: {base}"] * bool(base), "status: proposed"]
    if found.questions:
        lines += ["# To compare it with its rivals, name one:", *(f"# question: {each}" for each in found.questions)]
    # YAML allows no control character, even in a block.
    text = "".join(char if char.isprintable() or char == "\n" else " " for char in "\n\n".join(prose)).strip()
    lines += ["text: |", *(f"  {line}".rstrip() for line in (text or "The patch adds no prose.").split("\n"))]
    lines += ["# The prose is not parsed. Say what it means by editing clauses, with `replace`, `add` or `remove`."]
    clauses = {
        clause.path: model.clauses(name).get(clause.path)
        for name in found.definitions
        for clause in model.expressions(name)
    }
    if clauses:
        lines += ["# replace:", *(f"#   {path}: {_as_yaml(value)}" for path, value in clauses.items())]
    return "\n".join(lines) + "\n"


def _as_yaml(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(json.dumps(each) if ',' in each else _as_yaml(each) for each in value)}]"
    return value if isinstance(value, str) and re.fullmatch(r"[\w(][^:#]*", value) else json.dumps(value)
