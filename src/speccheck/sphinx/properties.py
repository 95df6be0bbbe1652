"""A property, as its file states it."""

from __future__ import annotations

import ast
from collections.abc import Sequence

from docutils import nodes

from speccheck.ir.pair import Line
from speccheck.model.catalogue.column import baseline_model
from speccheck.model.catalogue.property import Property
from speccheck.model.prose.english import Speaker
from speccheck.model.yamlfile import Node, plain
from speccheck.sphinx.elements import Content, box, code, joined, listing, paragraph, quoting, target, web_link
from speccheck.sphinx.lexer import LANGUAGE
from speccheck.sphinx.prose import inline


def property_card(prop: Property, *verdicts: nodes.Node, offers: Sequence[Content] = ()) -> nodes.container:
    made: list[nodes.Node] = [paragraph(code(prop.name), " ", *offers, style="label")]
    made += [paragraph(*inline(prop.says))] if prop.says else []
    made += statement(prop)
    made += [paragraph(*joined(map(web_link, prop.links), " · "), style="faint")] if prop.links else []
    return target(box(*made, *verdicts, style="property"), "property", prop.name)


def statement(prop: Property) -> list[nodes.Node]:
    made: list[nodes.Node] = []
    if premises := _premises(prop):
        made.append(paragraph(*premises, style="faint"))
    if prop.examples:
        lines = [f"{_text(each.lines)} ; -> {' | '.join(each.results)}" for each in prop.examples]
        return [*made, listing("\n".join(lines), LANGUAGE)]
    second = (
        _side("has, in every run", listing(prop.fact.text.strip(), "none"))
        if prop.fact
        else _side("target", listing(_text(prop.target), LANGUAGE))
    )
    return [*made, box(_side("source", listing(_text(prop.source), LANGUAGE)), second, style="sides"), *fact(prop)]


def fact(prop: Property) -> list[nodes.Node]:
    """What a fact claims, in words."""
    if not prop.fact:
        return []
    said = Speaker(functions=baseline_model().phrase).statement(prop.fact.tree)
    return [paragraph("The fact is that, in every run, ", *quoting(said), ".", style="fact")]


def _side(name: str, body: nodes.Node) -> nodes.container:
    return box(paragraph(name, style="faint"), body, style="side")


def _text(lines: Sequence[Line]) -> str:
    return "\n".join(text for _, text in lines)


def _listed(node: Node) -> str:
    value = plain(node)
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _premises(prop: Property) -> list[Content]:
    words = {name: dict.fromkeys(row[name] for row in prop.rows) for name in prop.rows[0]}
    groups = {
        "Types": [f"{name}: {_listed(node)}" for name, node in prop.types.items()],
        "Each": [f"{name}: {', '.join(values)}" for name, values in words.items()],
        "Where": [ast.unparse(prop.where.tree)] if prop.where else [],
        "Any flags among": [f"{name}: {_listed(node)}" for name, node in prop.flags.items()],
        "Inputs": [f"%{name}: {text.value}" for name, text in prop.inputs.items()],
        "Constants": [f"{name}: {text.value}" for name, text in prop.constants.items()]
        + [f"{name} = {ast.unparse(each.tree)}" for name, each in prop.computed.items()],
        "Attributes": [text.value for text in prop.attributes],
        "Given": [ast.unparse(each.tree) for each in prop.given.values()],
    }
    return [
        piece
        for title, items in groups.items()
        if items
        for piece in (f"{title} ", *joined(map(code, items), " "), ". ")
    ]
