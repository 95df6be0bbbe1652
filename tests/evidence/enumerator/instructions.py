"""The values that an instruction may give, from those of its operands."""

import operator
from functools import cache, reduce
from itertools import product

from evidence.enumerator import floats
from evidence.enumerator.integers import scalar
from evidence.enumerator.values import POISON, UB, frozen

_REDUCTIONS = {"add": operator.add, "and": operator.and_, "or": operator.or_, "umax": max}


def _lanes(op, flags, detail, given, type_, rules, *read):
    """For each lane of the result, all that it can be."""
    if op == "extractelement":
        vector, (index,) = read
        return [[vector[index] if index in range(len(vector)) else POISON]]
    if op == "insertelement":
        vector, (new,), (index,) = read
        inside = index in range(len(vector))
        return [[POISON if not inside else new if at == index else old] for at, old in enumerate(vector)]
    if op == "vector.reverse":
        return [[lane] for lane in reversed(read[0])]
    if op.startswith("vector.reduce."):
        combine = _REDUCTIONS[op.removeprefix("vector.reduce.")]
        return [[POISON if POISON in read[0] else reduce(combine, read[0]) % (1 << type_.width)]]
    if op == "get.active.lane.mask":
        (base,), (count,) = read
        return [[POISON if POISON in (base, count) else int(base + at < count)] for at in range(type_.lanes)]
    if op == "bitcast":
        bits = [lane if lane == POISON else lane >> at & 1 for lane in read[0] for at in range(given.width)]
        parts = [bits[at : at + type_.width] for at in range(0, len(bits), type_.width)]
        return [[POISON if POISON in part else sum(bit << at for at, bit in enumerate(part))] for part in parts]
    columns = [[each[at % len(each)] for each in read] for at in range(type_.lanes)]
    return [scalar(op, flags, detail, given.width, type_.width, rules, *column) for column in columns]


@cache
def _image(op, flags, detail, given, type_, rules, *values):
    if op == "shufflevector":
        # Each lane reads anew.
        lanes = [{each[at] for each in value} for value in values for at in range(given.lanes)]
        return frozenset(product(*([POISON] if at == POISON else lanes[at] for at in detail)))
    each_reading = (_lanes(op, flags, detail, given, type_, rules, *read) for read in product(*values))
    value = frozenset(reading for lanes in each_reading for reading in product(*lanes))
    return UB if any(UB in reading for reading in value) else value


def results(instruction, values, rules):
    """The values that it may give: one for each way to fix what it freezes or chooses."""
    op, operands, type_, _, flags, detail = instruction
    if op == "freeze":
        return [frozenset([each]) for each in frozen(values[0], type_)]
    if op == "assume":
        return [None if values[0] == {(1,)} else UB]
    if op == "vscale":
        return [frozenset([(detail if detail < 1 << type_.width else POISON,)])]
    if type_.is_float or operands[0].type.is_float:
        integer = operands[0].type if type_.is_float else type_
        return floats.images(op, flags, detail, integer.width, *values)
    options = [values]
    if op == "select" and "select-poison-cond-picks" in rules:
        picks = product((0, 1), repeat=type_.lanes)
        conditions = {
            frozenset(
                tuple(c if c != POISON else p for c, p in zip(each * type_.lanes, pick, strict=False))
                for each in values[0]
            )
            for pick in picks
        }
        options = [(condition, *values[1:]) for condition in conditions]
    return [_image(op, flags, detail, operands[0].type, type_, rules, *each) for each in options]
