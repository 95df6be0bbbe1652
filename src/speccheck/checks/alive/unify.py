"""Infer the types that a rewrite leaves out, by unification."""

from __future__ import annotations

from dataclasses import dataclass

from speccheck.errors import InputError

_INTEGERS = (4, 8, 1, 16, 32)
_FLOATS = ("half", "float", "double")
_WIDE = 64
_WIDEST = 128


@dataclass(slots=True, eq=False)
class Unknown:
    """A type that is not known yet. Those that must be equal form a tree, whose root holds what is known of them."""

    written: str | None = None
    kind: str | None = None
    narrowest: int = 1
    """The fewest bits that hold its literals."""
    is_of_a_value: bool = False
    """False for the type of a mere calculation, as in `width(%x) > 1`."""
    is_measured: bool = False
    """Whether the rewrite asks for its width."""
    parent: Unknown | None = None

    @property
    def root(self) -> Unknown:
        node = self
        while node.parent:
            node = node.parent
        return node

    def unify(self, other: Unknown) -> None:
        ours, theirs = self.root, other.root
        if ours is theirs:
            return
        for first, second in ((ours.written, theirs.written), (ours.kind, theirs.kind)):
            if first and second and first != second:
                raise InputError(f"one value here would be both {first} and {second}")
        ours.written, ours.kind = ours.written or theirs.written, ours.kind or theirs.kind
        ours.narrowest = max(ours.narrowest, theirs.narrowest)
        ours.is_of_a_value |= theirs.is_of_a_value
        ours.is_measured |= theirs.is_measured
        theirs.parent = ours

    def choices(self) -> list[str]:
        """The types to check it at. A small one is first, for a counterexample that is easy to read."""
        root = self.root
        if root.written:
            return [root.written]
        if root.kind == "float":
            return list(_FLOATS)
        widths = [*_INTEGERS, *[_WIDE] * root.is_measured] if root.is_of_a_value else [_WIDE]
        fitting = [width for width in widths if width >= root.narrowest]
        return [f"i{width}" for width in fitting or [_WIDE if root.narrowest <= _WIDE else _WIDEST]]
