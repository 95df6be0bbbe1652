"""Whose promises a clause is about: those of the function that is running, or those that a call makes of its callee."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import field
from typing import TYPE_CHECKING

from speccheck.errors import Unsupported
from speccheck.execute.provenance import ORIGIN_WIDTH
from speccheck.ir.function import Attribute
from speccheck.model.language import operators
from speccheck.model.language.values import Scalar
from speccheck.record import record

if TYPE_CHECKING:
    from speccheck.execute.memory.heap import Heap


def with_origin(pointer: Scalar, position: int) -> Scalar:
    if position >> ORIGIN_WIDTH:
        raise Unsupported(f"more than {(1 << ORIGIN_WIDTH) - 1} pointer parameters")
    changed: Scalar = operators.changed(pointer, {"origin": position})
    return changed


@record
class Frame:
    attributes: tuple[Attribute, ...]
    parameters: Sequence[Scalar] = ()
    """The lanes that are pointers. `Heap.attributes_of` has their attributes."""
    identity: object = field(default_factory=object)

    def renumbered(self, heap: Heap) -> Frame:
        """As the callee sees them: each argument is an origin of its own."""
        numbered = enumerate(self.parameters, 1)
        return Frame(self.attributes, [heap.subject(with_origin(x, n), heap.attributes_of[x]) for n, x in numbered])
