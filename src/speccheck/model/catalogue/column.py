"""From a wording's name, path or composition to the model that it gives."""

from __future__ import annotations

import contextlib
import hashlib
import os
from collections.abc import Callable, Iterable, Set
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from speccheck import limits, shipped
from speccheck.errors import NOWHERE, InputError, Place, nearest
from speccheck.ir.text import decode
from speccheck.model.semantics.answers import agree
from speccheck.model.semantics.derivation import with_derived
from speccheck.model.semantics.edits import apply_wordings
from speccheck.model.semantics.formats import is_newer
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import Read, recording
from speccheck.model.semantics.schema import Tree
from speccheck.model.semantics.typecheck import check_model
from speccheck.model.semantics.wording import Wording, document_kind, read_wording
from speccheck.model.yamlfile import Fields, fields_of
from speccheck.model.yamlload import load_documents, shipped_documents
from speccheck.record import record

if TYPE_CHECKING:
    from speccheck.model.catalogue.property import Property

_Named = TypeVar("_Named", Wording, "Property")
BASELINE = "llvm-22"
YAML_SUFFIXES = (".yaml", ".yml")


@record
class Source:
    """A YAML file, as text."""

    file: str
    text: str


@record
class Part:
    source: Source
    name: str
    builds_on: frozenset[str] = frozenset()

    @property
    def wording(self) -> Wording:
        return replace(wordings_in(self.source)[self.name], builds_on=self.builds_on)


@record
class Column:
    """A wording or a composition, with all the text needed to build its model on any machine."""

    label: str
    parts: tuple[Part, ...] = ()
    """In order of application: what a wording includes comes before it. The baseline has none."""

    @property
    def digest(self) -> str:
        return _digest(self.parts)

    @property
    def inherited(self) -> frozenset[str]:
        """The names of the wordings that come from its base."""
        return frozenset(part.name for part in base_of(self).parts)


@lru_cache(maxsize=256)
def _digest(parts: tuple[Part, ...]) -> str:
    return hashlib.sha256(repr([(part.name, part.source.text) for part in parts]).encode()).hexdigest()


def read_source(path: Path | str, place: Place = NOWHERE) -> Source:
    try:
        with open(path, "rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}", place if place.file else Place(str(path))) from None
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {limits.FILE_BYTES // 2**20} MiB", Place(str(path)))
    return Source(str(path), decode(str(path), data))


def shipped_source(path: Path) -> Source:
    """A shipped file, under its path from the project's root: an absolute one would differ between installations."""
    return Source(path.relative_to(shipped.ROOT).as_posix(), path.read_text(encoding="utf-8"))


@lru_cache(maxsize=512)
def is_shipped(source: Source) -> bool:
    path = shipped.ROOT / source.file
    return path.is_relative_to(shipped.SPEC) and path.is_file() and source == shipped_source(path)


@lru_cache(maxsize=512)
def documents_in(source: Source) -> tuple[Fields, ...]:
    return tuple((shipped_documents if is_shipped(source) else load_documents)(source.file, source.text))


def named_in(source: Source, kind: str, read: Callable[[Fields], Iterable[_Named]]) -> dict[str, _Named]:
    """The file's documents of one kind, by name."""
    found: dict[str, _Named] = {}
    for document in documents_in(source):
        for item in read(document) if document_kind(document) == kind else ():
            if found.setdefault(item.name, item) is not item:
                raise InputError(f"the {kind} `{item.name}` is defined twice", item.place)
    return found


@lru_cache(maxsize=512)
def wordings_in(source: Source) -> dict[str, Wording]:
    return named_in(source, "wording", lambda document: [read_wording(document)])


@cache
def shipped_wordings() -> dict[str, Path]:
    """Each is `spec/questions/QUESTION/NAME.yaml`, so that one can be found without reading the others."""
    paths = sorted((shipped.SPEC / "questions").glob("*/*.yaml"))
    return {path.stem: path for path in paths if path.stem not in ("question", "properties")}


def resolve_column(text: str) -> Column:
    """A shipped name, a path (`FILE:NAME` if it holds several), or several of those joined by `+`."""
    words = [text] if os.path.isfile(text) else [word.strip() for word in text.split("+")]
    parts = [part for word in words for part in _resolve(word, None, NOWHERE, ())]
    return Column(text, tuple(dict.fromkeys(parts)))


def column_of(source: Source, name: str) -> Column:
    """The column of one wording in a file that has been read already."""
    return Column(name, tuple(dict.fromkeys(_with_includes(source, name, ()))))


def base_of(column: Column) -> Column:
    """What a column is compared with: the `base` that its wordings name, or else the baseline."""
    named = [(part, base) for part in column.parts if (base := part.wording.base)]
    if not named:
        return Column(BASELINE)
    # Parts are in order of application, so the last one's base comes nearest to the column.
    part, base = named[-1]
    return Column(base.value, tuple(dict.fromkeys(_resolve(base.value, part.source, base.place, (part,)))))


def _resolve(word: str, within: Source | None, place: Place, including: tuple[Part, ...]) -> list[Part]:
    if word == BASELINE:
        return []
    if within and word in wordings_in(within) and word != including[-1].name:
        return _with_includes(within, word, including)
    if word in shipped_wordings():
        return _with_includes(shipped_source(shipped_wordings()[word]), word, including)
    path, name = os.path.join(os.path.dirname(within.file), word) if within else word, ""
    if not os.path.isfile(path) and os.path.isfile(path.rpartition(":")[0]):
        path, _, name = path.rpartition(":")
    if not os.path.exists(path) and not path.endswith(YAML_SUFFIXES):
        hint = nearest(word, [BASELINE, *shipped_wordings()]) or "; `speccheck list` names the shipped ones"
        raise InputError(f"there is no wording or file `{word}`{hint}", place)
    source = read_source(path, place)
    names = list(wordings_in(source))
    if name not in names and (name or len(names) != 1):
        choices = f"holds {', '.join(names)}: write {path}:NAME" if names else "holds no wording"
        raise InputError(f"this file {choices}", Place(path))
    return _with_includes(source, name or names[0], including)


def _with_includes(source: Source, name: str, including: tuple[Part, ...]) -> list[Part]:
    wording = wordings_in(source)[name]
    if any((part.name, part.source.text) == (name, source.text) for part in including):
        raise InputError(f"`{name}` includes itself", wording.place)
    if len(including) > limits.NESTING:
        raise InputError(f"`includes` is nested more than {limits.NESTING} deep, which is the limit", wording.place)
    chain = (*including, Part(source, name))
    parts: dict[Part, None] = {}
    for text in wording.includes:
        # A wording that is included twice is followed once. Otherwise nested includes take exponential time.
        if not any(part.name == text.value and part.source == source for part in parts):
            parts |= dict.fromkeys(_resolve(text.value, source, text.place, chain))
    return [*parts, Part(source, name, frozenset(part.name for part in parts))]


@cache
def baseline_tree() -> Tree:
    tree: dict[str, Fields] = {}
    for path in shipped.definition_files():
        source = shipped_source(path)
        for document in shipped_documents(source.file, source.text):
            for name, entry in document.values.items():
                if name in tree:
                    raise InputError(f"`{name}` is defined in {tree[name].span.file} too", document.keys[name].place)
                tree[name] = fields_of(entry, f"`{name}`")
    return with_derived(tree)


def load_model(column: Column) -> Model:
    """The column's model. What a user's wordings edit is type-checked now, and the rest is compiled on first use."""
    with recording(alone=True):
        return _load(column.parts)


@lru_cache(maxsize=128)
def _load(parts: tuple[Part, ...]) -> Model:
    try:
        return _build(parts, baseline_tree())
    except InputError as error:
        # A stored wording may not suit an entry that its author never saw, such as a new user of a function it edits.
        with contextlib.suppress(InputError):
            if parts and (unsuited := _newer_and_edited(parts)):
                model = _build(parts, {name: each for name, each in baseline_tree().items() if name not in unsuited})
                more = f" and {len(unsuited) - 1} more" * (len(unsuited) > 1)
                what = f"`{min(unsuited)}`{more}, which the baseline has gained, are left out of this wording"
                model.notes.append(f"{error.place.file}:{error.place.line}: {what}: {error.message}")
                return model
        raise


def _newer_and_edited(parts: tuple[Part, ...]) -> set[str]:
    """The entries that the baseline has gained since the wordings' format, and that their edits reach indirectly."""
    base, wordings = baseline_model(), [part.wording for part in parts]
    format_ = min(wording.format for wording in wordings)
    dispensable = base.named("instruction", "attribute", "function", "rule", "derivation")
    newer = {name for name in dispensable if is_newer("path", name, format_)}
    newer.difference_update(*(base.uses(name) for name in base.tree if name not in newer))
    _, changes, _ = apply_wordings({name: each for name, each in base.tree.items() if name not in newer}, wordings)
    edited = {change.path[0] for change in changes}
    return {name for name in newer if not edited.isdisjoint(base.uses(name))}


def _build(parts: tuple[Part, ...], baseline: Tree) -> Model:
    tree, changes, shadowing = apply_wordings(baseline, [part.wording for part in parts])
    # The tests check every shipped wording, so a run need not spend its start-up on them.
    base = baseline_model() if parts else None
    own = {part.name for part in parts if not is_shipped(part.source)}
    if not own:
        return Model(tree, changes, base, shadowing)
    try:
        model = Model(tree, changes, base, shadowing)
        edited = {change.path[0] for change in changes if change.wording in own}
        # The baseline says who uses an edited entry, since a function that was removed has no users in this model.
        check_model(model, edited | {name for name in baseline if not edited.isdisjoint(baseline_model().uses(name))})
    except InputError as error:
        if not changes or error.place.file in {part.source.file for part in parts}:
            raise
        # The fault shows in a clause that the user did not write, so the edit that most likely broke it is blamed.
        message = error.message.partition("; did you mean")[0]
        culprit = max(changes, key=lambda change: (change.path[-1] in message, change.value is None))
        where = f"this edit breaks {error.place}: " if error.place.file else ""
        raise InputError(where + message, culprit.place) from None
    return model


def baseline_model() -> Model:
    return load_model(Column(BASELINE))


def is_as_shipped(reads: Set[Read], model: Model) -> bool:
    """Whether the baseline answers these reads as the model does. The answers decide that, so it adds no read."""
    with recording(alone=True):
        return not model.changes or agree(reads, model, baseline_model())
