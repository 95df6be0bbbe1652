"""What a function is read against: the table of syntax, its module's other lines, and the dialect."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from speccheck.errors import InputError, Place
from speccheck.ir import vocabulary
from speccheck.ir.entities import DATALAYOUT, TRIPLE, entity_name
from speccheck.ir.function import Global
from speccheck.ir.layout import DEFAULT_LAYOUT, UNSEEN_LAYOUT, Layout, parse_layout
from speccheck.ir.pair import Line
from speccheck.ir.parse.cursor import Cursor
from speccheck.ir.syntax import Form, Signature, Syntax
from speccheck.ir.types import StructType, Type

Paddings = dict[StructType, tuple[int, ...]]
"""For a struct as Alive2 prints it, the positions of the fields that are not padding."""


class PaddingFound(Exception):
    """Alive2 prints a struct's padding as fields. Once a use gives that away, reading starts again."""

    def __init__(self, written: StructType, kept: tuple[int, ...]) -> None:
        super().__init__(written, kept)
        self.written = written
        self.kept = kept


@dataclass(slots=True)
class Module:
    file: str
    syntax: Syntax
    entities: dict[str, list[Line]] = field(default_factory=dict)
    symbols: bool = False
    """Whether `$C` and `$F` are allowed."""
    loose_floats: bool = False
    """Whether any decimal is rounded to its type, and `nan` is a constant."""
    loose_values: bool = False
    """Whether constants may be written as reports print them."""
    alive2: bool = False
    """Whether the text bears marks that only Alive2's printer leaves."""
    header_shown: bool = True
    """False for an excerpt, whose module may have `target` lines that are not here."""
    exact_decimals: bool = False
    """Whether a decimal that its type cannot hold is an error, as in LLVM 22."""
    paddings: Paddings = field(default_factory=dict)
    kept_fields: Paddings = field(default_factory=dict)
    """As `paddings`, by the struct without its padding."""
    named_types: dict[tuple[str, int, bool], tuple[Type, int]] = field(default_factory=dict)
    global_uses: list[tuple[Global, Place]] = field(default_factory=list)
    node_texts: dict[str, str] = field(default_factory=dict)
    """Each metadata node as `canonical_text` wrote it. It is empty for one that is still being written."""
    distinct_nodes: dict[str, int] = field(default_factory=dict)
    layout: Layout = field(init=False)

    def __post_init__(self) -> None:
        self.layout = self._read_layout()

    def entity(self, name: str) -> Cursor | None:
        """Each is read only when a function uses it, so what is not modelled elsewhere costs nothing."""
        lines = self.entities.get(name)
        return Cursor(self.file, lines) if lines else None

    def signature(self, form: Form) -> Signature:
        return self.syntax.forms[form]

    def alias(self, word: str) -> Signature | None:
        return self.syntax.aliases.get(word)

    def _read_layout(self) -> Layout:
        """As in `opt`, a module that has only a triple gets that target's layout."""
        written, place = self._target(DATALAYOUT)
        if not written and (triple := self._target(TRIPLE)[0]):
            inferred = vocabulary.layout_of_triple(triple)
            return UNSEEN_LAYOUT if inferred is None else parse_layout(inferred)
        if written is None:
            return DEFAULT_LAYOUT if self.header_shown else UNSEEN_LAYOUT
        try:
            return parse_layout(written)
        except InputError as error:
            raise InputError(error.message, place) from None

    def _target(self, name: str) -> tuple[str | None, Place]:
        cursor = self.entity(name)
        if cursor is None:
            return None, Place(self.file)
        for word in ("target", name, "="):
            cursor.expect(word)
        place = cursor.place()
        return cursor.string(), place


def index_entities(context: Sequence[Line]) -> dict[str, list[Line]]:
    """A line that starts no entity continues the one before."""
    entities: dict[str, list[Line]] = {}
    current: list[Line] = []
    for line in context:
        if name := entity_name(line[1]):
            current = entities[name] = []
        current.append(line)
    return entities
