"""The bytes that a constant global holds. Any other global may have been written before the function was called."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from speccheck import limits
from speccheck.execute.memory.layout import fields_at
from speccheck.execute.memory.log import Fields, Fill, Write
from speccheck.ir.function import Aggregate, GlobalVariable, Operand, Zero
from speccheck.ir.types import ArrayType, IntType, StructType, Type, lane_types
from speccheck.model.language.values import Scalar
from speccheck.term.arithmetic import eq
from speccheck.term.node import FALSE, Term, const

if TYPE_CHECKING:
    from speccheck.execute.memory.heap import Heap


class Constants:
    def __init__(self, heap: Heap) -> None:
        self.heap = heap
        self._entries: dict[Term, Write | Fill | None] = {}

    def of(self, provenance: Term) -> Write | Fill | None:
        """As an entry of the log. None where the contents are not known."""
        if provenance not in self._entries:
            variable = self.heap.objects.global_at(provenance)
            self._entries[provenance] = self._entry(variable) if variable and variable.constant else None
        return self._entries[provenance]

    def may_be_equal(self, a: Term, b: Term) -> bool:
        """Whether the input shows both, and one may be a part of the other."""
        entries = [entry for each in (a, b) if (entry := self.of(each))]
        if len(entries) < 2:
            return False
        count = max(len(each.bytes) if isinstance(each, Write) else 1 for each in entries)
        part, whole = sorted(
            (each.bytes if isinstance(each, Write) else [each.byte] * count for each in entries), key=len
        )
        return any(
            all(eq(byte["bits"], whole[start + n]["bits"]) is not FALSE for n, byte in enumerate(part))
            for start in range(len(whole) - len(part) + 1)
        )

    def _entry(self, variable: GlobalVariable) -> Write | Fill | None:
        heap, initializer = self.heap, variable.initializer
        if initializer is None:
            return None
        place, size = heap.objects.of_global(variable), heap.layout.allocation_size(initializer.type)
        if isinstance(initializer, Zero) and _fills_bytes(initializer.type):
            (zero,) = self._encoded([Scalar(IntType(8), const(8, 0), FALSE)])
            return Fill(place, const(place.address.width, size), zero)
        if size > limits.CONSTANT_BYTES:
            heap.side.doubt(f"the {size:,} bytes of {variable.name}", "proving")
            return None
        known = dict(self._bytes(initializer, 0))
        return Write(place, [known.get(n) or heap.fields(heap.hook("padding_byte").value) for n in range(size)])

    def _bytes(self, operand: Operand, start: int) -> Iterator[tuple[int, Fields]]:
        heap, type_ = self.heap, operand.type
        if not isinstance(type_, ArrayType | StructType):
            yield from enumerate(self._encoded(list(heap.constant(operand))), start)
            return
        for index, (offset, inner) in enumerate(fields_at(type_, heap.layout, 1)):
            # What is no `Aggregate` is zeros, undef or poison throughout.
            part = operand.elements[index] if isinstance(operand, Aggregate) else type(operand)(inner)  # type: ignore[call-arg, arg-type]
            yield from self._bytes(part, start + offset)

    def _encoded(self, lanes: list[Scalar]) -> list[Fields]:
        return [self.heap.fields(byte) for byte in self.heap.hook("encode", tuple(lanes)).value]


def _fills_bytes(type_: Type) -> bool:
    """Whether each lane does. The zeros of any other, such as an `i1`, are not those of plain bytes."""
    if isinstance(type_, ArrayType | StructType):
        return all(map(_fills_bytes, [type_.element] if isinstance(type_, ArrayType) else type_.fields))
    return all(lane.stored_bits % 8 == 0 for lane in lane_types(type_))
