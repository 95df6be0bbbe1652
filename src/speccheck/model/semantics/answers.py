"""Ask a model the questions that a run has recorded, and compare two models by their answers."""

from __future__ import annotations

import ast
import hashlib
import itertools
from collections.abc import Iterable, Mapping, Set
from dataclasses import fields, is_dataclass
from operator import attrgetter, is_
from typing import Any

from speccheck.model.semantics.clause import Clause
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import EVERYTHING, Read, memoised, recording
from speccheck.model.semantics.type_sets import type_sets
from speccheck.model.yamlfile import Fields, Items, Text

_serials = itertools.count()


def agree(reads: Set[Read], a: Model, b: Model) -> bool:
    """Whether a run that made these reads under one of the models would go the same way under the other."""
    if a is b:
        return True
    ours, theirs = _answers(a), _answers(b)
    # A matrix asks this of the same few thousand reads for each of its cells, so each is compared once.
    same, different = ours.compared.setdefault(theirs.serial, (set(), set()))
    if not different.isdisjoint(reads):
        return False
    for read in reads - same:
        if not _is_shared(read, a, b) and ours[read] != theirs[read]:
            different.add(read)
            return False
        same.add(read)
    return True


def _is_shared(read: Read, a: Model, b: Model) -> bool:
    """Whether both answer with the very same objects, as they do for most entries. That saves hashing them."""
    if read == EVERYTHING:
        return False
    with recording(alone=True):
        try:
            ours, theirs = _ask(a, read), _ask(b, read)
        except Exception:
            return False
    if isinstance(ours, tuple | list) and isinstance(theirs, tuple | list) and len(ours) == len(theirs):
        return all(map(is_, ours, theirs))
    return ours is theirs


def digest(reads: Iterable[Read], model: Model) -> str:
    """Of the answers to these reads, in this order."""
    answers = _answers(model)
    return hashlib.sha256(b"".join([answers[read] for read in reads])).hexdigest()[:32]


class _Answers(dict[Read, bytes]):
    """A hash of each answer, computed when it is first wanted."""

    def __init__(self, model: Model) -> None:
        self.model, self.serial = model, next(_serials)
        self.compared: dict[int, tuple[set[Read], set[Read]]] = {}
        """By another model's `serial`: the reads that it is known to answer alike, and those that it does not."""

    def __missing__(self, read: Read) -> bytes:
        with recording(alone=True):
            try:
                answer = self[read] = hashlib.sha256(ascii(_plain(_ask(self.model, read))).encode()).digest()
            except Exception:
                if read == EVERYTHING:
                    raise
                # The question makes no sense in this model, or its answer cannot be compared.
                answer = self[read] = self[EVERYTHING]
        return answer


@memoised
def _answers(model: Model) -> _Answers:
    return _Answers(model)


def _ask(model: Model, read: Read) -> object:
    if read == EVERYTHING:
        return model.tree, [(change.wording, change.path) for change in model.changes], type_sets()
    path, *arguments = read
    found: Any = type_sets() if path == "type_sets" else attrgetter(path)(model)
    if callable(found):
        return found(*arguments)
    if not arguments:
        return found
    (key,) = arguments
    return (key in found, found.get(key)) if isinstance(found, Mapping) else key in found


def _plain(value: Any) -> object:
    """Nested tuples and lists that hold all of a value but its place in a file."""
    match value:
        case str() | bytes() | int() | float() | None:
            return value
        case Text():
            return value.value
        case Items():
            return _plain(value.items)
        case Fields():
            return _plain(value.values)
        case Clause():
            # Its text is a read of its own.
            return value.path
        case ast.AST():
            return ast.dump(value)
        case tuple() | list():
            return [_plain(item) for item in value]
        case Mapping():
            return "mapping", *((_plain(key), _plain(item)) for key, item in value.items())
        case Set():
            return "set", *sorted(ascii(_plain(item)) for item in value)
        case _ if is_dataclass(value):
            return type(value).__name__, *(_plain(getattr(value, each.name)) for each in fields(value))
    raise TypeError(f"a {type(value).__name__} cannot be compared")
