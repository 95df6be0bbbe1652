"""A run as plain data."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Step:
    """One executed instruction, or an attribute that changed a value."""

    instruction: str
    value: str
    """`poison`, `UB`, a constant, the block that a branch takes, or nothing."""
    clause: str | None = None
    """The path of the clause that made the poison, undef or UB."""
    reason: str | None = None
    """Why that clause holds: `%b is NaN`."""
    readings: str | None = None
    """What its operands were at this use, where undef lets them differ from use to use: `%x as 4, %x as 8`."""


@dataclass(frozen=True, slots=True)
class Trace:
    steps: tuple[Step, ...]
    outcome: str
    """The returned value, `UB`, or another ending."""


@dataclass(frozen=True, slots=True)
class MemoryObject:
    name: str
    """A global's or a local's own, or a letter for an object of the caller's."""
    size: int
    address: int
    traits: tuple[str, ...]
    offset: int
    bytes: tuple[str, ...]
    """What it holds on entry, from `offset` on. A whole pointer is one item."""
    has_more: bool


@dataclass(frozen=True, slots=True)
class Memory:
    objects: tuple[MemoryObject, ...]
    callees: tuple[str, ...]
    """What they write and free."""
    difference: str
    """The byte or object that differs, where that is the failure."""
