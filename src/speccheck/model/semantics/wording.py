"""Wordings and questions, as their files state them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import field

from speccheck.errors import InputError, Place, nearest
from speccheck.model.semantics.formats import CURRENT
from speccheck.model.yamlfile import Fields, Items, Node, Text, choice_of, fields_of, string_of, text_of, texts_of
from speccheck.record import record

STATUSES = ("current", "merged", "proposed", "historical", "rejected", "tool")
EXPECTABLE = ("proved", "refuted", "bounded", "vacuous", "unknown", "unsupported")
DOCUMENT_KINDS = ("wording", "property", "question")
WORDING_KEYS = (
    *("wording", "format", "question", "status", "links", "text"),
    *("base", "includes", "add", "replace", "remove", "expect"),
)
QUESTION_KEYS = ("question", "title", "text", "links", "properties")
_ENTRY_KEYS = {"forever", "kind", "operands", "result", "langref", "opaque", "from"}

NAME = re.compile(r"[A-Za-z0-9][\w.-]*", re.ASCII)


@record
class Edit:
    action: str
    path: Text
    value: Node | None


@record
class Expectation:
    verdict: str
    place: Place


@record
class Wording:
    name: str
    place: Place
    question: str = ""
    status: str = "proposed"
    links: tuple[str, ...] = ()
    text: str = ""
    includes: tuple[Text, ...] = ()
    edits: tuple[Edit, ...] = ()
    expect: Mapping[str, Expectation] = field(default_factory=dict)
    """By the name of a property or law."""
    format: int = 1
    """Which release's names its author knew."""
    builds_on: frozenset[str] = frozenset()
    """Every wording that it includes, at any depth. It may edit what they have edited."""
    base: Text | None = None
    """The wording that it is a change to, and is compared with. It is the first of `includes`."""


@record
class Question:
    name: str
    place: Place
    title: str = ""
    text: str = ""
    links: tuple[str, ...] = ()
    properties: tuple[Text, ...] = ()
    """Those of the library that bear on it, beside the ones in its own folder."""


def is_entry(node: Node | None) -> bool:
    """Whether it is a whole definition, rule or function, rather than a part of one."""
    return isinstance(node, Fields) and not _ENTRY_KEYS.isdisjoint(node.values)


def document_kind(document: Fields) -> str:
    """Wordings and properties also name their question, so that key decides last."""
    for kind in DOCUMENT_KINDS:
        if kind in document.values and (kind != "question" or document.values.keys() <= set(QUESTION_KEYS) | {"says"}):
            return kind
    key = next(iter(document.values))
    if is_entry(document.values[key]):
        advice = "to change the semantics, write a wording with `wording: NAME`, and put this under `add:`"
        raise InputError(f"`{key}` is a definition: {advice}", document.place)
    if document.values.keys() <= {*WORDING_KEYS, "says"} - {"wording"}:
        raise InputError("a wording needs a name: `wording: NAME`", document.place)
    if "question" in document.values and not {"source", "examples"} & document.values.keys():
        document.allow({*QUESTION_KEYS, *WORDING_KEYS}, "this document")
    key = next((key for key in document.values if key != "question"), key)
    hint = nearest(key, DOCUMENT_KINDS)
    message = f"a document must have the key `wording`, `property` or `question`{hint}"
    raise InputError(message, document.keys[key].place)


def name_of(node: Node, what: str) -> str:
    name = string_of(node, what)
    if not NAME.fullmatch(name):
        raise InputError(f"{what} must be a name of letters, digits, `-`, `_` and `.`", node.place)
    return name


def _links(document: Fields) -> tuple[str, ...]:
    return tuple(text.value.strip() for text in texts_of(document.get("links"), "`links`"))


def _format(node: Node | None) -> int:
    written = string_of(node, "`format`") if node else "1"
    if node and written not in map(str, range(1, CURRENT + 1)):
        hint = "; a later one needs a later speccheck" * written.isdecimal()
        raise InputError(f"`format` is a number from 1 to {CURRENT}{hint}", node.place)
    return int(written)


def _edits(document: Fields) -> tuple[Edit, ...]:
    edits = [Edit("remove", path, None) for path in texts_of(document.get("remove"), "`remove`")]
    for action in ("replace", "add"):
        node = document.get(action)
        for part in node.items if isinstance(node, Items) else (node,):
            paths = fields_of(part, f"`{action}`")
            edits += [Edit(action, paths.keys[path], value) for path, value in paths.values.items()]
    return tuple(edits)


def read_wording(document: Fields) -> Wording:
    for key in document.keys.values():
        if "." in key.value:
            raise InputError(f"`{key.value}` must be indented under `add` or `replace`", key.place)
    document.allow(WORDING_KEYS, "a wording")
    name = text_of(document.values["wording"], "`wording`")
    status, question = document.get("status"), document.get("question")
    base = text_of(node, "`base`") if (node := document.get("base")) else None
    expect = fields_of(document.get("expect"), "`expect`")
    return Wording(
        name_of(name, "`wording`"),
        name.place,
        name_of(question, "`question`") if question else "",
        choice_of(status, "`status`", STATUSES) if status else "proposed",
        _links(document),
        string_of(document.get("text"), "`text`"),
        (*filter(None, [base]), *texts_of(document.get("includes"), "`includes`")),
        _edits(document),
        {
            key: Expectation(choice_of(node, "a verdict", EXPECTABLE), expect.keys[key].place)
            for key, node in expect.values.items()
        },
        _format(document.get("format")),
        base=base,
    )


def read_question(document: Fields) -> Question:
    document.allow(QUESTION_KEYS, "a question")
    name = document.values["question"]
    return Question(
        name_of(name, "`question`"),
        name.place,
        string_of(document.get("title"), "`title`"),
        string_of(document.get("text"), "`text`"),
        _links(document),
        texts_of(document.get("properties"), "`properties`"),
    )
