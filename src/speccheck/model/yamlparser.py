"""From YAML text to the tree of `yamlfile`, with advice on the usual mistakes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import yaml

from speccheck import limits
from speccheck.errors import InputError, Place
from speccheck.model.yamlfile import Fields, Items, Node, Span, Text, before_comment, fields_of, text_of


def parse_documents(file: str, text: str) -> list[Fields]:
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
        above = "".join(builder.lines[: (place.line or 1) - 1][-1:])
        raise InputError(f"bad YAML: {error.problem}{_advice(place, above, error.problem or '')}", place) from None
    except yaml.reader.ReaderError as error:
        row = text.encode()[: error.position].count(b"\n")
        raise InputError(f"bad YAML: {error.reason}", Span(file, builder.lines, row, 0).place()) from None
    if builder.faults:
        raise builder.faults[0]
    return [fields for document in documents if (fields := fields_of(document, "a document")).values]


def _advice(place: Place, above: str, problem: str) -> str:
    line = place.text or ""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "; this line is indented with a tab, and YAML takes only spaces"
    if above and before_comment(above, "#").strip() not in ("", above.strip()) and "did not find expected" in problem:
        return "; a `#` comment ends the value above: start it with `|` on its key's line, to go on after a comment"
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
        self.faults: list[InputError] = []
        """Kept for the end, since a syntax error further on explains the same text better."""

    def span(self, mark: Any) -> Span:
        return Span(self.file, self.lines, mark.line, mark.column)

    def check_colon(self, key: Node, value: Node, after_key: Any) -> None:
        """In `{F: nsw, nuw}`, YAML takes `nuw` for a key with no value."""
        if not isinstance(key, Text) or not isinstance(value, Text) or value.value:
            return
        if key.value.count(")") > key.value.count("("):
            raise InputError("YAML splits a value at each comma inside {...}: quote it", key.place)
        if not self.lines[after_key.line][after_key.column :].lstrip().startswith(":"):
            cure = "put a space after the `:`" if ":" in key.value else "write a list as [a, b], or add `: VALUE`"
            self.faults.append(InputError(f"YAML takes `{key.value}` for a key with no value: {cure}", key.place))

    def node(self, event: Any, events: Iterator[Any], depth: int) -> Node:
        span, before = self.span(event.start_mark), self.count
        self.count += 1
        node: Node
        if type(event) is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise InputError(f"`*{event.anchor}` names no anchor; quote a path that starts with `*`", span.place())
            node, size = self.anchors[event.anchor]
            self.count += size
        elif event.tag not in (None, "tag:yaml.org,2002:str"):
            message = "YAML takes `!` for a tag, and tags are not read: write `not` in a condition, or quote the value"
            raise InputError(message, span.place())
        elif type(event) is yaml.ScalarEvent:
            end: Any = event.end_mark
            node = Text(event.value, span, end.line - (event.style in ("|", ">") and not end.column))
        elif depth >= limits.NESTING:
            raise InputError(f"nested more than {limits.NESTING} deep, which is the limit", span.place())
        else:
            children: list[Node] = []
            previous: Any = event
            while not isinstance(child := next(events), yaml.CollectionEndEvent):
                children.append(self.node(child, events, depth + 1))
                if type(event) is yaml.MappingStartEvent and len(children) % 2 == 0:
                    self.check_colon(children[-2], children[-1], previous.end_mark)
                previous = child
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
