"""Immutable records that are quick to declare.

A frozen dataclass compiles six methods when its module is imported, and a hundred of them take a quarter of a cold
start. A record compiles only `__init__`. The type checker, and not the interpreter, keeps it from being changed.
What the public API hands out stays a frozen dataclass.
"""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

_T = TypeVar("_T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[_T]) -> type[_T]:
    """As `@dataclass(frozen=True, slots=True)`."""
    # Without a docstring, `dataclass` makes one by inspecting the signature.
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = dataclass(slots=True, repr=False, eq=False)(cls)
    names = [each.name for each in fields(made) if each.compare]
    values = attrgetter("__class__", *names)
    made.__eq__ = vars(cls).get("__eq__") or (
        lambda self, other: self is other or (type(other) is type(self) and values(self) == values(other))
    )
    made.__hash__ = vars(cls).get("__hash__") or (lambda self: hash(values(self)))
    made.__repr__ = lambda self: f"{made.__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"
    return made  # type: ignore[no-any-return]
