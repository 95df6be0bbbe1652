"""Values of a declared type. Each is one term, and its fields are slices of it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce

from speccheck.ir.types import RecordType, ScalarType
from speccheck.term.bits import concat, extract
from speccheck.term.logic import ite
from speccheck.term.node import Term, const, remembered


def field_bits(type_: RecordType, bits: Term, name: str) -> Term:
    _, high, low = type_.places[name]
    return extract(bits, high, low)


def with_fields(type_: RecordType, bits: Term | None, changes: Mapping[str, Term]) -> Term:
    """With no `bits` to start from, the other fields are zero."""
    parts = [
        changes.get(name) or (extract(bits, high, low) if bits else const(field.width, 0))
        for name, (field, high, low) in type_.places.items()
    ]
    return _joined(*parts)


@remembered
def _joined(*parts: Term) -> Term:
    return reduce(lambda low, high: concat(high, low), reversed(parts))


def choose_bits(type_: ScalarType, test: Term, a: Term, b: Term) -> Term:
    """`ite`, field by field. Two pointers into one object then keep a provenance that the simplifier can see."""
    if a is b or type(type_) is not RecordType:
        return ite(test, a, b)
    chosen = {name: ite(test, field_bits(type_, a, name), field_bits(type_, b, name)) for name, _ in type_.fields}
    return with_fields(type_, None, chosen)
