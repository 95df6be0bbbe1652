"""What a wording's edits say, in generated prose."""

from __future__ import annotations

import ast
import copy
from collections.abc import Collection, Iterator, Mapping

from speccheck.model.prose.english import OPENINGS, Sentence, describe, phrase
from speccheck.model.semantics.definition import Body, Clause
from speccheck.model.semantics.edits import Change
from speccheck.model.semantics.model import Model
from speccheck.model.yamlfile import plain

_NAMED = 3


def describe_edits(model: Model, given: Collection[str] = ()) -> list[Sentence]:
    """One sentence for each thing said, but for what the wordings in `given` say.

    Its path names every clause that says it, or the first few.
    """
    paths: dict[str, list[str]] = {}
    described: dict[str, list[Sentence]] = {}
    for change in (change for change in model.changes if change.wording not in given):
        entry = change.path[0]
        if entry not in described:
            described[entry] = describe(model, entry) if entry in model.tree else []
        for sentence in _sentences(model, change, described[entry]):
            paths.setdefault(sentence.text, []).append(sentence.path)
    return [Sentence(_joined(list(dict.fromkeys(each))), text) for text, each in paths.items()]


def _joined(paths: list[str]) -> str:
    return ", ".join(paths) if len(paths) <= _NAMED else f"{paths[0]} and {len(paths) - 1} more"


def _sentences(model: Model, change: Change, described: list[Sentence]) -> Iterator[Sentence]:
    name, path = change.name, change.path
    if change.value is None:
        yield Sentence(name, "Removed.")
        return
    beneath = [each for each in described if each.path == name or each.path.startswith(f"{name}.")]
    is_rule = (
        len(path) > 1
        and model.kinds.get(path[1]) == "rule"
        and path[1] in model.tree.get(path[0], model.tree["options"]).values
    )
    if is_rule and len(path) == 3:
        beneath = list(_consequences(model, path)) or beneath
    elif is_rule and change.action == "add":
        yield Sentence(name, f"It follows the rule `{path[1]}`, and takes its flags.")
    if len(path) == 3 and path[1] == "flags":
        yield Sentence(".".join(path[:2]), f"It takes the flag `{path[2]}`.")
    elif not beneath and not is_rule and len(path) > 1:
        value = plain(change.value)
        yield Sentence(name, f"`{path[-1]}` is `{', '.join(map(str, value)) if isinstance(value, list) else value}`.")
    yield from beneath


def _consequences(model: Model, path: tuple[str, ...]) -> Iterator[Sentence]:
    """A rule's parameter means nothing alone, so these are the rule's clauses that read it, with it filled in."""
    definition = model.definition(path[0])
    rule = next(rule for rule in definition.rules if rule.name == path[1])
    flags = frozenset(definition.signature.flags)
    clauses = [(clause, _inlined(clause, rule.body, path[2])) for clause in (*rule.before, *rule.after, *rule.body.bad)]
    for clause, tree in clauses:
        if tree is not None:
            yield Sentence(".".join(path), OPENINGS[clause.section].format(phrase(tree, flags=flags)))


def _inlined(clause: Clause, body: Body, parameter: str) -> ast.expr | None:
    """With the parameter, and the `let`s that lead to it, written out. `None` if it does not read the parameter."""
    sources: Mapping[str, Clause] = body.sources

    def leads(name: str) -> bool:
        source = sources.get(name)
        return name == parameter or bool(
            source and source.section == "let" and any(map(leads, source.expression.names()))
        )

    class Inline(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.AST:
            if not leads(node.id):
                return node
            tree = copy.deepcopy(sources[node.id].expression.tree)
            return tree if node.id == parameter else self.visit(tree)

    if not any(map(leads, clause.expression.names())):
        return None
    return Inline().visit(copy.deepcopy(clause.expression.tree))  # type: ignore[no-any-return]
