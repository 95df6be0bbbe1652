"""Candidate invariants for a pair of loop headers. Any guess is safe: only those that prove inductive are used."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import permutations, product

from speccheck.ir.types import IntType
from speccheck.model.language.values import Scalar
from speccheck.term.arithmetic import add, eq, mul, sle, slt, sub, ule, ult
from speccheck.term.bits import extract, sign_extend, zero_extend
from speccheck.term.logic import and_, any_of, not_, or_, xor
from speccheck.term.node import APPLY, EARLY, LATE, MIDDLE, Term, const

Slot = tuple[str, str, int]
"""One lane of a value that is live at a header: its side, its name and the lane's number."""
Snapshot = Mapping[Slot, Scalar]

_LOW_BITS = 4
_MOST_SLOTS_COMPARED = 12


@dataclass(frozen=True, slots=True, eq=False)
class Candidate:
    slots: tuple[Slot, ...]
    test: Callable[..., Term]
    """Of those slots' lanes."""

    def at(self, snapshot: Snapshot) -> Term:
        return self.test(*(snapshot[slot] for slot in self.slots))


def is_fixed(term: Term) -> bool:
    """Whether it has one value throughout a run, whatever either side reads or the source chooses."""
    return not term.marks & (EARLY | MIDDLE | LATE | APPLY)


def refines(source: Scalar, target: Scalar) -> Term:
    return or_(source.is_poison, and_(not_(target.is_poison), eq(source.bits, target.bits)))


def _unless_poison(test: Callable[..., Term]) -> Callable[..., Term]:
    return lambda *lanes: any_of([*(lane.is_poison for lane in lanes), test(*(lane.bits for lane in lanes))])


def candidates(slots: Snapshot, first: Snapshot, bounds: Sequence[Term], *, strides: bool = False) -> list[Candidate]:
    """`first` holds the values on entry, where they are known, and `bounds` what a counter may be compared with.

    With `strides`, a counter may also be a whole number of unrolled rounds away from its bound.
    """
    found = [Candidate((slot,), test) for slot, lane in slots.items() for test in _alone(lane, first.get(slot), bounds)]
    for (slot, lane), bound, count in product(slots.items(), bounds, range(1, _LOW_BITS)) if strides else ():
        if bound.op != "const" and bound.width == lane.bits.width > count:
            found.append(Candidate((slot,), _unless_poison(partial(_same_low_bits, count, bound))))
    found += _totals(slots) if strides else ()
    for a, b in permutations(slots, 2):
        x, y = slots[a], slots[b]
        across = a[0] == "source" and b[0] == "target"
        if across and x.type == y.type:
            found += [Candidate((a, b), refines), Candidate((a, b), lambda x, y: refines(y, x))]
        if (across or a[0] == b[0]) and len(slots) <= _MOST_SLOTS_COMPARED:
            tests = _related(x, y, first.get(a), first.get(b), across=across)
            found += [Candidate((a, b), _unless_poison(test)) for test in tests]
    return found


def _totals(slots: Snapshot) -> Iterator[Candidate]:
    """A vectorised loop spreads a running total over the lanes of a vector."""
    vectors = [tuple(slot for slot in slots if slot[:2] == name[:2]) for name in slots if name[2] == 1]
    for lanes, slot, combine in product(vectors, slots, (add, mul, and_, or_, xor)):
        if slot[0] != lanes[0][0] and all(slots[slot].type == slots[lane].type for lane in lanes):
            yield Candidate((slot, *lanes), _unless_poison(partial(_is_total, combine)))


def _is_total(combine: Callable[[Term, Term], Term], total: Term, *lanes: Term) -> Term:
    return eq(total, reduce(combine, lanes))


def _alone(lane: Scalar, first: Scalar | None, bounds: Sequence[Term]) -> Iterator[Callable[..., Term]]:
    yield lambda x: x.is_poison
    yield lambda x: not_(x.is_poison)
    width, top = lane.bits.width, 1 << (lane.bits.width - 1)
    limits = [bound for bound in bounds if bound.width == width]
    if first and is_fixed(first.bits):
        limits.append(first.bits)
    tests: list[Callable[[Term], Term]] = [partial(eq, limit) for limit in limits]
    if first and (low := lane.type.stored_bits) < width and is_fixed(hidden := extract(first.bits, width - 1, low)):
        # A pointer that walks through an object keeps its provenance.
        tests.append(lambda x: eq(extract(x, width - 1, low), hidden))
    for bit in {*range(min(width, _LOW_BITS)), width - 1}:
        tests += [partial(_has_bit, bit, 0), partial(_has_bit, bit, 1)]
    if isinstance(lane.type, IntType) and width > 1:
        tests += [partial(_differs, const(width, value)) for value in (0, -1, top, top - 1)]
        for order in (ult, ule, slt, sle):
            tests += [partial(order, limit) for limit in limits] + [partial(_below, order, limit) for limit in limits]
    yield from map(_unless_poison, tests)


def _has_bit(position: int, value: int, x: Term) -> Term:
    return eq(extract(x, position, position), const(1, value))


def _same_low_bits(count: int, bound: Term, x: Term) -> Term:
    return eq(extract(x, count - 1, 0), extract(bound, count - 1, 0))


def _differs(value: Term, x: Term) -> Term:
    return not_(eq(value, x))


def _below(order: Callable[[Term, Term], Term], limit: Term, x: Term) -> Term:
    return order(x, limit)


def _related(
    x: Scalar, y: Scalar, x_first: Scalar | None, y_first: Scalar | None, *, across: bool
) -> Iterator[Callable[[Term, Term], Term]]:
    if not (isinstance(x.type, IntType) and isinstance(y.type, IntType)):
        return
    if x.type != y.type:
        width = max(x.type.width, y.type.width)
        yield lambda a, b: eq(zero_extend(a, width), zero_extend(b, width))
        yield lambda a, b: eq(sign_extend(a, width), sign_extend(b, width))
        return
    if not across:
        yield from (ult, ule, slt, sle)
    if x_first and y_first and is_fixed(gap := sub(x_first.bits, y_first.bits)):
        yield lambda a, b: eq(sub(a, b), gap)
    if x_first and y_first and is_fixed(total := add(x_first.bits, y_first.bits)):
        yield lambda a, b: eq(add(a, b), total)
