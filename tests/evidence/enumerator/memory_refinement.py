"""Whether a target refines its source over a tiny memory, on a fixed sample of what the caller may pass and leave."""

import random
from contextlib import suppress
from functools import cache

from evidence.enumerator.memory import POISON_BYTE, UNINITIALISED, Byte, Number, Object, Pointer, World, outcomes
from evidence.enumerator.values import POISON, UB, OutOfReach

_START, _OBJECTS = 4096, ("A", "B")
_ODD_BYTES = (POISON_BYTE, UNINITIALISED, Byte(0x30, poison=0x0F), Byte(0, part_of=Pointer(_START, "A")))


def _content(draw, size, oddness):
    odd = draw.choice(_ODD_BYTES)
    return tuple(odd if draw.random() < oddness else Byte(draw.randrange(256)) for _ in range(size))


def _pointer(draw, objects):
    owner = draw.choice("AAAB")
    start, size = objects[owner].start, len(objects[owner].content)
    usual = Pointer(start + draw.randrange(size + 1), owner)
    beside = Pointer(start + draw.randint(-3, size + 3), owner)
    far = Pointer(draw.choice((0, 1, 2**64 - 1, 2**64 - 2)), draw.choice((owner, None)))
    rare = (Pointer(usual.address), Pointer(0), far, POISON)
    return draw.choices((usual, beside, *rare), (24, 4, 1, 1, 1, 1))[0]


@cache
def world(number):
    """Two objects of up to ten bytes, which may be adjacent, dead or read-only, and a value for each parameter."""
    draw, objects = random.Random(number), {}
    start, oddness = _START + draw.randrange(2), draw.choice((0, 0, 0.3, 1))
    for name in _OBJECTS:
        size = draw.choice((0, 1, 2, 3, 4, 4, 5, 6, 6, 8, 10, 10))
        objects[name] = Object(start, _content(draw, size, oddness), draw.random() > 0.05, draw.random() < 0.1)
        start += size + draw.choice((0, 0, 1, 64))
    arguments = {
        "%p": _pointer(draw, objects),
        "%q": _pointer(draw, objects),
        "%x": draw.choice((*(Number(draw.randrange(256)),) * 4, Number(0, 255), POISON)),
        "%c": Number(draw.randrange(2)),
        "%i": Number(draw.choice((0, 0, 1, 1, 1, 2, 2, 3, 4, -1, -1, -2, 2**63)) % 2**64),
    }
    return World(objects, arguments)


def _bits_match(source, target, ignored=0):
    return not ((source.bits ^ target.bits) | target.undef) & ~source.undef & ~ignored


def _byte_matches(source, target):
    """A number's byte may become a pointer's, and not the reverse."""
    if source.poison == 255:
        return True
    keeps_pointer = source.part_of in (None, target.part_of)
    return keeps_pointer and not target.poison & ~source.poison and _bits_match(source, target, source.poison)


def _value_matches(source, target):
    if POISON in (source, target):
        return source == POISON
    if isinstance(source, Pointer):
        if source.owner not in (None, *_OBJECTS):
            # The source returns a local, and could put that anywhere.
            raise OutOfReach
        return (source.address, source.owner) == (target.address, target.owner)
    return _bits_match(source, target)


def _matches(source, target):
    if UB in (source, target):
        return source == UB
    return _value_matches(source.result, target.result) and all(
        held == target.memory[name] or all(map(_byte_matches, held, target.memory[name]))
        for name, held in source.memory.items()
    )


def failure(source, target, given):
    """How the check fails in this world: `ub`, `value` for any other way, or `None`. Raises `OutOfReach`."""
    # No address or branch hangs on what `freeze` gives, so the extreme picks show any UB.
    ours = list(outcomes(source, given, every_pick=False))
    if UB in ours:
        return None
    theirs = list(outcomes(target, given, every_pick=False))
    if UB in theirs:
        return "ub"
    for outcome in theirs:
        if not any(_matches(each, outcome) for group in (ours, outcomes(source, given)) for each in group):
            return "value"
    return None


def failures(source, target, worlds):
    """The kind of failure in each of the first few worlds that has one."""
    for number in range(worlds):
        with suppress(OutOfReach):
            if kind := failure(source, target, world(number)):
                yield kind


def defined_outcome(function, given):
    """One of its outcomes, if no run has UB and all are in reach."""
    with suppress(OutOfReach):
        found = list(outcomes(function, given, every_pick=False))
        return None if UB in found else found[0]
    return None
