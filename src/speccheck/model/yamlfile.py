"""YAML as a tree of strings with their positions. No scalar is converted: `no`, `true` and `010` stay as written."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

import yaml

from speccheck import limits
from speccheck.errors import InputError, Place, nearest
from speccheck.record import record


class Span(NamedTuple):
    """Where a node starts. Rows and columns count from 0."""

    file: str
    lines: tuple[str, ...]
    row: int
    column: int

    def place(self, length: int = 1) -> Place:
        text = self.lines[self.row] if self.row < len(self.lines) else ""
        return Place(self.file, self.row + 1, self.column + 1, max(1, min(length, len(text) - self.column)), text)


@record
class Text:
    value: str
    span: Span

    @property
    def place(self) -> Place:
        return self.span.place(len(self.value))

    @property
    def is_block(self) -> bool:
        return self._opening() in ("|", ">")

    def _opening(self) -> str:
        span = self.span
        return span.lines[span.row][span.column : span.column + 1] if span.row < len(span.lines) else ""

    def place_of(self, offset: int, length: int) -> Place:
        """Of a part of the value. Folding changes only white space, so the other characters are counted."""
        span, wanted = self.span, sum(not char.isspace() for char in self.value[:offset])
        row, column = (span.row + 1, 0) if self.is_block else (span.row, span.column + (self._opening() in "'\""))
        for number in range(row, len(span.lines)):
            line = span.lines[number]
            for index in range(column if number == row else 0, len(line)):
                if not line[index].isspace():
                    if wanted == 0:
                        return Span(span.file, span.lines, number, index).place(length)
                    wanted -= 1
        return self.place


@record
class Items:
    items: tuple[Node, ...]
    span: Span

    @property
    def place(self) -> Place:
        return self.span.place()


@record
class Fields:
    values: Mapping[str, Node]
    keys: Mapping[str, Text]
    span: Span

    @property
    def place(self) -> Place:
        return next(iter(self.keys.values())).place if self.keys else self.span.place()

    def get(self, key: str) -> Node | None:
        return self.values.get(key)

    def need(self, key: str, owner: str) -> Node:
        if key not in self.values:
            raise InputError(f"{owner} needs `{key}`", self.place)
        return self.values[key]

    def allow(self, valid: Collection[str], owner: str) -> None:
        for key, text in self.keys.items():
            if key not in valid:
                hint = nearest(key, valid) or f"; it takes {', '.join(valid)}"
                raise InputError(f"{owner} has no key `{key}`{hint}", text.place)

    def changed(self, key: str, written: Text, value: Node | None) -> Fields:
        """With one key set, or removed if the value is `None`."""
        values, keys = dict(self.values), dict(self.keys)
        if value is None:
            del values[key], keys[key]
        else:
            values[key] = value
            keys.setdefault(key, written)
        return Fields(values, keys, self.span)


Node = Text | Items | Fields


def text_of(node: Node, what: str) -> Text:
    if not isinstance(node, Text):
        raise InputError(
            f"{what} must be one value, not a {'list' if isinstance(node, Items) else 'mapping'}", node.place
        )
    return node


def string_of(node: Node | None, what: str) -> str:
    return "" if node is None else text_of(node, what).value.strip()


def choice_of(node: Node, what: str, valid: Collection[str]) -> Any:
    value = string_of(node, what)
    if value not in valid:
        hint = nearest(value.lower(), valid) or f"; it is one of {', '.join(valid)}"
        raise InputError(f"{what} cannot be `{value}`{hint}", node.place)
    return value


def texts_of(node: Node | None, what: str) -> tuple[Text, ...]:
    """A list of values. One value alone is a list of one."""
    if node is None or isinstance(node, Text):
        return (node,) if node and node.value else ()
    if isinstance(node, Fields):
        raise InputError(f"{what} must be a list, not a mapping", node.place)
    return tuple(text_of(item, f"each item of {what}") for item in node.items)


def fields_of(node: Node | None, what: str) -> Fields:
    """A mapping. Nothing at all is an empty one."""
    if isinstance(node, Fields):
        return node
    if node is None or (isinstance(node, Text) and not node.value):
        return Fields({}, {}, node.span if node else Span("", (), 0, 0))
    raise InputError(f"{what} must be a mapping of names to values", node.place)


def plain(node: Node) -> Any:
    """Without positions, and with white space evened out: for comparing and showing."""
    match node:
        case Text(value):
            return " ".join(value.split())
        case Items(items):
            return [plain(item) for item in items]
        case Fields(values):
            return {key: plain(value) for key, value in values.items()}


def load_documents(file: str, text: str) -> list[Fields]:
    """Each document that is not empty."""
    # Pasting from a web page brings non-breaking spaces, which YAML would take for part of a key.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    # A fence that came along from a review becomes an empty line, so that the others keep their numbers.
    text = re.sub(r"(?m)^```\w* *$", "", text)
    builder = _Builder(file, tuple(text.split("\n")))
    try:
        events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        documents = [
            builder.node(next(events), events, 0) for event in events if type(event) is yaml.DocumentStartEvent
        ]
    except yaml.MarkedYAMLError as error:
        place = builder.span(error.problem_mark).place()
        raise InputError(f"bad YAML: {error.problem}{_advice(place, error.problem or '')}", place) from None
    except yaml.reader.ReaderError as error:
        row = text.encode()[: error.position].count(b"\n")
        raise InputError(f"bad YAML: {error.reason}", Span(file, builder.lines, row, 0).place()) from None
    return [fields for document in documents if (fields := fields_of(document, "a document")).values]


def _advice(place: Place, problem: str) -> str:
    line = place.text or ""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "; this line is indented with a tab, and YAML takes only spaces"
    if "mapping values" in problem:
        return "; check the indentation, and quote a value that holds `: `"
    if any(char in line for char in "{[*%@`"):
        return "; quote a key or value that starts with one of { [ * % @ ` or that holds brackets inside {...}"
    return ""


class _Builder:
    def __init__(self, file: str, lines: tuple[str, ...]) -> None:
        self.file, self.lines = file, lines
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.count = 0

    def span(self, mark: Any) -> Span:
        return Span(self.file, self.lines, mark.line, mark.column)

    def node(self, event: Any, events: Iterator[Any], depth: int) -> Node:
        span, before = self.span(event.start_mark), self.count
        self.count += 1
        node: Node
        if type(event) is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise InputError(f"`*{event.anchor}` names no anchor; quote a path that starts with `*`", span.place())
            node, size = self.anchors[event.anchor]
            self.count += size
        elif event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise InputError("YAML tags are not read; quote a value that starts with `!`", span.place())
        elif type(event) is yaml.ScalarEvent:
            node = Text(event.value, span)
        elif depth >= limits.NESTING:
            raise InputError(f"nested more than {limits.NESTING} deep, which is the limit", span.place())
        else:
            children = []
            while not isinstance(child := next(events), yaml.CollectionEndEvent):
                children.append(self.node(child, events, depth + 1))
            node = Items(tuple(children), span) if type(event) is yaml.SequenceStartEvent else _fields(children, span)
        if self.count > limits.YAML_NODES:
            raise InputError(
                f"more than {limits.YAML_NODES} values with aliases expanded, which is the limit", span.place()
            )
        if event.anchor and type(event) is not yaml.AliasEvent:
            self.anchors[event.anchor] = node, self.count - before
        return node


def _fields(children: list[Node], span: Span) -> Fields:
    values: dict[str, Node] = {}
    keys: dict[str, Text] = {}
    own: dict[str, Text] = {}
    for child, value in zip(children[::2], children[1::2], strict=True):
        key = text_of(child, "a key (quote a path that starts with `{`)")
        if key.value in own:
            raise InputError(f"`{key.value}` is repeated: it is first on line {own[key.value].place.line}", key.place)
        if key.value.count(")") > key.value.count("("):
            raise InputError("YAML splits a value at each comma inside {...}: quote it", key.place)
        own[key.value] = key
        if key.value != "<<":
            values[key.value], keys[key.value] = value, key
            continue
        for merged in value.items if isinstance(value, Items) else (value,):
            merged = fields_of(merged, "what `<<` merges")
            for name, inherited in merged.values.items():
                values.setdefault(name, inherited)
                keys.setdefault(name, merged.keys[name])
    return Fields(values, keys, span)
