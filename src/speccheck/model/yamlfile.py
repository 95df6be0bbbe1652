"""YAML as a tree of strings with their positions. No scalar is converted: `no`, `true` and `010` stay as written."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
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
    last_row: int = 0

    @property
    def place(self) -> Place:
        return self.span.place(len(self.value))

    @property
    def is_block(self) -> bool:
        return self._opening() in ("|", ">")

    def _opening(self) -> str:
        span = self.span
        return span.lines[span.row][span.column : span.column + 1] if span.row < len(span.lines) else ""

    def check_comments(self, marker: str) -> None:
        """Refuse a value in which YAML joined two lines, so that the second became part of the first one's comment."""
        if marker not in self.value or self._opening() == "|":
            return
        first = self.span.row + self.is_block
        rows = [(row, self.span.lines[row]) for row in range(first, min(self.last_row + 1, len(self.span.lines)))]
        for (row, line), (_, following) in pairwise(rows):
            start = len(_before_comment(line, marker, quoted=self._opening() in "\"'"))
            comment, words = line[start:].rstrip("\\").split(), following.rstrip("\"' ").split()
            if comment and words and not words[0].startswith(marker):
                joined = rf"{re.escape(marker)}.*{re.escape(comment[-1].lstrip(marker))}[ \t]*{re.escape(words[0])}"
                if re.search(joined, self.value):
                    message = (
                        "YAML joins the next line to this comment: start the value with `|`, which keeps line ends"
                    )
                    raise InputError(message, Span(self.span.file, self.span.lines, row, start).place(len(line)))

    def without_comments(self, marker: str) -> Text:
        """Each comment ends at the end of its line."""
        if marker not in self.value:
            return self
        self.check_comments(marker)
        rows = range(self.span.row + self.is_block, self.last_row + 1)
        # `place_of` counts characters in the file's lines, so they lose their comments too.
        lines = tuple(
            _before_comment(line, marker) if row in rows else line for row, line in enumerate(self.span.lines)
        )
        value = "\n".join(_before_comment(line, marker) for line in self.value.split("\n"))
        return Text(value, self.span._replace(lines=lines), self.last_row)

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


def _before_comment(line: str, marker: str, *, quoted: bool = False) -> str:
    """A marker in a string starts no comment. In a `quoted` value, the quotes of a line may be YAML's own."""
    strings = "" if quoted else r""""[^"]*"|'[^']*'|"""
    return next(re.finditer(rf"(?:{strings}[^{marker}])*", line))[0]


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
            # The end of a comment is no mere white space.
            lines = (
                " ".join(line.split()) + ("\n" if "#" in line else " ") for line in value.split("\n") if line.strip()
            )
            return "".join(lines).rstrip()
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
    if above and _before_comment(above, "#").strip() not in ("", above.strip()) and "did not find expected" in problem:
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
