"""Line up loops that do not run in step, as when one side is rotated, peeled or unrolled.

One side leads: its segments end at its loop headers. The other follows: it goes round its own loop until it has caught
up. Any guess is safe, because it only says where a run is cut into segments, and each segment is checked in full.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise

from speccheck.execute.flow import Flow
from speccheck.execute.outcome import Record
from speccheck.ir.dominators import Dominators
from speccheck.ir.function import Bits, Instruction
from speccheck.ir.types import Type
from speccheck.record import record
from speccheck.term.arithmetic import add, ule
from speccheck.term.bits import zero_extend
from speccheck.term.logic import all_of, and_, any_of, conjuncts, not_
from speccheck.term.meaning import to_signed
from speccheck.term.node import Term, const

Kind = tuple[str, str, Type]
"""What the copies of an instruction have in common: opcode, callee and type."""

_MOST_COPIES = 9
_MOST_MARKERS = 2
_COUNT_WIDTH = 16


@record
class Alignment:
    source_follows: bool
    cuts: tuple[int, ...]
    """For each header of the leader, the block at which the follower stops."""
    marker: Kind | None
    """The follower has caught up once it has run as many instructions of this kind as the leader."""
    rounds: int
    """How many back edges the follower may take in one segment."""
    per_round: int | None = None
    """How many markers a round of the leader's stands for, where its own copies of them have been folded together."""


def alignments(source: Flow, target: Flow) -> Iterator[Alignment]:
    """Likely ones first. The leader is the side with more code, which a transformation has copied."""
    source_follows = _size(source) <= _size(target)
    follower, leader = (source, target) if source_follows else (target, source)
    if not leader.headers or len(follower.headers) not in (1, len(leader.headers)):
        return
    headers = tuple(follower.headers * (len(leader.headers) // len(follower.headers)))
    dominators = Dominators([follower.successors(block) for block in range(len(follower.blocks))])
    always = {header: _in_every_round(follower, dominators, header) for header in headers}
    rotated = tuple(_after_the_test(follower, header, always[header]) for header in headers)
    ours = _counted(follower, sorted({block for each in always.values() for block in each}))
    theirs = _counted(leader, range(len(leader.blocks)))
    found = [Alignment(source_follows, rotated, None, len(headers) + 1)] * (rotated != headers)
    copied = [(kind, -(-theirs[kind] // count)) for kind, count in ours.items() if theirs[kind] > count]
    # A call is the best marker, since no pass folds two into one.
    for marker, copies in sorted(copied, key=lambda each: (not each[0][1], -each[1]))[:_MOST_MARKERS]:
        rounds = min(copies, _MOST_COPIES) + len(headers)
        found += [Alignment(source_follows, cuts, marker, rounds) for cuts in (headers, rotated)]
    for marker, count in islice(ours.items(), 1):
        for stride in sorted(_small_numbers(leader) - _small_numbers(follower)):
            found.append(Alignment(source_follows, headers, marker, 2 * stride, stride * count))
    yield from dict.fromkeys(found)


def _counted(flow: Flow, blocks: Iterable[int]) -> Counter[Kind]:
    return Counter(_kind(each) for block in blocks for each in flow.blocks[block].instructions[flow.phis[block] : -1])


def _small_numbers(flow: Flow) -> set[int]:
    """By which a counter may step, up or down."""
    blocks = {block for header in flow.headers for block in flow.loop(header)}
    operands = (x for block in blocks for each in flow.blocks[block].instructions for x in each.operands)
    sizes = {abs(to_signed(x.value, x.type.width)) for x in operands if isinstance(x, Bits)}
    return sizes.intersection(range(2, _MOST_COPIES))


def _size(flow: Flow) -> int:
    return sum(len(block.instructions) for block in flow.blocks)


def _kind(instruction: Instruction) -> Kind:
    return instruction.opcode, instruction.call.callee if instruction.call else "", instruction.type


def _in_every_round(flow: Flow, dominators: Dominators, header: int) -> list[int]:
    latches = flow.latches(header)
    return [header] + [
        block
        for block in sorted(flow.loop(header))
        if block > header and all(dominators.dominates(block, latch) for latch in latches)
    ]


def _after_the_test(flow: Flow, header: int, always: Sequence[int]) -> int:
    """The block that rotation would make the header: the one after the first exit."""
    loop = flow.loop(header)
    return next((after for block, after in pairwise(always) if not loop.issuperset(flow.successors(block))), header)


@record
class Chase:
    """Where the follower stops in one segment, given the leader's run of it."""

    alignment: Alignment
    from_entry: bool
    arrivals: Mapping[int, Term]
    """The runs in which the leader arrives at each of its headers."""
    leader: Sequence[Record]
    follower: Sequence[Record]
    """It grows as the follower runs."""

    def stops(self, block: int, guard: Term) -> Term:
        """Those of the runs that arrive at a block which end there."""
        known = set(conjuncts(guard))
        return any_of(
            [
                and_(arrives, ule(self._lead(arrives), self._count(self.follower, guard)))
                for header, arrives in self.arrivals.items()
                if self.alignment.cuts[header] == block and not known.issuperset(conjuncts(not_(arrives)))
            ]
        )

    def _lead(self, arrives: Term) -> Term:
        if self.alignment.per_round is None:
            return self._count(self.leader, arrives)
        return const(_COUNT_WIDTH, 0 if self.from_entry else self.alignment.per_round)

    def _count(self, records: Sequence[Record], guard: Term) -> Term:
        """How many markers a run has passed, if it satisfies the guard."""
        known, total = set(conjuncts(guard)), const(_COUNT_WIDTH, 0)
        for each in records:
            if each.instruction and _kind(each.instruction) == self.alignment.marker:
                rest = [part for part in conjuncts(each.guard) if part not in known]
                total = add(total, zero_extend(all_of(rest), _COUNT_WIDTH))
        return total
