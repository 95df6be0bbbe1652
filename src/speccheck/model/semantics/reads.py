"""Record what a run looks up in the semantics, so that its result can be reused wherever the answers are the same.

A read is a question that any model can be asked: `("clause", "add.poison.nsw")`, `("syntax.signatures", "add")`,
`("options.undef_inputs",)`. A run depends on its model through the answers alone, so two models that answer all of
its questions alike give it the same result. Incremental build systems call this a verifying trace.

Whatever reaches a model by a route that is not recorded here counts as a read of `EVERYTHING`. A look-up that was
forgotten therefore costs time, and never a verdict.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Set
from contextlib import contextmanager
from functools import wraps
from types import FunctionType
from typing import Any, TypeVar, cast

Read = tuple[str, ...]
"""The path of an attribute of a model, then the key or the arguments that it was given."""
Reads = frozenset[Read]

EVERYTHING: Read = ("everything",)
RECORDED: set[str] = set()
"""The names of the methods of a model that record their own reads."""

_T = TypeVar("_T")
_F = TypeVar("_F", bound=Callable[..., Any])
_open: list[set[Read]] = [set()]


def note(read: Read) -> None:
    _open[-1].add(read)


def note_all(reads: Set[Read]) -> None:
    _open[-1] |= reads


@contextmanager
def recording(*, alone: bool = False) -> Iterator[set[Read]]:
    """Collect the reads of a block. An enclosing recording gets them too, unless this one is `alone`."""
    reads: set[Read] = set()
    _open.append(reads)
    try:
        yield reads
    finally:
        _open.pop()
        if not alone:
            _open[-1] |= reads


def lookup(method: _F) -> _F:
    """For a method of a model that takes strings. A call is one read, whose answer is the value returned.

    What the method consults to find that value is not recorded: the value is all that the caller learns.
    """

    @wraps(method)
    def ask(model: Any, *arguments: str) -> Any:
        read = (method.__name__, *arguments)
        _open[-1].add(read)
        memo = model._memo
        if read not in memo:
            with recording(alone=True):
                memo[read] = method(model, *arguments)
        return memo[read]

    RECORDED.add(method.__name__)
    return cast(_F, ask)


def memoised(function: _F) -> _F:
    """For a function of a model and of hashable arguments. Each call counts as the reads that the first one made."""

    @wraps(function)
    def recall(model: Any, *arguments: Any) -> Any:
        key, memo = (function, *arguments), model._memo
        if key not in memo:
            with recording() as reads:
                memo[key] = function(model, *arguments), reads
        value, reads = memo[key]
        _open[-1] |= reads
        return value

    if function.__qualname__ != function.__name__:
        RECORDED.add(function.__name__)
    return cast(_F, recall)


class Table(Mapping[str, _T]):
    """A mapping that records each key that is asked for, found or not. Going through it reads all of it."""

    def __init__(self, path: str, items: Mapping[str, _T]) -> None:
        self._path, self._items = path, items

    def __getitem__(self, key: str) -> _T:
        _open[-1].add((self._path, key) if type(key) is str else (self._path,))
        return self._items[key]

    def __iter__(self) -> Iterator[str]:
        note((self._path,))
        return iter(self._items)

    def __len__(self) -> int:
        note((self._path,))
        return len(self._items)


class _Members(Set[str]):
    """As `Table`, for a set."""

    def __init__(self, path: str, members: Set[str]) -> None:
        self._path, self._members = path, members

    def __contains__(self, key: Any) -> bool:
        _open[-1].add((self._path, key) if type(key) is str else (self._path,))
        return key in self._members

    def __iter__(self) -> Iterator[str]:
        note((self._path,))
        return iter(self._members)

    def __len__(self) -> int:
        note((self._path,))
        return len(self._members)

    def __getattr__(self, name: str) -> Any:
        return getattr(frozenset(self), name)

    _from_iterable = frozenset


class _Watched:
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, path: str, record: object) -> None:
        self._path, self._record = path, record

    def __getattr__(self, name: str) -> Any:
        if isinstance(method := getattr(type(self._record), name, None), FunctionType):
            return method.__get__(self)
        path, value = f"{self._path}.{name}", getattr(self._record, name)
        if isinstance(value, Mapping | Set):
            vars(self)[name] = Table(path, value) if isinstance(value, Mapping) else _Members(path, value)
            return vars(self)[name]
        note((path,))
        return value


def watched(path: str, record: _T) -> _T:
    """A stand-in for a record that a model hands out. It records each field that is used, and each key of a table."""
    return cast(_T, _Watched(path, record))
