"""Properties, as their files state them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePath
from typing import Literal

from speccheck import limits
from speccheck.errors import InputError, Place
from speccheck.ir.pair import Line
from speccheck.model.language.expression import Expression, callee, parse_expression
from speccheck.model.semantics.shadowing import renamed_in
from speccheck.model.semantics.signature import identifier
from speccheck.model.semantics.wording import EXPECTABLE, Expectation, name_of
from speccheck.model.yamlfile import (
    Fields,
    Items,
    Node,
    Span,
    Text,
    choice_of,
    fields_of,
    plain,
    string_of,
    text_of,
    texts_of,
)
from speccheck.record import record

# fmt: off
PROPERTY_KEYS = (
    "property", "says", "question", "theme", "links", "types", "each", "where", "flags", "inputs", "constants",
    "computed", "given", "attributes", "source", "target", "steps", "fact", "examples", "expect",
)
# fmt: on
STEP_KEYS = ("says", "target", "expect")
_ARROW = re.compile(r"\s(?:->|=>)\s")


@record
class Example:
    """Instructions on constants, and everything that the last of them may yield."""

    lines: tuple[Line, ...]
    results: tuple[str, ...]
    place: Place


@record
class Property:
    name: str
    kind: Literal["rewrite", "fact", "example"]
    place: Place
    written: str
    """All that it says, without positions: equal texts are one property."""
    says: str
    question: str
    theme: str
    links: tuple[str, ...]
    types: Mapping[str, Node]
    rows: tuple[Mapping[str, str], ...]
    """The words that `each` substitutes, one mapping for each instance."""
    where: Expression | None
    flags: Mapping[str, Node]
    inputs: Mapping[str, Text]
    constants: Mapping[str, Text]
    computed: Mapping[str, Expression]
    given: Mapping[str, Expression]
    attributes: tuple[Text, ...]
    """Function attributes, on both sides."""
    source: tuple[Line, ...]
    target: tuple[Line, ...]
    fact: Expression | None
    examples: tuple[Example, ...]
    expect: Expectation | None
    chain: str = ""
    """For a step of a chain: the name of the whole."""


def _lines(node: Node | None, what: str) -> tuple[Line, ...]:
    if node is None:
        return ()
    if isinstance(node, Items):
        return tuple(line for item in node.items for line in _lines(item, what))
    text = text_of(node, what)
    if not text.value.strip():
        raise InputError(f"{what} is empty", text.place)
    text.check_comments(";")
    return tuple(enumerate(text.value.rstrip().split("\n"), text.span.row + 1 + text.is_block))


def _example(text: Text) -> Example:
    *before, (number, last) = _lines(text, "an example")
    parts = _ARROW.split(last)
    if len(parts) != 2:
        raise InputError("an example is written `add i8 1, 2 -> 3`", text.place)
    return Example((*before, (number, parts[0])), tuple(result.strip() for result in parts[1].split("|")), text.place)


def _rows(node: Node | None) -> tuple[Mapping[str, str], ...]:
    """A list of mappings is a table. A mapping of lists stands for every combination."""
    if isinstance(node, Items):
        rows = [fields_of(item, "each row of `each`") for item in node.items]
        for row in rows:
            if row.values.keys() != rows[0].values.keys():
                raise InputError("every row of `each` must have the same names", row.place)
        return tuple({key: string_of(word, f"`{key}`") for key, word in row.values.items()} for row in rows) or ({},)
    table: list[dict[str, str]] = [{}]
    for key, words in fields_of(node, "`each`").values.items():
        table = [row | {key: word.value} for row in table for word in texts_of(words, f"`{key}`")]
        if not table or len(table) > limits.PROPERTY_INSTANCES:
            raise InputError(
                f"`each` must give from 1 to {limits.PROPERTY_INSTANCES} instances, which is the limit", words.place
            )
    return tuple(table)


def _named(document: Fields, key: str) -> dict[str, Node]:
    section = fields_of(document.get(key), f"`{key}`")
    return {identifier(section.keys[name], f"one of `{key}`"): node for name, node in section.values.items()}


def expression_of(text: str) -> Expression:
    """One that was made here, and stands in no file."""
    return parse_expression(Text(text, Span("", (text,), 0, 0)), "an expression")


def _givens(node: Node | None) -> dict[str, Expression]:
    if isinstance(node, Fields):
        return {name: parse_expression(each, f"`given.{name}`") for name, each in node.values.items()}
    return {"given": parse_expression(node, "`given`")} if node else {}


def read_chain(document: Fields) -> list[Property]:
    """A property, and if it has `steps` one more for each. The whole goes from its source to the last step's target."""
    document.allow(PROPERTY_KEYS, "a property")
    if "steps" not in document.values:
        return [read_property(document)]
    steps, key = fields_of(document.values["steps"], "`steps`"), document.keys["steps"]
    if len(steps.values) < 2 or any(map(document.get, ("target", "fact", "examples"))):
        raise InputError("a chain has two or more `steps`, in place of a `target`", key.place)
    whole, name = document.changed("steps", key, None), name_of(document.values["property"], "`property`")
    shared = whole.changed("expect", key, None) if whole.get("expect") else whole
    source, found = whole.need("source", "a chain"), []
    for word, node in steps.values.items():
        step, own = fields_of(node, f"the step `{word}`"), shared.changed("source", key, source)
        step.allow(STEP_KEYS, "a step")
        for each, value in step.values.items():
            own = own.changed(each, step.keys[each], value)
        own = own.changed("property", key, replace(steps.keys[word], value=f"{name}.{word}"))
        source = step.need("target", f"the step `{word}`")
        found.append(replace(read_property(own), chain=name))
    return [read_property(whole.changed("target", key, source)), *found]


def read_property(document: Fields) -> Property:
    name = document.values["property"]
    present = [key for key in ("target", "fact", "examples") if key in document.values]
    if len(present) != 1:
        raise InputError("a property has exactly one of `target`, `fact` and `examples`", name.place)
    if present != ["examples"]:
        document.need("source", f"a property with a `{present[0]}`")
    elif not texts_of(document.get("examples"), "`examples`"):
        raise InputError("`examples` is empty", name.place)
    where, fact, expect, question = (document.get(key) for key in ("where", "fact", "expect", "question"))
    kinds: dict[str, Literal["rewrite", "fact", "example"]] = {
        "target": "rewrite",
        "fact": "fact",
        "examples": "example",
    }
    return Property(
        name_of(name, "`property`"),
        kinds[present[0]],
        name.place,
        repr(plain(document)) + repr([_lines(document.get(key), key) for key in ("source", "target", "examples")]),
        " ".join(string_of(document.get("says"), "`says`").split()),
        name_of(question, "`question`") if question else "",
        string_of(document.get("theme"), "`theme`") or PurePath(document.span.file).stem,
        tuple(text.value for text in texts_of(document.get("links"), "`links`")),
        _named(document, "types"),
        _rows(document.get("each")),
        parse_expression(where, "`where`") if where else None,
        _named(document, "flags"),
        {key: text_of(node, f"the type of `{key}`") for key, node in _named(document, "inputs").items()},
        {key: text_of(node, f"the type of `{key}`") for key, node in _named(document, "constants").items()},
        {key: parse_expression(node, f"`computed.{key}`") for key, node in _named(document, "computed").items()},
        _givens(document.get("given")),
        texts_of(document.get("attributes"), "`attributes`"),
        _lines(document.get("source"), "`source`"),
        _lines(document.get("target"), "`target`"),
        parse_expression(fact, "`fact`") if fact else None,
        tuple(map(_example, texts_of(document.get("examples"), "`examples`"))),
        Expectation(choice_of(expect, "`expect`", EXPECTABLE), expect.place) if expect else None,
    )


def with_functions(prop: Property, renamed: Mapping[str, str]) -> Property:
    """A user's property, calling a stored wording's functions by the names under which they are now kept."""

    def moved(expression: Expression) -> Expression:
        names = {name: renamed[name] for name in map(callee, expression.calls()) if name in renamed}
        text = replace(expression.origin, value=renamed_in(expression.text, names, {}))
        return parse_expression(text, f"an expression of `{prop.name}`") if names else expression

    return replace(
        prop,
        where=prop.where and moved(prop.where),
        fact=prop.fact and moved(prop.fact),
        computed={name: moved(each) for name, each in prop.computed.items()},
        given={name: moved(each) for name, each in prop.given.items()},
    )
