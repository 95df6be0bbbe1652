"""Values as sets of readings: those of inputs and constants, and what `freeze` and attributes make of them."""

from functools import cache
from itertools import product

POISON, UB = "poison", "UB"
_NO_UNDEF_INPUTS = {"no-undef-inputs", "undef-frozen", "undef-removed"}
PLAIN = frozenset({"no-undef-inputs"})


class OutOfReach(Exception):
    """Some inputs were not judged, so the absence of a failure proves nothing."""


def frozen(value, type_):
    filled = (product(*(range(1 << type_.width) if lane == POISON else [lane] for lane in each)) for each in value)
    return {reading for readings in filled for reading in readings}


def is_defined(value):
    return len(value) == 1 and POISON not in next(iter(value))


def attributed(value, attributes, type_):
    if attributes.range:
        low, high = attributes.range
        inside = {(low + step) % (1 << type_.width) for step in range((high - low) % (1 << type_.width))}
        value = frozenset(tuple(lane if lane in inside else POISON for lane in each) for each in value)
    return UB if attributes.noundef and not is_defined(value) else value


@cache
def constant(operand, rules):
    """The values that it may be in a run: several only where undef is frozen."""
    undef = [POISON] if "undef-removed" in rules else range(1 << operand.type.width)
    readings = list(product(*(undef if lane == "undef" else [lane] for lane in operand.value)))
    return [frozenset([each]) for each in readings] if "undef-frozen" in rules else [frozenset(readings)]


@cache
def inputs(type_, rules):
    """All that an argument may be: in each lane poison, or a number of which some bits are undef."""
    numbers = range(1 << type_.width)
    masks = [0] if rules & _NO_UNDEF_INPUTS else [0, numbers[-1]] if "alive2" in rules else numbers
    lanes = {tuple(n for n in numbers if n | mask == base | mask) for base in numbers for mask in masks}
    return [frozenset(product(*each)) for each in product([*sorted(lanes), (POISON,)], repeat=type_.lanes)]
